"""The API of the generated enums and records."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Signature
from enumbridge.model.records import Record
from enumbridge.plan.api.conventions import CONVENTIONS
from enumbridge.plan.conditions import When, availability
from enumbridge.plan.impls import with_replaced_try_from
from enumbridge.plan.outline import Plan
from enumbridge.plan.refusals import shape_of
from enumbridge.plan.symbols import alias_identifiers, field_identifier, member_identifier
from enumbridge.plan.values import needs_big_integer


class Item(NamedTuple):
    """Something that a generated type has."""

    sort: Literal["constructor", "function", "operator", "impl", "dispatch"]
    name: str


class Identifiers(NamedTuple):
    own: str
    setter: str
    """Of a flag, in its builder."""
    aliases: tuple[str, ...]

    @property
    def every(self) -> list[str]:
        return [name for name in (self.own, self.setter, *self.aliases) if name]


class Types:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.profile = plan.profile
        self.conventions = CONVENTIONS[plan.output.language]

    @cached_property
    def generated(self) -> frozenset[str]:
        runtimes = self.plan.runtimes
        return frozenset(one.full_name for runtime in runtimes for one in runtime.declarations)

    def items(self, declared: Enum | Record) -> dict[Item, str]:
        """Those that only some types have, each with its parameters, result or state."""
        items = dict(self._of_enum(declared) if isinstance(declared, Enum) else ())
        if isinstance(declared, Record) and self.conventions.positional_constructors:
            required = (field.name for field in declared.own_fields if field.required)
            items[Item("constructor", "")] = f"({', '.join(required)})"
        if self.plan.is_bound(declared):
            is_partial = declared.is_partly_native(self.plan.output.native_key)
            shape = shape_of(Signature("mirror", "native", False, is_partial), self.plan.output)
            items[Item("function", "to_native")] = shape
        return items

    @cached_property
    def vocabularies(self) -> dict[str, list[str]]:
        """By domain, the meanings that callers can name. Those of flags are numbered in order."""
        found = {}
        for domain in self.plan.domains if self.conventions.names_domains else ():
            names = [meaning.name for meaning in domain.used_meanings]
            found[domain.name] = names if domain.enums[0].kind == "flags" else sorted(names)
        return found

    @cached_property
    def convert_overloads(self) -> dict[str, tuple[Enum, ...]]:
        """By enum, the targets that it converts to, where each is an overload of one function."""
        domains = self.plan.domains if self.conventions.overloads_convert else ()
        return {enum.full_name: domain.enums for domain in domains for enum in domain.enums}

    def identifiers(self, enum: Enum, member: Member) -> Identifiers:
        is_flag = enum.kind == "flags" and member.bits.bit_count() == 1
        return Identifiers(
            member_identifier(member, self.profile),
            field_identifier(f"with_{member.identifier}", self.profile) if is_flag else "",
            tuple(alias_identifiers(member, self.profile)),
        )

    def other_printed_names(self, enum: Enum, member: Member) -> set[str]:
        """Those that the language may print for this value, and would not without them."""
        names = self.identifiers(enum, member)
        is_preset = enum.kind == "flags" and not names.setter
        printed = {names.own} if is_preset and self.conventions.prints_presets else set()
        return printed.union(names.aliases if self.conventions.prints_aliases else ())

    def shows_positions(self, enum: Enum) -> bool:
        """Whether a caller can get a member's position as its number: by a cast where the raw
        value is no integer, or from a derived serializer."""
        if enum.kind != "flags" and self.plan.serde == "identifier":
            return True
        return self.conventions.casts_from_enums and enum.kind in ("string", "composite")

    def availability(self, member: Member) -> When | None:
        """Where `is_available` is true."""
        return availability(member, self.plan.output)

    def _of_enum(self, enum: Enum) -> Iterator[tuple[Item, str]]:
        conventions = self.conventions
        if enum.has_conditions and not conventions.always_tells_availability:
            yield Item("function", "is_available"), ""
        if conventions.widens_raw_values and needs_big_integer(enum):
            yield Item("function", "to_value"), "bigint"
        if enum.kind == "flags" and conventions.checked_flags and not enum.excludes:
            yield Item("operator", "|"), ""
        if conventions.tries_from_raw and enum not in self._replaced_try_from:
            yield Item("impl", "TryFrom"), ""
        for table in self.plan.host_tables if conventions.instantiates_dispatch else ():
            if table.trait.enum is enum:
                yield Item("dispatch", ""), ", ".join(sorted({h.type for _, h in table.types}))

    @cached_property
    def _replaced_try_from(self) -> set[Enum]:
        return with_replaced_try_from(self.plan)
