"""How code names an enum's members, in each form that a function can take or return."""

from __future__ import annotations

from enumbridge.languages.rust.names import Scope, variant
from enumbridge.languages.rust.natives import LONG_PATH, NativeType, unwrapped_native
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Form


class End:
    """An enum at one end of a conversion, as the generated type, upstream's, or the raw value."""

    def __init__(
        self, enum: Enum, form: Form, scope: Scope, short_name: str = "", *, by_symbol: bool = True
    ) -> None:
        self.enum = enum
        self.form = form
        self.mirror = scope.type_of(enum)
        self.native = NativeType(enum, scope, short_name) if form == "native" else None
        self.by_symbol = self.native if by_symbol and enum.kind in ("int", "string") else None
        self.aliases = []
        if self.by_symbol and self.by_symbol.alias:
            self.aliases = [(short_name, self.by_symbol.path)]
        elif not self.by_symbol and short_name and len(self.mirror) > LONG_PATH:
            self.aliases, self.mirror = [(short_name, self.mirror)], short_name

    def member(self, member: Member) -> str:
        if self.by_symbol:
            return self.by_symbol.symbol(member)
        return f"{self.mirror}::{variant(member)}"

    def value(self, member: Member, integer: str = "_") -> str:
        return self.member(member) if self.by_symbol else self.of(self.member(member), integer)

    def of(self, mirror: str, integer: str = "_") -> str:
        """A value of the generated type, in this end's form."""
        if self.form == "mirror":
            return mirror
        if self.native and self.enum.kind == "flags":
            return self.native.from_number(f"{mirror}.value()")
        if self.native:
            return unwrapped_native(mirror, self.enum)
        is_own_type = self.enum.kind not in ("int", "flags") or integer in (
            "_",
            self.enum.repr.name,
        )
        return f"{mirror}.value()" if is_own_type else f"{mirror}.value() as {integer}"

    def checked(self, value: str) -> str:
        """A `Result` of the generated type, from a raw or native value."""
        if self.native:
            return f"{self.mirror}::from_native({value})"
        widened = f"{value} as i128" if self.enum.kind in ("int", "flags") else value
        return f"{self.mirror}::from_raw({widened})"
