"""`enumbridge audit`."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from enumbridge.audit.formats import FORMATS
from enumbridge.commands.arguments import add_exclude, load_and_warn
from enumbridge.commands.progress import show_progress
from enumbridge.diagnostics import failure
from enumbridge.loading import load_catalog
from enumbridge.meanings.vocabulary import Vocabulary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files and folders; default: the current folder"
    )
    parser.add_argument("--format", choices=FORMATS, default="text", help="default: %(default)s")
    parser.add_argument(
        "--fail-on",
        choices=("error", "warning"),
        default="error",
        help="exit with 1 on a finding of this severity or worse; default: %(default)s",
    )
    add_exclude(parser)
    parser.add_argument(
        "--base",
        default="",
        metavar="REV",
        help="report only what has changed since this commit, and what that change forgot",
    )
    parser.add_argument(
        "--read-all",
        action="store_true",
        help="read every file that git tracks below this folder, and report only on the paths",
    )
    parser.add_argument(
        "--draft",
        type=_place,
        metavar="FILE:LINE",
        help="print what `adopt` would write for the table on this line",
    )
    parser.add_argument("--spec", type=Path, help="also know the enums of this spec")


def run(args: argparse.Namespace) -> int:
    if args.draft:
        if args.paths:
            raise failure("--draft names its own file, and takes no other path")
        from enumbridge.adopt.preview import draft_of

        print(draft_of(args.draft[0], args.draft[1], args.spec), end="")
        return 0
    from enumbridge.audit.auditing import Request, audit

    vocabulary = Vocabulary(load_catalog(), load_and_warn(args.spec) if args.spec else None)
    request = Request(args.paths or ["."], args.exclude, args.base, args.read_all)
    result = audit(request, vocabulary, show_progress)
    for line in FORMATS[args.format](result):
        print(line)
    failing = ("error", args.fail_on)
    return int(any(finding.severity in failing for finding in result.findings))


def _place(text: str) -> tuple[str, int]:
    """Parses `FILE:LINE`. A column may follow, so that a finding's place can be pasted as it is."""
    place = re.fullmatch(r"(.+?):(\d{1,9})(?::\d+)?:?", text)
    if not place:
        raise argparse.ArgumentTypeError("write FILE:LINE, as in src/types.cc:42")
    return place[1], int(place[2])
