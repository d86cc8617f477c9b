from __future__ import annotations

import argparse
import os
import sys
from functools import partial
from itertools import islice
from pathlib import Path

from enumbridge.commands.arguments import (
    add_only,
    add_out,
    add_spec,
    add_strict,
    load_and_warn,
    note_unportable_paths,
)
from enumbridge.diagnostics import counted, failure, printable
from enumbridge.model import Model
from enumbridge.output import writing
from enumbridge.output.files import FileChange, Rendered, home_of, inputs_of
from enumbridge.output.manifest import MANIFEST
from enumbridge.output.stamp import is_stamp, stamp_text
from enumbridge.output.write_plan import WritePlan, plan_writing
from enumbridge.render.generation import chosen_outputs, paths_of, render
from enumbridge.spec.schema_check import SCHEMA_FILE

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
        help="the depfile's target; default: the stamp, or the outputs",
    )
    parser.add_argument(
        "--stamp", type=Path, metavar="F", help="if the run passes, list its inputs and outputs"
    )
    dry = parser.add_mutually_exclusive_group()
    dry.add_argument("--check", action="store_true", help="write nothing; show what is stale")
    dry.add_argument("--force", action="store_true", help="replace hand-written code in regions")
    dry.add_argument("--list", action="store_true", help="write nothing; print the files' paths")
    dry.add_argument(
        "--list-inputs", action="store_true", help="write nothing; print the paths that are read"
    )


def run(args: argparse.Namespace) -> int:
    model = load_and_warn(args.spec, strict=args.strict, pedantic=args.pedantic)
    outputs = chosen_outputs(model, args.only, args.out)
    if args.list:
        listed = [(output, paths_of(model, output)) for output in outputs]
        note_unportable_paths(model, listed, pedantic=args.pedantic)
        for output, paths in listed:
            for path in paths:
                print((output.folder / path).as_posix())
        return 0
    rendered = [render(model, output) for output in outputs]
    note_unportable_paths(model, [(r.output, r.files) for r in rendered], pedantic=args.pedantic)
    if args.list_inputs:
        print(*sorted({os.path.abspath(path) for path in _inputs(model, rendered)}), sep="\n")
        return 0
    # A depfile or stamp that is refused stops the run before anything is written.
    for_build_tool = _files_for_build_tool(args, model, rendered)
    status = _check(model, rendered) if args.check else _write(model, rendered, args.force)
    if status == 0:
        for file, text in for_build_tool.items():
            writing.replace_file(file, os.fsencode(text))
    return status


def _write(model: Model, rendered: list[Rendered], force: bool) -> int:
    plan = writing.write(model, rendered, force=force)
    for edit in plan.regions.edits:
        print(printable(edit))
    removed = sum(change.new is None for change in plan.changes)
    total = counted(len({p for one in rendered for p in (*one.paths, *one.kept_paths)}), "file")
    print(f"{total}: {len(plan.changes) - removed} written, {removed} removed")
    _show_findings(plan)
    return 1 if plan.findings else 0


def _check(model: Model, rendered: list[Rendered]) -> int:
    plan = plan_writing(model, rendered)
    _show_stale(plan.changes)
    if plan.changes:
        print(f"{counted(len(plan.changes), 'file')} out of date; run `enumbridge generate`")
        # Say now why `generate` would refuse, so that the user need not run it to find out.
        for refusal in plan.refusals:
            print(refusal._replace(severity="note"), file=sys.stderr)
    elif not plan.findings:
        print("up to date")
    _show_findings(plan)
    return 1 if plan.changes or plan.findings else 0


def _show_findings(plan: WritePlan) -> None:
    sys.stdout.flush()
    for diagnostic in (*plan.regions.warnings, *plan.findings):
        print(diagnostic, file=sys.stderr)
    if plan.undecided:
        print(f"{counted(len(plan.undecided), 'row')} missing until the spec decides")
    if plan.regions.unclaimed:
        print(f"{counted(len(plan.regions.unclaimed), 'region')} no longer kept")


def _inputs(model: Model, rendered: list[Rendered]) -> list[Path]:
    """The files that the run depends on. A user's file with regions counts as an input, because a
    build's `clean` would delete it if it were an output."""
    kept = [path for one in rendered for path in one.kept_paths]
    return [*inputs_of(model, rendered), SCHEMA_FILE, *kept]


def _files_for_build_tool(
    args: argparse.Namespace, model: Model, rendered: list[Rendered]
) -> dict[Path, str]:
    """The text of the depfile and of the stamp, by path. `--check` writes no outputs, so it has a
    depfile only if there is a stamp to be its target."""
    inputs, written = _inputs(model, rendered), [path for one in rendered for path in one.paths]
    folders = [home_of(model), *(one.output.folder for one in rendered)]
    in_use = [*inputs, *written, *(folder / MANIFEST for folder in folders)]
    texts = {}
    if args.depfile and args.stamp:
        targets, needs = [args.depfile_target or args.stamp], [*inputs, *written]
        texts[args.depfile] = _depfile(args.depfile, targets, needs, in_use, model)
    elif args.depfile and not args.check:
        targets = [args.depfile_target] if args.depfile_target else written
        texts[args.depfile] = _depfile(args.depfile, targets, inputs, in_use, model)
    if args.stamp:
        writing.check_replaceable(args.stamp, "--stamp", [*in_use, *texts], is_stamp)
        texts[args.stamp] = stamp_text([*inputs, *written])
    return texts


def _depfile(
    path: Path, targets: list[Path], needs: list[Path], in_use: list[Path], model: Model
) -> str:
    from enumbridge.output.depfile import depfile_text, is_depfile_for, target_warnings

    if not targets:
        message = "only regions are written, so the depfile has no target"
        raise failure(message, "name a stamp file with `--depfile-target`")
    text = depfile_text(targets, needs)
    is_ours = partial(is_depfile_for, targets=targets, spec=model.files_read[0])
    writing.check_replaceable(path, "--depfile", in_use, is_ours)
    for warning in target_warnings(targets):
        print(warning, file=sys.stderr)
    return text


def _show_stale(changes: list[FileChange]) -> None:
    if not changes:
        return
    from difflib import unified_diff

    states = {"create": "missing", "update": "stale", "remove": "no longer generated"}
    for number, change in enumerate(changes):
        print(f"{change.path}: {states[change.action]}")
        old, new = change.old, change.new
        if old and new and number < _DIFFED_FILES and len(old + new) < _LARGEST_DIFFED_FILE:
            before, after = (side.decode(errors="replace").splitlines() for side in (old, new))
            for line in islice(unified_diff(before, after, n=0, lineterm=""), 2, _DIFF_LINES):
                print(f"  {printable(line)}")
