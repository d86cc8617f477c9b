from __future__ import annotations

import argparse
import os
from itertools import islice
from pathlib import Path

from enumbridge.commands.arguments import add_only, add_out, add_spec, add_strict, load_and_warn
from enumbridge.diagnostics import counted, printable
from enumbridge.model import Model
from enumbridge.output import writing
from enumbridge.output.files import Rendered
from enumbridge.output.write_plan import FileChange, stale_files
from enumbridge.render.generation import chosen_outputs, paths_of, render

_DIFF_LINES = 20
_DIFFED_FILES = 5
# Comparing lines takes quadratic time at worst.
_LARGEST_DIFFED_FILE = 200_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)
    add_only(parser)
    add_out(parser)
    add_strict(parser)
    parser.add_argument("--depfile", type=Path, metavar="F", help="list every file read, for Make")
    parser.add_argument(
        "--depfile-target",
        type=Path,
        metavar="T",
        help="the depfile's target; default: the outputs",
    )
    dry = parser.add_mutually_exclusive_group()
    dry.add_argument("--check", action="store_true", help="write nothing; show what is stale")
    dry.add_argument("--list", action="store_true", help="write nothing; print the files' paths")
    dry.add_argument(
        "--list-inputs", action="store_true", help="write nothing; print the paths that are read"
    )


def run(args: argparse.Namespace) -> int:
    model = load_and_warn(args.spec, strict=args.strict, pedantic=args.pedantic)
    outputs = chosen_outputs(model, args.only, args.out)
    if args.list:
        for output in outputs:
            print(*((output.folder / p).as_posix() for p in paths_of(model, output)), sep="\n")
        return 0
    rendered = [render(model, output) for output in outputs]
    if args.list_inputs:
        print(*sorted({os.path.abspath(path) for path in _inputs(model, rendered)}), sep="\n")
        return 0
    if args.check:
        return _show_stale(stale_files(model.name, rendered))
    changes = writing.write(model.name, rendered)
    if args.depfile:
        from enumbridge.output.depfile import depfile_text

        written = [one.output.folder / path for one in rendered for path in one.files]
        targets = [args.depfile_target] if args.depfile_target else written
        content = os.fsencode(depfile_text(targets, _inputs(model, rendered)))
        writing.replace_file(args.depfile, content)
    removed = sum(change.new is None for change in changes)
    total = counted(sum(len(one.files) for one in rendered), "file")
    print(f"{total}: {len(changes) - removed} written, {removed} removed")
    return 0


def _inputs(model: Model, rendered: list[Rendered]) -> list[Path]:
    from enumbridge.spec.schema_check import SCHEMA_FILE

    return [*model.files_read, SCHEMA_FILE, *(t for one in rendered for t in one.templates_read)]


def _show_stale(changes: list[FileChange]) -> int:
    from difflib import unified_diff

    states = {"create": "missing", "update": "stale", "remove": "no longer generated"}
    for number, change in enumerate(changes):
        print(f"{change.path}: {states[change.action]}")
        old, new = change.old, change.new
        if old and new and number < _DIFFED_FILES and len(old + new) < _LARGEST_DIFFED_FILE:
            before, after = (side.decode(errors="replace").splitlines() for side in (old, new))
            for line in islice(unified_diff(before, after, n=0, lineterm=""), 2, _DIFF_LINES):
                print(f"  {printable(line)}")
    if changes:
        print(f"{counted(len(changes), 'file')} out of date; run `enumbridge generate`")
    else:
        print("up to date")
    return 1 if changes else 0
