"""How one module of the output writes paths, types and values."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.names import field_name, identifier, root_of, variant
from enumbridge.model.enums import Enum, Member
from enumbridge.model.records import OPAQUE, Record
from enumbridge.plan.outline import Plan
from enumbridge.plan.values import (
    Cast,
    Code,
    Items,
    Named,
    Part,
    Plain,
    Struct,
    Symbol,
    Type,
    Value,
)

_PRELUDE = {
    "Copy": "::core::marker::Copy",
    "Default": "::core::default::Default",
    "Into": "::core::convert::Into",
    "Option": "::core::option::Option",
    "Result": "::core::result::Result",
}


def style_of(type: Type) -> str:
    """bindgen's style of a native type; "" for any other type."""
    return type.declared.natives["rust"].style if type.kind == "native" and type.declared else ""


def is_rust_enum(type: Type) -> bool:
    """Whether a `match` can name every value of the type."""
    is_enum = type.kind == "mirror" or style_of(type) == "enum"
    return is_enum and isinstance(type.declared, Enum) and not type.is_flags


class Spelling(NamedTuple):
    plan: Plan
    uses: set[str]
    """The support code that the spelled text needs. All spellings of an output share it."""
    depth: int = 1
    """How many modules lie between this one and the output's root."""
    root: str = ""
    """The path from here to the generated runtimes."""
    runtime: str = ""
    file: str | None = None
    """The file of mappings that this module is."""
    hidden: frozenset[str] = frozenset()
    """Names in scope that hide a crate or a type of the prelude."""
    spelled: Callable[[str], str] = str
    self_type: str | None = None
    row: str = ""
    is_test: bool = False

    def path(self, written: str) -> str:
        """A path from the spec, where `self` and `super` are seen from the output's root."""
        path = self.spelled(written.replace(".", "::")).replace(".", "::")
        root = root_of(path)
        if root in ("self", "super") and self.depth:
            path = "super::" * self.depth + path.removeprefix("self::")
        elif root in self.hidden and path[0] != ":":
            path = f"::{path}"
        return "Self" if path == self.self_type else path

    def prelude(self, name: str) -> str:
        return _PRELUDE[name] if name in self.hidden else self.path(name)

    def support(self, name: str) -> str:
        """A drop-in has no module `support`, and the root of a library exports its errors."""
        is_in_root = self.plan.is_drop_in or (name == "Unsupported" and not self.runtime)
        return self.spelled(self.root + name) if is_in_root else f"support::{name}"

    def alloc(self, name: str) -> str:
        """`String`, `Vec` or `format`, which a `no_std` library has to import."""
        if self.plan.is_drop_in or self.is_test:
            return self.path(name)
        self.uses.add("alloc")
        return f"support::{name}"

    def item(self, runtime: str, name: str) -> str:
        module = "" if runtime == self.runtime else f"{self.root}{identifier(runtime)}::"
        path = self.spelled(module + identifier(name))
        return "Self" if path == self.self_type else path

    def mirror(self, declared: Enum | Record) -> str:
        return self.item(declared.runtime, declared.name)

    def visibility(self, written: str) -> str:
        """The `pub` for an item in this module, so that it reaches as far as `written` would from
        the output's root."""
        steps = {"private": self.depth, "super": self.depth + 1}.get(written)
        if steps is None:
            return "pub(crate) " if written else "pub "
        return ["", "pub(super) ", "pub(in super::super) "][steps]

    def skip(self, is_needed: bool = True) -> list[str]:
        """Keeps rustfmt from breaking an item's lines, unless the user asks for `format`."""
        return ["#[rustfmt::skip]"] if is_needed and not self.plan.output.format else []

    def skip_long(self, names: Iterable[str]) -> list[str]:
        """`#[rustfmt::skip]` for a declaration, if one of its names is so long that rustfmt would
        break that line."""
        return self.skip(max(map(len, names)) > literals.LIST_WIDTH - 20)

    def type(self, type: Type, *, owned: bool = False) -> str:
        """With `owned`, text is a `String`, as in a record's field."""
        declared, style = type.declared, style_of(type)
        if type.is_list:
            return f"{self.alloc('Vec')}<{self.type(type.item, owned=owned)}>"
        if type.is_text:
            if type.text == "string" or (owned and not declared):
                return self.alloc("String")
            name = self.path("core::ffi::CStr") if type.text == "c_string" else "str"
            return f"&'static {name}"
        if declared is None or type.kind == "scalar":
            return self.path(type.name) if type.name else self.row
        if type.kind != "native":
            suffix = "Value" if type.kind == "fields" else ""
            return self.item(declared.runtime, declared.name + suffix)
        # A Rust enum cannot hold a set of flags, so its users pass an integer.
        if style == "enum" and type.is_flags:
            return self.path(type.enum.repr.name)
        return self.path(declared.natives["rust"].type + ("::Type" if style == "module" else ""))

    def symbol(self, enum: Enum, member: Member) -> str:
        native = enum.natives["rust"]
        *modules, name = member.symbols["rust"].split("::")
        symbol = "::".join((*modules, identifier(name)))
        if native.style != "constants":
            return f"{self.path(native.type)}::{symbol}"
        parent, separator, _ = native.type.rpartition("::")
        return self.path(parent + separator + symbol)

    def number(self, expression: str, type: Type) -> str:
        """The integer in a value of this type. A Rust enum still needs a cast."""
        if type.kind == "mirror" and type.is_flags:
            return f"{expression.removeprefix('*')}.value()"
        return f"{expression.removeprefix('*')}.0" if style_of(type) == "newtype" else expression

    def from_number(self, number: str, type: Type) -> str:
        if type.kind != "mirror":
            return f"{self.type(type)}({number})" if style_of(type) == "newtype" else number
        if self.is_test and not self.plan.is_drop_in:
            return f"{self.type(type)}::from_value({number}).unwrap()"
        return f"{self.type(type)}::of({number})"

    def value(self, value: Value, *, owned: bool = False) -> str:
        type = value.type
        match value:
            case Code():
                return value.path
            case Symbol():
                return self.path(value.path)
            case Named() if type.kind == "mirror":
                return f"{self.type(type)}::{variant(value.member, value.alias)}"
            case Named():
                is_cast = style_of(type) == "enum" and type.is_flags
                symbol = self.symbol(type.enum, value.member)
                return f"{symbol} as {self.type(type)}" if is_cast else symbol
            case Cast():
                # bindgen makes a C enum `i32` or `u32`, by target, and only one holds the top bit.
                has_top_bit = type.kind == "native" and value.number.bit_length() == 32
                cast = "_u32 as _" if has_top_bit else ""
                return self.from_number(f"{value.number:#x}{cast}", type)
            case Plain():
                return self._literal(value, owned)
            case Items():
                items = ", ".join(self.value(item, owned=owned) for item in value.items)
                return self.alloc("Vec") + (f"::from([{items}])" if items else "::new()")
        fields = {part.name: self._part(part, type) for part in value.parts}
        if isinstance(type.declared, Record) and type.kind == "native":
            opaque = (field.name for field in type.declared.fields if field.type == OPAQUE)
            fields = dict.fromkeys(opaque, f"{self.prelude('Default')}::default()") | fields
        is_native = type.kind == "native"
        written = (f"{field_name(name, is_native=is_native)}: {v}" for name, v in fields.items())
        return f"{self.type(type)} {{ {', '.join(written)} }}"

    def pattern(self, label: Value) -> str:
        """The pattern for a label, in a `match` on the expression that `matched` gives."""
        if isinstance(label, Plain) and label.type.text == "c_string":
            return literals.byte_string(str(label.value))
        if isinstance(label, Plain) and label.type.is_text:
            return literals.string(str(label.value))
        if not isinstance(label, Struct):
            return self.value(label)
        # A pattern cannot cast, so a field that is a plain integer is matched by its number.
        return literals.tuple_of(
            [
                str(value.member.value)
                if isinstance(value, Named) and type.kind == "scalar"
                else self.value(value)
                for _, type, value in label.parts
            ]
        )

    def matched(self, expression: str, type: Type) -> str:
        """A value in the form that a `match` can test."""
        receiver, is_native = expression.removeprefix("*"), type.kind == "native"
        if type.has_fields:
            names = (field_name(field.name, is_native=is_native) for field in type.enum.fields)
            return literals.tuple_of([f"{receiver}.{name}" for name in names])
        method = {"string": "as_str", "c_string": "to_bytes"}.get(type.text)
        return f"{receiver}.{method}()" if method else expression

    def _part(self, part: Part, whole: Type) -> str:
        written = self.value(part.value, owned=isinstance(whole.declared, Record))
        is_cast = isinstance(part.value, Named) and part.type.kind == "scalar"
        return f"{self.number(written, part.value.type)} as _" if is_cast else written

    def _literal(self, plain: Plain, owned: bool) -> str:
        value, type = plain.value, plain.type
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, str):
            literal = ("c" if type.text == "c_string" else "") + literals.string(value)
            if type.text == "string" or (owned and not type.declared):
                return self.alloc("String") + (f"::from({literal})" if value else "::new()")
            return literal
        if type.name not in ("f32", "f64"):
            return hex(int(value)) if type.is_flags else str(value)
        return repr(float(value))
