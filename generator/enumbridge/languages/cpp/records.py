"""Records: their structs, and the functions that fill one from another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp.functions import FunctionView, Statement
from enumbridge.languages.cpp.names import LANGUAGE, enumerator, field_name, setter
from enumbridge.languages.cpp.spelling import Spelling, part_name
from enumbridge.model.mappings import RecordMapping, Signature
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import snake
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Step, Steps, default_of
from enumbridge.plan.refusals import Refusal, Shape
from enumbridge.plan.values import Cast, Items, Struct, Type, Value, field_type, type_of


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


def field_views(record: Record, cpp: Spelling) -> list[FieldView]:
    return [_field_view(field, cpp) for field in record.own_fields]


def _field_view(field: RecordField, cpp: Spelling) -> FieldView:
    output, parameter = cpp.names.plan.output, f"new_{snake(field.name)}"
    return FieldView(
        field_name(field.name),
        cpp.field_type(field_type(field, "mirror", output)),
        "" if field.required else _initialiser(default_of(field, "mirror", output), cpp),
        setter(field.name),
        parameter,
        f"std::move({parameter})" if field.allocates else parameter,
        field.doc,
    )


def _initialiser(default: Value, cpp: Spelling) -> str:
    if isinstance(default, Cast):
        flags = (flag for flag in default.type.enum.members if flag.bits & default.number)
        return " | ".join(f"{cpp.type(default.type)}::{enumerator(f)}" for f in flags) or "{}"
    return "{}" if isinstance(default, Struct) else cpp.value(default)


def record_binding(record: Record, output: Output) -> Iterator[Function]:
    """`to_native` and `from_native`. Their steps convert through each field's own binding."""
    mapping = RecordMapping("", record, record, ())
    there = Signature("mirror", "native", False, False, name="to_native")
    for signature in (there, Signature("native", "mirror", True, True, name="from_native")):
        steps = []
        for field in record.own_fields:
            start, end = (field_type(field, form, output) for form in signature[:2])
            step = Step("copy" if start == end else "convert", field, end, field, start)
            held = end.declared
            can_refuse = held and (signature.can_refuse or held.is_partly_native(LANGUAGE))
            steps.append(step._replace(refusal=Refusal("optional")) if can_refuse else step)
        is_optional = signature.can_refuse or record.is_partly_native(LANGUAGE)
        takes, gives = type_of(record, signature.takes), type_of(record, signature.returns)
        shape: Shape = "optional" if is_optional else "plain"
        yield Function(mapping, signature, takes, gives, shape, Steps(tuple(steps)))


class Assignment(NamedTuple):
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


def assignments(view: FunctionView) -> Iterator[Assignment]:
    takes, gives = view.function.takes, view.function.gives
    whole = view.local("source") if takes.is_list else view.parameter
    assert isinstance(view.body, Steps)
    for step in view.body.steps:
        field = part_name(gives, step.target.name)
        if step.kind == "default":
            # A generated struct starts with its defaults.
            if step.default and gives.kind == "native":
                yield from _native_default(field, step.default, view.cpp)
            continue
        given = f"{whole}.{part_name(takes, step.source.name)}" if step.source else whole
        is_loop = step.target.is_list and step.kind in ("cast", "convert")
        yield Assignment(
            field,
            _converted(step, view.local("item") if is_loop else given, view),
            step.note,
            given if is_loop else "",
            view.statements(step.refusal) if step.refusal else None,
            view.local(f"new_{snake(step.target.name)}"),
            step.target.required and gives.kind == "mirror",
        )


def _converted(step: Step, given: str, view: FunctionView) -> str:
    cpp, names, end = view.cpp, view.names, step.target_type.item
    if step.kind in ("copy", "call"):
        return f"{cpp.users(step.via)}({given})" if step.via else given
    if step.kind == "cast":
        return f"static_cast<{cpp.type(end)}>({given})"
    if step.via:
        via = FunctionView(names.plan.functions[step.via], names)
        is_near = view.is_drop_in and via.namespace == view.namespace
        return f"{via.name if is_near else via.path}({given})"
    assert step.source_type
    return f"::{names.package}::{_binding_function(step.source_type, end, cpp)}({given})"


def _binding_function(start: Type, end: Type, cpp: Spelling) -> str:
    if end.kind == "mirror":
        return f"from_{'native' if start.kind == 'native' else 'value'}<{cpp.type(end)}>"
    return "to_native" if end.kind == "native" else "to_value"


def _native_default(path: str, default: Value, cpp: Spelling) -> Iterator[Assignment]:
    if isinstance(default, Struct) and isinstance(default.type.declared, Record):
        for part in default.parts:
            yield from _native_default(f"{path}.{part.name}", part.value, cpp)
    elif isinstance(default, Struct) and default.type.kind == "native":
        for part in default.parts:
            cast = f"static_cast<decltype({cpp.type(default.type)}::{part.name})>"
            yield Assignment(f"{path}.{part.name}", f"{cast}({cpp.value(part.value)})")
    elif not isinstance(default, Items):
        yield Assignment(path, cpp.value(default))
