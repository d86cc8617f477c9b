"""Plain structs of enums, flags and scalars."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.diagnostics import NOWHERE, Location
from enumbridge.model.enums import Enum, Member, Native

INTEGERS = ("i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64")
SCALARS = ("bool", *INTEGERS, "usize", "f32", "f64", "string")
OPAQUE = "opaque"
"""The type of a field that only upstream's struct has. The generated struct leaves it out."""

Default = bool | int | float | str | Member | list[Member]
"""A list is a set of flags."""


class RecordField(NamedTuple):
    name: str
    """As in upstream's struct. The generated struct has it in snake case."""
    type: str | Enum | Record
    """One of SCALARS, OPAQUE, an enum or a record."""
    is_list: bool = False
    default: Default | None = None
    """None for a list (empty), a record (its own defaults), and a required field."""
    required: bool = False
    """The field has no default. It is an enum that declares none, or a record that has a required
    field."""
    doc: str = ""
    location: Location = NOWHERE

    @property
    def default_bits(self) -> int:
        """The raw value of a default that is a set of flags."""
        return sum(flag.bits for flag in self.default) if isinstance(self.default, list) else 0

    @property
    def allocates(self) -> bool:
        """Whether it is, or holds, a list or a string."""
        held = self.type
        return self.is_list or held == "string" or (isinstance(held, Record) and held.allocates)


class Record(NamedTuple):
    runtime: str
    name: str
    fields: tuple[RecordField, ...]
    natives: Mapping[str, Native] = {}
    doc: str = ""
    location: Location = NOWHERE

    @property
    def full_name(self) -> str:
        return f"{self.runtime}.{self.name}"

    @property
    def own_fields(self) -> list[RecordField]:
        """The fields that the generated struct has."""
        return [field for field in self.fields if field.type != OPAQUE]

    @property
    def held(self) -> list[Enum | Record]:
        return [field.type for field in self.fields if not isinstance(field.type, str)]

    @property
    def allocates(self) -> bool:
        return any(field.allocates for field in self.own_fields)

    def is_partly_native(self, language: str) -> bool:
        """Whether `to_native` can refuse."""
        return any(held.is_partly_native(language) for held in self.held)
