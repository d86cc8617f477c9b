"""`enumbridge adopt`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from enumbridge.adopt.adopting import adopt
from enumbridge.adopt.project.survey import Target
from enumbridge.adopt.summary import as_json, as_patch, as_text
from enumbridge.commands.arguments import DEFAULT_SPEC, add_exclude
from enumbridge.commands.progress import show_progress
from enumbridge.output.adoption import write_adopted
from enumbridge.output.writing import write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Target.parse,
        metavar="PATH",
        help="files, folders, or FILE:LINE for one table; default: the current folder",
    )
    parser.add_argument(
        "--spec",
        type=Path,
        default=DEFAULT_SPEC,
        metavar="FILE",
        help="the spec to write or add to; default: %(default)s",
    )
    parser.add_argument("--dry-run", action="store_true", help="print the patch, and write nothing")
    add_exclude(parser)
    parser.add_argument(
        "--format", choices=("text", "json"), default="text", help="default: %(default)s"
    )


def run(args: argparse.Namespace) -> int:
    adoption = adopt(args.spec, args.paths or [Target(".")], args.exclude, show_progress)
    if adoption.changes and not args.dry_run:
        write_adopted(adoption.model, adoption.changes)
        if adoption.libraries.rendered:
            write(adoption.model, adoption.libraries.rendered)
    if args.format == "json":
        print(as_json(adoption))
        return 0
    if args.dry_run:
        sys.stdout.flush()
        sys.stdout.buffer.write(as_patch([*adoption.changes, *adoption.libraries.changes]))
        sys.stdout.buffer.flush()
    spec_argument = "" if args.spec == DEFAULT_SPEC else str(args.spec)
    # With --dry-run the output is only the patch, so that it can be piped to `git apply`.
    stream = sys.stderr if args.dry_run else sys.stdout
    print(*as_text(adoption, spec_argument, is_written=not args.dry_run), sep="\n", file=stream)
    return 0
