"""`generate` replaces or removes only what it wrote, and each file or region has one spec."""

import os
import subprocess
import sys
from pathlib import Path

import enumbridge
import pytest
from harness import code_blocks, files_in, run, write
from sized_project import LIST, MEMBERS, edit, generate, marks, spec

pytestmark = pytest.mark.usefixtures("in_a_new_folder")
REGION = {"file": "m.py", "region": "size"}
WIDER = {**MEMBERS, "A": "float64"}
FILE = Path("m.py")


def filled(above=""):
    spec(size=REGION)
    FILE.write_text(above + marks())
    generate()


def refused(*argv):
    before = files_in(Path())
    printed = generate(*argv, status=2)
    assert files_in(Path()) == before
    return printed


def test_code_that_was_between_the_marks_first_needs_force():
    spec(size=REGION)
    FILE.write_text(marks(text="def precious():\n    return 1\n"))
    printed = refused()
    assert "m.py:1:1: error: the region `size` holds code" in printed
    assert "in the file:\n    2 | def precious():" in printed
    assert "def size(" in printed.partition("from the spec:")[2]
    assert "`--force`" in generate("--check", status=1)
    generate("--force")
    assert "precious" not in FILE.read_text()


def test_a_hand_edit_needs_force_also_in_the_python_api():
    filled()
    edit(FILE, "0: 4,", "0: 5,")
    with pytest.raises(enumbridge.EnumbridgeError, match="0: 5,"):
        enumbridge.generate("enumbridge.yaml")
    assert enumbridge.generate("enumbridge.yaml", force=True) == [FILE]


def test_the_manual_shows_the_error_as_it_is_printed():
    spec(size={**REGION, "file": "sizes.py"})
    Path("sizes.py").write_text(marks())
    generate()
    edit("sizes.py", "0: 4,", "0: 5,")
    assert refused() in code_blocks("docs/commands.md", "text")


def test_a_region_with_no_fingerprint_is_accepted_if_right_and_may_gain_lines():
    filled()
    os.remove(LIST)
    generate("--check")
    generate()
    spec(WIDER, size=REGION)
    generate()
    os.remove(LIST)
    spec({**WIDER, "C": "int16"}, size=REGION)
    generate()
    assert "2: 2," in FILE.read_text()
    os.remove(LIST)
    spec(size=REGION)
    refused()


def test_a_comment_of_the_users_stays_until_the_code_changes_and_is_then_printed():
    filled()
    edit(FILE, "def size", "# Ask first.\ndef size")
    generate("--check")
    assert "0 written" in generate()
    spec(WIDER, size=REGION)
    assert generate().startswith("m.py:8: removed the comment `# Ask first.`\n1 file")


def test_a_merge_conflict_in_the_list_and_the_region_locks_nobody_out():
    def git(*argv, status=0):
        run("git", "-c", "user.name=a", "-c", "user.email=a@example.org", *argv, status=status)

    def commit(members):
        spec(members, size=REGION)
        generate()
        git("add", "-A")
        git("commit", "-m", "change")

    filled()
    git("init", "-b", "one")
    commit(MEMBERS)
    git("branch", "two")
    commit(WIDER)
    git("checkout", "two")
    commit({**MEMBERS, "A": "int16"})
    git("-c", "merge.conflictStyle=diff3", "merge", "one", status=1)
    conflicted = Path(LIST).read_text()
    assert "<<<<<<<" in conflicted and "<<<<<<<" in FILE.read_text()
    spec(size=REGION)
    generate()
    assert "=======" not in Path(LIST).read_text() + FILE.read_text()
    Path(LIST).write_text(f"<<<<<<< HEAD\n{conflicted}=======\n>>>>>>> abc (a b)\n")
    generate("--check")


def test_a_region_that_the_spec_has_left_is_emptied_unless_it_was_edited():
    filled(marks("new"))
    spec(size={**REGION, "region": "new"})
    generate("--check", status=1)
    edit(FILE, "0: 4,", "0: 5,")
    assert "the spec no longer has the region `size`" in refused()
    edit(FILE, "0: 5,", "0: 4,")
    assert "emptied the region `size`" in generate()
    assert FILE.read_text().endswith(marks()) and "def size" in FILE.read_text()
    generate("--check")


def test_code_whose_marks_were_deleted_stays():
    filled()
    edit(FILE, "# enumbridge:", "#")
    spec(size={"file": "other.py"})
    generate()
    assert "def size" in FILE.read_text() and "m.py" not in Path(LIST).read_text()


def test_a_file_can_be_renamed_in_the_same_change_as_a_result():
    filled()
    FILE.rename("n.py")
    spec(WIDER, size={**REGION, "file": "n.py"})
    generate()


def test_a_region_that_no_list_has_gets_a_warning():
    spec(size=REGION)
    FILE.write_text(marks() + marks("old", "x = 1\n"))
    assert "m.py:3:1: warning: no spec is known to write the region `old`" in generate()


@pytest.mark.parametrize("new", ["other", "gen/deeper", "."])
def test_the_old_files_go_when_dir_changes(new):
    spec(outputs={"python": "gen"})
    generate()
    notes = write(Path("gen/notes.txt"), "mine\n")
    spec(outputs={"python": new})
    assert "gen/pyproject.toml: no longer generated" in generate("--check", status=1)
    generate("--out", "elsewhere")
    assert Path("gen/pyproject.toml").exists()
    generate()
    assert {path.name for path in Path("gen").iterdir()} - {"deeper"} == {notes.name}
    generate("--check")


def test_a_file_that_keeps_its_place_under_a_new_dir_stays():
    spec(size={"file": "a/m.py"}, outputs={"python": {"dir": "src", "emit": "mappings"}})
    generate()
    spec(size={"file": "m.py"}, outputs={"python": {"dir": "src/a", "emit": "mappings"}})
    generate()
    assert set(files_in(Path("src"))) == {"a/m.py", f"a/{LIST}"}


def test_the_files_of_a_deleted_output_go_but_not_under_only():
    spec(outputs={"python": "py", "json": "model", "c": "c"})
    generate()
    spec(outputs={"python": "py", "c": "c"})
    generate("--only", "python")
    assert Path("model").exists()
    generate()
    assert not Path("model").exists() and Path("c").exists()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"size": REGION}, {"size": REGION}),
        ({"size": {"file": "w.py"}}, {"size": {"file": "w.py"}}),
        ({"outputs": {"python": "gen"}}, {"outputs": {"python": "gen"}}),
        ({"size": REGION}, {"rows": {"file": "m.py", "region": "size", "row": "$from: $to,"}}),
        (
            {"size": {"file": "src/w.py"}},
            {"size": {"file": "w.py"}, "outputs": {"python": {"dir": "src", "emit": "mappings"}}},
        ),
    ],
)
def test_a_second_spec_is_refused_while_the_first_exists(first, second):
    FILE.write_text(marks())
    spec(at="a.yaml", **first)
    spec(WIDER, at="b.yaml", **second)
    generate("a.yaml")
    for flags in ([], ["--force"]):
        assert "belongs to the spec `a.yaml`" in refused("b.yaml", *flags)
    if "rows" not in second:
        os.remove("a.yaml")
        generate("b.yaml")


def test_a_read_only_file_is_refused_only_if_it_must_change():
    filled()
    FILE.chmod(0o444)
    generate()
    spec(WIDER, size=REGION)
    assert "m.py: error: this file is read-only" in refused("--force")


def test_a_spec_in_a_read_only_folder_still_writes_elsewhere():
    spec(at="specs/a.yaml", outputs={"json": "../model"})
    Path("specs").chmod(0o555)
    # Root ignores permissions unless it gives that right up.
    limited = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    run(*limited, sys.executable, "-m", "enumbridge", "generate", "specs/a.yaml")
    assert Path("model/a.json").exists() and os.listdir("specs") == ["a.yaml"]


@pytest.mark.parametrize("is_linked", [False, True])
def test_hard_links_and_extended_attributes_stay(is_linked):
    filled()
    os.setxattr(FILE, "user.a", b"1")
    os.utime(FILE, (1, 1))
    if is_linked:
        os.link(FILE, "other.py")
    spec({"A": "float64"}, size=REGION)
    generate()
    assert "0: 8," in FILE.read_text() and FILE.read_text().endswith("end size\n")
    assert os.getxattr(FILE, "user.a") == b"1" and FILE.stat().st_mtime > 1
    assert not is_linked or FILE.samefile("other.py")


@pytest.mark.parametrize(
    "top",
    ["#!/usr/bin/env python3\n# -*- coding: latin-1 -*-\n", "# Mine.\r\n# coding=latin-1\r\n"],
)
def test_a_copy_keeps_the_lines_that_must_come_first(top):
    spec(size=REGION)
    FILE.write_bytes(f'{top}S = "é"\n{marks()}'.encode("latin-1"))
    generate("--out", "o")
    copy = Path("o/python/m.py")
    assert copy.read_bytes().startswith(f"{top}# Generated by enumbridge.".encode())
    subprocess.run([sys.executable, copy], check=True)
    spec(WIDER, size=REGION)
    generate("--out", "o")


def test_a_script_from_a_template_keeps_its_shebang_first():
    write(Path("own/run.sh.jinja"), "#!/bin/sh\necho {{ name }}\n")
    spec(outputs={"script": {"dir": "bin", "templates": "own"}})
    generate()
    assert Path("bin/run.sh").read_text().startswith("#!/bin/sh\n# Generated by enumbridge.")
    generate("--check")
