"""The C++17 back end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages import Command, Page
from enumbridge.languages.c_family.cmake import package_view
from enumbridge.languages.c_family.toolchain import Toolchain
from enumbridge.languages.cpp.checks import problems
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import is_source_file
from enumbridge.model import Model
from enumbridge.model.outputs import Output

_TOOLCHAIN = Toolchain("C++", "CXX", "CXXFLAGS", ("c++", "g++", "clang++"), "c++17")
_SCRATCH_TEST = "drop_in_test.cpp"


def check(model: Model, output: Output) -> Iterable[Diagnostic]:
    return problems(Library(model, output))


def pages(model: Model, output: Output) -> Iterator[Page]:
    library = Library(model, output)
    yield from library.pages()
    files = [unit.path for unit in library.units]
    sources = [path for path in files if is_source_file(path)]
    package = package_view(model, output, [f for f in files if f not in sources], sources)
    if not library.is_module:
        yield Page("CMakeLists.txt", "cpp/CMakeLists.txt.jinja", {"view": package})
        # It would hide the user's own style from the formatter.
        if not output.format:
            yield Page(".clang-format", "cpp/clang-format.jinja", {})
    if output.tests:
        from enumbridge.languages.cpp.suite import TestFiles

        tests = TestFiles(library)
        yield from (
            [tests.one_file(library.module_test)] if library.is_module else tests.folder(package)
        )


def test_pages(model: Model, output: Output, scratch: Path) -> Iterable[Page]:
    from enumbridge.languages.cpp.suite import TestFiles

    return [] if output.tests else [TestFiles(Library(model, output)).one_file(_SCRATCH_TEST)]


def test_commands(model: Model, output: Output, scratch: Path) -> Iterable[Command]:
    from enumbridge.languages.cpp.suite import TestFiles

    library, folder = Library(model, output), output.folder.absolute()
    if not library.is_module:
        return _TOOLCHAIN.with_cmake(output, scratch)
    test = folder / library.module_test if output.tests else scratch / _SCRATCH_TEST
    linked = [folder / path for path in TestFiles(library).linked]
    return _TOOLCHAIN.directly([test, *linked], output, scratch)


def format_command(path: Path) -> Command | None:
    if path.name == "CMakeLists.txt":
        return None
    # clang-format guesses the language from the name, and a user's file can have any.
    name = path if path.suffix in (".hpp", ".h", ".cpp") else path.with_suffix(".hpp")
    return Command(("clang-format", "--style=file", f"--assume-filename={name}"))
