"""The view of a model that the HTML report prints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.diagnostics import counted
from enumbridge.model import Model
from enumbridge.model.enums import Domain, Enum, Meaning, Member
from enumbridge.model.mappings import EnumMapping
from enumbridge.output.banner import MARK
from enumbridge.render.rendering import environment
from enumbridge.review import phrases
from enumbridge.review.arm_rows import Row, mapping_rows, valued
from enumbridge.review.changes import TITLES, Change
from enumbridge.review.formats import place, summary

_HEAT_LEVELS = 4
_MOST_EFFECTS = 200
_NEW = ("ENUM_ADDED", "MEMBER_ADDED", "FLAG_ADDED", "MAPPING_ADDED", "ARM_ADDED")


class Base(NamedTuple):
    """What the model is compared with."""

    name: str
    changes: Sequence[Change]
    notes: Sequence[str]


class Entry(NamedTuple):
    """A member, in its cell."""

    name: str
    value: str
    symbols: list[str]
    remarks: list[str]
    details: str
    mark: str


class MeaningRow(NamedTuple):
    name: str
    size: str
    details: str
    cells: list[list[Entry]]


class Heat(NamedTuple):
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
    unmapped: list[tuple[str, Entry, str]]
    """The enum, the member and the reason."""
    heat: list[list[Heat]]


class MappingView(NamedTuple):
    name: str
    source: str
    target: str
    doc: str
    rows: list[Row]


def render_report(model: Model, base: Base | None) -> str:
    every = [c for change in base.changes for c in (change, *change.effects)] if base else []
    marks = {c.subject: "changed" for c in every} | {
        c.subject: "new" for c in every if c.kind in _NEW
    }
    mappings = [
        MappingView(m.name, m.source.full_name, m.target_name, m.doc, mapping_rows(m))
        for m in model.mappings.values()
    ]
    inexact = [(m, row) for m in mappings for row in m.rows if row.kind in ("lossy", "fallback")]
    domains = sorted(model.domains.values(), key=lambda domain: -len(domain.enums))
    return (
        environment(autoescape=True)
        .get_template("report/page.html.jinja")
        .render(
            mark=MARK,
            name=model.name,
            totals=_totals(model),
            base=base,
            summary=summary(base.changes) if base else "",
            domains=[_domain(model, domain, marks) for domain in domains],
            mappings=mappings,
            inexact=inexact,
            marks=marks,
            data=_data(model, every),
            titles=TITLES,
            most_effects=_MOST_EFFECTS,
            spans=phrases.spans,
            place=place,
            counted=counted,
        )
    )


def _totals(model: Model) -> str:
    pairs = sum(len(d.enums) * (len(d.enums) - 1) for d in model.domains.values())
    counts = {
        "runtime": len(model.runtimes),
        "enum": len(model.enums),
        "conversion": pairs,
        "named mapping": len(model.mappings),
    }
    return " · ".join(counted(number, noun) for noun, number in counts.items() if number)


def _domain(model: Model, domain: Domain, marks: dict[str, str]) -> DomainView:
    rows = {
        meaning.name: MeaningRow(
            meaning.name,
            phrases.size(meaning.size) if meaning.size else "",
            "\n".join(filter(None, (phrases.meaning_summary(meaning), meaning.doc))),
            [[] for _ in domain.enums],
        )
        for meaning in domain.used_meanings
    }
    unmapped = []
    for column, enum in enumerate(domain.enums):
        for member in enum.members:
            entry = _entry(enum, member, domain.meanings.get(member.meaning or ""), marks)
            if member.meaning:
                rows[member.meaning].cells[column].append(entry)
            else:
                unmapped.append((enum.full_name, entry, member.unmapped))
    # What most enums have comes first; the long tail is mostly empty cells.
    ordered = sorted(rows.values(), key=lambda row: 2 * sum(map(bool, row.cells)) < len(row.cells))
    named = {(m.source, m.target) for m in model.mappings.values() if isinstance(m, EnumMapping)}
    heat = [list(_heat(source, domain, named, marks)) for source in domain.enums]
    return DomainView(domain.name, domain.enums, ordered, unmapped, heat)


def _entry(enum: Enum, member: Member, meaning: Meaning | None, marks: dict[str, str]) -> Entry:
    remarks = []
    if meaning and member.size != meaning.size:
        remarks.append(f"stored in {phrases.size(member.size)}")
    if member.when:
        remarks.append(f"if {phrases.condition(member.when)}")
    if meaning and not member.preferred:
        remarks.append("not preferred")
    other_names = [*member.spellings, *member.strings.values()]
    also = ", ".join(name for name in dict.fromkeys(other_names) if name != member.name)
    details = (also and f"Also {also}", member.doc, member.location.file_and_line)
    return Entry(
        member.name,
        "" if member.value == member.name else phrases.raw(enum, member.value),
        [symbol for symbol in dict.fromkeys(member.symbols.values()) if symbol != member.name],
        remarks,
        "\n".join(filter(None, details)),
        marks.get(phrases.member_name(enum, member), ""),
    )


def _heat(
    source: Enum, domain: Domain, named: set[tuple[Enum, Enum | str]], marks: dict[str, str]
) -> Iterator[Heat]:
    total = len(source.members)
    for target in domain.enums:
        exact = sum(member.meaning in target.by_meaning for member in source.members)
        # Only all is 100%, and only none is 0%.
        percent = max(100 * exact // total, bool(exact))
        subjects = (phrases.pair_subject(source, member, target) for member in source.members)
        yield Heat(
            target.full_name,
            exact,
            total,
            percent,
            bool(exact) + _HEAT_LEVELS * exact // total,
            bool(marks) and any(subject in marks for subject in subjects),
            (source, target) in named,
        )


def _data(model: Model, changes: Sequence[Change]) -> dict[str, object]:
    """What the page's script joins by meaning to show a pair: every pair would be too large."""
    return {
        "enums": {
            name: {
                "at": enum.location.file_and_line,
                "members": [
                    {
                        "name": member.name,
                        "text": valued(enum, member),
                        "meaning": member.meaning,
                        "preferred": member.preferred,
                        "unmapped": member.unmapped,
                        "size": phrases.size(member.size),
                        "when": phrases.condition(member.when) if member.when else "",
                        "at": member.location.file_and_line,
                    }
                    for member in enum.members
                ],
            }
            for name, enum in model.enums.items()
        },
        "changed": [change.subject for change in changes if " -> " in change.subject],
    }
