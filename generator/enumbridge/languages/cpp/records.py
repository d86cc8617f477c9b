"""The view of a record."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.names import Names, enumerator, field_name, safe, setter
from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.model.mappings import Form
from enumbridge.model.records import INTEGERS, Record, RecordField
from enumbridge.naming import snake

SCALAR_TYPES = {
    "bool": "bool",
    "usize": "std::size_t",
    "f32": "float",
    "f64": "double",
    "string": "std::string",
    **{name: literals.integer_type(Repr.named(name)) for name in INTEGERS},
}


class FieldView(NamedTuple):
    name: str
    type: str
    default: str
    """"" for a required field."""
    setter: str
    parameter: str
    taken: str
    """The parameter, moved if that is cheaper."""
    doc: str


class RecordView(NamedTuple):
    namespace: str
    name: str
    type: str
    doc: str
    constexpr: str
    fields: list[FieldView]
    required: list[FieldView]
    """What the constructor takes."""


def record_view(record: Record, names: Names) -> RecordView:
    fields = [_field_view(field, names) for field in fields_in("mirror", record)]
    return RecordView(
        names.namespaces[record.runtime],
        safe(record.name),
        names.mirror(record),
        literals.comment(record.doc, "///"),
        "" if record.allocates else "constexpr ",
        fields,
        [field for field in fields if not field.default],
    )


def fields_in(form: Form, record: Record) -> list[RecordField]:
    return list(record.fields) if form == "native" else record.own_fields


def name_in(form: Form, field: RecordField) -> str:
    return field.name if form == "native" else field_name(field.name)


def default_of(field: RecordField, names: Names) -> str:
    """In the generated struct; "" for a required field."""
    default = field.default
    if isinstance(field.type, Enum) and isinstance(default, Member | list):
        members = default if isinstance(default, list) else [default]
        enum = names.mirror(field.type)
        return " | ".join(f"{enum}::{enumerator(member)}" for member in members) or "{}"
    if isinstance(default, bool):
        return str(default).lower()
    if isinstance(default, float):
        import struct

        # Rounded here, since compilers warn of a literal that is too small for its type.
        is_lost = field.type == "f32" and struct.unpack("f", struct.pack("f", default))[0] == 0
        return f"{default * 0 if is_lost else default!r}{'f' if field.type == 'f32' else ''}"
    if isinstance(default, int | str):
        return "{}" if default == "" else literals.raw(default)
    return "" if field.required else "{}"


def _field_view(field: RecordField, names: Names) -> FieldView:
    type_name = (
        SCALAR_TYPES[field.type] if isinstance(field.type, str) else names.mirror(field.type)
    )
    parameter = f"new_{snake(field.name)}"
    return FieldView(
        field_name(field.name),
        f"std::vector<{type_name}>" if field.is_list else type_name,
        default_of(field, names),
        setter(field.name),
        parameter,
        f"std::move({parameter})" if field.allocates else parameter,
        literals.comment(field.doc, "  ///"),
    )
