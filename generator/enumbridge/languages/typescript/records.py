"""Records: their fields, and how a function fills one from another."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from enumbridge.languages.typescript.numbers import cast
from enumbridge.languages.typescript.spelling import Spelling
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import camel, lower_camel
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Step, default_of, has_opaque_fields
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import field_type


class RecordView:
    def __init__(self, record: Record, spell: Spelling) -> None:
        self.record, self.spell = record, spell
        self.name = spell.names.type_name(record)
        self.has_to_native = not has_opaque_fields(record)

    def type(self, field: RecordField) -> str:
        return self.spell.readonly(field_type(field, "mirror", self.spell.output))

    def default(self, field: RecordField) -> str:
        return self.spell.value(default_of(field, "mirror", self.spell.output))


class Filling(NamedTuple):
    """One field of a result. If it can be refused, it is first kept in the variable `local`."""

    key: str
    expression: str
    note: str = ""
    refusal: str = ""
    local: str = ""
    item_type: str = ""
    """Of a list that can be refused."""


def fillings(
    function: Function, whole: str, spell: Spelling, refuse: Callable[[Refusal], str]
) -> Iterator[Filling]:
    """`whole` is the source record."""
    for step in function.steps:
        key = spell.key(function.gives, step.target.name)
        if step.kind == "call":
            yield Filling(key, f"{spell.foreign(step.via)}({whole})", step.note)
        elif step.source:
            given = f"{whole}.{spell.key(function.takes, step.source.name)}"
            refusal = refuse(step.refusal) if step.refusal else ""
            filling = Filling(key, _converted(step, given, spell), step.note, refusal)
            if refusal:
                item_type = spell.type(step.target_type.item) if step.target.is_list else ""
                local = spell.imports.local(f"mapped{camel(key)}")
                filling = filling._replace(local=local, item_type=item_type)
            yield filling
        elif step.default:
            yield Filling(key, spell.value(step.default), step.note)


def _converted(step: Step, field: str, spell: Spelling) -> str:
    if not step.target.is_list:
        return _changed(step, field, spell)
    item = _changed(step, "part", spell)
    return f"[...{field}]" if item == "part" else f"{field}.map((part) => {item})"


def _changed(step: Step, value: str, spell: Spelling) -> str:
    if step.kind == "cast" and step.source_type:
        return cast(value, step.source_type, step.target_type, is_lossy=step.is_lossy)
    if step.kind == "bind":
        return f"{spell.generated(step.held)}.{lower_camel(step.via)}({value})"
    if step.kind == "convert":
        via = spell.names.plan.functions[step.via]
        return f"{spell.callee(via)}{'.get' if via.signature.constant else ''}({value})"
    return value
