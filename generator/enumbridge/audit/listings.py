"""Enums of any subject as lists of names and numbers, to be compared with one another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.audit.findings import Place
from enumbridge.audit.tables import Table
from enumbridge.meanings.counters import counter_roles
from enumbridge.meanings.vocabulary import DTYPE, Concept, Sense, Vocabulary, fold, segments
from enumbridge.source.declarations import Declaration
from enumbridge.source.files import SourceFile
from enumbridge.source.prefixes import common_prefix

_USES_ORDINALS = re.compile(rb"\bordinal\b|\bvalues\(\) *\[|\bentries\[|\ballCases\[")
FEWEST_MEMBERS = 3


class Entry(NamedTuple):
    name: str
    number: int
    keys: tuple[str, ...]
    """What a member of another listing may be known by: its bare name, then its meanings."""
    place: Place


class Listing(NamedTuple):
    name: str
    language: str
    place: Place
    entries: tuple[Entry, ...]
    form: str
    """"enum", "ordinals", "unused ordinals", "constants", "table" or "catalog"."""
    is_kept_by_hand: bool = True
    words: str = ""
    """What its comments and code say, in case they name a member that it leaves out. The
    catalog's has the names of its native types."""

    @property
    def file(self) -> str:
        return self.place.file


def declared_listing(
    declared: Declaration, source: SourceFile, vocabulary: Vocabulary
) -> Listing | None:
    """None if its members or their numbers are not all known."""
    numbers = {m.name: m.value for m in declared.members if isinstance(m.value, int)}
    if declared.gap or len(numbers) < max(FEWEST_MEMBERS, len({m.name for m in declared.members})):
        return None
    counters = counter_roles(numbers, declared.name)
    members = [member for member in declared.members if member.name not in counters]
    prefix = usual_prefix([member.name for member in members])
    entries = tuple(
        Entry(
            name,
            numbers[name],
            _keys(name.removeprefix(prefix), vocabulary.sense(name)),
            Place(source.path, span.line, source.column_at(span.start), len(name)),
        )
        for name, span, *_ in members
    )
    form = "enum" if declared.form == "enum" else "constants"
    if declared.numbering == "ordinals":
        form = "ordinals" if _USES_ORDINALS.search(source.code) else "unused ordinals"
    place = Place(source.path, declared.span.line, source.column_at(declared.span.start))
    words = source.text(declared.span.start, declared.span.end)
    return Listing(declared.name, declared.language, place, entries, form, words=words)


def table_listing(table: Table) -> Listing | None:
    """A map from the numbers of an enum to its members' names is a copy of it too."""
    rows = [row for row in table.rows if row.keys]
    entries = tuple(
        Entry(text, key.number, _keys(segments(text)[-1], value.sense), Place.of(table.file, key))
        for row in rows
        if (value := row.value) and value.form == "text" and (text := value.text.strip("\"'`"))
        for key in row.keys
        if key.number is not None
    )
    if table.is_enum or len(entries) < max(len(rows), FEWEST_MEMBERS):
        return None
    place = entries[0].place
    return Listing(
        table.name, table.language, place, entries, "table", table.is_kept_by_hand, table.code
    )


def catalog_listings(vocabulary: Vocabulary) -> Iterator[Listing]:
    nowhere = Place("", 0)
    for enum in vocabulary.enums.values():
        if enum.kind == "int":
            entries = tuple(
                Entry(m.name, m.bits, _keys(m.name, Sense(frozenset(filter(None, meant)))), nowhere)
                for m in enum.members
                for meant in [[vocabulary.concept_of(enum, m)]]
            )
            types = " ".join(segments(native.type)[-1] for native in enum.natives.values())
            yield Listing(enum.full_name, "", nowhere, entries, "catalog", False, types)


def usual_prefix(names: list[str]) -> str:
    """The first and the last member are often named in a way of their own."""
    return max(common_prefix(names), common_prefix(names[1:-1] if len(names) > 4 else []), key=len)


def _keys(bare_name: str, sense: Sense) -> tuple[str, ...]:
    return fold(bare_name), *_meanings(sense.concepts)


def _meanings(concepts: Iterable[Concept]) -> list[str]:
    return sorted(f"={c.name}" for c in concepts if c.domain == DTYPE)
