"""The Rust back end: a `no_std` crate, or one module for the user's own."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.rust.checks import check as check
from enumbridge.languages.rust.modules import pages as pages
from enumbridge.model import Model
from enumbridge.model.outputs import Output


def test_pages(model: Model, output: Output, scratch: Path) -> Iterable[Page]:
    from enumbridge.languages.rust import cargo

    return cargo.test_pages(model, output, scratch)


def test_commands(model: Model, output: Output, scratch: Path) -> Iterable[Command]:
    from enumbridge.languages.rust import cargo

    return cargo.test_commands(model, output, scratch)


def format_command(path: Path) -> Command | None:
    return Command(("rustfmt", "--edition", "2021")) if path.suffix == ".rs" else None
