"""`enumbridge verify`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from enumbridge.commands.arguments import add_spec, load_and_warn
from enumbridge.commands.search_options import add_search, search_of
from enumbridge.diagnostics import counted, did_you_mean, failure, listed, printable
from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.source.natives import NATIVES
from enumbridge.upstream.verification import may_be_absent, verify, with_spec_paths


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)
    parser.add_argument(
        "--only",
        action="append",
        metavar="RUNTIME_OR_ENUM",
        help="just these enums; may be repeated",
    )
    parser.add_argument(
        "--native",
        action="append",
        choices=NATIVES,
        help="just this kind of source; may be repeated",
    )
    add_search(parser)


def run(args: argparse.Namespace) -> int:
    model = load_and_warn(args.spec)
    kinds = args.native or NATIVES
    enums = _selected(model, args.only, kinds)
    chosen = [(enum, kind) for enum in enums for kind in enum.natives if kind in kinds]
    if not chosen:
        hint = "`native:` on an enum names upstream's type; `enumbridge import` writes it"
        raise failure(f"no enum has {_a_native(kinds)} to check", hint, file=args.spec)
    fetch_all = "rust" in (args.native or ())
    search = with_spec_paths(search_of(args), model, args.spec.parent, fetch_all=fetch_all)
    verdicts = sorted(verify(model, chosen, search), key=lambda v: (v.enum.full_name, v.kind))

    width = max(len(verdict.enum.full_name) for verdict in verdicts)
    kind_width = max(6, *(len(verdict.kind) for verdict in verdicts))
    for enum, kind, status, detail, findings in verdicts:
        print(printable(f"{status:11}  {enum.full_name:{width}}  {kind:{kind_width}}  {detail}"))
        for location, change, text in findings:
            print(printable(f"{location.file_and_line}: {change}: {text}"))

    unread = [verdict for verdict in verdicts if verdict.status == "not checked"]
    needed = [v for v in unread if args.native or not may_be_absent(model, v.enum, v.kind)]
    drifted = {verdict.enum for verdict in verdicts if verdict.status == "drifted"}
    read = {verdict.enum for verdict in verdicts if verdict.status == "ok"}
    passed = read - drifted - {verdict.enum for verdict in needed}
    unchecked = {verdict.enum for verdict in verdicts} - drifted - passed
    summary = f"Enums: {len(passed)} ok, {len(drifted)} drifted, {len(unchecked)} not checked"
    if without := len(enums) - len(passed) - len(drifted) - len(unchecked):
        summary += f", {without} without {_a_native(kinds)}"
    if excused := len(unread) - len(needed):
        summary += f"; {counted(excused, 'native')} of the catalog not read"
    print(f"{summary}.")
    if drifted:
        return 1
    hint = "say where upstream is with -I or --crate, or narrow the run with --only or --native"
    if needed:
        enum, kind = needed[0].enum, needed[0].kind
        message = f"could not check the {kind} native of `{enum.full_name}`"
        others = f", and {len(needed) - 1} more" if needed[1:] else ""
        raise failure(message + others, hint, file=args.spec)
    # A run must check something, and each enum that was asked for by name.
    if unchecked and (args.only or not passed):
        names = listed(sorted(enum.full_name for enum in unchecked))
        raise failure(f"no source could be checked for {names}", hint, file=args.spec)
    return 0


def _selected(model: Model, names: list[str] | None, kinds: Sequence[str]) -> list[Enum]:
    selected = {} if names else dict(model.enums)
    for name in names or ():
        enums = [enum for enum in model.enums.values() if name in (enum.runtime, enum.full_name)]
        if not enums:
            known = [*(runtime.name for runtime in model.runtimes), *model.enums]
            raise failure(f"the spec has no runtime or enum `{name}`", did_you_mean(name, known))
        if not any(kind in enum.natives for enum in enums for kind in kinds):
            raise failure(f"`{name}` does not have {_a_native(kinds)} to check")
        selected |= {enum.full_name: enum for enum in enums}
    return list(selected.values())


def _a_native(kinds: Sequence[str]) -> str:
    return "a native" if set(kinds) == set(NATIVES) else f"a {' or '.join(kinds)} native"
