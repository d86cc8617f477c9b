"""The C# back end: a .NET Standard project, or one file for the user's own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages import Command, Page
from enumbridge.languages.csharp import projects
from enumbridge.languages.csharp.checks import problems_of
from enumbridge.languages.csharp.files import source_pages
from enumbridge.languages.csharp.names import Names
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.plan.outline import Plan


def check(model: Model, output: Output) -> Iterable[Diagnostic]:
    return problems_of(Names(Plan(model, output)))


def pages(model: Model, output: Output) -> Iterator[Page]:
    names = Names(Plan(model, output))
    yield from source_pages(names)
    if output.layout == "package":
        yield projects.library_project(names)
    if output.tests:
        from enumbridge.languages.csharp.suite import suite_page

        yield suite_page(names)
        if output.layout == "package":
            yield projects.test_project(names, "..")


def test_pages(model: Model, output: Output, scratch: Path) -> Iterator[Page]:
    from enumbridge.languages.csharp.suite import suite_page

    names = Names(Plan(model, output))
    if not output.tests:
        yield suite_page(names)
    if not projects.keeps_test_project(output):
        yield projects.test_project(names, output.folder.resolve().as_posix())


def test_commands(model: Model, output: Output, scratch: Path) -> Iterable[Command]:
    return projects.test_commands(Names(Plan(model, output)), scratch)


def format_command(path: Path) -> Command | None:
    """`dotnet format` works only on whole projects, so `check` refuses `format: true`."""
    return None
