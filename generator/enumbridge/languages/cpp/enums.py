"""The view of an enum: its declaration, and the rows that the generic API reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.names import (
    Names,
    alias_enumerators,
    enumerator,
    field_name,
    safe,
    setter,
)
from enumbridge.model.enums import Enum, Member
from enumbridge.naming import snake

Pairs = list[tuple[str, str]]


class EnumView(NamedTuple):
    name: str
    type: str
    doc: str
    kind: str
    underlying: str
    value_type: str
    hub: str
    enumerators: list[tuple[str, str, str]]
    """Doc comment, identifier, initializer."""
    rows: list[tuple[str, str, str, str]]
    """Identifier, label, meaning, and the row's further columns."""
    spellings: list[tuple[str, Pairs]]
    """Each further table of texts: its name, then identifiers and texts."""
    fields: Pairs
    """A composite's types and names."""
    composites: Pairs
    excludes: Pairs
    absent: Pairs
    """Identifier, and the condition under which it is not available."""
    setters: Pairs
    """Flags: the builder's method for each identifier."""


class RuntimeView(NamedTuple):
    namespace: str
    enums: list[EnumView]


def enum_view(enum: Enum, names: Names) -> EnumView:
    hub = names.hubs[enum.domain]
    named = [(enumerator(member), member) for member in enum.members]
    is_number = enum.kind in ("int", "flags")
    return EnumView(
        name=safe(enum.name),
        type=names.mirror(enum),
        doc=literals.comment(enum.doc, "///"),
        kind=f"k{enum.kind.capitalize()}",
        underlying=literals.integer_type(enum.repr) if is_number else "std::uint16_t",
        value_type=names.raw(enum),
        hub=hub.name,
        enumerators=list(_enumerators(enum)),
        rows=[
            (
                name,
                literals.string(m.label),
                hub.meanings.get(m.meaning or "", "unmapped"),
                _rest(m),
            )
            for name, m in named
        ],
        spellings=[(table, texts) for table, texts in _spellings(enum) if texts],
        fields=[(literals.integer_type(f.repr), field_name(f.name)) for f in enum.fields],
        composites=[(name, literals.raw(m.value)) for name, m in named] if enum.fields else [],
        excludes=[(enumerator(first), enumerator(second)) for first, second in enum.excludes],
        absent=[(name, literals.condition(m.when, holds=False)) for name, m in named if m.when],
        setters=[(setter(m.identifier), name) for name, m in named] if enum.kind == "flags" else [],
    )


def _enumerators(enum: Enum) -> Iterator[tuple[str, str, str]]:
    for member in enum.members + enum.presets:
        notes = [member.doc]
        if member.unmapped:
            notes.append(f"Converts to nothing: {member.unmapped}")
        if member.when:
            notes.append(f"Available only when {member.when}.")
        doc = literals.comment("\n".join(filter(None, notes)), "  ///")
        if enum.kind == "flags":
            initializer = f" = {member.bits:#x}"
        elif isinstance(member.value, int):
            initializer = f" = {literals.integer(member.value)}"
        else:
            # Counting from the enumerator above is right even after an alias, which equals it.
            initializer = ""
        name = enumerator(member)
        yield doc, name, initializer
        for alias in alias_enumerators(member) if member.aliases else ():
            yield "", alias, f" = {name}"


def _rest(member: Member) -> str:
    size = member.size
    columns = "{}"
    if size:
        columns = f"{{{size.bits}}}" if size.block == 1 else f"{{{size.bits}, {size.block}}}"
    if member.meaning and not member.preferred:
        return f", {columns}, kNotPreferred"
    return f", {columns}" if size else ""


def _spellings(enum: Enum) -> Iterator[tuple[str, Pairs]]:
    def table(texts: Iterator[tuple[Member, str]]) -> Pairs:
        return [(enumerator(member), literals.string(text)) for member, text in texts]

    others = table((m, text) for m in enum.members for text in m.spellings[1:])
    yield "aliases", others + table((p, text) for p in enum.presets for text in p.spellings)
    if enum.kind == "string":
        yield "values", table((member, str(member.value)) for member in enum.members)
    for form in enum.string_forms:
        every = enum.members + enum.presets
        yield f"form_{snake(form)}", table((member, member.strings[form]) for member in every)
