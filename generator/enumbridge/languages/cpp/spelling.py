"""The plan's types and values, as C++ spells them."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.reserved import BUILT_IN_TYPES
from enumbridge.languages.c_family.types import INTEGER_TYPES, is_text
from enumbridge.languages.cpp.names import LANGUAGE, Names, enumerator, field_name, setter
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.values import Cast, Items, Named, Plain, Struct, Symbol, Type, Value

SCALARS = {
    "bool": "bool",
    "usize": "std::size_t",
    "f32": "float",
    "f64": "double",
    **{scalar: f"std::{name}" for scalar, name in INTEGER_TYPES.items()},
}
_TEXTS = {"string": "std::string", "c_string": "const char*"}


def text(value: str, type_name: str = "std::string_view") -> str:
    """A string literal. One that holds a zero byte is given with its length, or it would end
    there."""
    literal = literals.string(value)
    return f"{type_name}({literal}, {len(value.encode())})" if "\0" in value else literal


def part_name(whole: Type, name: str) -> str:
    """Only a generated struct has its fields in snake case."""
    return name if whole.kind == "native" or whole.name else field_name(name)


class Spelling:
    """Spells for one place in the code. By default, names are whole and start with `::`."""

    def __init__(
        self,
        names: Names,
        *,
        namespace: str | None = None,
        respelled: Callable[[str], str] = str,
        aliases: Mapping[str, str] = {},
    ) -> None:
        """With a `namespace`, names are as short as a person would write them there."""
        self.names = names
        self.namespace = namespace
        self.respelled = respelled
        self.aliases = aliases
        self.is_drop_in = names.plan.is_drop_in and namespace is not None
        inner = (namespace or "").split("::")[1:]
        self.hiding = {*names.namespaces.values(), *names.api, *inner}

    def users(self, symbol: str) -> str:
        """The user's own function or constant, which can be a macro or a relative name."""
        path = self.respelled(symbol.replace(".", "::")).replace(".", "::")
        first = path.partition("::")[0]
        is_hidden = first in self.names.namespaces.values() or first in self.names.api
        return f"::{path}" if is_hidden and not self.is_drop_in else path

    def upstreams(self, path: str) -> str:
        """Upstream's type or constant, written so that no other name hides it."""
        if (short := self.respelled(path)) != path:
            return short.replace(".", "::")
        first = path.replace("::", " ").partition(" ")[0]
        is_built_in = first in BUILT_IN_TYPES or first == "std" or first.startswith("_")
        if is_built_in or not first or (self.is_drop_in and first not in self.hiding):
            return path
        return f"::{path}"

    def type(self, type: Type) -> str:
        if type.is_list:
            return f"std::vector<{self.field_type(type.item)}>"
        if type.is_text:
            return self.respelled(_TEXTS.get(type.text, "std::string_view"))
        if type.kind == "scalar":
            return self.respelled(SCALARS[type.name]).replace(".", "::")
        if type.declared is None:
            return self.users(type.name) if type.name else self.aliases["row"]
        if type.kind == "native":
            return self._native_type(type.declared)
        mirror = self.names.mirror(type.declared) + ("Value" if type.kind == "fields" else "")
        if self.namespace == f"{self.names.package}::mappings":
            return mirror.removeprefix(f"::{self.names.package}::")
        return self.aliases.get(mirror) or self.upstreams(mirror.removeprefix("::"))

    def field_type(self, type: Type) -> str:
        """A record owns its text."""
        return self.type(type._replace(text="string"))

    def _native_type(self, declared: Enum | Record) -> str:
        native = declared.natives[LANGUAGE]
        # C lets a function share an enum's name (`ggml_backend_dev_type`), and C++ then finds only
        # the function. `enum X` would fail on a typedef.
        is_like_function = native.type.islower() and not native.type.endswith("_t")
        is_respelled = self.respelled(f"{native.type}::member") != f"{native.type}::member"
        if isinstance(declared, Enum) and native.style == "enum" and is_like_function:
            for member in () if is_respelled else declared.members:
                if member.is_always_native(LANGUAGE):
                    return f"decltype({self.symbol(declared, member.symbols[LANGUAGE])})"
        return self.upstreams(native.type)

    def symbol(self, enum: Enum, symbol: str) -> str:
        native = enum.natives[LANGUAGE]
        if "::" in symbol:
            return self.upstreams(symbol)
        # A loose constant can be a macro, which takes no scope.
        return self.upstreams(f"{native.type}::{symbol}") if native.style == "enum" else symbol

    def value(self, value: Value) -> str:
        match value:
            case Named(type, member, "", alias):
                return f"{self.type(type)}::{enumerator(member, alias)}"
            case Named(type, _, symbol):
                name = self.symbol(type.enum, symbol)
                return f"{self.type(type)}({name})" if is_text(type) else name
            case Plain():
                name = f" /* {value.stands_for} */" if value.stands_for else ""
                return self._literal(value) + name
            case Cast(type, number):
                return f"static_cast<{self.type(type)}>({literals.integer(number)})"
            case Symbol(_, path):
                return self.users(path)
            case Items(type, items):
                return f"{{{', '.join(map(self.value, items))}}}"
        return self._struct(value)

    def _literal(self, plain: Plain) -> str:
        type, value = plain.type, plain.value
        if isinstance(value, str):
            return text(value, "std::string" if type.text == "string" else "std::string_view")
        return literals.scalar(plain)

    def _struct(self, struct: Struct) -> str:
        name, declared = self.type(struct.type), struct.type.declared
        parts = {part.name: self.value(part.value) for part in struct.parts}
        if struct.type.kind == "native" and not self.is_drop_in:
            # C++17 has no way to name the fields in an initialiser.
            assignments = " ".join(
                f"made.{field} = decltype(made.{field})({value});"
                if isinstance(declared, Enum)
                else f"made.{field} = {value};"
                for field, value in parts.items()
            )
            return f"[] {{ {name} made{{}}; {assignments} return made; }}()"
        if not isinstance(declared, Record):
            return f"{name}{{{', '.join(parts.values())}}}"
        required = [parts.pop(field.name) for field in declared.own_fields if field.required]
        setters = "".join(f".{setter(field)}({value})" for field, value in parts.items())
        return f"{name}({', '.join(required)}){setters}"
