"""`enumbridge report`."""

from __future__ import annotations

import argparse
from pathlib import Path

from enumbridge.commands.arguments import add_spec
from enumbridge.diagnostics import failure
from enumbridge.output.banner import is_generated
from enumbridge.output.writing import replace_file
from enumbridge.review import compare
from enumbridge.review.report import Base, render_report
from enumbridge.review.sides import Side, model_in, old_side
from enumbridge.spec.files import Disk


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


def run(args: argparse.Namespace) -> int:
    model = model_in(args.spec)
    base = None
    if args.base is not None:
        old = old_side(args.base, args.spec, Side(model))
        base = Base(args.base, compare(old.model, model), old.notes)
    if args.out.exists() and (content := Disk().read(args.out)) and not is_generated(content):
        message = "enumbridge did not generate this file, and will not overwrite it"
        raise failure(message, "name another with `--out`", file=args.out)
    replace_file(args.out, render_report(model, base).encode(errors="backslashreplace"))
    print(f"wrote {args.out}")
    return 0
