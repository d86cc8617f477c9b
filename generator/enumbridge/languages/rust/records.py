"""Views of records, and of their conversions to and from native structs."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.ends import End
from enumbridge.languages.rust.enums import field_name
from enumbridge.languages.rust.names import Scope, identifier, variant
from enumbridge.model.enums import Member
from enumbridge.model.mappings import form_within
from enumbridge.model.records import OPAQUE, Default, Record, RecordField
from enumbridge.naming import snake


class FieldView(NamedTuple):
    name: str
    plain_name: str
    """Without the underscore that a keyword gets."""
    type: str
    doc: list[str]


class RecordBinding(NamedTuple):
    type: str
    to_native: list[str]
    """Empty when an opaque field stands in the way."""
    is_partial: bool
    from_native: list[str]


class RecordView(NamedTuple):
    name: str
    doc: list[str]
    is_copy: bool
    fields: list[FieldView]
    parameters: str
    initial: list[str]
    allowed: list[str]
    """Lints that the spec's defaults or fields could trip in `new`."""
    binding: RecordBinding | None


def has_to_native(record: Record) -> bool:
    held = (field.type for field in record.fields)
    return all(has_to_native(one) if isinstance(one, Record) else one != OPAQUE for one in held)


def scalar(value: Default | None) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{text.string(value)}.into()" if isinstance(value, str) else repr(value)


def default_of(field: RecordField, scope: Scope) -> str:
    held, default = field.type, field.default
    if field.is_list:
        return "support::Vec::new()"
    if isinstance(held, Record):
        return f"{scope.type_of(held)}::new()"
    if isinstance(held, str):
        return "support::String::new()" if default == "" else scalar(default)
    members = [default] if isinstance(default, Member) else default
    assert isinstance(members, list)
    if len(members) > 1:
        return f"{scope.type_of(held)}::of({field.default_bits:#x})"
    return f"{scope.type_of(held)}::{variant(members[0]) if members else 'EMPTY'}"


def each(field: RecordField, place: str, convert: str, *, can_refuse: bool) -> str:
    """Applies `convert` to a field, or to each item of a list.

    In `convert`, `{value}` stands for a value that is `Copy`, `{reference}` for a reference to it
    and `{receiver}` for what a method is called on.
    """
    ask = "?" * can_refuse
    if not field.is_list:
        return convert.format(value=place, reference=f"&{place}", receiver=place) + ask
    one = convert.format(value="*item", reference="item", receiver="item")
    closure = one.removesuffix("(item)") if one.endswith("(item)") else f"|item| {one}"
    return f"support::{'try_each' if can_refuse else 'each'}(&{place}, {closure}){ask}"


def record_view(record: Record, scope: Scope, *, is_bound: bool) -> RecordView:
    fields = record.own_fields
    views = [
        FieldView(field_name(f.name), snake(f.name), _field_type(f, scope), _doc(f)) for f in fields
    ]
    pairs = list(zip(fields, views, strict=True))
    has_floats = any(isinstance(field.default, float) and field.default % 1 for field in fields)
    allowed = ["approx_constant", "excessive_precision"] * has_floats
    allowed += ["too_many_arguments"] * (sum(field.required for field in fields) > 7)
    return RecordView(
        name=identifier(record.name),
        doc=text.doc(record.doc or f"A record of `{record.runtime}`."),
        is_copy=not record.allocates,
        fields=views,
        parameters=", ".join(f"{view.name}: {view.type}" for f, view in pairs if f.required),
        initial=[v.name if f.required else f"{v.name}: {default_of(f, scope)}" for f, v in pairs],
        allowed=allowed,
        binding=_binding(record, scope) if is_bound else None,
    )


def _doc(field: RecordField) -> list[str]:
    return text.doc(field.doc or f"Its `{field.name}`.")


def _field_type(field: RecordField, scope: Scope) -> str:
    held = field.type
    if isinstance(held, str):
        name = "support::String" if held == "string" else held
    else:
        name = scope.type_of(held)
    return f"support::Vec<{name}>" if field.is_list else name


def _binding(record: Record, scope: Scope) -> RecordBinding:
    fields = record.own_fields
    to_native = [f"{identifier(field.name)}: {_to_native(field)}" for field in fields]
    return RecordBinding(
        scope.path(record.natives["rust"].type),
        to_native if has_to_native(record) else [],
        record.is_partly_native("rust"),
        [f"{field_name(field.name)}: {_from_native(field, scope)}" for field in fields],
    )


def _to_native(field: RecordField) -> str:
    place, held = f"self.{field_name(field.name)}", field.type
    if isinstance(held, str):
        return f"{place}.clone()" if field.allocates else place
    method = "to_native" if "rust" in held.natives else "value"
    return each(field, place, f"{{receiver}}.{method}()", can_refuse=held.is_partly_native("rust"))


def _from_native(field: RecordField, scope: Scope) -> str:
    place, held = f"native.{identifier(field.name)}", field.type
    if isinstance(held, str):
        return f"{place}.clone()" if field.allocates else place
    if isinstance(held, Record):
        convert = f"{scope.type_of(held)}::from_native({{reference}})"
    else:
        convert = End(held, form_within("native", held, "rust"), scope).checked("{value}")
    return each(field, place, convert, can_refuse=True)
