"""The generated tests of records and record mappings, which run on a sample of each record."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.rust.enums import field_name
from enumbridge.languages.rust.expectations import Test
from enumbridge.languages.rust.feature_expectations import raw
from enumbridge.languages.rust.names import Scope
from enumbridge.languages.rust.natives import unwrapped_native
from enumbridge.languages.rust.records import has_to_native, scalar
from enumbridge.languages.rust.signatures import Function
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import EnumMapping, FieldRule, RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import OPAQUE, Default, Record, RecordField
from enumbridge.naming import snake


class Sample(NamedTuple):
    """A value for each field, unlike its neighbours'. A list holds its value once."""

    values: dict[str, Default | Sample]


class _NoSampleError(Exception):
    """No member of an enum passes every conversion in every build."""


def record_tests(model: Model, output: Output, scope: Scope) -> Iterator[Test]:
    for record in model.records.values():
        lines = _record_lines(record, scope, is_bound=bool(output.native(record)))
        yield _test(f"record_{snake(record.full_name)}", lines)
    for mapping in model.mappings_in("rust"):
        if isinstance(mapping, RecordMapping):
            yield _test(f"mapping_{snake(mapping.name)}", _mapping_lines(mapping, model, scope))


def _test(name: str, lines: Iterator[str]) -> Test:
    try:
        return Test(name, list(lines))
    except _NoSampleError:
        return Test(name, [])


def _sample(record: Record, mappings: list[RecordMapping]) -> Sample:
    values: dict[str, Default | Sample] = {}
    rules: dict[str, list[FieldRule]] = {}
    for rule in (rule for mapping in mappings for rule in mapping.rules):
        if rule.source:
            rules.setdefault(rule.source.name, []).append(rule)
    for place, field in enumerate(record.own_fields):
        held, number = field.type, place % 120 + 1
        vias = [rule.via for rule in rules.get(field.name, ())]
        if isinstance(held, Record):
            values[field.name] = _sample(held, [v for v in vias if isinstance(v, RecordMapping)])
        elif isinstance(held, Enum):
            values[field.name] = _member(
                held, [v for v in vias if isinstance(v, EnumMapping)], place
            )
        else:
            others: dict[str, Default] = {"bool": not field.default, "string": field.name}
            values[field.name] = others.get(held, float(number) if held[0] == "f" else number)
    return Sample(values)


def _member(enum: Enum, vias: list[EnumMapping], place: int) -> Member:
    members = [
        member
        for member in enum.members
        if _is_in_every_build(enum, member) and all(via.sure_result(member) for via in vias)
    ]
    if not members:
        raise _NoSampleError
    return members[-1 - place % len(members)]


def _is_in_every_build(enum: Enum, member: Member) -> bool:
    return not member.when and ("rust" in member.symbols or "rust" not in enum.natives)


def _one(held: str | Enum | Record, value: Default | Sample | None, scope: Scope) -> str:
    if isinstance(held, Record) and isinstance(value, Sample):
        fields = (
            f"{field_name(field.name)}: {_field(field, value.values[field.name], scope)}"
            for field in held.own_fields
        )
        return f"{scope.type_of(held)} {{ {', '.join(fields)} }}"
    if isinstance(held, Record):
        return f"{scope.type_of(held)}::new()"
    if isinstance(held, Enum) and isinstance(value, Member):
        return f"of({raw(held, value.value, scope)})"
    if isinstance(value, list):
        return f"of({sum(flag.bits for flag in value):#x})"
    assert not isinstance(value, Sample)
    return scalar(float(value) if held in ("f32", "f64") and isinstance(value, int) else value)


def _field(field: RecordField, value: Default | Sample | None, scope: Scope) -> str:
    if not field.is_list:
        return _one(field.type, value, scope)
    return "Vec::new()" if value is None else f"std::vec![{_one(field.type, value, scope)}]"


def _record_lines(record: Record, scope: Scope, *, is_bound: bool) -> Iterator[str]:
    name, sample, fields = scope.type_of(record), _sample(record, []), record.own_fields
    given = ", ".join(_field(f, sample.values[f.name], scope) for f in fields if f.required)
    yield f"let record = {name}::new({given});"
    for field in fields:
        value = sample.values[field.name] if field.required else field.default
        yield f"same(&record.{field_name(field.name)}, &{_field(field, value, scope)});"
    for field in fields:
        value_text = _field(field, sample.values[field.name], scope)
        yield f"let record = record.with_{snake(field.name)}({value_text});"
    yield f"same(&record, &{_one(record, sample, scope)});"
    if is_bound and has_to_native(record):
        yield f"let native = {unwrapped_native('record', record)};"
        yield f"same({name}::from_native(&native), Ok(record));"


def _mapping_lines(mapping: RecordMapping, model: Model, scope: Scope) -> Iterator[str]:
    function = Function(mapping, model, scope)
    signature, source = function.signature, mapping.source
    sample = _sample(source, [mapping])
    yield f"let source = {_one(source, sample, scope)};"
    if signature.takes == "native":
        # Only the user's code can fill an opaque field.
        if not has_to_native(source):
            return
        yield f"let source = {unwrapped_native('source', source)};"
    argument = "&[source][..]" if mapping.over_list else "&" * function.by_reference + "source"
    unwrap = {"Ok": ".ok().unwrap()", "Some": ".unwrap()"}.get(function.wrapper, "")
    yield f"let result = {function.path}({argument}){unwrap}{'.remove(0)' * mapping.over_list};"
    if signature.returns == "native":
        yield f"let result = {scope.type_of(mapping.target)}::from_native(&result).unwrap();"
    yield from _expected_fields(mapping, sample, "result", scope)


def _expected_fields(
    mapping: RecordMapping, sample: Sample, at: str, scope: Scope
) -> Iterator[str]:
    for rule in mapping.rules:
        if rule.kind == "call" or rule.target.type == OPAQUE:
            continue
        place = f"{at}.{field_name(rule.target.name)}"
        value = sample.values[rule.source.name] if rule.source else rule.target.default
        if isinstance(rule.via, RecordMapping) and isinstance(value, Sample):
            yield from _expected_fields(rule.via, value, place + "[0]" * rule.target.is_list, scope)
            continue
        if isinstance(rule.via, EnumMapping) and isinstance(value, Member):
            value = rule.via.sure_result(value)
        yield f"same(&{place}, &{_field(rule.target, value, scope)});"
