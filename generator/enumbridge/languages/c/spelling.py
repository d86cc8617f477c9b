"""The plan's types and values, as C spells them.

C++ has no compound literals, and upstream's structs may order their fields in any way. So a struct
is never one expression here: it is assigned, or compared, one named field at a time.
"""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages.c.names import Names, field_name
from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.types import INTEGER_TYPES, NATIVE, is_text
from enumbridge.model.records import Record
from enumbridge.plan.functions import Function
from enumbridge.plan.values import Cast, Items, Named, Plain, Struct, Symbol, Type, Value

SCALARS = {
    "bool": "bool",
    "usize": "size_t",
    "f32": "float",
    "f64": "double",
    "string": "const char *",
    **INTEGER_TYPES,
}


def is_struct(type: Type) -> bool:
    return type.has_fields or type.kind == "row" or isinstance(type.declared, Record)


def part_name(whole: Type, name: str) -> str:
    """Only a generated struct has its fields in snake case."""
    return name if whole.kind == "native" or whole.name else field_name(name)


def inside(place: str, field: str) -> str:
    """A field of `x`, or of `*p`."""
    return f"{place[1:]}->{field}" if place.startswith("*") else f"{place}.{field}"


def declaration(type_name: str, name: str) -> str:
    return f"{type_name}{name}" if type_name.endswith("*") else f"{type_name} {name}"


class Spelling:
    def __init__(self, names: Names, function: Function | None = None) -> None:
        self.names = names
        self.function = function

    def users(self, name: str) -> str:
        return self.function.spelled(name) if self.function else name

    def type(self, type: Type) -> str:
        """Of one item, if it is a list."""
        if is_text(type):
            return SCALARS["string"]
        if type.kind == "scalar":
            respelled = self.users(type.name)
            return self.users(SCALARS[type.name]) if respelled == type.name else respelled
        if type.declared is None:
            assert self.function
            return self.users(type.name) or self.names.row(self.function)
        if type.kind != "native":
            return self.names.type(type.declared) + ("_value" if type.kind == "fields" else "")
        native = type.declared.natives[NATIVE]
        name = self.users(native.type)
        return f"{'struct' if is_struct(type) else 'enum'} {name}" if native.is_tagged else name

    def declare(self, type: Type, name: str) -> str:
        return declaration(self.type(type), name)

    def value(self, value: Value) -> str:
        """A struct is an initialiser, with its fields in the spec's order."""
        match value:
            case Named(type, member, symbol, alias):
                return self.users(symbol) or self.names.member(type.enum, member, alias)
            case Plain():
                name = f" /* {value.stands_for} */" if value.stands_for else ""
                return literals.scalar(value) + name
            case Cast(type, number):
                return f"({self.type(type)}){literals.integer(number)}"
            case Symbol(_, path):
                return self.users(path)
            case Struct(_, parts):
                return f"{{{', '.join(self.value(part.value) for part in parts)}}}"
            case Items(_, items):
                return f"{{{', '.join(map(self.value, items))}}}"

    def assignments(self, place: str, value: Value) -> list[str]:
        return [f"{leaf} = {self.value(one)};" for leaf, one in leaves(place, value)]

    def comparisons(self, place: str, value: Value) -> list[str]:
        """Conditions that all hold if `place` has this value. The generated tests define `same`,
        which compares two texts."""
        return [
            f"same({leaf}, {self.value(one)})"
            if is_text(one.type)
            else f"{leaf} == {self.value(one)}"
            for leaf, one in leaves(place, value)
        ]


def leaves(place: str, value: Value) -> Iterator[tuple[str, Value]]:
    """Each number, text or member in a value, and where it is if the value is at `place`."""
    if isinstance(value, Struct):
        for part in value.parts:
            yield from leaves(inside(place, part_name(value.type, part.name)), part.value)
    elif isinstance(value, Items):
        yield f"{place}_count", Plain(Type("scalar", name="usize"), len(value.items))
        for index, item in enumerate(value.items):
            yield from leaves(f"{place}[{index}]", item)
    else:
        yield place, value
