"""Checks the native types of the chosen enums against upstream, opening each source only once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.source.natives import (
    Reader,
    Search,
    TypeGoneError,
    UnreadableError,
    Wanted,
    open_reader,
)
from enumbridge.source.rust.cargo import crate_name
from enumbridge.upstream.comparison import Finding, compare, symbols


class Verdict(NamedTuple):
    enum: Enum
    kind: str
    status: Literal["ok", "drifted", "not checked"]
    detail: str
    findings: Sequence[Finding] = ()


def with_spec_paths(search: Search, model: Model, folder: Path, *, fetch_all: bool) -> Search:
    """Adds the folders and crates that the spec names, after those of the command line."""
    folders, crates, projects = list(search.folders), dict(search.crates), [folder]
    rust = model.outputs.get("rust")
    for output in model.outputs.values():
        folders += [(output.folder / name).resolve() for name in output.include_dirs]
    if typescript := model.outputs.get("typescript"):
        folders.append(typescript.folder)
    # Unless `fetch_all` is set, download only the crates that the Rust output binds. Others cannot
    # affect the user's build.
    downloads = {
        native.origin: native.version
        for enum in model.enums.values()
        if (native := enum.natives.get("rust")) and native.version
        if fetch_all or (rust and rust.native(enum))
    }
    for name, crate in rust.dependencies.items() if rust else ():
        if rust and crate.path:
            crates.setdefault(crate_name(name), (rust.folder / crate.path).resolve())
        elif crate.version:
            downloads = {n: v for n, v in downloads.items() if crate_name(n) != crate_name(name)}
            downloads[name] = crate.version
    if rust and rust.layout == "module":
        projects.insert(0, rust.folder)
    return search._replace(
        folders=(*folders, folder), crates=crates, projects=tuple(projects), downloads=downloads
    )


def may_be_absent(model: Model, enum: Enum, kind: str) -> bool:
    """Whether `verify` can pass without this native's source. The catalog names a runtime's type in
    every language, and few users have them all, so its natives are needed only where bound."""
    outputs = model.outputs.values()
    is_bound = any(output.native_key == kind and output.native(enum) for output in outputs)
    return enum.natives[kind].location.source.in_catalog and not is_bound


def verify(model: Model, chosen: Sequence[tuple[Enum, str]], search: Search) -> Iterator[Verdict]:
    by_source: dict[tuple[str, str], list[Enum]] = defaultdict(list)
    for enum, kind in chosen:
        by_source[kind, enum.natives[kind].origin].append(enum)
    for (kind, origin), enums in by_source.items():
        wanted = [_wanted(enum, kind) for enum in enums]
        try:
            reader = open_reader(kind, origin, wanted, search)
        except UnreadableError as error:
            yield from (Verdict(enum, kind, "not checked", str(error)) for enum in enums)
            continue
        taken = frozenset(
            member.symbols.get(kind, "")
            for enum in model.enums.values()
            if kind in enum.natives and enum.natives[kind].origin == origin
            for member in enum.named + enum.counters
        )
        for enum, each in zip(enums, wanted, strict=True):
            yield _verdict(enum, kind, reader, each, taken)


def _wanted(enum: Enum, kind: str) -> Wanted:
    raw = {s: m.value for s, m in symbols(enum, kind).items() if not isinstance(m.value, tuple)}
    return Wanted(enum.natives[kind], raw, enum.kind == "flags")


def _verdict(
    enum: Enum, kind: str, reader: Reader, wanted: Wanted, taken: frozenset[str]
) -> Verdict:
    try:
        upstream = reader.find(wanted)._replace(native=wanted.native)
    except UnreadableError as error:
        return Verdict(enum, kind, "not checked", str(error))
    except TypeGoneError as error:
        gone = Finding(wanted.native.location, "gone", f"`{enum.full_name}`: {error}")
        return Verdict(
            enum, kind, "drifted", f"from {wanted.native.origin or wanted.native.type}", [gone]
        )
    findings, checked, gap, limits = compare(enum, kind, upstream, taken)
    remarks = "".join(f"; {remark}" for remark in (gap, *limits, upstream.note) if remark)
    if findings:
        findings.sort(key=lambda finding: (finding.kind == "new", finding.location.line))
        return Verdict(enum, kind, "drifted", f"from {upstream.place}{remarks}", findings)
    if gap:
        return Verdict(enum, kind, "not checked", gap)
    return Verdict(enum, kind, "ok", f"{checked} in {upstream.place}{remarks}")
