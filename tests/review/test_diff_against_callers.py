"""What `diff` calls safe breaks no caller. Compilers and real calls are the judges.

Seeded edits are tried in turn, and each is kept if `diff` still calls the whole change safe. Then
two callers of the old code are built against the new: the old spec's generated tests, and a program
in callers/ for what those do not touch.
"""

import contextlib
import copy
import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from conformance_suite import LANGUAGES, conformance_spec
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.plan.cases import suite
from enumbridge.plan.refusals import Refusal
from enumbridge.review import compare
from harness import cli, files_in, run, write
from review_support import command, resolved
from spec_edits import EDITS, Editor, spelled_out

pytestmark = pytest.mark.slow
# For a long run: DIFF_SEEDS=20 python3 dev.py test -m slow -k against_callers
SEEDS = range(int(os.environ.get("DIFF_SEEDS", "1")))
CALLERS = Path(__file__).with_name("callers")


def starting_spec(language):
    spec = spelled_out(conformance_spec(language))
    output = spec["outputs"][language]
    output["tests"] = True
    if language in ("c", "cpp"):
        code = spec["enums"]["wire.Code"]
        code["native"] = {"cpp": {"type": "Code", "header": "code.h", "prefix": "CODE_"}}
        code["members"]["UINT"]["native"] = False
        output.update(bind="wire.Code", include_dirs=str(CALLERS))
    return spec


def saved(spec, folder):
    return write(folder / "enumbridge.json", json.dumps(spec))


def edited_while(is_wanted, spec, edits, editor, folder):
    """The spec after those edits that leave it valid and wanted, and their names."""
    kept = []
    for edit in edits:
        editor.spec = copy.deepcopy(spec)
        try:
            edit(editor)
        except (IndexError, KeyError):
            continue  # The spec has no such thing to edit.
        # As text, because the order of keys counts.
        if json.dumps(editor.spec) == json.dumps(spec):
            continue
        with contextlib.suppress(EnumbridgeError):
            path = saved(editor.spec, folder)
            if is_wanted(resolved(path)) and load(path):
                spec = editor.spec
                kept.append(edit.__name__)
    return spec, kept


def has_tests_apart(model):
    """A module can hold its own tests, and then they cannot be kept while it is replaced."""
    return all(o.layout == "package" or o.is_drop_in for o in model.outputs.values())


def only_promises(subjects, new):
    """A refusal may become a result, and a list of members may change its order."""

    def promised(table):
        vectors = [v for v in table.vectors if not isinstance(v.expected, Refusal | None)]
        if table.probe == "members":
            [vector], now = vectors, new.enums[table.declared.full_name].members
            places = {member.name: place for place, member in enumerate(now)}
            items = sorted(vector.expected.items, key=lambda item: places.get(item.member.name, -1))
            vectors = [vector._replace(expected=vector.expected._replace(items=tuple(items)))]
        return table._replace(vectors=vectors)

    return lambda plan: [(name, [*map(promised, tables)]) for name, tables in subjects(plan)]


def run_old_callers(language, old, new, folder, monkeypatch, *, with_program):
    """Fails an assertion if one does not build, or gets another value."""
    old_path, new_path = saved(old, folder / "old"), saved(new, folder / "new")
    command("generate", new_path, cwd=folder)
    with monkeypatch.context() as patch:
        patch.setattr(suite, "_subjects", only_promises(suite._subjects, load(new_path)))
        command("generate", old_path, cwd=folder)
    out = folder / "new" / "out"
    # The tests' project file lists the library's sources, so it belongs to the library.
    tests = [n for n in files_in(folder / "old/out") if "test" in n.lower() and ".csproj" not in n]
    assert tests
    for name in tests:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(folder / "old/out" / name, out / name)
    if with_program:
        PROGRAMS[language](out)
    done = cli("test", new_path, status=None)
    assert f"{language}: passed" in done.stdout, done.stdout + done.stderr


def in_python(out):
    [package] = out.glob("**/conformance/__init__.py")
    run(sys.executable, CALLERS / "caller.py", env={"PYTHONPATH": str(package.parent.parent)})


def in_c_family(compiler, standard, source):
    def build_and_run(out):
        folders = ("-I", out / "include", "-I", CALLERS)
        run(
            compiler, standard, "-Wall", "-Werror", *folders, CALLERS / source, "-o", out / "caller"
        )
        run(out / "caller")

    return build_and_run


def in_java(out):
    sources = [CALLERS / "Caller.java", *out.glob("src/main/**/*.java")]
    run("javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", out / "classes", *sources)
    run("java", "-ea", "-cp", out / "classes", "Caller")


def appended(source, pattern):
    """The program is built and run as a part of the generated tests."""

    def append(out):
        [test] = out.glob(pattern)
        test.write_bytes(test.read_bytes() + (CALLERS / source).read_bytes())

    return append


PROGRAMS = {
    "python": in_python,
    "rust": lambda out: write(out / "tests/caller.rs", (CALLERS / "caller.rs").read_text()),
    "cpp": in_c_family("c++", "-std=c++17", "caller.cpp"),
    "c": in_c_family("cc", "-std=c99", "caller.c"),
    "typescript": appended("caller.ts", "test/*.test.ts"),
    "java": in_java,
    "csharp": appended("Caller.cs", "tests/*.cs"),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_caller_notices_what_diff_calls_safe(tmp_path, monkeypatch, language, seed):
    editor, old = Editor(seed, language), starting_spec(language)
    # The programs call the spec as it is. Odd seeds start from another, so that edits are undone.
    is_as_written = seed % 2 == 0
    if seed % 4 == 3:
        old["outputs"][language]["emit"] = "mappings"
    if not is_as_written:
        edits = editor.sample(EDITS, 40)
        old, _ = edited_while(has_tests_apart, old, edits, editor, tmp_path / "old")
    before = load(saved(old, tmp_path / "old"))

    def is_safe(model):
        return all(change.severity == "safe" for change in compare(before, model))

    edits = editor.sample(EDITS, len(EDITS))
    new, kept = edited_while(is_safe, old, edits, editor, tmp_path / "new")
    print("called safe:", *kept)
    assert len(kept) >= 10
    run_old_callers(language, old, new, tmp_path, monkeypatch, with_program=is_as_written)


@pytest.mark.parametrize(
    ("language", "edit", "failure"),
    [
        ("python", "add_flag", "~host.Options"),
        ("python", "give_fallback_another_result", "wrong answer in mapping"),
        ("cpp", "reorder_members_that_have_no_number", "static assertion failed"),
        ("cpp", "remove_native_of_member", "has_value"),
        pytest.param("csharp", "add_enum_to_a_domain_of_one", "CS0121", marks=pytest.mark.system),
    ],
)
def test_the_callers_notice_an_edit_that_is_not_safe(
    tmp_path, monkeypatch, language, edit, failure
):
    old = starting_spec(language)
    edits = [each for each in EDITS if each.__name__ == edit] * 8
    new, _ = edited_while(bool, old, edits, Editor(0, language), tmp_path)
    with pytest.raises(AssertionError, match=failure):
        run_old_callers(language, old, new, tmp_path, monkeypatch, with_program=True)
