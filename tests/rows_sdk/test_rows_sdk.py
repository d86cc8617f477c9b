"""examples/rows-sdk: one new line of the spec reaches eleven hand-written languages."""

import difflib
import re
import shlex
import shutil
import sys
from pathlib import Path

import dotnet_builds
import pytest
from harness import ROOT, code_blocks, files_in, run, write
from review_support import command, commit, edited

EXAMPLE = ROOT / "examples/rows-sdk"
README = "examples/rows-sdk/README.md"
CALLERS = Path(__file__).with_name("callers")
TOOLS = ROOT / "build/tools"
# By each kind's number: its name, its bytes, and its number in ONNX's TensorProto.
ANSWERS = {
    "name": ["float32", "float16", "int32", "int8", "uint8", "bfloat16"],
    "width": [4, 2, 4, 1, 1, 2],
    "onnx": [1, 10, 6, 3, 2, 16],
}


def copied(folder):
    return shutil.copytree(EXAMPLE, folder / "sdk")


def add_bfloat16(folder):
    """Makes the README's edit to the spec."""
    before, added = re.fullmatch(r" (.*\n)\+(.*\n)", code_blocks(README, "diff")[0]).groups()
    spec = folder / "enumbridge.yaml"
    spec.write_text(edited(spec.read_text("utf-8"), before, before + added), "utf-8")


def sources_in(folder):
    """The bindings' files, each in a folder of its language."""
    files = files_in(folder).items()
    return {name: text.decode() for name, text in files if "/" in name and name[0] != "."}


def changed_lines(old, new):
    """What differs, as the README shows it: each file's name, and then its changed lines."""
    lines = []
    for name, text in old.items():
        differences = difflib.unified_diff(text.splitlines(), new[name].splitlines(), n=0)
        changed = [line for line in [*differences][2:] if not line.startswith("@@")]
        lines += [f"# {name}", *changed] if changed else []
    return "".join(f"{line}\n" for line in lines)


def test_the_example_is_up_to_date_and_generate_changes_nothing(tmp_path):
    folder = copied(tmp_path)
    command("generate", "--check", "--pedantic", cwd=folder)
    command("generate", cwd=folder)
    assert files_in(folder) == files_in(EXAMPLE)


def test_the_readme_shows_what_the_one_line_does(tmp_path):
    folder = copied(tmp_path)
    commit(folder)
    add_bfloat16(folder)
    command("generate", "--check", cwd=folder, status=1)
    for block in code_blocks(README, "console"):
        typed, _, shown = block.partition("\n")
        printed = command(*shlex.split(typed)[2:], cwd=folder).out
        assert re.fullmatch(re.escape(shown).replace(re.escape("...\n"), "(.*\n)+"), printed)
    old, new = sources_in(EXAMPLE), sources_in(folder)
    assert changed_lines(old, new) == code_blocks(README, "diff")[1]
    assert all(old[name] != new[name] for name in old)
    command("generate", "--check", cwd=folder)


@pytest.fixture(scope="module")
def with_bfloat16(tmp_path_factory):
    folder = copied(tmp_path_factory.mktemp("rows"))
    add_bfloat16(folder)
    command("generate", cwd=folder)
    shutil.copytree(CALLERS, folder / "callers")
    return folder


def compiled(*compiler):
    def build_and_run(folder):
        run(*compiler, "-o", "caller.exe", cwd=folder)
        return run(folder / "caller.exe").stdout

    return build_and_run


def in_objective_c(folder):
    flags = run("gnustep-config", "--objc-flags").stdout.split()
    libraries = run("gnustep-config", "--base-libs").stdout.split()
    sources = ("callers/main.m", "objc/SDKKind.m")
    return compiled("gcc", "-std=gnu11", *flags, *sources, *libraries)(folder)


def in_java(folder):
    run("javac", "-Werror", "-d", "classes", "callers/Main.java", "java/Kind.java", cwd=folder)
    return run("java", "-cp", "classes", "Main", cwd=folder).stdout


def in_kotlin(folder):
    sources, quick = ("callers/Main.kt", "kotlin/Kind.kt"), "-J-XX:TieredStopAtLevel=1"
    run(
        TOOLS / "libexec/kotlin/bin/kotlinc",
        quick,
        "-Werror",
        *sources,
        "-include-runtime",
        "-d",
        "main.jar",
        cwd=folder,
    )
    return run("java", "-jar", "main.jar", cwd=folder).stdout


def in_csharp(folder):
    dotnet_builds.offline(folder)
    caller = '<Compile Include="../callers/Main.cs"/>'
    return dotnet_builds.built_and_run(dotnet_builds.project(folder / "csharp/Sdk.csproj", caller))


def in_go(folder):
    write(folder / "go.mod", "module example\n\ngo 1.19\n")
    return run("go", "run", "callers/main.go", cwd=folder).stdout


def in_dart(folder):
    return run("dart", "--disable-dart-dev", "callers/main.dart", cwd=folder).stdout


def in_typescript(folder):
    options = ("--strict", "--module", "nodenext", "--rootDir", ".", "--outDir", "js")
    run(TOOLS / "node_modules/.bin/tsc", *options, "callers/main.ts", cwd=folder)
    return run("node", "js/callers/main.js", cwd=folder).stdout


def in_python(folder):
    return run(sys.executable, "callers/main.py", cwd=folder, env={"PYTHONPATH": "python"}).stdout


# Swift is missing: neither Debian 12 nor conda-forge packages its compiler.
PROGRAMS = {
    "c": compiled("cc", "-std=c99", "-Wall", "-Wswitch-enum", "-Werror", "callers/main.c"),
    "csharp": in_csharp,
    "dart": in_dart,
    "go": in_go,
    "java": in_java,
    "kotlin": in_kotlin,
    "objc": in_objective_c,
    "python": in_python,
    "rust": compiled("rustc", "--edition=2021", "-Dwarnings", "callers/main.rs"),
    "typescript": in_typescript,
}


@pytest.mark.system
@pytest.mark.parametrize("language", PROGRAMS)
def test_each_language_gives_the_same_answers_after_the_one_line(with_bfloat16, language):
    questions = ["name", "width"] + (["onnx"] if language in ("csharp", "java", "python") else [])
    expected = [
        f"{question} {kind} {answer}"
        for question in questions
        for kind, answer in enumerate(ANSWERS[question])
    ]
    assert sorted(PROGRAMS[language](with_bfloat16).splitlines()) == sorted(expected)


def run_formatters(folder, width, style):
    def files(*patterns):
        return [path for pattern in patterns for path in folder.glob(f"*/{pattern}")]

    # Where a mark is wider than the limit, clang-format would wrap it, and it would be no mark.
    reflows = str(width >= 60).lower()
    clang_style = (
        f"--style={{BasedOnStyle: {style}, ColumnLimit: {width}, ReflowComments: {reflows}}}"
    )
    prettier = TOOLS / "node_modules/.bin/prettier"
    run("clang-format", "-i", clang_style, *files("*.h", "*.m", "*.java", "*.cs"))
    run("rustfmt", "--edition=2021", f"--config=max_width={width}", *files("*.rs"))
    run("gofmt", "-w", *files("*.go"))
    run(sys.executable, "-m", "black", "--quiet", f"--line-length={width}", *files("*.py"))
    run(prettier, "--write", f"--print-width={width}", *files("*.ts", "*.md"))


@pytest.mark.system
@pytest.mark.parametrize(
    ("width", "style"),
    [(120, "Google"), (80, "LLVM"), (60, "GNU"), (40, "Microsoft"), (24, "LLVM")],
)
def test_formatters_leave_every_row_right(tmp_path, width, style):
    folder = copied(tmp_path)
    # The second round formats the rows that `generate` has added to formatted files.
    for is_first in (True, False):
        run_formatters(folder, width, style)
        formatted = files_in(folder)
        assert sources_in(folder) != sources_in(EXAMPLE)
        command("generate", "--check", cwd=folder)
        command("generate", cwd=folder)
        assert files_in(folder) == formatted
        if is_first:
            add_bfloat16(folder)
            command("generate", cwd=folder)
    assert all("bfloat16" in text.lower() for text in sources_in(folder).values())
