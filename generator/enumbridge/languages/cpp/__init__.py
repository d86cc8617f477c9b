"""The C++17 back end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages import Command, Page
from enumbridge.languages.cpp.checks import problems
from enumbridge.languages.cpp.cmake import package_view
from enumbridge.languages.cpp.library import Library
from enumbridge.model import Model
from enumbridge.model.outputs import Output


def check(model: Model, output: Output) -> Iterable[Diagnostic]:
    return problems(Library(model, output))


def pages(model: Model, output: Output) -> Iterator[Page]:
    library = Library(model, output)
    yield from library.pages()
    if not library.is_module:
        yield Page("CMakeLists.txt", "cpp/CMakeLists.txt.jinja", {"view": package_view(library)})
        # It would hide the user's own style from the formatter.
        if not output.format:
            yield Page(".clang-format", "cpp/clang-format.jinja", {})
    if output.tests:
        from enumbridge.languages.cpp import suite

        yield from suite.test_pages(library)


def test_pages(model: Model, output: Output, scratch: Path) -> Iterable[Page]:
    return ()


def test_commands(model: Model, output: Output, scratch: Path) -> Iterable[Command]:
    from enumbridge.languages.cpp import toolchain

    return toolchain.test_commands(Library(model, output), scratch)


def format_command(path: Path) -> Command | None:
    if path.name == "CMakeLists.txt":
        return None
    # clang-format guesses the language from the name, and a user's file can have any.
    name = path if path.suffix in (".hpp", ".h", ".cpp") else path.with_suffix(".hpp")
    return Command(("clang-format", "--style=file", f"--assume-filename={name}"))
