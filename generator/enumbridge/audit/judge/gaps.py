"""Finds candidates for MISSING_ARM: members that a table lacks, although it has nearly all the
others of its enum or of a table beside it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from enumbridge.audit.findings import Place
from enumbridge.audit.judge.columns import repeats_keys
from enumbridge.audit.judge.members import KnownTypes
from enumbridge.audit.judge.refusals import is_refusal
from enumbridge.audit.tables import Table, Term
from enumbridge.meanings.counters import is_marker
from enumbridge.meanings.vocabulary import Concept, fold, segments

_FEWEST_SHARED = 5
_SHARED_FOR_EACH_GAP = 4
_INTEGERS = ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
_FEWEST_WIDTHS = 6
_FEWEST_MEANINGS = 3

Source = Literal["enum", "results", "table", "widths"]
"""What shows a gap: the keys' enum, the results' enum, a table beside it, or the other integers."""


class Side:
    """The members of one type that a table has as keys, or as results."""

    def __init__(self, table: Table, terms: Sequence[Term]) -> None:
        self.table = table
        families = Counter(_family(term) for term in terms if term.sense.concepts)
        self.family = families.most_common(1)[0][0]
        self.families = {family for family, count in families.items() if count > 1}
        self.terms = [term for term in terms if term.form == self.family[0]]
        self.meant = [t for t in terms if t.sense.concepts and _family(t) == self.family]
        self.names = {term.bare_name for term in self.terms}
        self.concepts = {concept for term in terms for concept in term.sense.concepts}

    def has(self, term: Term) -> bool:
        return term.bare_name in self.names or not self.concepts.isdisjoint(term.sense.concepts)

    def could_have(self, term: Term) -> bool:
        """Whether a term is written like this side's members, with the same scope and prefix."""
        if term.sense.concepts:
            return _family(term) in self.families
        start = fold(self.meant[0].sense.qualifier) + self.meant[0].sense.prefix
        return bool(start) and fold(term.text).startswith(start)


class Gap(NamedTuple):
    """A member that a table has no arm for."""

    lookup: Lookup
    member: Term
    source: Source
    holder: Table

    @property
    def place(self) -> Place:
        return Place.of(self.holder.file, self.member)


class Lookup:
    """A table whose keys are types, and which is checked for missing arms."""

    def __init__(self, keys: Side, known: KnownTypes) -> None:
        self.table = keys.table
        self.keys = keys
        self.known = known
        self.rows = [row for row in self.table.rows if row.keys]

    @cached_property
    def results(self) -> list[Term]:
        """The results in the column that most rows have, or else each row's plain value."""
        slots = Counter(term.slot for row in self.rows for term in row.results)
        slot, count = slots.most_common(1)[0] if slots else ("", 0)
        if 2 * count <= len(self.rows):
            return [row.value for row in self.rows if row.value]
        return [term for row in self.rows for term in row.results if term.slot == slot]

    @cached_property
    def words(self) -> set[str]:
        return {fold(word) for word in re.findall(r"\w+", self.table.code)}


def _family(term: Term) -> tuple[str, str, str, bool]:
    qualifier, prefix = term.sense.family
    scope = segments(qualifier)[-1]
    # A long prefix says which type it is, with or without the type's name before it.
    scope = "" if scope == "Self" or len(prefix) > 2 else scope
    return term.form, scope, prefix, term.sense.is_host


def sides_of(tables: Sequence[Table]) -> list[Side]:
    """The keys and the results of each table. Sides with the same members are listed once, to save
    time, since every table is compared with every side."""
    different: dict[object, Side] = {}
    for table in tables:
        values = [row.value for row in table.rows if row.value and not row.is_default]
        for side in filter(None, (_side(table, table.keys), _side(table, values))):
            different.setdefault((side.family, frozenset(side.names)), side)
    return list(different.values())


def _side(table: Table, terms: Sequence[Term]) -> Side | None:
    meant = sum(bool(term.sense.concepts) for term in terms)
    is_of_types = meant >= max(_FEWEST_MEANINGS, len(terms) / 4)
    return Side(table, terms) if is_of_types and not table.is_enum else None


def lookup_of(table: Table, known: KnownTypes) -> Lookup | None:
    keys = _side(table, table.keys)
    return Lookup(keys, known) if keys and not repeats_keys(table, table.keys) else None


def gaps_in(lookup: Lookup, beside: Sequence[Side]) -> Iterator[Gap]:
    """`beside` has the sides of all the tables in its file."""
    keys, known, table = lookup.keys, lookup.known, lookup.table
    results = _side(table, lookup.results)
    if keys.meant[0].form != "name":
        # The keys are texts or numbers, which no enum lists, so look for gaps in the results.
        if results and results.meant[0].form == "name" and not results.meant[0].sense.is_host:
            yield from _lacking_beside(lookup, results, beside)
        return
    if declared := known.declaration(table, keys.meant):
        yield from (Gap(lookup, m, "enum", declared) for m in _few_lacking(keys, declared.keys))
    yield from _lacking_beside(lookup, keys, beside)
    if results and (declared := known.declaration(table, results.meant)):
        unreached = _few_lacking(results, declared.keys)
        yield from _with_keys(lookup, (c for m in unreached for c in m.sense.concepts), "results")
    integers = known.vocabulary.dtypes(_INTEGERS)
    if len(had := integers & keys.concepts) >= _FEWEST_WIDTHS:
        # Many devices stop at 32 bits, so only a width below the table's widest counts as a gap.
        widest = {concept.kind: concept.bits for concept in sorted(had, key=lambda c: c.bits)}
        yield from _with_keys(lookup, (c for c in integers if c.bits < widest[c.kind]), "widths")


def _lacking_beside(lookup: Lookup, side: Side, beside: Sequence[Side]) -> Iterator[Gap]:
    for other in beside:
        if other.table is not lookup.table and other.family == side.family:
            lacking = _few_lacking(side, list(filter(side.could_have, other.terms)))
            yield from (Gap(lookup, member, "table", other.table) for member in lacking)


def _few_lacking(side: Side, members: Sequence[Term]) -> list[Term]:
    """The members that a side lacks. Empty unless it has nearly all of them."""
    real = {m.bare_name: m for m in members if not (is_refusal(m.bare_name) or is_marker(m.text))}
    lacking = [member for member in real.values() if not side.has(member)]
    shared = len(real) - len(lacking)
    return lacking if shared >= max(_FEWEST_SHARED, _SHARED_FOR_EACH_GAP * len(lacking)) else []


def _with_keys(lookup: Lookup, concepts: Iterable[Concept], source: Source) -> Iterator[Gap]:
    """Gaps for those of these meanings that have no arm, although the keys' type has them."""
    for concept in sorted(set(concepts) - lookup.keys.concepts):
        if use := lookup.known.use_of(lookup.table, lookup.keys.meant, concept):
            yield Gap(lookup, use.term, source, use.table)
