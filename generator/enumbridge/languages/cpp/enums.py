"""The view of an enum: its declaration, and the rows that the generic API reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.names import (
    Hub,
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
    enumerators: list[str]
    """Indented, each below its doc comment."""
    rows: list[str]
    """Each member's columns."""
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
        rows=[_row(name, member, hub) for name, member in named],
        spellings=[(table, texts) for table, texts in _spellings(enum) if texts],
        fields=[(literals.integer_type(f.repr), field_name(f.name)) for f in enum.fields],
        composites=[(name, literals.raw(m.value)) for name, m in named] if enum.fields else [],
        excludes=[(enumerator(first), enumerator(second)) for first, second in enum.excludes],
        absent=[(name, literals.condition(m.when, holds=False)) for name, m in named if m.when],
        setters=[(setter(m.identifier), name) for name, m in named] if enum.kind == "flags" else [],
    )


def _enumerators(enum: Enum) -> Iterator[str]:
    for member in enum.members + enum.presets:
        name, value = enumerator(member), member.value
        doc = _doc(member) if member.doc or member.unmapped or member.when else ""
        if isinstance(value, int):
            number = hex(value) if enum.kind == "flags" else literals.integer(value)
            yield f"{doc}  {name} = {number}"
        else:
            # Counting on from the line above is right even after an alias, which equals its member.
            yield f"{doc}  {name}"
        if member.aliases:
            yield from (f"  {alias} = {name}" for alias in alias_enumerators(member))


def _doc(member: Member) -> str:
    notes = (
        member.doc,
        member.unmapped and f"Converts to nothing: {member.unmapped}",
        member.when and f"Available only when {member.when}.",
    )
    return literals.comment("\n".join(note for note in notes if note), "  ///")


def _row(name: str, member: Member, hub: Hub) -> str:
    meaning = hub.meanings[member.meaning] if member.meaning else "unmapped"
    columns = f"E::{name}, {literals.string(member.label)}sv, M::{meaning}"
    size = "{}"
    if member.size:
        bits, block = member.size[:2]
        size = f"{{{bits}}}" if block == 1 else f"{{{bits}, {block}}}"
    if member.meaning and not member.preferred:
        return f"{columns}, {size}, kNotPreferred"
    return f"{columns}, {size}" if member.size else columns


def _spellings(enum: Enum) -> Iterator[tuple[str, Pairs]]:
    def table(texts: Iterator[tuple[Member, str]]) -> Pairs:
        return [(enumerator(member), literals.string(text)) for member, text in texts]

    named_twice = (m for m in enum.members if m.aliases or m.label != m.name)
    others = table((m, text) for m in named_twice for text in m.spellings[1:])
    yield "aliases", others + table((p, text) for p in enum.presets for text in p.spellings)
    if enum.kind == "string":
        yield "values", table((member, str(member.value)) for member in enum.members)
    for form in enum.string_forms:
        every = enum.members + enum.presets
        yield f"form_{snake(form)}", table((member, member.strings[form]) for member in every)
