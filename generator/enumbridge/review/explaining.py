"""The answers of `explain`, as lines for a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from enumbridge.diagnostics import counted
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Meaning, Member, Value
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.review import phrases
from enumbridge.review.arm_rows import (
    Row,
    arm_row,
    derived_row,
    mapping_rows,
    stored,
    types_of,
    valued,
)
from enumbridge.review.kept_rows import kept_rows, lacking, place_name, places_of
from enumbridge.review.phrases import visible
from enumbridge.review.questions import AboutMeaning, AboutPair, AboutValue, Question, members_of
from enumbridge.review.terminal import Style


def refusal_of(enum: Enum, value: Value) -> str:
    """Why generated code does not take this raw value, or "" if it does."""
    members = members_of(enum, value)
    if enum.kind == "flags" and isinstance(value, int):
        if unknown := value & ~sum(member.bits for member in members):
            return f"no flag has the bits {unknown:#x}" if value > 0 else "it is negative"
        clashes = enum.clashes(value)
        return next(
            (f"{one.name} and {other.name} exclude each other" for one, other in clashes), ""
        )
    if members:
        return ""
    counter = next((counter for counter in enum.counters if counter.value == value), None)
    return f"it is the counter {counter.name}" if counter else "no member has it"


class Explainer:
    def __init__(self, model: Model, style: Style) -> None:
        self.model, self.style = model, style

    def answer(self, question: Question) -> Iterator[str]:
        if isinstance(question, AboutValue):
            return self._value(*question)
        if isinstance(question, AboutPair):
            return self._pair(*question)
        if isinstance(question, AboutMeaning):
            return self._meanings(question)
        return self._enum(question) if isinstance(question, Enum) else self._mapping(question)

    def _title(self, text: str) -> str:
        return self.style(visible(text), "bold")

    def _table(self, rows: Sequence[tuple[str, Row]]) -> Iterator[str]:
        cells = [
            (first, row.result or "-", row.kind, row.location.file_and_line, row.why)
            for first, row in rows
        ]
        return self.style.table(cells, dim=3)

    def _mappings_from(self, enum: Enum) -> list[EnumMapping]:
        mappings = self.model.mappings.values()
        return [m for m in mappings if isinstance(m, EnumMapping) and m.source is enum]

    def _value(self, enum: Enum, value: Value) -> Iterator[str]:
        members, shown = members_of(enum, value), phrases.raw(enum, value)
        if refusal := refusal_of(enum, value):
            yield self._title(f"{shown} is not a value of {enum.full_name}: {refusal}")
            mappings = self._mappings_from(enum)
            arms = [
                (m, arm) for m in mappings for arm in phrases.reachable_arms(m) if not arm.source
            ]
            # A mapping's `unknown` decides unknown bits, but not flags that exclude each other.
            if arms and "exclude" not in refusal:
                yield from ("", "Named mappings")
                yield from self._table([(m.name, arm_row(m, arm)) for m, arm in arms])
            return
        if enum.kind == "flags" and len(members) != 1:
            names = " | ".join(member.name for member in members) or "the empty set"
            yield self._title(f"{shown} in {enum.full_name} is {names}")
        for member in members:
            if len(members) > 1:
                yield ""
            yield from self._member(enum, member)

    def _member(self, enum: Enum, member: Member) -> Iterator[str]:
        domain = self.model.domains[enum.domain]
        yield self._title(f"{enum.full_name}.{valued(enum, member)}")
        facts = _facts(member, domain.meanings.get(member.meaning or ""), domain.has_sizes)
        yield from self.style.table([fact for fact in facts if fact[1]])
        rows = [(e.full_name, derived_row(enum, member, e)) for e in domain.enums if e is not enum]
        if exact := [(name, row) for name, row in rows if row.result]:
            yield from ("", "Converts to")
            yield from self._table(exact)
        if refusing := [name for name, row in rows if not row.result]:
            why = f"nothing there means {member.meaning}" if member.meaning else "it is unmapped"
            yield from ("", f"{self.style('Refused', 'refused')}, because {visible(why)}")
            yield from self.style.wrapped(refusing)
        arms = [
            (mapping.name, arm_row(mapping, arm))
            for mapping in self._mappings_from(enum)
            for arm in mapping.arms
            if arm.source is member
        ]
        if arms:
            yield from ("", "Named mappings")
            yield from self._table(arms)
        yield from self._rows_of(enum, member)

    def _rows_of(self, enum: Enum, member: Member) -> Iterator[str]:
        lines = []
        for owner in (enum.full_name, *(mapping.name for mapping in self._mappings_from(enum))):
            for place in places_of(owner, self.model):
                row = kept_rows(place, self.model)[member.name]
                text = row.text if row.state == "row" else f"{row.state}: {row.text}"
                lines.append((owner, place_name(place), text))
        if lines:
            yield from ("", "Rows")
            yield from self.style.table(lines)

    def _places(self, owner: str) -> Iterator[str]:
        lines = []
        for place in places_of(owner, self.model):
            rows = kept_rows(place, self.model)
            count = counted(sum(row.state == "row" for row in rows.values()), "row")
            at = place.location.file_and_line
            lines.append((place_name(place), count, at, "  or  ".join(place.patterns)))
            for (state, why), names in lacking(rows).items():
                lines.append(("", state, "", f"{', '.join(names)}: {why}"))
        if lines:
            yield from ("", "Rows")
            yield from self.style.table(lines, dim=2)

    def _pair(self, source: Enum, target: Enum, members: Sequence[Member]) -> Iterator[str]:
        rows = [derived_row(source, member, target) for member in members]
        yield from self._arms(f"{source.full_name} → {target.full_name}", rows)
        for mapping in self._mappings_from(source):
            if target.full_name in types_of(mapping)[1:]:
                yield ""
                yield from self._mapping(mapping, None if members is source.members else members)

    def _mapping(
        self, mapping: EnumMapping | RecordMapping, members: Sequence[Member] | None = None
    ) -> Iterator[str]:
        rows = mapping_rows(mapping)
        if members:
            subjects = {phrases.arm_subject(mapping.name, member) for member in members}
            rows = [row for row in rows if row.subject in subjects]
        ends = phrases.mapping_type(mapping).replace("->", "→")
        yield from self._arms(f"{mapping.name} ({ends})", rows)
        if not members:
            yield from self._places(mapping.name)

    def _arms(self, title: str, rows: Sequence[Row]) -> Iterator[str]:
        tally = ", ".join(
            f"{n} {kind}" for kind, n in Counter(row.kind for row in rows).most_common()
        )
        yield f"{self._title(title)}: {tally}"
        yield from self._table([(row.source, row) for row in rows])

    def _enum(self, enum: Enum) -> Iterator[str]:
        about = f"{counted(len(enum.members), 'member')}, {phrases.enum_type(enum)}"
        yield f"{self._title(enum.full_name)}: {visible(f'{about}, domain {enum.domain}')}"
        yield from self.style.table(
            [
                (
                    valued(enum, member),
                    member.meaning or f"unmapped: {member.unmapped}",
                    stored(member) if member.size else "",
                    member.location.file_and_line,
                )
                for member in enum.members
            ],
            dim=3,
        )
        yield from self._places(enum.full_name)

    def _meanings(self, question: AboutMeaning) -> Iterator[str]:
        for number, (domain, meaning) in enumerate(question.places):
            if number:
                yield ""
            about = phrases.meaning_summary(meaning)
            yield self._title(f"{domain.name}.{meaning.name}") + (about and f": {about}")
            rows = [
                (
                    enum.full_name,
                    valued(enum, member),
                    ""
                    if stored(member) == phrases.size(meaning.size)
                    else f"stored in {stored(member)}",
                    member.location.file_and_line,
                )
                for enum in domain.enums
                for member in enum.members
                if member.meaning == meaning.name
            ]
            yield from self.style.table(rows, dim=3) if rows else ["  No enum has it."]


def _facts(member: Member, meaning: Meaning | None, has_sizes: bool) -> list[tuple[str, str]]:
    size = stored(member) if has_sizes else ""
    if meaning and meaning.size != member.size:
        size = f"stored in {size}; the type itself has {phrases.size(meaning.size)}"
    shared = "" if member.preferred else " (conversions arrive at another member)"
    return [
        ("means", member.meaning + shared if member.meaning else f"nothing: {member.unmapped}"),
        ("comes close to", member.near),
        ("size", size),
        ("label", phrases.quoted(member.label) if member.label != member.name else ""),
        ("aliases", ", ".join(member.aliases)),
        *((f"{form} text", phrases.quoted(text)) for form, text in member.strings.items()),
        *((f"in {language}", symbol) for language, symbol in member.symbols.items()),
        ("only if", phrases.condition(member.when) if member.when else ""),
        ("doc", member.doc),
        ("at", member.location.file_and_line),
    ]
