"""The generated tests of mappings and records, with their inputs and expected results."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.python.literals import dict_of, listing, literal, string, tuple_of
from enumbridge.languages.python.mappings import chosen, live_arms
from enumbridge.languages.python.names import LANGUAGE, Names, function_path
from enumbridge.languages.python.records import Shape
from enumbridge.languages.python.suite import Test
from enumbridge.model.enums import Enum, Member, Value
from enumbridge.model.mappings import Arm, EnumMapping, RecordMapping
from enumbridge.model.records import OPAQUE, Record, RecordField
from enumbridge.naming import snake


class Sample(NamedTuple):
    """An expression that makes a value, and one that `check_fields` compares such a value with."""

    made: str
    expected: str


class _NoSampleError(Exception):
    """No one input is sure to get through a record mapping in every build."""


def mapping_and_record_tests(names: Names) -> Iterator[Test]:
    for record in names.model.records.values():
        yield snake(record.full_name), "check_record", _Samples(names).record_test(record)
    for mapping in names.mappings:
        home = ":mappings." if names.is_one_file else f"{names.module_of(mapping)}:"
        subject, path = f"mapping_{snake(mapping.name)}", string(home + function_path(mapping))
        if isinstance(mapping, EnumMapping):
            yield subject, "check_mapping", [path, *_enum_mapping_test(mapping, names)]
            continue
        try:
            yield subject, "check_record_mapping", [path, *_Samples(names).mapping_test(mapping)]
        except _NoSampleError:
            continue


def _raw_result(arm: Arm) -> str:
    result = arm.result.value if isinstance(arm.result, Member) else arm.result
    return "REFUSED" if result is None else literal(result)


def _enum_mapping_test(mapping: EnumMapping, names: Names) -> Iterator[str]:
    signature, output = mapping.signatures[LANGUAGE], names.output
    yield tuple_of([string(mapping.source.full_name), string(signature.takes)])
    yield tuple_of([string(mapping.target_name), string(signature.returns)])
    arms = live_arms(mapping, output)
    yield dict_of((literal(m.value), chosen(live, _raw_result, output)) for m, live in arms)
    native = output.native(mapping.source) if signature.takes == "native" else None
    if signature.open_input and (native is None or native.style in ("int", "tuple")):
        yield f"unknown={_raw_result(mapping.unknown)}"
    kind, symbol = signature.error.kind, signature.error.symbol
    if kind != "default" and signature.can_refuse:
        symbol = f"builtins.{symbol}" if symbol and "." not in symbol else symbol
        yield f"error={tuple_of([string(kind), string(symbol)])}"


class _Samples:
    """The values of one test. No two numbers are alike, so that swapped fields show."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.count = 0
        self.stubs: dict[str, Sample] = {}
        self.is_always_native = True

    def record_test(self, record: Record) -> list[str]:
        shape = Shape(record, self.names, is_native=False)
        keyed = [(literal(shape.keys[field.name]), field) for field in shape.fields]
        arguments = [
            f"library.{self.names.path(record)}",
            dict_of((key, self._field(field, False).made) for key, field in keyed),
            dict_of((key, self._default(f, False).made) for key, f in keyed if not f.required),
        ]
        is_bound = self.names.output.native(record) and self.is_always_native
        return [*arguments, "bound=True"] if is_bound else arguments

    def mapping_test(self, mapping: RecordMapping) -> list[str]:
        source, target = self._through_records(mapping)
        given, expected = source.made, target.expected
        arguments = [f"[{given}]", f"[{expected}]"] if mapping.over_list else [given, expected]
        stubs = [tuple_of([string(symbol), result.made]) for symbol, result in self.stubs.items()]
        return [*arguments, f"stubs={listing(stubs)}"] if stubs else arguments

    def _enum(self, enum: Enum, raw: Value, is_native: bool) -> Sample:
        native = self.names.output.native(enum) if is_native else None
        form = "native" if native else "raw" if is_native else "mirror"
        member = enum.by_value.get(raw)
        if native and member and not member.is_always_native(LANGUAGE):
            raise _NoSampleError
        made = f"value({string(enum.full_name)}, {string(form)}, {literal(raw)})"
        if native and native.style == "struct" and isinstance(raw, tuple):
            keys = [string(field.name) for field in enum.fields]
            return Sample(made, dict_of(zip(keys, map(str, raw), strict=True)))
        return Sample(made, made)

    def _is_sure(self, enum: Enum, member: Member) -> bool:
        has_native = LANGUAGE in member.symbols or not self.names.output.native(enum)
        return has_native and member.when is None

    def _record(self, shape: Shape, samples: dict[str, Sample]) -> Sample:
        made = shape.build(
            {name: sample.made for name, sample in samples.items()},
            lambda native: f"resolve_name({string(f'{native.origin}:{native.type}')})",
        )
        fields = [field for field in shape.fields if field.name in samples]
        expected = dict_of((literal(shape.keys[f.name]), samples[f.name].expected) for f in fields)
        return Sample(made if shape.native else f"library.{made}", expected)

    def _field(self, field: RecordField, is_native: bool) -> Sample:
        held = field.type
        if isinstance(held, Record):
            shape = Shape(held, self.names, is_native=is_native)
            one = self._record(shape, {f.name: self._field(f, is_native) for f in shape.fields})
            return _listed(field, one)
        if isinstance(held, Enum):
            sure = [member for member in held.members if self._is_sure(held, member)]
            others = [member for member in sure if member != field.default]
            self.is_always_native &= bool(sure) or not self.names.output.native(held)
            raw = (others or sure or held.members)[0].value
            return _listed(field, self._enum(held, raw, is_native))
        self.count = number = self.count % 100 + 1
        special = {"bool": str(not field.default), "string": f'"text {number}"', OPAQUE: "None"}
        text = special.get(held, f"{number}.5" if held in ("f32", "f64") else str(number))
        return _listed(field, Sample(text, text))

    def _default(self, field: RecordField, is_native: bool) -> Sample:
        held, default = field.type, field.default
        if field.is_list:
            return Sample("[]", "[]")
        if isinstance(held, Record):
            shape = Shape(held, self.names, is_native=is_native)
            own = held.own_fields
            return self._record(shape, {f.name: self._default(f, is_native) for f in own})
        if isinstance(held, Enum):
            raw = default.value if isinstance(default, Member) else field.default_bits
            return self._enum(held, raw, is_native)
        assert isinstance(default, int | float | str)
        return Sample(literal(default), literal(default))

    def _through_records(self, mapping: RecordMapping) -> tuple[Sample, Sample]:
        """An input, and what the mapping must make of it."""
        signature = mapping.signatures[LANGUAGE]
        from_native, to_native = signature.takes == "native", signature.returns == "native"
        source = Shape(mapping.source, self.names, is_native=from_native)
        target = Shape(mapping.target, self.names, is_native=to_native)
        given = {field.name: self._field(field, from_native) for field in source.fields}
        rules = mapping.rules_for(signature.returns)
        results = {}
        converted = [rule.source.name for rule in rules if rule.via and rule.source]
        if len(set(converted)) < len(converted):
            raise _NoSampleError
        for rule in sorted(rules, key=lambda rule: rule.via is None):
            field = rule.target
            if rule.kind == "call":
                stub = self._field(field, to_native)
                results[field.name] = self.stubs.setdefault(rule.call[LANGUAGE], stub)
            elif rule.source and rule.via:
                before, after = self._through(rule.via, from_native, to_native)
                given[rule.source.name] = _listed(field, before)
                results[field.name] = _listed(field, after)
            elif rule.source:
                results[field.name] = given[rule.source.name]
            elif field.type != OPAQUE:
                results[field.name] = self._default(field, to_native)
        return self._record(source, given), self._record(target, results)

    def _through(
        self, via: EnumMapping | RecordMapping, from_native: bool, to_native: bool
    ) -> tuple[Sample, Sample]:
        if isinstance(via, RecordMapping):
            return self._through_records(via)
        for member, (arm, *conditional) in live_arms(via, self.names.output):
            result, target = arm.result, via.target
            is_sure = not conditional and self._is_sure(via.source, member)
            if is_sure and isinstance(result, Member) and isinstance(target, Enum):
                given = self._enum(via.source, member.value, from_native)
                return given, self._enum(target, result.value, to_native)
        raise _NoSampleError


def _listed(field: RecordField, one: Sample) -> Sample:
    return Sample(f"[{one.made}]", f"[{one.expected}]") if field.is_list else one
