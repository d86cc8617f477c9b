"""A record as the text of its dataclass."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.python.layout import call, comprehension, prefixed
from enumbridge.languages.python.literals import docstring
from enumbridge.languages.python.names import builder_method
from enumbridge.languages.python.spelling import Speller
from enumbridge.model.records import Record, RecordField
from enumbridge.plan.records import default_of
from enumbridge.plan.values import Named, Plain, Struct, Type, field_type


class FieldView(NamedTuple):
    name: str
    type: str
    default: str
    builder: str
    doc: str


class NativeView(NamedTuple):
    type: str
    built: str
    parameter: str
    read: str


class RecordView(NamedTuple):
    name: str
    doc: str
    fields: list[FieldView]
    native: NativeView | None


def record_view(record: Record, speller: Speller) -> RecordView:
    names = speller.names
    identifiers, has_builders = names.fields(record), "records" in names.plan.parts
    fields = [
        FieldView(
            identifiers[field.name],
            speller.type(field_type(field, "mirror", names.output)),
            "" if field.required else _default(field, speller),
            builder_method(field.name) if has_builders else "",
            field.doc and docstring(field.doc),
        )
        for field in record.own_fields
    ]
    doc = docstring(record.doc or f"The record `{record.full_name}`.")
    native = _native_view(record, speller) if names.plan.is_bound(record) else None
    return RecordView(names.class_name(record), doc, fields, native)


def each(field: RecordField, value: str, pattern: str, speller: Speller) -> str:
    """Puts a field's value, or each element of its list, in place of the pattern's `{}`."""
    if not field.is_list:
        return pattern.replace("{}", value)
    item = speller.names.local("item", value.partition(".")[0].partition("[")[0])
    if pattern == "{}":
        return f"list({value})"
    return comprehension(pattern.replace("{}", item), f"for {item} in {value}")


def _default(field: RecordField, speller: Speller) -> str:
    if field.is_list:
        return call("dataclasses.field", ["default_factory=list"])
    names, default = speller.names, default_of(field, "mirror", speller.names.output)
    text = f"{speller.type(default.type)}()" if isinstance(default, Struct) else ""
    text = text or speller.value(default)
    is_near = isinstance(default, Named) and default.type.enum.runtime == speller.runtime
    if isinstance(default, Plain) or (is_near and names.is_package):
        return text
    # The other runtime may not have finished loading.
    return call("dataclasses.field", [f"default_factory=lambda: {text}"])


def _native_view(record: Record, speller: Speller) -> NativeView:
    names, native = speller.names, Type("native", record)
    ours, theirs, parameter = names.fields(record), speller.keys(native), names.local("native")
    sent, received = {}, []
    for field in record.own_fields:
        held, outward, inward = field.type, "{}", "{}"
        if not isinstance(held, str):
            is_bound = bool(names.output.native(held))
            outward = "{}.to_native()" if is_bound else "{}.value"
            inward = f"{speller.declared(held)}{'.from_native' * is_bound}({{}})"
        sent[field.name] = each(field, f"self.{ours[field.name]}", outward, speller)
        value = each(field, speller.read(parameter, theirs[field.name]), inward, speller)
        received.append(prefixed(f"{ours[field.name]}=", value))
    built = speller.built(native, sent)
    return NativeView(speller.type(native), built, parameter, call("cls", received))
