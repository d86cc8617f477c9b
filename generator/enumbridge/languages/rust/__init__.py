"""The Rust back end: a `no_std` crate, one module for the user's own, or drop-in functions."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.rust.checks import check as check
from enumbridge.languages.rust.library import library_pages
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.plan.outline import Plan


def pages(model: Model, output: Output) -> Iterable[Page]:
    if not output.is_drop_in:
        return library_pages(Plan(model, output))
    from enumbridge.languages.rust.drop_ins import drop_in_pages

    return drop_in_pages(Plan(model, output))


def test_pages(model: Model, output: Output, scratch: Path) -> Iterable[Page]:
    from enumbridge.languages.rust import cargo

    return cargo.test_pages(Plan(model, output), scratch)


def test_commands(model: Model, output: Output, scratch: Path) -> Iterable[Command]:
    from enumbridge.languages.rust import cargo

    return cargo.test_commands(Plan(model, output), scratch)


def format_command(path: Path) -> Command | None:
    return Command(("rustfmt", "--edition", "2021")) if path.suffix == ".rs" else None
