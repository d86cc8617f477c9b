"""The body of a function that fills one record from another, field by field."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp import bindings, literals
from enumbridge.languages.cpp.functions import Function, FunctionView, words_in
from enumbridge.languages.cpp.names import LANGUAGE, Names, native_symbol
from enumbridge.languages.cpp.records import (
    SCALAR_TYPES,
    default_of,
    fields_in,
    name_in,
)
from enumbridge.languages.prose import remark
from enumbridge.model.enums import Member
from enumbridge.model.mappings import FieldRule, Form, RecordMapping, form_within
from enumbridge.model.records import OPAQUE, Record, RecordField
from enumbridge.naming import snake


class Step(NamedTuple):
    field: str
    expression: str
    items: str
    """The list that is converted, when `expression` works on each `item`."""
    refusal: tuple[str, ...]
    """When there is one, `expression` is an optional, which is kept in `local`."""
    local: str
    is_argument: bool
    """The field is given to the constructor."""
    comment: str

    @property
    def result(self) -> str:
        return f"*{self.local}" if self.refusal else self.expression


class Body(NamedTuple):
    steps: list[Step]
    arguments: list[str]
    over_list: bool
    reads_source: bool
    success: tuple[str, ...]


def record_function(mapping: RecordMapping, function: Function) -> FunctionView:
    steps = list(_steps(mapping, function))
    used = words_in(f"{step.expression} {step.items}" for step in steps)
    made = "records" if mapping.over_list else "record"
    body = Body(
        steps,
        [step.result for step in steps if step.is_argument],
        mapping.over_list,
        "source" in used,
        function.success(f"std::move({made})" if function.error.kind == "status" else made),
    )
    used = (used & {"value"}) | {"To", "result"} | ({"value"} if mapping.over_list else set())
    return function.definition("cpp/fields.jinja", body, used, used, is_constant=False)


def conversions(record: Record, names: Names) -> list[FunctionView]:
    """`to_native` and `from_native`: two mappings of the record to itself."""
    rules = tuple(FieldRule(field, "copy", field) for field in fields_in("mirror", record))
    mappings = (
        RecordMapping("", record, record, rules, signatures={LANGUAGE: signature})
        for signature in bindings.signatures_of(record, names)
    )
    return [record_function(mapping, Function(mapping, names)) for mapping in mappings]


def _steps(mapping: RecordMapping, function: Function) -> Iterator[Step]:
    names, takes, returns = function.names, function.signature.takes, function.signature.returns
    whole = "source" if mapping.over_list else "value"
    for rule in mapping.rules_for(returns):
        target = rule.target
        field = name_in(returns, target)
        if rule.kind == "default":
            defaults = native_defaults(field, target, names) if returns == "native" else ()
            yield from (Step(path, value, "", (), "", False, "") for path, value in defaults)
            continue
        items, can_refuse = "", False
        if rule.source:
            given = f"{whole}.{name_in(takes, rule.source)}"
            pattern, can_refuse = _conversion(rule, takes, returns, names)
            items = given if target.is_list and pattern != "{}" else ""
            expression = pattern.format("item" if items else given)
        else:
            expression = f"{names.users(rule.call[LANGUAGE])}({whole})"
        message = f"cannot convert `{target.name}` of {mapping.source.full_name}"
        message += f" to {mapping.target.full_name}"
        comment = remark("lossy" if rule.lossy else "exact", rule.reason)
        yield Step(
            field,
            expression,
            items,
            function.refusal(message) if can_refuse else (),
            f"new_{snake(target.name)}",
            target.required and returns == "mirror",
            literals.comment(comment, "    //" if mapping.over_list else "  //"),
        )


def _conversion(rule: FieldRule, takes: Form, returns: Form, names: Names) -> tuple[str, bool]:
    """An expression with `{}` for the source, and whether it gives an optional."""
    held = rule.target.type
    if rule.via:
        via = Function(rule.via, names)
        return f"{via.path}({{}})", via.is_optional
    if isinstance(held, str):
        return (f"static_cast<{SCALAR_TYPES[held]}>({{}})" if rule.kind == "cast" else "{}"), False
    start, end = (form_within(form, held, LANGUAGE) for form in (takes, returns))
    if start == end:
        return "{}", False
    if end == "mirror":
        reader = "from_native" if start == "native" else "from_value"
        return f"::{names.package}::{reader}<{names.mirror(held)}>({{}})", True
    writer = "to_native" if end == "native" else "to_value"
    return f"::{names.package}::{writer}({{}})", held.is_partly_native(LANGUAGE)


def native_defaults(path: str, field: RecordField, names: Names) -> Iterator[tuple[str, str]]:
    """The assignments that give a field of upstream's struct the spec's default."""
    held, default = field.type, field.default
    if field.is_list or held == OPAQUE:
        return
    if isinstance(held, Record):
        for inner in held.fields:
            yield from native_defaults(f"{path}.{inner.name}", inner, names)
    elif isinstance(held, str):
        yield path, default_of(field, names)
    elif isinstance(default, list):
        yield path, f"static_cast<decltype(record.{path})>({field.default_bits:#x})"
    elif isinstance(default, Member):
        if LANGUAGE not in held.natives:
            yield path, literals.raw(default.value)
        elif isinstance(default.value, tuple):
            for part, number in zip(held.fields, default.value, strict=True):
                inner_path = f"{path}.{part.name}"
                cast = f"static_cast<decltype(record.{inner_path})>"
                yield inner_path, f"{cast}({literals.integer(number)})"
        else:
            yield path, native_symbol(held, default)
