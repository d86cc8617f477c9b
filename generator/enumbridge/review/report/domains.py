"""A domain as the report prints it: its table of meanings, and its heat map of pairs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import Domain, Enum, Meaning, Member
from enumbridge.review import phrases
from enumbridge.review.arm_rows import stored
from enumbridge.review.report.mappings import pair_of
from enumbridge.review.report.marks import Marks
from enumbridge.review.report.paths import Paths

_HEAT_LEVELS = 4


class Entry(NamedTuple):
    """A member, as its cell in the table of meanings shows it."""

    subject: str
    name: str
    value: str
    symbols: list[str]
    remarks: list[str]
    details: str


class Cell(NamedTuple):
    entries: list[Entry]
    departed: list[tuple[str, str]]
    """The members that were in this cell in the base, each with a word for how it left."""


class MeaningRow(NamedTuple):
    name: str
    size: str
    details: str
    cells: list[Cell]


class Aside(NamedTuple):
    """A member, preset or counter that has no meaning, and so no cell in the table of meanings."""

    enum: str
    entry: Entry
    why: str


class Heat(NamedTuple):
    """A cell of the heat map: how many of one enum's members convert exactly to `target`."""

    target: str
    exact: int
    total: int
    percent: int
    level: int
    is_changed: bool
    has_mapping: bool


class DomainView(NamedTuple):
    name: str
    enums: Sequence[Enum]
    rows: list[MeaningRow]
    unmapped: list[Aside]
    other_names: list[Aside]
    """Presets and counters."""
    unused: list[Meaning]
    heat: list[list[Heat]]


def domain_view(model: Model, domain: Domain, marks: Marks, paths: Paths) -> DomainView:
    rows = {
        meaning.name: MeaningRow(
            meaning.name,
            phrases.size(meaning.size) if meaning.size else "",
            "\n".join(filter(None, (phrases.meaning_summary(meaning), meaning.doc))),
            [Cell([], []) for _ in domain.enums],
        )
        for meaning in domain.used_meanings
    }
    unmapped, other_names = [], []
    for column, enum in enumerate(domain.enums):
        for member in enum.members:
            entry = _entry(enum, member, domain.meanings.get(member.meaning or ""), paths)
            if member.meaning:
                rows[member.meaning].cells[column].entries.append(entry)
            else:
                unmapped.append(Aside(enum.full_name, entry, member.unmapped))
        for member, how in marks.departed(enum):
            if member.meaning in rows:
                rows[member.meaning].cells[column].departed.append((member.name, how))
        other_names += [
            Aside(enum.full_name, _entry(enum, member, None, paths), why)
            for member, why in _other_names(enum)
        ]
    is_own_domain = domain.name in model.enums
    unused = [m for m in domain.meanings.values() if m.name not in rows and not is_own_domain]
    named = set(map(pair_of, model.mappings.values()))
    heat = [list(_heat(source, domain, named, marks)) for source in domain.enums]
    ordered = sorted(rows.values(), key=_is_rare)
    return DomainView(domain.name, domain.enums, ordered, unmapped, other_names, unused, heat)


def _is_rare(row: MeaningRow) -> bool:
    """Rare meanings are listed after the common ones, because their rows are mostly empty cells."""
    return 2 * sum(bool(cell.entries) for cell in row.cells) < len(row.cells)


def _other_names(enum: Enum) -> Iterator[tuple[Member, str]]:
    for preset in enum.presets:
        flags = " | ".join(flag.name for flag in enum.members if flag.bits & preset.bits)
        yield preset, f"A preset: {flags or 'no flags'}"
    for counter in enum.counters:
        yield counter, "A counter, which is refused as a value"


def _entry(enum: Enum, member: Member, meaning: Meaning | None, paths: Paths) -> Entry:
    remarks = []
    if meaning and stored(member) != phrases.size(meaning.size):
        remarks.append(f"stored in {stored(member)}")
    if member.when:
        remarks.append(f"if {phrases.condition(member.when)}")
    if meaning and not member.preferred:
        remarks.append("not preferred")
    other_names = [*member.spellings, *member.strings.values()]
    also = ", ".join(name for name in dict.fromkeys(other_names) if name != member.name)
    details = (also and f"Also {also}", member.doc, paths.at(member.location))
    return Entry(
        phrases.member_name(enum, member),
        member.name,
        "" if member.value == member.name else phrases.raw(enum, member.value),
        [symbol for symbol in dict.fromkeys(member.symbols.values()) if symbol != member.name],
        remarks,
        "\n".join(filter(None, details)),
    )


def _heat(
    source: Enum, domain: Domain, named: set[tuple[str, ...]], marks: Marks
) -> Iterator[Heat]:
    total = len(source.members)
    for target in domain.enums:
        pair = source.full_name, target.full_name
        exact = sum(member.meaning in target.by_meaning for member in source.members)
        # Never round to 100% unless every member converts, or to 0% unless none does.
        percent = max(100 * exact // total, bool(exact))
        level = bool(exact) + _HEAT_LEVELS * exact // total
        yield Heat(pair[1], exact, total, percent, level, pair in marks.arms, pair in named)
