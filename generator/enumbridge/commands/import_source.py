"""`enumbridge import`."""

from __future__ import annotations

import argparse
import re
import shlex
import sys
from collections import Counter
from pathlib import Path

from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.enums.definitions import DraftEnum, draft_enum
from enumbridge.adopt.spec.yaml_layout import Block, Noted, Paragraphs, block_lines
from enumbridge.commands.search_options import add_search, search_of
from enumbridge.diagnostics import (
    Diagnostic,
    Location,
    did_you_mean,
    failure,
    listed,
    printable,
)
from enumbridge.diagnostics import Source as SourceText
from enumbridge.model.enums import Native
from enumbridge.naming import camel
from enumbridge.source.natives import (
    Reader,
    Search,
    TypeGoneError,
    UnreadableError,
    Wanted,
    open_reader,
)
from enumbridge.source.origins import SOURCES, Source, as_name, identify
from enumbridge.source.type_names import own_name, own_path, type_path
from enumbridge.spec.gathering import FORMAT_VERSION


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", help=SOURCES)
    repeated = {
        "--enum": ("NAME", "just this enum; by default, all that the source defines"),
        "--constants": (
            "PREFIX",
            "the macros or constants with this prefix or class, as one enum",
        ),
    }
    for flag, (metavar, meaning) in repeated.items():
        help_ = f"{meaning}; may be repeated"
        parser.add_argument(flag, action="append", default=[], metavar=metavar, help=help_)
    parser.add_argument("--runtime", metavar="NAME", help="default: from the source's name")
    parser.add_argument("--domain", help="a catalog domain; default: from the names")
    add_search(parser)


def run(args: argparse.Namespace) -> int:
    if args.runtime and not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", args.runtime):
        raise failure("a runtime's name is letters, digits and underscores, from a letter")
    catalog = Catalog()
    if args.domain and args.domain not in catalog.domains:
        hint = did_you_mean(args.domain, catalog.domains) or f"it has {listed(catalog.domains, 30)}"
        raise failure(f"the catalog has no domain `{args.domain}`", hint)
    try:
        source = identify(args.source, search_of(args))
        enums = _drafts(source, args, catalog)
    except (UnreadableError, TypeGoneError) as error:
        raise failure(str(error), file=args.source) from None
    command = printable(shlex.join(["enumbridge", "verify", *_options(source.search)]))
    spec = _spec(args.runtime or source.runtime, source.kind, enums)
    print(f"# Drafted by `enumbridge import`. To compare it with upstream:\n#   {command}")
    print(*block_lines(spec), sep="\n")
    return 0


def _spec(runtime: str, kind: str, enums: list[DraftEnum]) -> Block:
    spec = Block(enumbridge=FORMAT_VERSION, name=f"{runtime}_enums")
    if domains := sorted({str(enum.keys["domain"]) for enum in enums if "domain" in enum.keys}):
        spec["use"] = domains
    spec["enums"] = Paragraphs()
    for enum in enums:
        members = Block()
        for member in enum.members:
            todo = f"TODO: {member.question.text}" if member.question else ""
            members[member.name] = Noted(member.written, beside=todo)
        keys = Block(enum.keys, native=Block({kind: enum.native}), members=members)
        spec["enums"][f"{runtime}.{enum.name}"] = Noted(keys, tuple(enum.comments))
    return spec


def _drafts(source: Source, args: argparse.Namespace, catalog: Catalog) -> list[DraftEnum]:
    natives = [_constants(source, prefix) for prefix in args.constants]
    if args.enum or not natives:
        natives += _chosen(open_reader(source.kind, source.origin, [], source.search), args.enum)
    wanted = [Wanted(native) for native in natives]
    reader = open_reader(source.kind, source.origin, wanted, source.search)
    drafts = []
    for each, name in zip(wanted, _names(natives), strict=True):
        label = _label(each.native)
        try:
            definition = reader.find(each)
            drafts.append(draft_enum(name, source.kind, definition, catalog, args.domain or None))
        except UnreadableError as error:
            if args.enum or args.constants:
                raise UnreadableError(f"`{label}`: {error}") from None
            _warn(args.source, f"`{label}` is left out: {error}")
        else:
            if definition.note:
                _warn(args.source, f"`{label}`: {definition.note}")
    if guesses := [symbol for draft in drafts for symbol in draft.guesses]:
        message = f"took {listed(guesses, len(guesses))} to count members, by name alone"
        hint = "a counter is not generated; remove `counter: true` from any real member"
        print(Diagnostic(Location(SourceText(args.source)), message, hint, "note"), file=sys.stderr)
    if not drafts:
        hint = "--enum also finds those that it includes, and --constants takes loose constants"
        raise failure("found no enum to import", hint, file=args.source)
    return drafts


def _constants(source: Source, prefix: str) -> Native:
    if source.kind not in ("cpp", "python", "java"):
        raise failure("--constants is for headers, Python and Java")
    separator = "::" if source.kind == "cpp" else "."
    scope, _, start = prefix.rpartition(separator)
    if not prefix or not all(
        map(str.isidentifier, prefix.removesuffix(separator).split(separator))
    ):
        hint = f"for the constants of a class, write `Class{separator}`"
        raise failure(f"--constants takes the start of an identifier, not `{prefix}`", hint)
    if source.kind == "cpp":
        return Native("int", "constants", source.origin, prefix)
    if source.kind == "java":
        if not scope:
            raise failure("--constants needs the class in Java", f"write `Class.{start}`")
        [class_] = _chosen(open_reader(source.kind, source.origin, [], source.search), [scope])
        return Native(class_.type, "constants", prefix=start)
    return Native("", "int", source.origin, start, scope=scope)


def _chosen(reader: Reader, names: list[str]) -> list[Native]:
    natives = reader.survey(everywhere=bool(names))
    chosen = [] if names else natives
    for name in names:
        tail = type_path(name)
        found = [native for native in natives if own_path(native) == tail]
        found = found or [native for native in natives if own_path(native)[-len(tail) :] == tail]
        if not found:
            known = [own_name(native) for native in natives]
            raise failure(f"the source has no enum `{name}`", did_you_mean(name, known))
        if len(found) > 1:
            raise failure(f"`{name}` could be {listed(map(_label, found))}")
        chosen += [native for native in found if native not in chosen]
    return chosen


def _label(native: Native) -> str:
    return native.prefix or native.type or native.scope


def _names(natives: list[Native]) -> list[str]:
    """A name for each enum: its type's own, or with its scopes where two would be the same."""
    paths = [own_path(native) for native in natives]
    for native, path in zip(natives, paths, strict=True):
        if native.prefix and not native.prefix.endswith("::"):
            path[-1] = camel(native.scope + "_" + native.prefix)
    uses = Counter(as_name(path[-1]) for path in paths)
    own = (as_name(path[-1]) for path in paths)
    return [
        name if uses[name] == 1 else as_name("_".join(path))
        for name, path in zip(own, paths, strict=True)
    ]


def _options(search: Search) -> list[str]:
    """The options that `verify` needs to find the source again, for a spec in the working
    folder."""
    folders = [f"-I{folder}" for folder in search.folders if folder.resolve() != Path.cwd()]
    crates = [f"--crate={name}={path}" for name, path in search.crates.items()]
    return [*folders, *(f"-D{define}" for define in search.defines), *crates]


def _warn(source: str, message: str) -> None:
    print(Diagnostic(Location(SourceText(source)), message, severity="warning"), file=sys.stderr)
