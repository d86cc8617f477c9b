"""One file's tables that name types, devices or modes, and all of its enums."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.audit.reading.context import in_context
from enumbridge.audit.reading.enums import member_rows
from enumbridge.audit.reading.rows import rows_of
from enumbridge.audit.reading.sieve import Hits, Sieve, is_varied, may_be_table
from enumbridge.audit.reading.terms import Terms
from enumbridge.audit.tables import Row, Shape, Table
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.source.declarations import Declaration, read_declarations
from enumbridge.source.files import SourceFile, Span
from enumbridge.source.tables import model as written
from enumbridge.source.tables.reading import read_tables

# A class of constants is read only where it names types, since most classes have constants.
_SIGNS_OF_AN_ENUM = {
    "python": (b"Enum)", b"Flag)"),
    "go": (b"const (",),
    "cpp": (b"enum", b"_ENUM", b"_OPTIONS"),
    "objc": (b"enum", b"_ENUM", b"_OPTIONS"),
}
_HAVE_NO_CLASSES_OF_CONSTANTS = ("cpp", "objc", "rust")
_NEAR = 1500  # in bytes


class Reading(NamedTuple):
    tables: list[Table]
    declarations: list[Declaration]
    unparsed_line: int
    """The first line of what may be a table but does not parse, or 0."""


class Reader:
    def __init__(self, language: str, vocabulary: Vocabulary) -> None:
        self._lexicon = Lexicon(language, vocabulary)
        self._sieve = Sieve(language, self._lexicon)
        self._signs = _SIGNS_OF_AN_ENUM.get(language, (b"enum ",))

    def read(self, source: SourceFile) -> Reading:
        hits = self._sieve.hits(source.code)
        may_have_constants = hits and source.language not in _HAVE_NO_CLASSES_OF_CONSTANTS
        may_declare = may_have_constants or any(sign in source.code for sign in self._signs)
        declarations = read_declarations(source) if may_declare else []
        if not hits:
            return Reading([], declarations, 0)
        terms = Terms(source, self._lexicon)
        tables = list(_enum_tables(declarations, terms, hits))
        declared = {member.span.line for one in declarations for member in one.members}
        reading = read_tables(source, hits)
        for found in reading.tables:
            if found.shape in ("switch", "ifs") or found.arms[0].span.line not in declared:
                tables += _tables(found, terms)
        line = reading.malformed_line or _first_lost_line(reading.unparsed, tables, hits)
        return Reading(tables, declarations, line)


def _enum_tables(declarations: Sequence[Declaration], terms: Terms, hits: Hits) -> Iterator[Table]:
    for enum in declarations:
        if hits.wants(enum.body.start, enum.body.end) and _is_table(
            rows := member_rows(enum, terms)
        ):
            is_written = 2 * sum(bool(m.value_text or m.arguments) for m in enum.members) > len(
                rows
            )
            shape: Shape = "enum" if is_written else "ordinals"
            rows = list(in_context(rows, terms.lexicon))
            lines = enum.span.line, enum.span.last_line
            language = terms.source.language
            yield Table(enum.file, language, enum.name, shape, tuple(rows), *lines, enum.doc)


def _tables(found: written.Table, terms: Terms) -> Iterator[Table]:
    shape: Shape = "branches" if found.shape in ("switch", "ifs") else "entries"
    around = found.holder.span if found.holder else found.span
    function = found.function.span if found.function else around
    start = max(function.start, found.span.start - _NEAR)
    code = terms.source.text(start, min(function.end, found.span.end + _NEAR))
    comment = found.holder.comment if found.holder else ""
    for rows in filter(_is_table, rows_of(found, terms)):
        meant = tuple(in_context(rows, terms.lexicon))
        lines = around.line, around.last_line
        table = Table(found.file, found.language, found.name, shape, meant, *lines, comment)
        yield table._replace(function=found.function.name if found.function else "", code=code)


def _is_table(rows: Sequence[Row]) -> bool:
    keyed = [row for row in rows if row.keys]
    meanings = {term.sense.concepts for row in keyed for term in row.terms if term.sense.concepts}
    return len(keyed) > 1 and is_varied(meanings)


def _first_lost_line(unparsed: Sequence[Span], found: Sequence[Table], hits: Hits) -> int:
    """The first line of what looks like a table but did not parse, or 0.

    It looks like one if the pieces that the parser left over name several types.
    """
    read = {n for t in found for row in t.rows for n in range(row.first_line, row.last_line + 1)}
    lost = {
        span.line: meanings[0]
        for span in unparsed
        if (meanings := hits.within(span.start, span.end))
        if not may_be_table(meanings) and span.line not in read
    }
    return min(lost) if is_varied(lost.values()) else 0
