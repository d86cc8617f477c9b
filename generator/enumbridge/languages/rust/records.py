"""The fields of records: their declarations, and the expressions that fill them."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.names import field_name
from enumbridge.languages.rust.refusals import Refusals
from enumbridge.languages.rust.signatures import Signature
from enumbridge.languages.rust.spelling import Scope
from enumbridge.model.records import OPAQUE, Record, RecordField
from enumbridge.naming import snake
from enumbridge.plan.records import Step, default_of
from enumbridge.plan.values import field_type

Conversion = Callable[[str, str], str]
"""Gives an expression for one value, from that value and from a reference to it."""


class FieldView(NamedTuple):
    name: str
    plain_name: str
    """Without the underscore that a keyword gets."""
    native_name: str
    type: str
    doc: list[str]
    default: str
    """Empty for a required field."""
    to_native: str
    from_native: str


def field_views(record: Record, scope: Scope) -> list[FieldView]:
    return [
        FieldView(
            field_name(field.name),
            snake(field.name),
            field_name(field.name, is_native=True),
            scope.type(field_type(field, "mirror", scope.plan.output), owned=True),
            text.doc(field.doc or f"Its `{field.name}`."),
            _default(field, scope),
            *_binding(field, scope),
        )
        for field in record.own_fields
    ]


def _default(field: RecordField, scope: Scope) -> str:
    if field.required:
        return ""
    if isinstance(field.type, Record) and not field.is_list:
        return f"{scope.mirror(field.type)}::new()"
    return scope.value(default_of(field, "mirror", scope.plan.output), owned=True)


def _binding(field: RecordField, scope: Scope) -> tuple[str, str]:
    """The field in `to_native` and in `from_native`."""
    held, clone = field.type, ".clone()" * field.allocates
    ours = f"self.{field_name(field.name)}"
    theirs = f"native.{field_name(field.name, is_native=True)}"
    if isinstance(held, str):
        return ours + clone, theirs + clone
    is_bound, mirror = "rust" in held.natives, scope.mirror(held)

    def there(value: str, _: str) -> str:
        return f"{value.removeprefix('*')}.{'to_native' if is_bound else 'value'}()"

    def back(value: str, reference: str) -> str:
        if isinstance(held, Record) or is_bound:
            return f"{mirror}::from_native({reference if isinstance(held, Record) else value})"
        return f"{mirror}::from_raw({value}{' as i128' * (held.kind in ('int', 'flags'))})"

    is_partial = held.is_partly_native("rust")
    return (
        _each(field, ours, there, scope, can_refuse=is_partial) + "?" * is_partial,
        _each(field, theirs, back, scope, can_refuse=True) + "?",
    )


def _each(
    field: RecordField, place: str, convert: Conversion, scope: Scope, *, can_refuse: bool
) -> str:
    if not field.is_list:
        return convert(place, f"&{place}")
    one = convert("*item", "item")
    closure = one.removesuffix("(item)") if one.endswith("(item)") else f"|item| {one}"
    collected = f"::<{scope.prelude('Result')}<_, _>>" * can_refuse
    return f"{place}.iter().map({closure}).collect{collected}()"


def step_value(step: Step, refusals: Refusals, local_names: dict[str, str]) -> str:
    signature, scope = refusals.signature, refusals.scope
    takes, field, refusal = signature.function.takes, step.source, step.refusal
    source = local_names["item"] if takes.is_list else signature.given
    if step.kind == "call":
        is_borrowed = takes.is_list or signature.by_reference
        return f"{scope.path(step.via)}({'&' * (not is_borrowed)}{source})"
    if field is None:
        return scope.value(step.default, owned=True) if step.default else "Default::default()"
    place = f"{source}.{field_name(field.name, is_native=takes.kind == 'native')}"
    is_record = isinstance(field.type, Record)
    if step.kind == "copy":
        return place + ".clone()" * (is_record or field.type == OPAQUE or field.allocates)
    if step.kind == "cast":
        return _each(
            field, place, lambda v, _: f"{v} as {step.target.type}", scope, can_refuse=False
        )
    via = Signature(scope.plan.functions[step.via], signature.outer)
    path = "self::" * (via.path in (signature.given, *local_names.values())) + via.path

    def convert(value: str, reference: str) -> str:
        moved = f"{value.removeprefix('*')}.clone()" if is_record else value
        return f"{path}({reference if via.by_reference else moved})"

    converted = _each(field, place, convert, scope, can_refuse=bool(refusal))
    if refusal is None:
        return converted
    if refusal.style == "optional" or (refusal.style == "result" and refusal.subject):
        return converted + (".ok()?" if refusal.style == "optional" else "?")
    error = local_names["error"] if refusal.subject else "_"
    leaving = "return " * (refusal.style != "macro") + refusals.expression(refusal, error=error)
    return f"match {converted} {{ Ok(field) => field, Err({error}) => {leaving} }}"
