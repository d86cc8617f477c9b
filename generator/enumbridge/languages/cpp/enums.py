"""An enum's declaration, the rows that the generic API reads, and its binding."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.c_family import literals
from enumbridge.languages.cpp.names import LANGUAGE, PROFILE, enumerator, safe
from enumbridge.languages.cpp.spelling import SCALARS, Spelling, text
from enumbridge.model.enums import Enum, Member
from enumbridge.naming import snake
from enumbridge.plan.conditions import When
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import type_of


class EnumView:
    def __init__(self, enum: Enum, spell: Spelling) -> None:
        self.model, self.plan = enum, spell.names.plan
        self.name, self.type = safe(enum.name), spell.names.mirror(enum)
        self.doc = literals.comment(enum.doc, "///")
        self.underlying = SCALARS[enum.repr.name if enum.has_numbers else "u16"]
        self.value_type = spell.type(type_of(enum, "raw"))
        self.names = {member.name: enumerator(member) for member in enum.named}
        self.domain = spell.names.domains[enum.domain]

    def enumerators(self) -> Iterator[str]:
        """The line of each, below its doc comment."""
        for member in self.model.named:
            name, number = self.names[member.name], ""
            # A member whose value is no integer gets no number, so C++ adds one to the line above.
            # That is right even if the line above is an alias.
            if isinstance(member.value, int):
                spell = hex if self.model.kind == "flags" else literals.integer
                number = f" = {spell(member.value)}"
            yield f"{_doc(member)}  {name}{number},"
            for alias in alias_identifiers(member, PROFILE):
                yield f"  {alias} = {name},"

    def rows(self) -> Iterator[str]:
        has_sizes = self.plan.needs.sizes
        for member in self.model.members:
            columns = [
                f"E::{self.names[member.name]}",
                literals.string(member.label),
                f'"{member.meaning or ""}"',
            ]
            is_second = member.meaning and not member.preferred
            if has_sizes and (member.size or is_second):
                bits, block, is_padded = member.size or (0, 1, False)
                shown = (bits, block, "kPadded")[: 3 if is_padded else 2 if block > 1 else 1]
                columns.append(f"{{{', '.join(map(str, shown))}}}")
            row = f"{{{', '.join(columns)}{', kNotPreferred' if is_second else ''}}}"
            if isinstance(member.value, tuple):
                row = f"{{{row}, {{{', '.join(map(literals.integer, member.value))}}}}}"
            yield f"{{{row}, {text(member.value)}}}" if isinstance(member.value, str) else row

    def spellings(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """Each further table of texts: its name, then enumerators and texts."""
        enum = self.model
        others = [(m, spelling) for m in enum.members for spelling in m.spellings[1:]]
        tables = {"aliases": others + [(p, one) for p in enum.presets for one in p.spellings]}
        for form in enum.string_forms:
            tables[f"form_{snake(form)}"] = [(one, one.strings[form]) for one in enum.named]
        for name, table in tables.items():
            if table and self.plan.needs.text:
                yield name, [(self.names[m.name], literals.string(one)) for m, one in table]


def _doc(member: Member) -> str:
    if not (member.doc or member.unmapped or member.when):
        return ""
    notes = (
        member.doc,
        member.unmapped and f"Converts to nothing: {member.unmapped}",
        member.when and f"Available only when {member.when}.",
    )
    return literals.comment("\n".join(note for note in notes if note), "  ///")


class Assertion(NamedTuple):
    actual: str
    expected: str
    member: str
    when: When


def assertions(enum: Enum, spell: Spelling) -> Iterator[Assertion]:
    """The `static_assert`s that upstream's constants have the spec's values."""
    plan, style = spell.names.plan, enum.natives[LANGUAGE].style
    # A composite has no symbols, and the enumerators that stand for strings have no declared value.
    if enum.fields or (enum.kind == "string" and style == "enum"):
        return
    reader = {"int": "number", "flags": "bits_of", "string": "std::string_view"}[enum.kind]
    if plan.is_drop_in:
        reader = f"static_cast<{SCALARS[f'u{enum.repr.bits}']}>"
    for member, when in plan.in_upstream(enum.named):
        symbol, raw = spell.symbol(enum, member.symbols[LANGUAGE]), member.value
        expected = text(raw) if isinstance(raw, str) else literals.integer(member.bits)
        yield Assertion(f"{reader}({symbol})", expected, f"{enum.full_name}.{member.name}", when)
