"""The enums and tables that a run means to add to the spec."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from enumbridge.adopt.patterns.sites import Site
from enumbridge.model.enums import Enum
from enumbridge.source.tables.model import Table


@dataclass(eq=False)
class EnumEntry:
    name: str
    keys: dict[str, object] = field(default_factory=dict)
    members: dict[str, dict[str, object]] = field(default_factory=dict)
    sites: list[Site] = field(default_factory=list)
    is_new: bool = True
    """False if the spec has the enum already, so that only its `sites` are added."""
    is_foreign: bool = False
    """True for another project's enum, of which only the members that tables name are known."""
    may_drop_values: bool = False
    """True if the spec need not state its numbers, which come only from the order of the members in
    its one declaration."""
    order: Sequence[str] = ()
    """The members that have rows, which leaves out counters."""

    @staticmethod
    def of_known(enum: Enum) -> EnumEntry:
        """An entry for an enum that the spec has, with just enough to compare a new copy with."""
        members: dict[str, dict[str, object]] = {
            member.name: {"value": member.value, "aliases": list(member.aliases)}
            | {"counter": member in enum.counters}
            for member in (*enum.members, *enum.presets, *enum.counters)
        }
        return EnumEntry(enum.full_name, {"domain": enum.domain}, members, is_new=False)


class Column(NamedTuple):
    to: str
    values: dict[str, Any]
    """The results, keyed by member. Empty if the spec can derive them."""
    name: str = ""


class Inexact(NamedTuple):
    result: object
    reason: str


@dataclass(eq=False)
class TableEntry:
    table: Table
    site: Site
    source: Enum
    target: Enum | None
    """The other enum whose members it gives, if there is one."""
    columns: Sequence[Column]
    """Empty if its rows need only the key's own member, as in a table of the members' names."""
    inexact: dict[str, Inexact]
    forms: frozenset[str]
    """The forms of the key's member that the pattern uses, such as `lower` or `value`."""

    def take(self, member: str, cells: Mapping[str, object], comment: str) -> None:
        """Adds a member's row. `cells` has, by column, what the spec cannot derive."""
        for column in (column for column in self.columns if column.name in cells):
            cell = cells[column.name]
            exact = self.target and self.target.counterpart(self.source.by_name[member])
            if column.values:
                column.values[member] = cell
            elif not exact or exact.name != cell:
                self.inexact[member] = Inexact(cell, comment)
        self.site.kept.add(member)


@dataclass
class Draft:
    enums: list[EnumEntry] = field(default_factory=list)
    tables: list[TableEntry] = field(default_factory=list)
    broken: dict[str, str] = field(default_factory=dict)
    """The enums that the loader refused, with its reasons."""

    @property
    def sites(self) -> list[Site]:
        return [*(s for enum in self.enums for s in enum.sites), *(t.site for t in self.tables)]

    def drop(self, sites: set[Site]) -> None:
        self.tables = [table for table in self.tables if table.site not in sites]
        for enum in self.enums:
            enum.sites = [site for site in enum.sites if site not in sites]
