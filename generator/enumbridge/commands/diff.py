"""`enumbridge diff`."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from enumbridge.commands.arguments import DEFAULT_SPEC
from enumbridge.review import compare
from enumbridge.review.changes import SEVERITIES
from enumbridge.review.formats import FORMATS, Diff, not_compared
from enumbridge.review.sides import InvalidOldSpec, new_side, old_side


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a spec, a JSON model, a git ref or REF:PATH")
    parser.add_argument(
        "new", metavar="NEW", nargs="?", help="likewise; default: the spec in the working tree"
    )
    parser.add_argument(
        "--spec",
        type=Path,
        metavar="PATH",
        help=f"the spec that a git ref means; default: NEW if that is a file, else {DEFAULT_SPEC}",
    )
    parser.add_argument("--format", choices=FORMATS, default="text", help="default: %(default)s")
    parser.add_argument(
        "--fail-on", choices=SEVERITIES[:2], help="exit with 1 for a change of this class or worse"
    )
    parser.add_argument("--all", action="store_true", help="list every effect, however many")
    parser.add_argument(
        "--allow-invalid-old",
        action="store_true",
        help="if the spec at the ref OLD has errors, warn and exit with 0",
    )


def run(args: argparse.Namespace) -> int:
    spec = args.spec or (Path(args.new) if os.path.isfile(args.new or "") else DEFAULT_SPEC)
    new = new_side(args.new, spec)
    try:
        old = old_side(args.old, spec, new)
    except InvalidOldSpec as error:
        if not args.allow_invalid_old:
            raise
        print(not_compared(args.format, error))
        return 0
    changes = compare(old.model, new.model, every_pair=args.all)
    diff = Diff(changes, old.notes + new.notes, new.model.location, args.all)
    for line in FORMATS[args.format](diff):
        print(line)
    failing = SEVERITIES[: SEVERITIES.index(args.fail_on) + 1] if args.fail_on else ()
    return int(any(change.severity in failing for change in changes))
