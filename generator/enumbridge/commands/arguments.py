"""Arguments that several commands share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.output.portability import path_notes

DEFAULT_SPEC = Path("enumbridge.yaml")


def add_spec(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "spec", nargs="?", type=Path, default=DEFAULT_SPEC, help="default: %(default)s"
    )


def add_strict(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--strict", action="store_true", help="make warnings errors")
    parser.add_argument("--pedantic", action="store_true", help="make notes and warnings errors")


def add_only(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only", action="append", metavar="LANG", help="just this output; may be repeated"
    )


def add_out(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="each output is in DIR/<language>")


def note_unportable_paths(
    model: Model, paths: Iterable[tuple[Output, Iterable[str]]], *, pedantic: bool
) -> None:
    notes = [
        note
        for output, its_paths in paths
        for note in path_notes(its_paths, model.outputs.get(output.name, model).location)
    ]
    if notes and pedantic:
        raise EnumbridgeError(note._replace(severity="error") for note in notes)
    for note in notes:
        print(note, file=sys.stderr)


def add_exclude(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--exclude",
        action="append",
        default=[],
        metavar="PATTERN",
        help="leave out what this matches, as in .gitignore; may be repeated",
    )


def load_and_warn(spec: Path, *, strict: bool = False, pedantic: bool = False) -> Model:
    model = load(spec, strict=strict, pedantic=pedantic)
    for diagnostic in (*model.warnings, *model.notes):
        print(diagnostic, file=sys.stderr)
    return model
