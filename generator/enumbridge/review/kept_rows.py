"""What the spec keeps at each place in the user's files, in words. No such file is read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import Member
from enumbridge.model.rows import Place
from enumbridge.rows.tables import RowTemplate, Table, Wanted, table_of


class KeptRow(NamedTuple):
    """One member at one place."""

    member: Member
    state: str
    """As in `Wanted`: `row`, `no row`, `left out` or `undecided`."""
    text: str
    """In Markdown: the row as `generate` would write it, or the reason why there is none."""
    spellings: Mapping[str, tuple[str, ...]]
    is_counted: bool
    """The row has no `$value`, so its position gives the member's value."""


def kept_rows(place: Place, model: Model) -> dict[str, KeptRow]:
    """What the place holds for each member, by name. Counters have no rows, and presets have them
    only in a declaration."""
    table = table_of(place, model)
    keys = table.enum.members if table.mapping else (*table.enum.members, *table.enum.presets)
    names = {member.name for member in keys}
    return {
        one.member.name: KeptRow(
            one.member, one.state, _text(table, one), one.spellings, table.is_counted
        )
        for one in table.wanted
        if one.member.name in names
    }


def places_of(owner: str, model: Model) -> list[Place]:
    return [place for place in model.places if place.owner == owner]


def place_name(place: Place) -> str:
    """A place's name in messages: its file, and its region too unless that has the default name."""
    is_usual = place.region == place.owner.rpartition(".")[2]
    return place.file if is_usual else f"{place.file} ({place.region})"


def lacking(rows: Mapping[str, KeptRow]) -> dict[tuple[str, str], list[str]]:
    """The members that have no row, by their state and its reason."""
    names: dict[tuple[str, str], list[str]] = {}
    for name, row in rows.items():
        if row.state != "row":
            names.setdefault((row.state, row.text), []).append(name)
    return names


def _text(table: Table, one: Wanted) -> str:
    name = one.member.name
    if one.state == "left out":
        return "listed in `without`" if name in table.place.without else "not listed in `only`"
    if one.state == "no row":
        return "left to your default"
    if one.state == "undecided":
        has_no_arm = table.mapping and name in table.mapping.undecided
        return "no arm yet" if has_no_arm else "it cannot fill the pattern"
    first = {placeholder: spellings[0] for placeholder, spellings in one.spellings.items()}
    for pattern in table.place.patterns:
        try:
            return RowTemplate(pattern).substitute(first)
        except KeyError:
            continue
    raise AssertionError("a member that has a row fills one of the patterns")
