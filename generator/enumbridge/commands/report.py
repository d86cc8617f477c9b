"""`enumbridge report`."""

from __future__ import annotations

import argparse
from pathlib import Path

from enumbridge.commands.arguments import add_spec
from enumbridge.output.banner import is_generated
from enumbridge.output.writing import check_replaceable, replace_file
from enumbridge.review import compare
from enumbridge.review.report import Base, render_report
from enumbridge.review.sides import Side, model_in, old_side


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)
    parser.add_argument(
        "--base", metavar="OLD", help="highlight the changes since this spec, JSON model or git ref"
    )
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        default=Path("enumbridge-report.html"),
        metavar="FILE",
        help="default: %(default)s",
    )


def _is_report(content: bytes) -> bool:
    """Whether a file is an earlier report, which may be overwritten. The banner alone does not
    settle it: a JSON model has one too, and may be this report's input."""
    return is_generated(content) and content.startswith(b"<!DOCTYPE html>")


def run(args: argparse.Namespace) -> int:
    model = model_in(args.spec)
    base = None
    if args.base is not None:
        old = old_side(args.base, args.spec, Side(model))
        base = Base(args.base, old.model, compare(old.model, model), old.notes)
    check_replaceable(args.out, "--out", [args.spec, *model.files_read], _is_report)
    replace_file(args.out, render_report(model, base).encode(errors="backslashreplace"))
    print(f"wrote {args.out}")
    return 0
