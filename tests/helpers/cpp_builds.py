"""Compiles C++ against generated output."""

import shutil

from harness import ROOT, cli, run, write, write_spec

KITCHEN = ROOT / "tests" / "cpp_output" / "kitchen"
STRICT = ("-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror")
SANITIZERS = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")


def generate(folder, body, name="demo"):
    """Generates a spec whose output is `out`."""
    if "outputs:" not in body:
        indent = body.lstrip("\n")[: len(body.lstrip("\n")) - len(body.lstrip())]
        body = f"{body.rstrip()}\n{indent}outputs: {{cpp: out}}\n"
    cli("generate", write_spec(folder, body, name))
    return folder / "out"


def copy_of_kitchen(folder, *changes):
    """The kitchen spec, with each (old, new) replaced, and its output."""
    shutil.copytree(KITCHEN, folder, dirs_exist_ok=True)
    spec = folder / "enumbridge.yaml"
    text = spec.read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    spec.write_text(text)
    cli("generate", spec)
    return folder


def compile_in(folder, *arguments, compiler="g++", status=0):
    folders = ("-Iout", "-Iout/include", "-Iupstream")
    return run(compiler, *STRICT, *folders, *arguments, cwd=folder, status=status)


def check_code(folder, code, *flags, **options):
    """Compiles only: `static_assert` does the testing."""
    source = write(folder / "caller.cpp", code)
    return compile_in(folder, "-fsyntax-only", source, *flags, **options)


def build_and_run(folder, *arguments, compiler="g++", status=0):
    compile_in(folder, *arguments, "-o", "program", compiler=compiler)
    return run(folder / "program", status=status)


def kitchen_sources(folder):
    return [*sorted((folder / "out" / "src").iterdir()), folder / "by_hand.cpp"]


def assert_formatted(output, *options):
    files = [path for path in output.rglob("*") if path.suffix in (".hpp", ".h", ".cpp", ".cc")]
    assert files
    run("clang-format", "--dry-run", "-Werror", *options, *files)
