"""Java 8 and later: a Maven project, or one file for an existing source tree."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages import Command, Page
from enumbridge.languages.java import checks, files, toolchain
from enumbridge.languages.java.names import Layout
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.plan.outline import Plan


def check(model: Model, output: Output) -> Iterator[Diagnostic]:
    return checks.problems(Layout(Plan(model, output)))


def pages(model: Model, output: Output) -> Iterator[Page]:
    layout = Layout(Plan(model, output))
    yield from files.library_pages(layout)
    if not layout.is_module:
        yield files.pom_page(layout)
    if output.tests:
        yield files.test_page(layout)


def test_pages(model: Model, output: Output, scratch: Path) -> Iterator[Page]:
    layout = Layout(Plan(model, output))
    if not output.tests:
        yield files.test_page(layout)
    yield toolchain.arguments_page(layout, scratch)


def test_commands(model: Model, output: Output, scratch: Path) -> list[Command]:
    return toolchain.test_commands(Layout(Plan(model, output)), scratch)


def format_command(path: Path) -> Command | None:
    return Command(("google-java-format", "-")) if path.suffix == ".java" else None
