"""Upstream's own types, and the views that bind an enum to one."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.names import Scope, identifier, variant
from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.model.records import Record
from enumbridge.model.rust_paths import OWN_ROOTS, root_of
from enumbridge.naming import upper_snake

LONG_PATH = 24
"""A longer type gets a short name inside a function, so that each arm fits a line."""


class NativeType:
    """How one module spells an enum's native type and its values."""

    def __init__(self, enum: Enum, scope: Scope, short_name: str = "") -> None:
        self.enum = enum
        self.scope = scope
        self.native = enum.natives["rust"]
        self.style = self.native.style
        self.path = scope.path(self.native.type)
        is_long = len(self.path) > LONG_PATH and self.style in ("enum", "newtype")
        self.alias = short_name if is_long else ""

    @property
    def type(self) -> str:
        if self.style == "module":
            return f"{self.path}::Type"
        # A Rust enum cannot hold a set of flags, so its users pass an integer.
        is_set = self.style == "enum" and self.enum.kind == "flags"
        return self.enum.repr.name if is_set else self.path

    @property
    def is_partial(self) -> bool:
        return self.enum.is_partly_native("rust")

    def symbol(self, member: Member) -> str:
        *modules, name = member.symbols["rust"].split("::")
        symbol = "::".join((*modules, identifier(name)))
        if self.style != "constants":
            return f"{self.alias or self.path}::{symbol}"
        parent, separator, _ = self.native.type.rpartition("::")
        return self.scope.path(parent + separator + symbol)

    def number(self, value: str) -> str:
        """The integer in a native value."""
        return f"{value.removeprefix('*')}.0" if self.style == "newtype" else value

    def wide(self, value: str) -> str:
        """The same as an `i128`. Flags keep their bits where bindgen made them signed."""
        number = self.number(value)
        if self.enum.kind != "flags":
            return f"{number} as i128"
        reference = f"&{number}".removeprefix("&*")
        return f"support::unsigned({number} as i128, size_of_val({reference}))"

    def from_number(self, number: str) -> str:
        return f"{self.path}({number} as _)" if self.style == "newtype" else f"{number} as _"


def unwrapped_native(value: str, declared: Enum | Record) -> str:
    """For a value that is known to have a native form."""
    return f"{value}.to_native(){'.unwrap()' * declared.is_partly_native('rust')}"


class NativeArm(NamedTuple):
    member: str
    native: str
    cfg: list[str]


class Assertion(NamedTuple):
    member: str
    symbol: str
    type: str
    value: int
    cfg: list[str]


class BindingView(NamedTuple):
    native: NativeType
    arms: list[NativeArm]
    assertions: list[Assertion]
    absent: list[str]
    """Members that have no symbol."""
    constants: list[NativeArm]
    """Aliases, for a native type in the user's own crate."""
    fields: list[str]
    """A composite's fields, filled from the tuple `fields`."""
    read_fields: str


def binding_view(enum: Enum, scope: Scope, short_name: str = "Native") -> BindingView:
    native = NativeType(enum, scope, "" if enum.kind == "flags" else short_name)
    present = [member for member in enum.members if "rust" in member.symbols]
    names = [identifier(field.name) for field in enum.fields]
    return BindingView(
        native=native,
        arms=[NativeArm(variant(m), _native_value(native, m), text.cfg(m.when)) for m in present],
        assertions=_assertions(NativeType(enum, scope)),
        absent=[variant(member) for member in enum.members if "rust" not in member.symbols],
        constants=_constants(native),
        fields=[f"{name}: fields.{index}" for index, name in enumerate(names)],
        read_fields=text.tuple_of([f"native.{name}" for name in names]),
    )


def _native_value(native: NativeType, member: Member) -> str:
    if not isinstance(member.value, tuple):
        return native.symbol(member)
    parts = []
    for field, number in zip(native.enum.fields, member.value, strict=True):
        if field.enum and field.name in native.native.enum_fields:
            parts.append(NativeType(field.enum, native.scope).symbol(field.enum.by_value[number]))
        else:
            parts.append(str(number))
    return text.tuple_of(parts)


def _assertions(native: NativeType) -> list[Assertion]:
    enum = native.enum
    found = []
    for member in enum.members + enum.presets:
        if "rust" in member.symbols and isinstance(member.value, int):
            # bindgen makes one C enum `i32` or `u32` by target; they differ only in the top bit.
            either_sign = enum.repr.bits == 32 and not Repr(False, 31).holds(member.value)
            symbol = native.number(native.symbol(member))
            cast = enum.repr.name if either_sign else "i128"
            found.append(Assertion(member.name, symbol, cast, member.value, text.cfg(member.when)))
    return found


def _constants(native: NativeType) -> list[NativeArm]:
    if root_of(native.native.type) not in OWN_ROOTS or native.style not in ("enum", "newtype"):
        return []
    present = [m for m in native.enum.members + native.enum.presets if "rust" in m.symbols]
    taken = {member.symbols["rust"] for member in present}
    found = []
    for member in present:
        for alias in member.aliases:
            name = identifier(alias if alias.isidentifier() else upper_snake(alias))
            if name not in taken:
                taken.add(name)
                symbol = identifier(member.symbols["rust"])
                found.append(NativeArm(name, symbol, text.cfg(member.when)))
    return found
