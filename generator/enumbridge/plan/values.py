"""The types and constants that generated code mentions. A back end spells each kind once."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.model.enums import CompositeField, Enum, HostType, Member, Repr
from enumbridge.model.enums import Value as RawValue
from enumbridge.model.floats import nearest_f32
from enumbridge.model.mappings import Form, TextType, form_within
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record, RecordField


class Type(NamedTuple):
    """The type of a parameter, a result or a field.

    mirror: the generated type of `declared`.
    native: upstream's type of `declared`.
    fields: the generated struct that holds the raw value of the composite `declared`.
    scalar: the scalar `name`, such as `u32`. With `declared`, it holds that enum's raw values.
    symbol: the user's type `name`.
    row: a row of a look-up. It is the user's type `name`, or generated if `name` is empty.
    """

    kind: Literal["mirror", "native", "fields", "scalar", "symbol", "row"]
    declared: Enum | Record | None = None
    name: str = ""
    text: TextType = ""
    """For the scalar `string`: which of the language's string types."""
    is_list: bool = False

    @property
    def enum(self) -> Enum:
        assert isinstance(self.declared, Enum)
        return self.declared

    @property
    def is_text(self) -> bool:
        return self.kind == "scalar" and self.name == "string"

    @property
    def is_flags(self) -> bool:
        return isinstance(self.declared, Enum) and self.declared.kind == "flags"

    @property
    def has_fields(self) -> bool:
        """Whether it is a composite in the form of a struct. Its generated enum is not."""
        is_composite = isinstance(self.declared, Enum) and self.declared.kind == "composite"
        return is_composite and self.kind != "mirror"

    @property
    def item(self) -> Type:
        return self._replace(is_list=False)


TEXT, SIZE, TRUTH = (Type("scalar", name=name) for name in ("string", "usize", "bool"))


class Named(NamedTuple):
    """A member, as a constant of the generated type or of upstream's."""

    type: Type
    member: Member
    symbol: str = ""
    """Upstream's name for it, if the type is native."""
    alias: str = ""
    """If it is not empty, the member is written by this alias."""


class Plain(NamedTuple):
    """A literal of a scalar type."""

    type: Type
    value: bool | int | float | str
    stands_for: str = ""
    """The name of the member that a bare number is, for a comment."""

    @property
    def without_f32(self) -> bool | int | float | str:
        """The value for a language whose only float is a double, and so does not round it."""
        is_single = self.type.name == "f32" and isinstance(self.value, float)
        return nearest_f32(float(self.value)) if is_single else self.value


class Cast(NamedTuple):
    """A number in a generated or native type: a set of flags, or a value that is no member."""

    type: Type
    number: int


class Symbol(NamedTuple):
    """One of the user's own constants."""

    type: Type
    path: str


class Code(Symbol):
    """An expression that the back end has already spelled, in `path`."""


class Part(NamedTuple):
    name: str
    """The field's name in the spec. A generated struct changes its letter case."""
    type: Type
    """The field's type. It can differ from the value's, and then the value needs a cast."""
    value: Value


class Struct(NamedTuple):
    """A composite's fields, a record or a row. A native record leaves its opaque fields out."""

    type: Type
    parts: tuple[Part, ...]
    member: Member | None = None
    """The member of a composite that this is."""


class Items(NamedTuple):
    type: Type
    items: tuple[Value, ...]


class Host(NamedTuple):
    """One of the language's own types, where a test compares types."""

    host: HostType


Value = Named | Plain | Cast | Symbol | Struct | Items


def type_of(declared: Enum | Record, form: Form, repr: Repr | None = None) -> Type:
    if form != "raw":
        return Type(form, declared)
    assert isinstance(declared, Enum)
    if declared.kind == "composite":
        return Type("fields", declared)
    name = "string" if declared.kind == "string" else (repr or declared.repr).name
    return Type("scalar", declared, name)


def needs_big_integer(enum: Enum) -> bool:
    """Whether its values need a `bigint` in JavaScript, whose numbers hold 53 bits exactly and
    whose bit operators work on 32."""
    largest = 2**32 - 1 if enum.kind == "flags" else 2**53 - 1
    return enum.has_numbers and enum.largest_magnitude > largest


def field_type(field: RecordField, record_form: Form, output: Output) -> Type:
    held = field.type
    if isinstance(held, str):
        return Type("scalar", name=held, is_list=field.is_list)
    form = form_within(record_form, held, output.native_key)
    return type_of(held, form)._replace(is_list=field.is_list)


def member_value(type: Type, member: Member, output: Output) -> Value:
    """A member or a preset as a value of this type."""
    if type.kind == "mirror":
        return Named(type, member)
    if isinstance(member.value, tuple):
        return _composite(type, member.value, output)._replace(member=member)
    if type.kind == "native":
        return Named(type, member, member.symbols[output.native_key])
    return Plain(type, member.value, "" if type.is_text else member.name)


def member_of(value: Value) -> Member:
    """The reverse of `member_value`."""
    if isinstance(value, Plain):
        enum = value.type.enum
        return (
            enum.by_name[value.stands_for] if value.stands_for else enum.by_value[str(value.value)]
        )
    assert isinstance(value, Named | Struct) and value.member
    return value.member


def stands_for(value: object) -> str:
    """The name of the member that is written as bare numbers here, for a comment; else ""."""
    if isinstance(value, Struct) and value.member:
        return value.member.name
    return value.stands_for if isinstance(value, Plain) else ""


def raw_value(type: Type, raw: RawValue, output: Output) -> Value:
    """Any raw value, whether or not it is a member's, as a value of this type."""
    if isinstance(raw, tuple):
        return _composite(type, raw, output)
    if isinstance(raw, int) and type.kind in ("mirror", "native"):
        return Cast(type, raw)
    return Plain(type, raw)


def part_type(whole: Type, field: CompositeField, output: Output) -> Type:
    native = output.native(whole.enum) if whole.kind == "native" else None
    if native and field.enum and field.name in native.enum_fields:
        return Type("native", field.enum)
    return Type("scalar", field.enum, field.repr.name)


def _composite(type: Type, numbers: tuple[int, ...], output: Output) -> Struct:
    parts = []
    for field, number in zip(type.enum.fields, numbers, strict=True):
        own_type = part_type(type, field, output)
        value: Value = Plain(own_type, number)
        if field.enum and (member := field.enum.by_value.get(number)):
            is_bound = type.kind == "native" and output.native(field.enum)
            has_symbol = is_bound and output.native_key in member.symbols
            value = member_value(
                Type("native", field.enum) if has_symbol else own_type, member, output
            )
        parts.append(Part(field.name, own_type, value))
    return Struct(type, tuple(parts))
