"""The fields of records: their declarations, and the expressions that fill them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.names import field_name, identifier
from enumbridge.languages.rust.refusals import Refusals
from enumbridge.languages.rust.signatures import Signature
from enumbridge.languages.rust.spelling import Spelling
from enumbridge.model.records import OPAQUE, Record, RecordField
from enumbridge.naming import snake
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Step, default_of, has_opaque_fields
from enumbridge.plan.values import field_type

Conversion = Callable[[str, str], str]
"""Gives an expression for one value, from that value and from a reference to it."""


class FieldView(NamedTuple):
    name: str
    plain_name: str
    """Without the underscore that a keyword gets."""
    type: str
    doc: list[str]
    default: str
    """Empty for a required field."""


class RecordView:
    def __init__(self, record: Record, spell: Spelling) -> None:
        self.declared, self.name = record, identifier(record.name)
        self.doc = literals.doc(record.doc or f"A record of `{record.runtime}`.")
        self.fields = [_field_view(field, spell) for field in record.own_fields]
        self.required = [field for field in self.fields if not field.default]
        self.skip = spell.skip_long([record.name, *(f.name + f.type for f in self.fields)])
        self.native = ""
        if spell.plan.is_bound(record):
            self.native = spell.path(record.natives["rust"].type)
            self.has_to_native = not has_opaque_fields(record)
            there, back = spell.plan.binding(record)
            self.to_native, self.from_native = _bound(there, spell), _bound(back, spell)


def _field_view(field: RecordField, spell: Spelling) -> FieldView:
    return FieldView(
        field_name(field.name),
        snake(field.name),
        spell.type(field_type(field, "mirror", spell.plan.output), owned=True),
        literals.doc(field.doc or f"Its `{field.name}`."),
        _default(field, spell),
    )


def _default(field: RecordField, spell: Spelling) -> str:
    if field.required:
        return ""
    if isinstance(field.type, Record) and not field.is_list:
        return f"{spell.mirror(field.type)}::new()"
    return spell.value(default_of(field, "mirror", spell.plan.output), owned=True)


def _bound(function: Function, spell: Spelling) -> list[tuple[str, str]]:
    """Each field of the result of `to_native` or `from_native`, and its value."""
    is_outward, filled = function.gives.kind == "native", []
    for step in function.steps:
        field, whole = step.target, "self" if is_outward else "native"
        value = f"{whole}.{field_name(field.name, is_native=not is_outward)}"
        if step.kind == "bind":
            convert = partial(_through_binding, step, spell)
            value = _each(field, value, convert, spell, can_refuse=bool(step.refusal))
        elif field.allocates:
            value += ".clone()"
        name = field_name(field.name, is_native=is_outward)
        filled.append((name, f"{value}?" if step.refusal else value))
    return filled


def _through_binding(step: Step, spell: Spelling, value: str, reference: str) -> str:
    held = step.held
    if step.via in ("to_native", "to_value"):
        return f"{value.removeprefix('*')}.{'value' if step.via == 'to_value' else step.via}()"
    if isinstance(held, Record) or step.via == "from_native":
        return (
            f"{spell.mirror(held)}::from_native({reference if isinstance(held, Record) else value})"
        )
    raw = f"{value} as i128" if held.has_numbers else value
    return f"{spell.mirror(held)}::from_raw({raw})"


def _each(
    field: RecordField, place: str, convert: Conversion, spell: Spelling, *, can_refuse: bool
) -> str:
    if not field.is_list:
        return convert(place, f"&{place}")
    one = convert("*item", "item")
    closure = one.removesuffix("(item)") if one.endswith("(item)") else f"|item| {one}"
    collected = f"::<{spell.prelude('Result')}<_, _>>" if can_refuse else ""
    return f"{place}.iter().map({closure}).collect{collected}()"


def step_value(step: Step, refusals: Refusals, local_names: dict[str, str]) -> str:
    signature, spell = refusals.signature, refusals.spell
    takes, field, refusal = signature.function.takes, step.source, step.refusal
    source = local_names["item"] if takes.is_list else signature.given
    if step.kind == "call":
        is_borrowed = takes.is_list or signature.by_reference
        return f"{spell.path(step.via)}({'' if is_borrowed else '&'}{source})"
    if field is None:
        return spell.value(step.default, owned=True) if step.default else "Default::default()"
    place = f"{source}.{field_name(field.name, is_native=takes.kind == 'native')}"
    is_record = isinstance(field.type, Record)
    if step.kind == "copy":
        needs_clone = is_record or field.type == OPAQUE or field.allocates
        return f"{place}.clone()" if needs_clone else place
    if step.kind == "cast":
        return _each(
            field, place, lambda v, _: f"{v} as {step.target.type}", spell, can_refuse=False
        )
    via = Signature(spell.plan.functions[step.via], signature.outer)
    path = f"self::{via.path}" if via.path in (signature.given, *local_names.values()) else via.path

    def convert(value: str, reference: str) -> str:
        moved = f"{value.removeprefix('*')}.clone()" if is_record else value
        return f"{path}({reference if via.by_reference else moved})"

    converted = _each(field, place, convert, spell, can_refuse=bool(refusal))
    if refusal is None:
        return converted
    if refusal.style == "optional" or (refusal.style == "result" and refusal.subject):
        return converted + (".ok()?" if refusal.style == "optional" else "?")
    error = local_names["error"] if refusal.subject else "_"
    refused = refusals.expression(refusal, error=error)
    leaving = refused if refusal.style == "macro" else f"return {refused}"
    return f"match {converted} {{ Ok(field) => field, Err({error}) => {leaving} }}"
