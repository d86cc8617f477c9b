"""`enumbridge verify`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from enumbridge.commands.arguments import add_spec, load_and_warn
from enumbridge.diagnostics import did_you_mean, failure, listed, printable
from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.source.natives import NATIVES
from enumbridge.upstream.arguments import add_search, search_of
from enumbridge.upstream.verification import verify, with_spec_paths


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

    drifted = {verdict.enum for verdict in verdicts if verdict.status == "drifted"}
    passed = {verdict.enum for verdict in verdicts if verdict.status == "ok"} - drifted
    unchecked = dict.fromkeys(v.enum for v in verdicts if v.enum not in drifted | passed)
    summary = f"Enums: {len(passed)} ok, {len(drifted)} drifted, {len(unchecked)} not checked"
    without = len(enums) - len(passed) - len(drifted) - len(unchecked)
    print(f"{summary}, {without} without {_a_native(kinds)}." if without else f"{summary}.")
    if unchecked and not drifted:
        names = listed(enum.full_name for enum in unchecked)
        hint = "say where upstream is with -I or --crate, or narrow the run with --only or --native"
        raise failure(f"no source could be checked for {names}", hint, file=args.spec)
    return 1 if drifted else 0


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
