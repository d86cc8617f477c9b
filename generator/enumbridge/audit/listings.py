"""Enums of any subject as lists of names and numbers, to be compared with one another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from enumbridge.audit.findings import Place
from enumbridge.audit.tables import Table
from enumbridge.meanings.counters import counter_roles
from enumbridge.meanings.vocabulary import DTYPE, Concept, Vocabulary, fold, segments
from enumbridge.source.declarations import Declaration
from enumbridge.source.files import SourceFile
from enumbridge.source.prefixes import common_prefix

_USES_ORDINALS = re.compile(rb"\bordinal\b|\bvalues\(\) *\[|\bentries\[|\ballCases\[")
_FEWEST_MEMBERS = 3

Form = Literal["enum", "unused ordinals", "table", "catalog"]
"""Where a listing comes from. "unused ordinals" is an enum that is numbered only by its order, in a
file that never uses those numbers."""


class Entry(NamedTuple):
    name: str
    number: int
    keys: tuple[str, ...]
    """What it is matched by in another listing: its name without the prefix, then its meanings."""
    place: Place


class Listing(NamedTuple):
    name: str
    language: str
    place: Place
    entries: tuple[Entry, ...]
    form: Form
    is_kept_by_hand: bool = True
    words: str = ""
    """Its source text, where a comment may name a member that it leaves out on purpose. For an enum
    of the catalog, the names of its native types."""

    @property
    def file(self) -> str:
        return self.place.file


def declared_listing(
    declared: Declaration, source: SourceFile, vocabulary: Vocabulary
) -> Listing | None:
    """None if its members or their numbers are not all known."""
    numbers = {m.name: m.value for m in declared.members if isinstance(m.value, int)}
    if declared.gap or len(numbers) < max(_FEWEST_MEMBERS, len({m.name for m in declared.members})):
        return None
    counters = counter_roles(numbers, declared.name)
    members = [member for member in declared.members if member.name not in counters]
    prefix = usual_prefix([member.name for member in members])
    entries = tuple(
        Entry(
            name,
            numbers[name],
            _keys(name.removeprefix(prefix), vocabulary.sense(name).concepts),
            Place(source.path, span.line, source.column_at(span.start), len(name)),
        )
        for name, span, *_ in members
    )
    is_unnumbered = declared.numbering == "ordinals" and not _USES_ORDINALS.search(source.code)
    form: Form = "unused ordinals" if is_unnumbered else "enum"
    place = Place(source.path, declared.span.line, source.column_at(declared.span.start))
    words = source.text(declared.span.start, declared.span.end)
    return Listing(declared.name, declared.language, place, entries, form, words=words)


def table_listing(table: Table) -> Listing | None:
    """A map from the numbers of an enum to its members' names is a copy of it too."""
    file, rows = table.file, [row for row in table.rows if row.keys]
    entries = tuple(
        Entry(text, key.number, _keys(value.bare_name, value.sense.concepts), Place.of(file, key))
        for row in rows
        if (value := row.value) and value.form == "text" and (text := value.text.strip("\"'`"))
        for key in row.keys
        if key.number is not None
    )
    if table.is_enum or len(entries) < max(len(rows), _FEWEST_MEMBERS):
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
                Entry(m.name, m.bits, _keys(m.name, [vocabulary.concept_of(enum, m)]), nowhere)
                for m in enum.members
            )
            types = " ".join(segments(native.type)[-1] for native in enum.natives.values())
            yield Listing(enum.full_name, "", nowhere, entries, "catalog", False, types)


def usual_prefix(names: list[str]) -> str:
    """The members' common prefix. The first and the last may lack it, as `UNKNOWN` and `COUNT`
    often do."""
    return max(common_prefix(names), common_prefix(names[1:-1] if len(names) > 4 else []), key=len)


def _keys(bare_name: str, concepts: Iterable[Concept | None]) -> tuple[str, ...]:
    """Only element types have meanings that are sure enough to stand for a name."""
    return fold(bare_name), *sorted(f"={c.name}" for c in concepts if c and c.domain == DTYPE)
