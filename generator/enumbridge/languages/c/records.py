"""Records, their bindings and their mappings, as moves from one field to another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.c.functions import FunctionView
from enumbridge.languages.c.names import Names, field_name
from enumbridge.languages.c.spelling import Spelling, inside, leaves, part_name
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record, RecordField
from enumbridge.plan.cases.records import has_opaque_fields
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import Step, Steps, default_of
from enumbridge.plan.values import field_type, type_of


class Move(NamedTuple):
    """Fills `target` with `value`, or from the out-parameter of `call`, which can refuse."""

    target: str
    value: str = ""
    call: str = ""
    """Up to the out-parameter."""
    temporary: str = ""
    """The declaration of that parameter's variable, `item`."""
    refusal: tuple[str, ...] = ("return false;",)
    lengths: tuple[str, str] | None = None
    """For a list: where its length is, and where it goes. The item's index is `i`."""
    note: str = ""


class RecordView:
    def __init__(self, record: Record, plan: Plan, names: Names) -> None:
        self.record, self.plan, self.names, self.c = record, plan, names, Spelling(names)
        self.type = names.type(record)
        self.native = self.c.type(type_of(record, "native")) if plan.is_bound(record) else ""
        self.has_to_native = not has_opaque_fields(record)

    def declare(self, field: RecordField) -> str:
        return self.c.declare(field_type(field, "mirror", self.plan.output), field_name(field.name))

    def parameters(self) -> str:
        return ", ".join(self.declare(field) for field in self.record.own_fields if field.required)

    def defaults(self) -> Iterator[str]:
        for field in self.record.own_fields:
            place = f"result_.{field_name(field.name)}"
            if field.required:
                yield f"{place} = {field_name(field.name)};"
            else:
                yield from self.c.assignments(place, default_of(field, "mirror", self.plan.output))

    def moves(self, *, inward: bool) -> Iterator[Move]:
        for field in self.record.own_fields:
            ours, theirs = field_name(field.name), field.name
            source, target = (
                f"value->{theirs if inward else ours}",
                f"result.{ours if inward else theirs}",
            )
            held = field.type
            if isinstance(held, str):
                yield Move(target, source)
                continue
            type = field_type(field, "mirror" if inward else "native", self.plan.output)
            other = "native" if self.plan.is_bound(held) else "value"
            call = f"{self.names.type(held)}_{'from' if inward else 'to'}_{other}("
            call += "&" * isinstance(held, Record) + source
            if inward or self._has_out(held):
                yield Move(target, call=call, temporary=self.c.declare(type, "item"))
            else:
                yield Move(target, f"{call})")

    def _has_out(self, held: Enum | Record) -> bool:
        """Whether the way from the generated type to upstream's can refuse."""
        if isinstance(held, Enum) and self.plan.is_bound(held):
            return self.plan.binding(held).to_native.shape == "status"
        return isinstance(held, Record) or bool(held.fields)


def mapping_moves(view: FunctionView, plan: Plan, names: Names) -> Iterator[Move]:
    assert isinstance(view.body, Steps)
    for step in view.body.steps:
        target = f"{view.result}.{part_name(view.function.gives, step.target.name)}"
        if step.kind == "call":
            yield Move(target, f"{view.c.users(step.via)}({view.parameter})", note=step.note)
        elif step.source:
            yield _move(step, target, view, plan, names)
        elif step.default:
            yield from (Move(at, view.c.value(one)) for at, one in leaves(target, step.default))


def _move(step: Step, target: str, view: FunctionView, plan: Plan, names: Names) -> Move:
    assert step.source
    source = inside(view.input, part_name(view.function.takes, step.source.name))
    move = Move(target, source, note=step.note)
    if step.target.is_list:
        lengths = f"{source}_count", f"{target}_count"
        move = Move(f"{target}[i]", f"{source}[i]", lengths=lengths, note=step.note)
    if step.kind == "cast":
        return move._replace(value=f"({view.c.type(step.target_type)}){move.value}")
    if step.kind == "copy":
        return move
    via = FunctionView(plan.functions[step.via], names)
    call = f"{via.name}({'&' * via.by_pointer}{move.value}"
    if step.refusal is None:
        return move._replace(value=f"{call})")
    refusal = tuple(view.statements(step.refusal))
    return move._replace(
        call=call, temporary=via.c.declare(via.function.gives, "item"), refusal=refusal
    )
