"""The members that enums have gained, and the tables and copies that have not followed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from enumbridge.audit.base.commits import Base
from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.listings import usual_prefix
from enumbridge.audit.scanning import Scanned, Scanner
from enumbridge.audit.tables import Table as MeantTable
from enumbridge.audit.tables import title_of
from enumbridge.diagnostics import listed
from enumbridge.meanings.counters import is_marker
from enumbridge.meanings.vocabulary import Concept, fold, segments
from enumbridge.source.declarations import Declaration, read_declarations
from enumbridge.source.files import SourceFile, UnreadableFileError, read_source
from enumbridge.source.tables.model import Table, Token
from enumbridge.source.tables.reading import read_tables
from enumbridge.source.workers import on_every_core

LACKS_A_NEW_MEMBER = Rule(
    "lacks-a-new-member", "MISSING_ARM", "warning", "it has most of the enum's older members"
)
LACKS_A_NEW_MEANING = Rule(
    "lacks-a-new-meaning",
    "MISSING_ARM",
    "warning",
    "it has the meanings of most older members, in a file that uses them",
)
COPY_LACKS_A_NEW_MEMBER = Rule(
    "copy-lacks-a-new-member", "MISSING_MEMBER", "warning", "it has most of the older members"
)
_FEWEST_SIBLINGS = 3
_LINES_OF_A_SHORT_ARM = 4


class Member(NamedTuple):
    name: str
    bare: str
    """The name without the enum's prefix, in lower case and without underscores."""
    concepts: frozenset[Concept]
    place: Place


class Gain(NamedTuple):
    """An enum that has gained members since the commit."""

    enum: str
    new: list[Member]
    older: list[Member]

    def is_most(self, count: int) -> bool:
        return 2 * count > len(self.older) and count >= min(_FEWEST_SIBLINGS, len(self.older))


class Forgotten(NamedTuple):
    """A table or a copy that lacks a new member, and the lines that it spans."""

    finding: Finding
    first_line: int
    last_line: int

    def covers(self, other: Finding) -> bool:
        """Whether another finding reports missing members in this same table."""
        is_within = self.first_line <= other.place.line <= self.last_line
        return bool(other.about) and other.place.file == self.finding.place.file and is_within


def gains_since(base: Base, scanner: Scanner) -> list[Gain]:
    older: dict[tuple[str, str], set[str]] = {}
    for enum in (enum for source in base.before for enum in read_declarations(source)):
        # An enum may have moved to another file.
        for file in (enum.file, ""):
            older.setdefault((file, _identity(enum)), set()).update(m.name for m in enum.members)
    gains = []
    for source in filter(None, map(_read, sorted(base.changed))):
        for enum in read_declarations(source):
            names = older.get((enum.file, _identity(enum)), older.get(("", _identity(enum)), set()))
            members = _members(enum, source, scanner)
            new = [member for member in members if member.name not in names]
            if new and len(members) - len(new) > 1:
                gains.append(Gain(enum.name, new, [m for m in members if m.name in names]))
    return gains


def _identity(enum: Declaration) -> str:
    first = enum.members[0].name if enum.members else ""
    return f"{enum.language} {enum.full_name if enum.name else first}"


def _read(file: str) -> SourceFile | None:
    with suppress(UnreadableFileError):
        return read_source(file)
    return None


def _members(enum: Declaration, source: SourceFile, scanner: Scanner) -> list[Member]:
    prefix = usual_prefix([member.name for member in enum.members])
    return [
        Member(
            name,
            fold(name.removeprefix(prefix)),
            scanner.vocabulary.sense(name).concepts,
            Place(source.path, span.line, source.column_at(span.start), len(name)),
        )
        for name, span, *_ in enum.members
        if not is_marker(name) or enum.numbering == "none"
    ]


def forgotten_places(
    gains: Sequence[Gain], scanned: Sequence[Scanned], scanner: Scanner
) -> list[Forgotten]:
    if not gains:
        return []
    by_file = on_every_core(partial(_forgotten_in, gains, scanner), scanned)
    # If an enum and its copy both gained the member, report the table only once.
    once = {one.finding.place: one for found in by_file for one in reversed(found)}
    return list(once.values())


def _forgotten_in(gains: Sequence[Gain], scanner: Scanner, scanned: Scanned) -> list[Forgotten]:
    source = _read(scanned.file)
    if not source or not scanner.is_kept_by_hand(source):
        return []
    folded = source.code.lower().replace(b"_", b"")
    gains = [g for g in gains if g.is_most(sum(m.bare.encode() in folded for m in g.older))]
    if not gains:
        return []
    enums = read_declarations(source)
    declared = {member.span.line for enum in enums for member in enum.members}
    tables = [
        table
        for table in read_tables(source).tables
        if table.shape == "switch" or table.arms[0].span.line not in declared
    ]
    found: list[Forgotten] = []
    for gain in gains:
        found += _copies(gain, enums, source, scanner)
        using = [table for table in tables if gain.is_most(len(_named_in(table, gain, gain.older)))]
        found += _tables_by_name(gain, using, source)
        if using:
            lines = {n for table in using for n in range(table.span.line, table.span.last_line + 1)}
            others = (table for table in scanned.tables if table.rows[0].first_line not in lines)
            found += _tables_by_meaning(gain, others)
    return found


def _copies(
    gain: Gain, enums: Sequence[Declaration], source: SourceFile, scanner: Scanner
) -> Iterator[Forgotten]:
    for enum in enums:
        members = _members(enum, source, scanner)
        names = {member.bare for member in members}
        meanings = {concept for member in members for concept in member.concepts}
        shared = sum(member.bare in names for member in gain.older)
        lacking = [m for m in gain.new if m.bare not in names and not m.concepts & meanings]
        if lacking and gain.is_most(shared) and 4 * shared >= 3 * len(members):
            said = f"`{enum.name}` lacks" if enum.name else "this enum lacks"
            finding = _finding(COPY_LACKS_A_NEW_MEMBER, members[-1].place, said, gain, lacking)
            yield Forgotten(finding, enum.span.line, enum.span.last_line)


def _tables_by_name(gain: Gain, tables: Sequence[Table], source: SourceFile) -> Iterator[Forgotten]:
    for table in tables:
        around = table.function.span if table.function else table.span
        words = set(map(fold, re.findall(r"\w+", source.text(around.start, around.end))))
        # A member that is named anywhere in the function may be handled by another `if`. That is no
        # excuse if the function has a second table of this enum.
        has = _named_in(table, gain, gain.new)
        is_alone = sum(other.function == table.function for other in tables) == 1
        lacking = [
            m for m in gain.new if m.name not in has and not (is_alone and fold(m.name) in words)
        ]
        if lacking:
            key = [key for arm in table.arms for key in arm.keys][-1]
            place = Place(
                source.path, key.span.line, source.column_at(key.span.start), len(key.text)
            )
            finding = _finding(
                LACKS_A_NEW_MEMBER, place, f"{_title(table)} has no arm for", gain, lacking
            )
            yield Forgotten(finding, table.span.line, table.span.last_line)


def _named_in(table: Table, gain: Gain, members: Sequence[Member]) -> set[str]:
    """The members that a table names, as symbols or as quoted texts.

    A short name behind another enum's, as in `Other::A`, does not count. Nor does the body of a
    long arm, which may hold a table of its own.
    """
    by_name = {member.name: member.name for member in members}
    by_text = {text: m.name for m in members for text in (m.bare, fold(m.name))}
    named = set()
    for token in _tokens_of(table):
        if token.form == "text":
            named.add(by_text.get(fold(token.text), ""))
        elif token.form == "name":
            *path, name = segments(token.text)
            is_own = not path or path[-1] in ("", "Self", gain.enum) or len(name) > len(gain.enum)
            named.add(by_name.get(name, "") if is_own else "")
    return named - {""}


def _tokens_of(table: Table) -> Iterator[Token]:
    for arm in table.arms:
        yield from (token for key in arm.keys for token in key.tokens)
        if arm.result and arm.result.span.last_line - arm.result.span.line < _LINES_OF_A_SHORT_ARM:
            yield from arm.result.tokens


def _tables_by_meaning(gain: Gain, tables: Iterable[MeantTable]) -> Iterator[Forgotten]:
    for table in tables:
        keys = [key for row in table.rows for key in row.keys + row.other_keys]
        meanings = {concept for key in keys for concept in key.sense.concepts}
        lacking = [m for m in gain.new if m.concepts and not m.concepts & meanings]
        shared = sum(bool(member.concepts & meanings) for member in gain.older)
        if lacking and gain.is_most(shared) and not table.is_enum:
            place = Place.of(table.file, keys[-1])
            finding = _finding(
                LACKS_A_NEW_MEANING, place, f"{table.title} has no arm for", gain, lacking
            )
            yield Forgotten(finding, table.rows[0].first_line, table.rows[-1].last_line)


def _title(table: Table) -> str:
    function = table.function.name if table.function else ""
    return title_of(table.name, function, is_branching=table.shape in ("switch", "ifs"))


def _finding(rule: Rule, place: Place, said: str, gain: Gain, lacking: Sequence[Member]) -> Finding:
    names = tuple(member.name for member in lacking)
    enum = f"`{gain.enum}`" if gain.enum else "an enum"
    message = f"{said} {listed(names)}, which {enum} has gained"
    hint = f"{rule.reason}; see {lacking[0].place}"
    return rule.finding(place, message, hint)._replace(about=names, cause=lacking[0].place.file)
