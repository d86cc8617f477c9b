"""Marked regions of the user's own files, with a stand-in for the back ends that fill them."""

from pathlib import Path

import pytest
from enumbridge.cli import run
from enumbridge.languages import Page
from harness import files_in, write, write_spec

BODY = "def one():\n\n    return 1\n"
MARKS = "# enumbridge: begin a\n# enumbridge: end a\n"


@pytest.fixture
def generate(tmp_path, monkeypatch, capsys):
    """Runs `generate` for outputs whose pages are regions, given as (file, name, text)."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "own/_text.jinja", "{{ text }}")
    (tmp_path / "src").mkdir()

    def generate(*flags, status=0, options="", python=(("mine.py", "a", BODY),), cpp=()):
        outputs = (
            f"python: {{dir: src, overrides: own, {options}}}, cpp: {{dir: ., overrides: own}}"
        )
        write_spec(tmp_path, f"enums: {{a.Mode: {{members: [X]}}}}\noutputs: {{{outputs}}}")
        for name, regions in {"python": python, "cpp": cpp}.items():
            pages = [Page(file, "_text.jinja", {"text": text}, of) for file, of, text in regions]
            files = f"enumbridge.languages.{name}.files.pages"
            monkeypatch.setattr(files, lambda _, pages=pages: pages)
        assert run(["generate", *flags]) == status
        return "".join(capsys.readouterr())

    return generate


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize(
    ("opening", "closing"), [(b"//", b""), (b"/*", b"*/"), (b"<!--", b"-->"), (b"#region", b" (!)")]
)
def test_only_the_lines_between_the_marks_change(generate, line_end, opening, closing):
    above = b"\xef\xbb\xbfcaf\xe9 \x0c \n\t %s enumbridge: begin a%s" % (opening, closing)
    below = b"%s enumbridge: end a%s\r\nno line end" % (opening, closing)
    file = Path("src/mine.py")
    file.write_bytes(line_end.join([above, b"old", below]))
    file.chmod(0o751)
    assert generate("--force") == "1 file: 1 written, 0 removed\n"
    region = [b"\t def one():", b"", b"\t     return 1"]
    assert file.read_bytes() == line_end.join([above, *region, below])
    assert file.stat().st_mode & 0o777 == 0o751
    assert list(files_in(Path("src"))) == [".enumbridge-files", "mine.py"]
    assert "0 written" in generate()


def test_check_covers_a_region_and_nothing_around_it(generate):
    file = write(Path("src/mine.py"), MARKS)
    assert "src/mine.py: stale\n  @@ -1,0 +2,3 @@\n  +def one():" in generate("--check", status=1)
    assert file.read_text() == MARKS
    generate()
    file.write_text(f"mine = 1\n{file.read_text()}")
    generate("--check")
    file.write_text(file.read_text().replace("return 1", "return 2"))
    generate("--check", status=1)


@pytest.mark.parametrize("comment", ["", "# Not exact: new.\n", "# Not exact: old. And more.\n"])
def test_a_generated_comment_follows_the_spec(generate, comment):
    file = write(Path("src/mine.py"), MARKS)
    generate(python=[("mine.py", "a", f"# Not exact: old.\n{BODY}")])
    later = [("mine.py", "a", comment + BODY)]
    generate("--check", python=later, status=1)
    assert generate(python=later) == "1 file: 1 written, 0 removed\n"
    assert f"begin a\n{comment}{BODY}" in file.read_text()


def test_regions_and_outputs_share_a_file_and_leave_the_others_regions_alone(generate):
    def text(*bodies):
        marks = (MARKS.replace(" a\n", f" {name}\n").splitlines() for name in ("a", "ab", "b", "c"))
        return "".join(f"{m[0]}\n{body}{m[1]}\n" for m, body in zip(marks, bodies, strict=True))

    file = write(Path("src/mine.py"), text("", "other\n", "old\nold\n", ""))
    python = [("mine.py", "c", "3\n"), ("mine.py", "a", "1\n1")]
    generate("--force", python=python, cpp=[("src/mine.py", "b", "2\n")])
    assert file.read_text() == text("1\n1\n", "other\n", "2\n", "3\n")
    assert "written twice" in generate(python=python, cpp=[("src/mine.py", "a", "")], status=2)
    assert "writes all of" in generate(python=python, cpp=[("src/mine.py", "", "")], status=2)


def test_a_file_is_kept_when_its_region_goes_and_when_it_was_once_generated(generate):
    generate(python=[("mine.py", "", MARKS)])
    assert "mine.py:1:1: error: the whole file is marked as generated" in generate(status=2)
    file = write(Path("src/mine.py"), MARKS)
    generate()
    generate(python=[])
    assert file.read_text() == MARKS
    assert list(files_in(Path("src"))) == ["mine.py"]


@pytest.mark.parametrize(
    ("marks", "error"),
    [
        (None, ": error: there is no such file to hold the region `a`"),
        ("begin b,end b", ": error: there is no region `a`"),
        ("begin a", ":2:1: error: the region `a` never ends"),
        ("end a,begin a", ":2:1: error: the region `a` ends, but has not begun"),
        ("begin a,end a,begin a,end a", ":4:1: error: the region `a` is marked twice"),
        ("begin a,begin b,end b,end a", ":3:1: error: the region `a`, begun on line 2, has not"),
        ("begin a,end b", ":3:1: error: the region `a`, begun on line 2, has not ended"),
        ("begin a enumbridge: end a", ":2:1: error: a line can hold only one mark"),
    ],
)
def test_unsound_marks_are_an_error_and_nothing_is_written(generate, marks, error):
    if marks:
        lines = [f"# enumbridge: {mark}\n" for mark in marks.split(",")]
        write(Path("src/mine.py"), "".join(["mine = 1\n", *lines]))
    before = files_in(Path("src"))
    assert generate(cpp=[("src/new.hpp", "", "")], status=2).startswith(f"src/mine.py{error}")
    assert files_in(Path("src")) == before


@pytest.mark.parametrize(
    ("encoding", "text", "cause"),
    [
        ("utf-16", BODY, "saved as UTF-16"),
        ("latin-1", "# größe\n", "the file is not UTF-8"),
        ("utf-8", "# Not exact: enumbridge: end a\n", "would itself hold a mark"),
    ],
)
def test_text_that_would_spoil_the_file_is_refused(generate, encoding, text, cause):
    Path("src/mine.py").write_text(f"# café\n{MARKS}", encoding)
    assert cause in generate(python=[("mine.py", "a", text)], status=2)


def test_to_a_build_the_file_is_an_input_and_never_an_output(generate):
    file = write(Path("src/mine.py"), MARKS).resolve()
    assert generate("--list") == ""
    assert str(file) in generate("--list-inputs").splitlines()
    assert "--depfile-target" in generate("--depfile", "deps.d", status=2)
    generate("--depfile", "deps.d", "--depfile-target", "stamp")
    assert f"\n  {file}" in Path("deps.d").read_text()


def test_out_writes_a_filled_copy_and_leaves_the_file_alone(generate):
    file = write(Path("src/mine.py"), f"mine = 1\n{MARKS}")
    assert generate("--list", "--out", "gen") == "gen/python/mine.py\n"
    assert str(file.resolve()) in generate("--list-inputs", "--out", "gen").splitlines()
    generate("--out", "gen")
    assert file.read_text() == f"mine = 1\n{MARKS}"
    generate()
    assert Path("gen/python/mine.py").read_text().partition("Do not edit.\n")[2] == file.read_text()


def test_a_formatter_sees_the_whole_file_but_changes_only_the_region(generate):
    above = "mine  =  'x'\nclass A:\n  # enumbridge: begin a\n"
    below = "  # enumbridge: end a\n  z  =  1\n"
    file = write(Path("src/mine.py"), above + below)
    # The line fits only while it is not indented.
    write(Path("pyproject.toml"), "[tool.black]\nline-length = 14\n")
    settings = {"options": "format: true", "python": [("mine.py", "a", "y = ['abcde']\n")]}
    generate(**settings)
    assert file.read_text() == f'{above}  y = [\n      "abcde"\n  ]\n{below}'
    generate("--check", **settings)
