"""Records: their structs, and how a function fills one from another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.languages.c.functions import FunctionView
from enumbridge.languages.c.names import Names, field_name
from enumbridge.languages.c.spelling import Spelling, inside, leaves, part_name
from enumbridge.model.records import Record, RecordField
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import Step, default_of, has_opaque_fields
from enumbridge.plan.values import field_type


class Filling(NamedTuple):
    """Fills `target` with `value`, or from the out-parameter of `call`, which can refuse."""

    target: str
    value: str = ""
    call: str = ""
    """The start of the call, such as `to_npu(value->type`. The template adds `, &item)`."""
    temporary: str = ""
    """The declaration of `item`."""
    refusal: Sequence[str] = ("return false;",)
    lengths: tuple[str, str] | None = None
    """For a list: where its length is, and where it goes. The item's index is `i`."""
    note: str = ""


class RecordView:
    def __init__(self, record: Record, plan: Plan, names: Names) -> None:
        self.record, self.plan, self.names, self.spell = record, plan, names, Spelling(names)
        self.type = names.type(record)
        self.bindings = list(self._bindings()) if plan.is_bound(record) else []

    def _bindings(self) -> Iterator[FunctionView]:
        there, back = self.plan.binding(self.record)
        for function in (back,) if has_opaque_fields(self.record) else (there, back):
            # Both have an out-parameter, even where `to_native` cannot refuse.
            name = f"{self.type}_{function.mapping.name}"
            yield FunctionView(function._replace(shape="status"), self.names, name)

    def declare(self, field: RecordField) -> str:
        return self.spell.declare(
            field_type(field, "mirror", self.plan.output), field_name(field.name)
        )

    def parameters(self) -> str:
        return ", ".join(self.declare(field) for field in self.record.own_fields if field.required)

    def defaults(self) -> Iterator[str]:
        for field in self.record.own_fields:
            place = f"result_.{field_name(field.name)}"
            if field.required:
                yield f"{place} = {field_name(field.name)};"
            else:
                yield from self.spell.assignments(
                    place, default_of(field, "mirror", self.plan.output)
                )


def fillings(view: FunctionView) -> Iterator[Filling]:
    for step in view.function.steps:
        target = f"{view.result}.{part_name(view.function.gives, step.target.name)}"
        if step.kind == "call":
            yield Filling(target, f"{view.spell.users(step.via)}({view.parameter})", note=step.note)
        elif step.source:
            source = inside(view.input, part_name(view.function.takes, step.source.name))
            yield _from_field(step, source, target, view)
        elif step.default:
            yield from (
                Filling(at, view.spell.value(one)) for at, one in leaves(target, step.default)
            )


def _from_field(step: Step, source: str, target: str, view: FunctionView) -> Filling:
    names, filling = view.spell.names, Filling(target, source, note=step.note)
    if step.target.is_list:
        lengths = f"{source}_count", f"{target}_count"
        filling = Filling(f"{target}[i]", f"{source}[i]", lengths=lengths, note=step.note)
    if step.kind == "copy":
        return filling
    if step.kind == "cast":
        return filling._replace(value=f"({view.spell.type(step.target_type)}){filling.value}")
    if step.kind == "bind":
        name, by_pointer = f"{names.type(step.held)}_{step.via}", isinstance(step.held, Record)
        temporary = view.spell.declare(step.target_type, "item")
        gives_through_pointer = by_pointer or step.target_type.kind == "fields"
    else:
        via = FunctionView(names.plan.functions[step.via], names)
        name, by_pointer, gives_through_pointer = via.name, via.by_pointer, False
        temporary = via.spell.declare(via.function.gives, "item")
    call = f"{name}({'&' if by_pointer else ''}{filling.value}"
    if step.refusal:
        filling = filling._replace(refusal=view.statements(step.refusal))
    elif not gives_through_pointer:
        return filling._replace(value=f"{call})")
    return filling._replace(call=call, temporary=temporary)
