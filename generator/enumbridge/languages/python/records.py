"""A record as the text of its dataclass, and the expressions that read and build records."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from enumbridge.languages.python.literals import dict_of, docstring, literal, string, tuple_of
from enumbridge.languages.python.names import (
    KEYWORDS,
    Names,
    builder_method,
    member_name,
    type_name,
)
from enumbridge.model.enums import Enum, Member, Native
from enumbridge.model.records import Record, RecordField

_SCALAR_TYPES = {"bool": "bool", "f32": "float", "f64": "float", "string": "str"}


class FieldView(NamedTuple):
    name: str
    type: str
    default: str
    builder: str
    doc: str


class NativeView(NamedTuple):
    built: str
    parameter: str
    read: str


class RecordView(NamedTuple):
    name: str
    doc: str
    fields: list[FieldView]
    native: NativeView | None


class Shape:
    """One record, as its dataclass or as upstream's type."""

    def __init__(self, record: Record, names: Names, *, is_native: bool, within: str = "") -> None:
        self.record = record
        self.names = names
        self.within = within
        self.native = names.output.native(record) if is_native else None
        self.fields = record.fields if is_native else record.own_fields
        self.keys: dict[str, str | int] = {}
        """By a field's name in the spec: its attribute, or its position in a tuple."""
        identifiers = names.fields(record)
        for position, field in enumerate(self.fields):
            upstream = position if self.native and self.native.style == "tuple" else field.name
            self.keys[field.name] = upstream if self.native else identifiers[field.name]

    def read(self, variable: str, field: RecordField) -> str:
        key = self.keys[field.name]
        if isinstance(key, int):
            return f"{variable}[{key}]"
        return f"getattr({variable}, {string(key)})" if key in KEYWORDS else f"{variable}.{key}"

    def arguments(self, values: dict[str, str]) -> str:
        """From the fields' names in the spec to expressions."""
        keyed = [(str(self.keys[f.name]), values[f.name]) for f in self.fields if f.name in values]
        arguments = [f"{key}={value}" for key, value in keyed if key not in KEYWORDS]
        if awkward := [(string(key), value) for key, value in keyed if key in KEYWORDS]:
            arguments.append(f"**{dict_of(awkward)}")
        return ", ".join(arguments)

    def build(self, values: dict[str, str], upstream: Callable[[Native], str]) -> str:
        if self.native is None:
            return f"{self.names.path(self.record, self.within)}({self.arguments(values)})"
        if self.native.style == "tuple":
            return tuple_of([values.get(field.name, "None") for field in self.fields])
        return f"{upstream(self.native)}({self.arguments(values)})"

    def built(self, values: dict[str, str], needs: set[str]) -> str:
        """`build`, for code in the library."""
        needs.update(["_upstream"] if self.native and self.native.style != "tuple" else [])
        return self.build(values, lambda n: f"_upstream({string(n.origin)}, {string(n.type)})")


def each(field: RecordField, value: str, change: Callable[[str], str], names: Names) -> str:
    """An expression that applies `change` to a field's value, or to each element of its list."""
    if not field.is_list:
        return change(value)
    item = names.local("item")
    return f"list({value})" if change(item) == item else f"[{change(item)} for {item} in {value}]"


def outward(field: RecordField, value: str, names: Names) -> str:
    """One element of a dataclass's field, as upstream's record holds it."""
    if isinstance(field.type, str):
        return value
    return f"{value}.to_native()" if names.output.native(field.type) else f"{value}.value"


def default_of(field: RecordField, names: Names, within: str = "") -> str:
    if field.is_list:
        return "[]"
    if isinstance(field.type, str):
        assert not isinstance(field.default, Member | list)
        return "None" if field.default is None else literal(field.default)
    path = names.path(field.type, within)
    if isinstance(field.type, Record):
        return f"{path}()"
    if isinstance(field.default, Member):
        return f"{path}.{member_name(field.default)}"
    return f"{path}(0x{field.default_bits:X})"


def record_view(record: Record, names: Names, needs: set[str]) -> RecordView:
    own = Shape(record, names, is_native=False, within=record.runtime)
    needs.update(["dataclasses"], ["Self"] if own.fields else [])
    return RecordView(
        type_name(record),
        docstring(record.doc or f"The record `{record.full_name}`."),
        [_field_view(field, own) for field in own.fields],
        _native_view(own, needs) if names.output.native(record) else None,
    )


def _field_view(field: RecordField, own: Shape) -> FieldView:
    names, held = own.names, field.type
    type = _SCALAR_TYPES.get(held, "int") if isinstance(held, str) else names.path(held, own.within)
    default = "" if field.required else default_of(field, names, own.within)
    is_near = isinstance(held, Enum) and held.runtime == own.within and not names.is_one_file
    if field.is_list:
        type, default = f"list[{type}]", "dataclasses.field(default_factory=list)"
    elif default and not (isinstance(held, str) or (is_near and isinstance(field.default, Member))):
        # The other runtime may not have finished loading.
        default = f"dataclasses.field(default_factory=lambda: {default})"
    doc = field.doc and docstring(field.doc)
    return FieldView(str(own.keys[field.name]), type, default, builder_method(field.name), doc)


def _native_view(own: Shape, needs: set[str]) -> NativeView:
    names = own.names
    theirs = Shape(own.record, names, is_native=True)
    parameter = names.local("native")
    needs.update(("Any", "Self"))

    def sent(field: RecordField) -> str:
        return each(field, own.read("self", field), lambda v: outward(field, v, names), names)

    def received(field: RecordField) -> str:
        def inward(value: str) -> str:
            if isinstance(field.type, str):
                return value
            reader = ".from_native" if names.output.native(field.type) else ""
            return f"{names.path(field.type, own.within)}{reader}({value})"

        return each(field, theirs.read(parameter, field), inward, names)

    return NativeView(
        theirs.built({field.name: sent(field) for field in own.fields}, needs),
        parameter,
        own.arguments({field.name: received(field) for field in own.fields}),
    )
