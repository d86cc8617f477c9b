"""The generated tests of records: fill every field with its own value, and follow each one."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.functions import Function
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import LANGUAGE, Names, enumerator, field_name, setter
from enumbridge.languages.cpp.records import default_of, fields_in, name_in
from enumbridge.languages.cpp.suite_arms import adapter, lookup_scopes
from enumbridge.languages.cpp.suite_enums import Step
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import EnumMapping, FieldRule, Form, RecordMapping, form_within
from enumbridge.model.records import OPAQUE, Record, RecordField

Sample = Member | str
"""A member, or a scalar's literal."""


class Route(NamedTuple):
    """The way of one scalar or enum through a mapping."""

    source: str
    target: str
    rule: FieldRule


class _Filler:
    """Chooses a value for each scalar and enum in a record."""

    def __init__(self, names: Names, form: Form, routes: list[Route], *, natively: bool) -> None:
        self.names = names
        self.form = form
        self.routes = routes
        self.natively = natively
        self.samples: dict[str, Sample] = {}
        self.numbers = count()
        self.is_convertible = True

    def fill(self, record: Record, path: str) -> Iterator[Step]:
        for field in fields_in(self.form, record):
            held, place = field.type, f"{path}.{name_in(self.form, field)}"
            if held == OPAQUE:
                continue
            if field.is_list:
                is_built = isinstance(held, Record) and self.form == "mirror"
                element = blank(held, self.names) if is_built and isinstance(held, Record) else ""
                yield Step(f"{place}.emplace_back({element})")
                place += "[0]"
            if isinstance(held, Record):
                yield from self.fill(held, place)
            elif isinstance(held, Enum):
                member = self.samples[place] = self._member(held, place)
                form = _adapter(self.form, field, self.names)
                yield Step(f"{place} = {form}::make({literals.raw(member.value)})")
            else:
                number = next(self.numbers) % 100 + 1
                texts = {"bool": "false" if field.default else "true", "string": f'"{number}"'}
                self.samples[place] = texts.get(held, str(number))
                yield Step(f"{place} = {self.samples[place]}")

    def _member(self, enum: Enum, place: str) -> Member:
        vias = [route.rule.via for route in self.routes if route.source == place]
        for member in reversed(enum.members):
            is_native = member.is_always_native(LANGUAGE)
            if self.natively and LANGUAGE in enum.natives and not is_native:
                continue
            if all(via.sure_result(member) for via in vias if isinstance(via, EnumMapping)):
                return member
        self.is_convertible = False
        return enum.members[0]


def blank(record: Record, names: Names) -> str:
    """The generated struct with its defaults."""
    arguments = (
        blank(field.type, names)
        if isinstance(field.type, Record)
        else f"{names.mirror(field.type)}::{enumerator(field.type.members[0])}"
        for field in record.fields
        if field.required and not isinstance(field.type, str)
    )
    return f"{names.mirror(record)}({', '.join(arguments)})"


def _adapter(form: Form, field: RecordField, names: Names) -> str:
    assert isinstance(field.type, Enum)
    return adapter(
        form_within(form, field.type, LANGUAGE), field.type, names.raw(field.type), names
    )


def _equals(place: str, form: Form, field: RecordField, sample: Sample, names: Names) -> Step:
    code = f"{place} == {sample}"
    if isinstance(sample, Member):
        code = f"{_adapter(form, field, names)}::is({place}, {literals.raw(sample.value)})"
    return Step(code, place, "the value")


def record_steps(record: Record, library: Library) -> Iterator[Step]:
    names, fields = library.names, fields_in("mirror", record)
    yield Step(f"auto built = {blank(record, names)}")
    yield from (
        step for field in fields for step in _default_steps("built", "mirror", field, names)
    )
    is_bound = bool(library.output.native(record))
    filler = _Filler(names, "mirror", [], natively=is_bound)
    yield Step("auto value = built")
    yield from filler.fill(record, "value")
    for field in fields:
        name = field_name(field.name)
        changed = f"built.{setter(field.name)}(value.{name}).{name}"
        yield Step(f"{changed} == value.{name}", setter(field.name), "the value")
    yield Step("built == value && !(built != value)", record.name, "equality")
    if is_bound and filler.is_convertible:
        native = f"lib::to_native(value){'.value()' if record.is_partly_native(LANGUAGE) else ''}"
        back = f"lib::from_native<{names.mirror(record)}>({native})"
        yield Step(f"{back} == value", record.name, "to_native and back")


def _default_steps(path: str, form: Form, field: RecordField, names: Names) -> Iterator[Step]:
    place, default = f"{path}.{name_in(form, field)}", field.default
    if field.type == OPAQUE:
        return
    if field.is_list or default == "":
        yield Step(f"{place}.empty()", place, "the default")
    elif isinstance(default, list):
        bits = literals.integer(field.default_bits)
        yield Step(f"{_adapter(form, field, names)}::is({place}, {bits})", place, "the default")
    elif default is not None:
        sample = default if isinstance(default, Member) else default_of(field, names)
        yield _equals(place, form, field, sample, names)


def _routes(
    mapping: RecordMapping, function: Function, source: str, target: str
) -> Iterator[Route]:
    takes, returns = function.signature.takes, function.signature.returns
    for rule in mapping.rules:
        if not rule.source or rule.target.type == OPAQUE:
            continue
        index = "[0]" if rule.target.is_list else ""
        start = f"{source}.{name_in(takes, rule.source)}{index}"
        end = f"{target}.{name_in(returns, rule.target)}{index}"
        held = rule.target.type
        if isinstance(rule.via, RecordMapping):
            yield from _routes(rule.via, function, start, end)
        elif isinstance(held, Record):
            copies = tuple(FieldRule(field, "copy", field) for field in held.fields)
            yield from _routes(RecordMapping("", held, held, copies), function, start, end)
        else:
            yield Route(start, end, rule)


def record_mapping_steps(mapping: RecordMapping, function: Function) -> Iterator[Step]:
    """None if no input converts in every build."""
    names, signature = function.names, function.signature
    made = "made[0]" if mapping.over_list else "made"
    routes = list(_routes(mapping, function, "value", made))
    filler = _Filler(names, signature.takes, routes, natively=signature.takes == "native")
    filling = list(filler.fill(mapping.source, "value"))
    checks = [
        step
        for rule in mapping.rules
        if rule.kind == "default"
        for step in _default_steps(made, signature.returns, rule.target, names)
    ]
    for source, target, rule in routes if filler.is_convertible else ():
        sample = filler.samples[source]
        if isinstance(rule.via, EnumMapping) and isinstance(sample, Member):
            sample = rule.via.sure_result(sample) or sample
        checks.append(_equals(target, signature.returns, rule.target, sample, names))
    if not (checks and filler.is_convertible):
        return

    def fresh(form: Form, record: Record) -> str:
        return blank(record, names) if form == "mirror" else f"{names.type_in(form, record)}()"

    yield from (Step(f"using namespace ::{scope}") for scope in lookup_scopes(function))
    yield Step(f"auto value = {fresh(signature.takes, mapping.source)}")
    yield from filling
    given = "std::vector<decltype(value)>(2, value)" if mapping.over_list else "value"
    if function.error.kind == "status":
        start = fresh(signature.returns, mapping.target)
        yield Step(
            f"std::vector<{function.target_type}> made"
            if mapping.over_list
            else f"auto made = {start}"
        )
        out = "&made" if function.error.out == "pointer" else "made"
        yield Step(
            f"{function.path}({given}, {out}) == {function.error.ok}", mapping.name, "the status"
        )
    else:
        unwrap = ".value()" if function.is_optional else ""
        yield Step(f"const auto made = {function.path}({given}){unwrap}")
    if mapping.over_list:
        yield Step("made.size() == 2", mapping.name, "the length")
    yield from checks
