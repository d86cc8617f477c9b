"""Records: their fields, and how a method fills one from another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.languages.java.functions import FunctionView
from enumbridge.languages.java.literals import BOXES, OPTIONALS, cast
from enumbridge.languages.java.names import field_name, function_name, setter_name
from enumbridge.languages.java.spelling import Spelling
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import distinct
from enumbridge.plan.records import Step, default_of
from enumbridge.plan.values import Type, field_type


class FieldView(NamedTuple):
    name: str
    type: str
    doc: str = ""
    setter: str = ""
    default: str = ""
    """Empty if a new record must be given it."""
    is_list: bool = False
    scalar: str = ""
    """The spec's name of its type, if that is one scalar."""

    @property
    def parameter(self) -> str:
        return f"{self.type} {self.name}"

    @property
    def is_primitive(self) -> bool:
        return self.type in BOXES


class RecordView:
    def __init__(self, record: Record, spell: Spelling) -> None:
        self.name, self.doc = spell.names.of(record).simple, record.doc
        self.fields = [_field_view(field, spell) for field in record.own_fields]
        self.required = [field for field in self.fields if not field.default]


def _field_view(field: RecordField, spell: Spelling) -> FieldView:
    output = spell.plan.output
    return FieldView(
        field_name(field.name),
        spell.type(field_type(field, "mirror", output)),
        field.doc,
        setter_name(field.name),
        "" if field.required else spell.value(default_of(field, "mirror", output)),
        field.is_list,
        field.type if isinstance(field.type, str) and not field.is_list else "",
    )


def fields_of_row(spell: Spelling, columns: Mapping[str, Type]) -> list[FieldView]:
    return [
        FieldView(field_name(name), spell.type(type), scalar=type.name)
        for name, type in columns.items()
    ]


class Filling(NamedTuple):
    """How one field of a record is worked out."""

    step: Step
    name: str
    """Of the variable that gets the field's value."""
    each: str
    """For a list that is filled item by item: the source's list."""
    given: str
    """The expression of the value or of one item. It is an optional if the step can refuse."""
    present: str
    """The value in that optional."""


class StepsBody:
    def __init__(self, method: FunctionView) -> None:
        steps = method.function.steps
        self.spell = method.spell
        wanted = ["source", "results", "item", "converted"]
        wanted += [field_name(step.target.name) for step in steps]
        source, self.results, self.item, self.converted, *own = distinct(wanted, [method.parameter])
        self.source = source if method.function.takes.is_list else method.parameter
        self.fillings = [self._filling(*pair) for pair in zip(steps, own, strict=True)]

    def _filling(self, step: Step, name: str) -> Filling:
        spell, wanted = self.spell, step.target_type
        field = f"{self.source}.{field_name(step.source.name)}()" if step.source else ""
        each = field if step.changes_items else ""
        given = self.item if each else field
        if step.kind == "cast" and step.source_type:
            given = cast(given, step.source_type.name, wanted.name)
        elif step.kind == "convert":
            via = spell.plan.functions[step.via]
            owner = spell.names.holder(via).owner
            prefix = "" if owner == spell.own else f"{spell.use(owner)}."
            given = f"{prefix}{function_name(via)}({given})"
        elif step.kind == "call":
            given = f"{spell.static(step.via)}({self.source})"
        elif step.default:
            given = spell.value(step.default)
        getter = OPTIONALS.get(spell.type(wanted.item), "").replace("Optional", "As")
        return Filling(step, name, each, given, f"{self.converted if each else name}.get{getter}()")

    @property
    def arguments(self) -> list[tuple[str, Filling]]:
        """Of the result's constructor. A value that cannot be refused needs no variable."""
        return [
            (one.name if one.each else one.present if one.step.refusal else one.given, one)
            for one in self.fillings
        ]
