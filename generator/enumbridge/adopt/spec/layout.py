"""A draft as entries of a spec: tables that say the same become one mapping."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from enumbridge.adopt.patterns.sites import Site
from enumbridge.adopt.spec.amending import Items
from enumbridge.adopt.spec.entries import Column, Draft, EnumEntry, TableEntry
from enumbridge.adopt.spec.names import Taken, mapping_wishes, region_wishes
from enumbridge.adopt.spec.yaml_layout import Block, Lines, Paragraphs
from enumbridge.model import Model


class Written(NamedTuple):
    section: str
    name: str
    sites: Sequence[Site]


class Layout:
    """Turns a draft into changes to the spec's YAML. It also sets each site's `region`."""

    def __init__(
        self,
        draft: Draft,
        spec: Model,
        home: Path,
        regions: Mapping[str, Collection[str]],
        *,
        every_enum: bool = False,
    ) -> None:
        """`regions` has the names of the regions that each file holds already."""
        self.spec = spec
        self.home = home
        self.changes: dict[str, Any] = {}
        self.written: list[Written] = []
        self._regions = {file: Taken(names) for file, names in regions.items()}
        self._mappings = Taken(spec.mappings)
        used = {enum.full_name: enum for t in draft.tables for enum in (t.source, t.target) if enum}
        enums = [one for one in draft.enums if one.sites or one.name in used or every_enum]
        numbered = {table.source.full_name for table in draft.tables if "value" in table.forms}
        # The catalog's enums bring their domains.
        uses = sorted(name for name, enum in used.items() if enum.location.source.in_catalog)
        domains = {str(one.keys.get("domain", "")) for one in enums} - {"", *spec.domains}
        uses = [*sorted(domains - {used[name].domain for name in uses}), *uses]
        if uses := [name for name in uses if name not in spec.enums]:
            self.changes["use"] = uses
        for enum in enums:
            self._add("enums", enum.name, self._enum(enum, enum.name in numbered), enum.sites)
        groups: dict[object, list[TableEntry]] = {}
        for table in draft.tables:
            groups.setdefault(_what_it_says(table), []).append(table)
        for tables in groups.values():
            name = self._mappings.first_free(mapping_wishes(tables))
            self._add("mappings", name, self._mapping(name, tables), [t.site for t in tables])

    def file_of(self, site: Site) -> str:
        return Path(os.path.relpath(site.source.path, self.home)).as_posix()

    def _add(self, section: str, name: str, keys: Block, sites: Sequence[Site]) -> None:
        if keys:
            self.changes.setdefault(section, Paragraphs())[name] = keys
            self.written.append(Written(section, name, sites))

    def _enum(self, enum: EnumEntry, has_numbered_table: bool) -> Block:
        default = enum.name.partition(".")[2]
        rows = []
        for site in enum.sites:
            row = self._place(site, enum.order, default, [default])
            # If a table gives the enum's numbers, a declaration that only lists the names need not
            # match them.
            if site.by_name or (enum.may_drop_values and has_numbered_table):
                row["by_name"] = True
            rows.append(row)
        if not enum.is_new:
            has_rows = any(place.owner == enum.name for place in self.spec.places)
            return Block(rows=Items({}, rows) if has_rows else _entries(rows)) if rows else Block()
        keys = Block(enum.keys, members=_members(enum, has_numbered_table))
        return Block(keys, rows=_entries(rows)) if rows else keys

    def _mapping(self, name: str, tables: Sequence[TableEntry]) -> Block:
        first = tables[0]
        source, target = first.source, first.target
        kept = {member for table in tables for member in table.site.kept}
        keys = Block({"from": source.full_name}, **_results(first.columns, kept))
        if inexact := _inexact_arms(tables):
            keys["except"] = inexact
        members = [member.name for member in source.members]
        # The catalog's enum may have types that the project's lacks. Those are refused, so that the
        # user need not decide each one.
        refuses = source.location.source.in_catalog and target and not first.columns[0].values
        if refuses and target:
            members = [m.name for m in source.members if m.name in kept or target.counterpart(m)]
        rows = [self._place(t.site, members, name, region_wishes(t, name)) for t in tables]
        if refuses and any("only" not in row for row in rows):
            keys["otherwise"] = "refuse"
        return Block(keys, rows=_entries(rows))

    def _place(
        self, site: Site, members: Sequence[str], default: str, wishes: Sequence[str]
    ) -> dict[str, object]:
        path = site.source.path
        site.region = self._regions.setdefault(path, Taken()).first_free(wishes)
        row: dict[str, object] = {"file": self.file_of(site)}
        if site.region != default:
            row["region"] = site.region
        lacking = [name for name in members if name not in site.kept]
        if site.is_closed or len(lacking) > len(members) - len(lacking):
            row["only"] = [name for name in members if name in site.kept]
        elif lacking:
            row["without"] = lacking
        return row | {"row": site.patterns[0] if len(site.patterns) == 1 else site.patterns}


def _entries(rows: list[dict[str, object]]) -> object:
    return rows[0] if len(rows) == 1 else Lines(rows)


def _what_it_says(table: TableEntry) -> object:
    kept = table.site.kept
    columns = tuple(
        (c.name, c.to, frozenset(pair for pair in c.values.items() if pair[0] in kept))
        for c in table.columns
    )
    inexact = frozenset((name, one.result) for name, one in table.inexact.items() if name in kept)
    # Tables of names can share a mapping whatever their letter case. One that gives numbers, sizes
    # or host types says something else, and gets its own.
    facts = frozenset(form for form in table.forms if form.startswith(("value", "host", "b")))
    return table.source.full_name, columns, inexact, None if columns else facts


def _inexact_arms(tables: Sequence[TableEntry]) -> dict[str, object]:
    """The `except` entries of a mapping. A comment in any of its tables gives the reason."""
    arms: dict[str, object] = {}
    for table in tables:
        for member, (result, reason) in table.inexact.items():
            if member in table.site.kept and (reason or member not in arms):
                row = {column.name: column.values.get(member, result) for column in table.columns}
                arms[member] = {"to": row.get("", row), **({"because": reason} if reason else {})}
    return arms


def _results(columns: Sequence[Column], kept: Collection[str]) -> dict[str, object]:
    own = [column for column in columns if column.values]
    members = [name for name in own[0].values if name in kept] if own else []
    if len(columns) <= 1:
        values = {"values": {name: own[0].values[name] for name in members}} if own else {}
        return {"to": columns[0].to, **values} if columns else {}
    cells = {name: {column.name: column.values[name] for column in own} for name in members}
    is_whole = len(own) == len(columns)
    rows = {name: list(row.values()) if is_whole else row for name, row in cells.items()}
    return {
        "columns": {column.name: column.to for column in columns},
        **({"values": rows} if rows else {}),
    }


def _members(enum: EnumEntry, has_numbered_table: bool) -> object:
    drops_values = enum.may_drop_values and not has_numbered_table
    members: dict[str, object] = {}
    following = 0
    for name, own in enum.members.items():
        keys, value = dict(own), own.get("value")
        # A counter's value is left out, so that it moves up when a member is added before it.
        is_implied = value == following and (drops_values or keys.get("counter"))
        if is_implied or value == name:
            del keys["value"]
        following = value + 1 if isinstance(value, int) else 0
        members[name] = keys["value"] if list(keys) == ["value"] else keys or None
    if not enum.is_foreign:
        return Block(members)
    return (
        {name: keys or {} for name, keys in members.items()}
        if any(members.values())
        else list(members)
    )
