"""What the templates print for one enum."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.typescript.functions import binding_views
from enumbridge.languages.typescript.names import PROFILE, member_literal, member_name, text_methods
from enumbridge.languages.typescript.spelling import Spelling
from enumbridge.model.enums import Enum, Member, Size
from enumbridge.plan.conditions import When
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import Cast, Named, Struct, Type, needs_big_integer, raw_value, type_of


class TextForm(NamedTuple):
    name: str
    print: str
    parse: str
    accepted: list[tuple[str, Member]]


class EnumView:
    def __init__(self, enum: Enum, spell: Spelling) -> None:
        plan = spell.names.plan
        self.enum = enum
        self.spell = spell
        self.plan = plan
        self.name = spell.names.type_name(enum)
        self.raw_type = type_of(enum, "raw")
        self.is_big = needs_big_integer(enum)
        self.bindings = binding_views(enum, spell)
        self.hosts = plan.host_table(enum)

    def constants(self) -> Iterator[tuple[str, Member]]:
        """Aliases follow their member."""
        for member in self.enum.named:
            for name in (member_name(member), *alias_identifiers(member, PROFILE)):
                yield name, member

    def literal(self, member: Member) -> str:
        if self.enum.kind == "flags":
            return self.spell.value(Cast(Type("mirror", self.enum), member.bits))
        return member_literal(self.enum, member)

    def member(self, member: Member) -> str:
        return self.spell.value(Named(Type("mirror", self.enum), member))

    def raw(self, member: Member) -> str:
        return self.spell.value(raw_value(self.raw_type, member.value, self.plan.output))

    def raw_fields(self, member: Member) -> Struct:
        value = raw_value(self.raw_type, member.value, self.plan.output)
        assert isinstance(value, Struct)
        return value

    def where(self, member: Member, when: When) -> str:
        """The member where the condition holds, else `undefined`."""
        name = self.member(member)
        return f"{self.spell.condition(when)} ? {name} : undefined" if when else name

    def forms(self) -> Iterator[TextForm]:
        for form in self.plan.forms(self.enum):
            yield TextForm(form, *text_methods(form), self.plan.accepted(self.enum, form))

    def sized(self) -> Iterator[tuple[Member, str]]:
        """With the arguments that describe its size to `bytesOf`."""
        for member in self.enum.members:
            if member.size:
                yield member, _size_arguments(member.size)

    def meaning_bits(self) -> dict[str, int]:
        """Flags convert through a set of meanings, in which each has one bit."""
        meanings = self.plan.model.domains[self.enum.domain].used_meanings
        return {meaning.name: 1 << place for place, meaning in enumerate(meanings)}

    def arriving_bits(self) -> int:
        bit_of = self.meaning_bits()
        return sum(bit_of[member.meaning or ""] for member, _ in self.plan.arrivals(self.enum))


def _size_arguments(size: Size) -> str:
    if size.padded:
        return f"{size.bits}, {size.block}, true"
    return f"{size.bits}" if size.block == 1 else f"{size.bits}, {size.block}"


def asserted_values(enum: Enum, spell: Spelling) -> Iterator[tuple[str, str]]:
    """The type of each of upstream's constants, and its value. A union is checked by its use."""
    output = spell.output
    style = enum.natives[output.native_key].style
    if enum.fields or style == "union":
        return
    sign_flag = spell.sign_flag(Type("native", enum))
    for member, when in spell.names.plan.in_upstream(enum.members):
        if not when:
            theirs = spell.native_constant(enum, member.symbols[output.native_key], is_value=False)
            theirs = theirs if style == "enum" else f"typeof {theirs}"
            ours = spell.value(raw_value(type_of(enum, "raw"), member.value, output))
            yield theirs, f"{ours} | -{ours}" if member is sign_flag else ours
