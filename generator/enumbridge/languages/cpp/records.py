"""Records: their structs, and the functions that fill one from another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp.functions import FunctionView, Statement
from enumbridge.languages.cpp.names import enumerator, field_name, safe, setter
from enumbridge.languages.cpp.spelling import Spelling, part_name
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import snake
from enumbridge.plan.records import Step, default_of
from enumbridge.plan.values import Cast, Items, Struct, Value, field_type


class FieldView(NamedTuple):
    name: str
    type: str
    default: str
    """Empty for a required field."""
    setter: str
    parameter: str
    taken: str
    """The parameter, moved if that is cheaper."""
    doc: str


class RecordView:
    def __init__(self, record: Record, spell: Spelling) -> None:
        names = spell.names
        self.namespace = f"{names.package}::{names.namespaces[record.runtime]}"
        self.name, self.type, self.doc = safe(record.name), names.mirror(record), record.doc
        self.fields = [_field_view(field, spell) for field in record.own_fields]
        self.required = [field for field in self.fields if not field.default]
        self.constexpr = "" if record.allocates else "constexpr "


def _field_view(field: RecordField, spell: Spelling) -> FieldView:
    output, parameter = spell.names.plan.output, f"new_{snake(field.name)}"
    return FieldView(
        field_name(field.name),
        spell.field_type(field_type(field, "mirror", output)),
        "" if field.required else _initialiser(default_of(field, "mirror", output), spell),
        setter(field.name),
        parameter,
        f"std::move({parameter})" if field.allocates else parameter,
        field.doc,
    )


def _initialiser(default: Value, spell: Spelling) -> str:
    if isinstance(default, Cast):
        flags = (flag for flag in default.type.enum.members if flag.bits & default.number)
        return " | ".join(f"{spell.type(default.type)}::{enumerator(f)}" for f in flags) or "{}"
    return "{}" if isinstance(default, Struct) else spell.value(default)


class Filling(NamedTuple):
    field: str
    expression: str
    note: str = ""
    items: str = ""
    """The list that is converted, where `expression` works on each item."""
    refusal: list[Statement] | None = None
    """Where there is one, `expression` is an optional, which is kept in `local`."""
    local: str = ""
    is_argument: bool = False
    """The field is given to the constructor."""

    @property
    def result(self) -> str:
        return f"*{self.local}" if self.refusal else self.expression


def fillings(view: FunctionView) -> Iterator[Filling]:
    takes, gives = view.function.takes, view.function.gives
    whole = view.local("source") if takes.is_list else view.parameter
    for step in view.function.steps:
        field = part_name(gives, step.target.name)
        if step.kind == "default":
            # A generated struct starts with its defaults.
            if step.default and gives.kind == "native":
                yield from _native_default(field, step.default, view.spell)
            continue
        given = f"{whole}.{part_name(takes, step.source.name)}" if step.source else whole
        yield Filling(
            field,
            _converted(step, view.local("item") if step.changes_items else given, view),
            step.note,
            given if step.changes_items else "",
            view.statements(step.refusal) if step.refusal else None,
            view.local(f"new_{snake(step.target.name)}"),
            step.target.required and gives.kind == "mirror",
        )


def _converted(step: Step, given: str, view: FunctionView) -> str:
    spell, names, end = view.spell, view.names, step.target_type.item
    if step.kind in ("copy", "call"):
        return f"{spell.users(step.via)}({given})" if step.via else given
    if step.kind == "cast":
        return f"static_cast<{spell.type(end)}>({given})"
    if step.kind == "convert":
        via = FunctionView(names.plan.functions[step.via], names)
        is_near = view.is_drop_in and via.namespace == view.namespace
        return f"{via.name if is_near else via.path}({given})"
    of_type = f"<{spell.type(end)}>" if end.kind == "mirror" else ""
    return f"::{names.package}::{step.via}{of_type}({given})"


def _native_default(path: str, default: Value, spell: Spelling) -> Iterator[Filling]:
    if isinstance(default, Struct) and isinstance(default.type.declared, Record):
        for part in default.parts:
            yield from _native_default(f"{path}.{part.name}", part.value, spell)
    elif isinstance(default, Struct) and default.type.kind == "native":
        for part in default.parts:
            cast = f"static_cast<decltype({spell.type(default.type)}::{part.name})>"
            yield Filling(f"{path}.{part.name}", f"{cast}({spell.value(part.value)})")
    elif not isinstance(default, Items):
        yield Filling(path, spell.value(default))
