"""Test vectors of records and record mappings, in which swapped fields always show."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.model.floats import shortest_f32
from enumbridge.model.mappings import EnumMapping, FieldRule, Form, RecordMapping
from enumbridge.model.records import INTEGERS, OPAQUE, Record, RecordField
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import default_of, has_opaque_fields
from enumbridge.plan.refusals import Refuser
from enumbridge.plan.values import Items, Part, Plain, Struct, Type, Value, field_type, member_value

Leaf = bool | int | float | str | Member

_MOST_SETTERS = 32
_BOTH_FORMS: tuple[Form, Form] = ("mirror", "native")
# For each type, numbers that change when they are cast to a narrower one. Those of 64 bits lie just
# past the middle of two `f32`s, so a cast that goes through a double gives the wrong one.
_HARD_TO_CAST: dict[str, tuple[int | float, ...]] = {
    **dict.fromkeys(("i8", "i16"), (-127,)),
    **{"u8": (255,), "u16": (65535,), "i32": (-(2**24) - 3,)},
    **dict.fromkeys(("u32", "usize"), (2**32 - 129,)),
    "i64": (2**60 + 2**36 + 1, -(2**53) - 2**29 - 1),
    "u64": (2**63 + 2**39 + 1, 2**60 + 2**36 + 1),
    "f64": (0.1,),
}


class Sample(NamedTuple):
    """A value for each field. A list holds its value once. None: the field's default."""

    fields: dict[str, Leaf | Sample | None]


class _NoSampleError(Exception):
    """No member of an enum passes every conversion in every build."""


def record_tables(record: Record, plan: Plan) -> Iterator[Table]:
    samples = _samples(record, [], plan, is_native=False)
    first, last = (_struct(record, "mirror", sample, plan) for sample in (samples[0], samples[-1]))
    required = {field.name for field in record.own_fields if field.required}
    made = []
    for sample in samples if required else samples[:1]:
        kept = Sample({name: v if name in required else None for name, v in sample.fields.items()})
        new = _struct(record, "mirror", kept, plan)
        made.append(Vector(tuple(part.value for part in new.parts if part.name in required), new))
    yield Table("new", record, made)
    # Each vector repeats the whole record, so a very wide one has only some of its setters tested.
    for place, part in list(enumerate(last.parts))[:_MOST_SETTERS]:
        changed = first._replace(parts=(*first.parts[:place], part, *first.parts[place + 1 :]))
        yield Table("with", record, [Vector((first, part.value), changed)], part.name)
    if plan.is_bound(record) and (samples := _samples(record, [], plan, is_native=True)):
        pairs = [[_struct(record, form, s, plan) for form in _BOTH_FORMS] for s in samples]
        if not has_opaque_fields(record):
            yield Table("to_native", record, [Vector((ours,), theirs) for ours, theirs in pairs])
        yield Table("from_native", record, [Vector((theirs,), ours) for ours, theirs in pairs])


def record_mapping_table(function: Function, plan: Plan) -> Table:
    mapping, signature, language = function.mapping, function.signature, plan.output.name
    assert isinstance(mapping, RecordMapping)

    def whole(type: Type, one: Value) -> Value:
        return Items(type, (one,)) if type.is_list else one

    def given(sample: Sample) -> tuple[Value]:
        return (whole(function.takes, _struct(mapping.source, signature.takes, sample, plan)),)

    is_native = "native" in (signature.takes, signature.returns)
    samples = _samples(mapping.source, [mapping], plan, is_native=is_native)
    vectors = []
    for sample in [*samples, *_hard_casts(mapping, samples)]:
        result = _struct(mapping.target, signature.returns, _mapped(mapping, sample), plan)
        vectors.append(Vector(given(sample), whole(function.gives, result)))
    for rule in mapping.rules_for(signature.returns) if samples else ():
        if rule.source and (member := _refused_member(rule, plan)):
            refused = Sample({**samples[0].fields, rule.source.name: member})
            vectors.append(Vector(given(refused), Refuser(mapping, plan.output).of(None)))
    by_hand = tuple(
        (rule.target.name, rule.call[language])
        for rule in mapping.rules
        if rule.kind == "call" and rule.target.type != OPAQUE
    )
    return Table("call", mapping.source, vectors, function=function, by_hand=by_hand)


def _hard_casts(mapping: RecordMapping, samples: list[Sample]) -> Iterator[Sample]:
    """The first sample, with numbers that the mapping's casts have to round or wrap."""
    # The user's function may take no such number, and a `usize` wraps by the platform's width.
    if any(r.kind == "call" or (r.lossy and r.target.type == "usize") for r in mapping.rules):
        return
    cast = [r.source for r in mapping.rules if r.source and r.kind == "cast" and r.lossy]
    numbers = {field.name: _HARD_TO_CAST[str(field.type)] for field in cast}
    for place in range(max(map(len, numbers.values()), default=0) if samples else 0):
        hard = {name: own[place % len(own)] for name, own in numbers.items()}
        yield Sample({**samples[0].fields, **hard})


def _cast(number: int | float, scalar: str) -> int | float:
    if scalar in ("f32", "f64"):
        return shortest_f32(number) if scalar == "f32" else float(number)
    return Repr.named(scalar).wrapped(int(number)) if scalar in INTEGERS else number


def _refused_member(rule: FieldRule, plan: Plan) -> Member | None:
    arms = rule.via.arms if isinstance(rule.via, EnumMapping) else ()
    conditional = {arm.source.name for arm in arms if arm.source and arm.when}
    for arm in arms:
        member = arm.source
        is_refused = member and arm.result is None and member.name not in conditional
        if member and is_refused and rule.via and _is_sure(rule.via.source, member, plan):
            return member
    return None


def _is_sure(enum: Enum | Record, member: Member, plan: Plan) -> bool:
    """Whether every build has it, in upstream's type too."""
    key = plan.output.native_key
    return not member.when and (key in member.symbols or not plan.output.native(enum))


def _samples(
    record: Record, mappings: list[RecordMapping], plan: Plan, *, is_native: bool
) -> list[Sample]:
    """Samples in which any two fields differ at least once, so that swapped fields fail a test.

    A `bool` has too few values to tell many fields apart in one sample. So the fields are numbered,
    and sample n sets those whose number has bit n. The last sample is the opposite of the first.
    """
    rounds = max(1, len(list(_choice_fields(record))) - 1).bit_length()
    try:
        return [
            _Sampler(plan, bit, is_native, is_flipped).sample(record, mappings)
            for bit, is_flipped in [*((bit, False) for bit in range(rounds)), (0, True)]
        ]
    except _NoSampleError:
        return []


def _choice_fields(record: Record) -> Iterator[RecordField]:
    for field in record.own_fields:
        if isinstance(field.type, Record):
            yield from _choice_fields(field.type)
        elif isinstance(field.type, Enum) or field.type == "bool":
            yield field


class _Sampler:
    def __init__(self, plan: Plan, bit: int, is_native: bool, is_flipped: bool) -> None:
        self.plan = plan
        self.bit = bit
        self.is_native = is_native
        self.is_flipped = is_flipped
        self.choices = count()
        self.numbers = count(is_flipped)

    def sample(self, record: Record, mappings: list[RecordMapping]) -> Sample:
        vias: dict[str, list[EnumMapping | RecordMapping]] = {}
        for rule in (rule for mapping in mappings for rule in mapping.rules):
            if rule.source and rule.via:
                vias.setdefault(rule.source.name, []).append(rule.via)
        return Sample({f.name: self._one(f, vias.get(f.name, [])) for f in record.own_fields})

    def _one(self, field: RecordField, vias: list[EnumMapping | RecordMapping]) -> Leaf | Sample:
        held = field.type
        if isinstance(held, Record):
            return self.sample(held, [via for via in vias if isinstance(via, RecordMapping)])
        if isinstance(held, Enum) or held == "bool":
            is_last = bool(next(self.choices) >> self.bit & 1) != self.is_flipped
            return self._members(held, vias)[-is_last] if isinstance(held, Enum) else is_last
        # Every integer type holds these.
        number = next(self.numbers) % 126 + 1
        if held == "string":
            return f"{field.name} {number}"
        return number + 0.5 if held in ("f32", "f64") else number

    def _members(self, enum: Enum, vias: list[EnumMapping | RecordMapping]) -> list[Member]:
        results = [via.sure_results() for via in vias if isinstance(via, EnumMapping)]
        members = [
            member
            for member in enum.members
            if (not self.is_native or _is_sure(enum, member, self.plan))
            and all(member.name in sure for sure in results)
        ]
        if not members:
            raise _NoSampleError
        return members


def _mapped(mapping: RecordMapping, sample: Sample) -> Sample:
    fields: dict[str, Leaf | Sample | None] = {}
    for rule in mapping.rules:
        if rule.kind == "call" or rule.target.type == OPAQUE:
            continue
        value = sample.fields[rule.source.name] if rule.source else None
        if isinstance(rule.via, RecordMapping) and isinstance(value, Sample):
            value = _mapped(rule.via, value)
        elif isinstance(rule.via, EnumMapping) and isinstance(value, Member):
            value = rule.via.sure_results().get(value.name)
        elif rule.kind == "cast" and isinstance(value, int | float):
            value = _cast(value, str(rule.target.type))
        fields[rule.target.name] = value
    return Sample(fields)


def _struct(record: Record, form: Form, sample: Sample, plan: Plan) -> Struct:
    parts = []
    for field in record.own_fields:
        if field.name not in sample.fields:
            continue
        type, given = field_type(field, form, plan.output), sample.fields[field.name]
        value: Value
        if given is None:
            parts.append(Part(field.name, type, default_of(field, form, plan.output)))
            continue
        if isinstance(given, Sample):
            assert isinstance(field.type, Record)
            value = _struct(field.type, form, given, plan)
        elif isinstance(given, Member):
            value = member_value(type.item, given, plan.output)
        else:
            value = Plain(type.item, given)
        parts.append(Part(field.name, type, Items(type, (value,)) if field.is_list else value))
    return Struct(Type("native" if form == "native" else "mirror", record), tuple(parts))
