"""Records: their fields, and how a method fills one from another."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from enumbridge.languages.csharp.names import tried
from enumbridge.languages.csharp.spelling import Spelling
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import camel
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Step, default_of
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Type, field_type


class FieldView(NamedTuple):
    name: str
    argument: str
    """Its name as a parameter of the constructor."""
    type: str
    is_list: bool = False
    setter: str = ""
    default: str = ""
    """Empty if a new record must be given it."""
    doc: str = ""


def field_view(name: str, type: Type, spell: Spelling) -> FieldView:
    names = spell.names
    return FieldView(names.field(name), names.argument(name), spell.type(type), type.is_list)


class RecordView:
    def __init__(self, record: Record, spell: Spelling) -> None:
        self.record, self.spell, self.name = record, spell, spell.names.type(record)
        self.fields = [self._field(field) for field in record.own_fields]
        self.required = [field for field in self.fields if not field.default]

    def _field(self, field: RecordField) -> FieldView:
        spell, output = self.spell, self.spell.output
        view = field_view(field.name, field_type(field, "mirror", output), spell)
        default = "" if field.required else spell.value(default_of(field, "mirror", output))
        return view._replace(setter=spell.names.setter(field.name), default=default, doc=field.doc)


class Filling(NamedTuple):
    name: str
    local: str
    read: str
    """The field's value or, in a loop, the item `i` of it."""
    convert: str = ""
    """The method that `read` is given to."""
    refusal: str = ""
    """What to do if `convert` returns false; empty if it returns the value."""
    item_type: str = ""
    length: str = ""
    """For a list that is filled in a loop."""
    array: str = ""
    """Upstream's array that the loop reads. It is tested for null first."""
    note: str = ""

    @property
    def converted(self) -> str:
        return f"{self.convert}({self.read})" if self.convert else self.read

    @property
    def result(self) -> str:
        return self.local if self.length or self.refusal else self.converted


def fillings(
    function: Function, source: str, spell: Spelling, refuse: Callable[[Refusal], str]
) -> list[Filling]:
    found = []
    for step in function.steps:
        if step.kind == "call":
            filling = Filling(step.target.name, "", source, spell.users(step.via))
        elif step.source:
            filling = _read(step, step.source, source, function, spell)
            filling = filling._replace(refusal=refuse(step.refusal) if step.refusal else "")
        elif step.default:
            filling = Filling(step.target.name, "", spell.value(step.default))
        else:
            continue
        found.append(filling._replace(note=step.note))
    return found


def _read(
    step: Step, field: RecordField, source: str, function: Function, spell: Spelling
) -> Filling:
    name, takes = step.target.name, function.takes
    read = f"{source}.{spell.field(takes, field.name)}"
    filling = Filling(name, f"new{spell.names.field(name)}", read, _method(step, function, spell))
    if step.kind == "copy" and takes.kind == function.gives.kind:
        return filling
    filling = filling._replace(item_type=spell.type(step.target_type.item))
    if field.is_list and takes.kind == "native":
        # In upstream's struct a list is an array.
        filling = filling._replace(read=f"{read}[i]", length=f"{read}.Length", array=read)
    elif field.is_list:
        filling = filling._replace(read=f"{read}[i]", length=f"{read}.Count")
    if step.kind == "cast":
        return filling._replace(read=_cast(filling, step, field))
    return filling


def _method(step: Step, function: Function, spell: Spelling) -> str:
    """The one that converts the field, if any does."""
    if step.kind == "bind":
        return f"{spell.companion(step.held)}.{tried(camel(step.via), bool(step.refusal))}"
    if step.kind != "convert":
        return ""
    names, via = spell.names, spell.plan.functions[step.via]
    owner = "" if names.home(via) == names.home(function) else f"{spell.own(*names.home(via))}."
    return owner + names.function(via)


def _cast(filling: Filling, step: Step, field: RecordField) -> str:
    read = filling.read
    cast = f"({filling.item_type}){read}"
    if step.target.type == "f32" and field.type in ("u64", "usize"):
        # .NET 8 casts a `ulong` through a double, which rounds twice, and a `long` directly.
        # Halving keeps the lowest bit, which decides how the result is rounded.
        halved = f"(float)(long)(({read} >> 1) | ({read} & 1))"
        cast = f"(long){read} >= 0 ? (float)(long){read} : {halved} * 2"
    return f"unchecked({cast})" if step.is_lossy else cast
