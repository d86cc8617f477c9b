"""The C99 back end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages import Command, Page
from enumbridge.languages.c.checks import problems
from enumbridge.languages.c.library import Library
from enumbridge.languages.c.names import is_source_file
from enumbridge.languages.c.suite import test_page
from enumbridge.languages.c_family.cmake import package_view
from enumbridge.languages.c_family.toolchain import Toolchain
from enumbridge.model import Model
from enumbridge.model.outputs import Output

_TOOLCHAIN = Toolchain("C", "CC", "CFLAGS", ("cc", "gcc", "clang"), "c99")
_SCRATCH_TEST = "drop_in_test.c"


def check(model: Model, output: Output) -> Iterable[Diagnostic]:
    return problems(Library(model, output))


def pages(model: Model, output: Output) -> Iterator[Page]:
    library = Library(model, output)
    yield from library.pages()
    if output.tests:
        yield test_page(library, library.test, is_in_output=True)
    if library.is_package:
        sources = [path for path in library.files if is_source_file(path)]
        headers = [path for path in library.files if path not in sources]
        context = {"view": package_view(model, output, headers, sources)}
        yield Page("CMakeLists.txt", "c/CMakeLists.txt.jinja", context)
        if output.tests:
            yield Page("tests/CMakeLists.txt", "c/tests_CMakeLists.txt.jinja", context)


def test_pages(model: Model, output: Output, scratch: Path) -> Iterator[Page]:
    if not output.tests:
        yield test_page(Library(model, output), _SCRATCH_TEST, is_in_output=False)


def test_commands(model: Model, output: Output, scratch: Path) -> Iterable[Command]:
    kept = output.folder.absolute() / Library(model, output).test
    return _TOOLCHAIN.directly([kept if output.tests else scratch / _SCRATCH_TEST], output, scratch)


def format_command(path: Path) -> Command | None:
    if path.name == "CMakeLists.txt":
        return None
    # clang-format guesses the language from the name, and a user's file can have any.
    name = path if path.suffix in (".h", ".c") else path.with_suffix(".h")
    return Command(("clang-format", "--style=file", f"--assume-filename={name}"))
