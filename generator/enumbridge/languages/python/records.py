"""A record as the text of its dataclass."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.python.layout import call, comprehension, prefixed
from enumbridge.languages.python.literals import docstring
from enumbridge.languages.python.names import builder_method
from enumbridge.languages.python.spelling import Spelling
from enumbridge.model.records import Record, RecordField
from enumbridge.plan.records import Step, default_of
from enumbridge.plan.values import Named, Plain, Struct, field_type

_BINDINGS = {
    "to_native": "{}.to_native()",
    "to_value": "{}.value",
    "from_native": "{type}.from_native({})",
    "from_value": "{type}({})",
}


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


def record_view(record: Record, spell: Spelling) -> RecordView:
    names = spell.names
    identifiers, has_builders = names.fields(record), "records" in names.plan.parts
    fields = [
        FieldView(
            identifiers[field.name],
            spell.type(field_type(field, "mirror", names.output)),
            "" if field.required else _default(field, spell),
            builder_method(field.name) if has_builders else "",
            field.doc and docstring(field.doc),
        )
        for field in record.own_fields
    ]
    doc = docstring(record.doc or f"The record `{record.full_name}`.")
    native = _native_view(record, spell) if names.plan.is_bound(record) else None
    return RecordView(names.class_name(record), doc, fields, native)


def each(field: RecordField, value: str, pattern: str, spell: Spelling) -> str:
    """Puts a field's value, or each element of its list, in place of the pattern's `{}`."""
    if not field.is_list:
        return pattern.replace("{}", value)
    item = spell.names.local("item", value.partition(".")[0].partition("[")[0])
    if pattern == "{}":
        return f"list({value})"
    return comprehension(pattern.replace("{}", item), f"for {item} in {value}")


def _default(field: RecordField, spell: Spelling) -> str:
    if field.is_list:
        return call("dataclasses.field", ["default_factory=list"])
    names, default = spell.names, default_of(field, "mirror", spell.names.output)
    text = f"{spell.type(default.type)}()" if isinstance(default, Struct) else ""
    text = text or spell.value(default)
    is_near = isinstance(default, Named) and default.type.enum.runtime == spell.runtime
    if isinstance(default, Plain) or (is_near and names.is_package):
        return text
    # The other runtime may not have finished loading.
    return call("dataclasses.field", [f"default_factory=lambda: {text}"])


def _native_view(record: Record, spell: Spelling) -> NativeView:
    names, (there, back) = spell.names, spell.names.plan.binding(record)
    native, parameter = there.gives, names.local("native")
    ours, theirs = names.fields(record), spell.keys(native)
    sent, received = {}, []
    for outward, inward in zip(there.steps, back.steps, strict=True):
        field, name = outward.target, outward.target.name
        sent[name] = each(field, f"self.{ours[name]}", _bound(outward, spell), spell)
        value = each(field, spell.read(parameter, theirs[name]), _bound(inward, spell), spell)
        received.append(prefixed(f"{ours[name]}=", value))
    built = spell.built(native, sent)
    return NativeView(spell.type(native), built, parameter, call("cls", received))


def _bound(step: Step, spell: Spelling) -> str:
    """The pattern that takes one field across the binding."""
    if step.kind == "copy":
        return "{}"
    return _BINDINGS[step.via].replace("{type}", spell.declared(step.held))
