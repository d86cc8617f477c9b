"""`enumbridge diff`."""

from __future__ import annotations

import argparse
from pathlib import Path

from enumbridge.commands.arguments import DEFAULT_SPEC
from enumbridge.review import compare
from enumbridge.review.changes import SEVERITIES
from enumbridge.review.formats import FORMATS, Diff
from enumbridge.review.sides import new_side, old_side


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a spec, a JSON model, a git ref or REF:PATH")
    parser.add_argument(
        "new", metavar="NEW", nargs="?", help="likewise; default: the spec in the working tree"
    )
    parser.add_argument(
        "--spec",
        type=Path,
        default=DEFAULT_SPEC,
        metavar="PATH",
        help="the spec that a git ref means; default: %(default)s",
    )
    parser.add_argument("--format", choices=FORMATS, default="text", help="default: %(default)s")
    parser.add_argument(
        "--fail-on", choices=SEVERITIES[:2], help="exit with 1 for a change of this class or worse"
    )
    parser.add_argument("--all", action="store_true", help="do not fold long lists of effects")


def run(args: argparse.Namespace) -> int:
    new = new_side(args.new, args.spec)
    old = old_side(args.old, args.spec, new.model)
    changes = compare(old.model, new.model)
    for line in FORMATS[args.format](
        Diff(changes, old.notes + new.notes, new.model.location, args.all)
    ):
        print(line)
    failing = SEVERITIES[: SEVERITIES.index(args.fail_on) + 1] if args.fail_on else ()
    return int(any(change.severity in failing for change in changes))
