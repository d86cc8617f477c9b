"""Test vectors of a named mapping between enums."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.model.enums import Enum, Member, Value
from enumbridge.model.mappings import Arm, EnumMapping
from enumbridge.plan.cases.enums import largest_set, unknown_natives
from enumbridge.plan.cases.non_members import non_members, non_texts
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.conditions import live_arms
from enumbridge.plan.ends import Ends
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.refusals import Refusal, Refuser
from enumbridge.plan.values import Value as Constant
from enumbridge.plan.values import raw_value


def mapping_table(function: Function, plan: Plan) -> Table:
    """The vectors come from the model's arms, so that they can catch a fault in the planned
    switch."""
    mapping, output = function.mapping, plan.output
    assert isinstance(mapping, EnumMapping)
    ends, refuser = Ends(mapping, output), Refuser(mapping, output)

    def expected(arm: Arm) -> Constant | Refusal:
        if arm.result is not None and (arm.source or not function.signature.constant):
            return ends.result(arm)
        # A constant has no row for what it refuses, nor for a value that is no member.
        return (
            Refusal("optional")
            if function.signature.constant
            else refuser.of(arm.source, arm.reason)
        )

    arms = list(live_arms(mapping, output))
    vectors = [Vector((ends.given(member),), expected(arm), when) for member, arm, when in arms]
    source, known = (
        mapping.source,
        mapping.source.known_bits if mapping.source.kind == "flags" else 0,
    )
    for value in _non_members(function, mapping, plan):
        given = (raw_value(function.takes, value, output),)
        if not (isinstance(value, int) and value & known):
            vectors.append(Vector(given, expected(mapping.unknown)))
        elif not value & ~known:
            vectors.append(Vector(given, refuser.of(None)))
    if source.kind == "flags":
        sure = {
            m.name: arm.result
            for m, arm, when in arms
            if not when and isinstance(arm.result, Member)
        }
        vectors += _sets(function, mapping, sure, plan)
    # A test cannot go on after the program stops.
    kept = [
        v for v in vectors if not (isinstance(v.expected, Refusal) and v.expected.style == "abort")
    ]
    return Table("call", source, kept, function=function)


def _non_members(function: Function, mapping: EnumMapping, plan: Plan) -> list[Value]:
    """Values that are no member, and that the parameter's type can hold."""
    source, signature = mapping.source, function.signature
    if mapping.source_form:
        texts = [member.text(mapping.source_form) for member in source.members]
        others = [text for text in source.members[-1].spellings if text not in texts]
        return [*non_texts(texts), *others]
    if signature.takes == "raw":
        return non_members(source, plan.profile.holding(source, signature.takes_repr))
    if signature.takes == "native":
        return non_members(source) if source.fields else [*unknown_natives(source, plan)]
    is_open = plan.profile.casts_to_enums and source.has_numbers
    return non_members(source) if is_open else []


def _sets(
    function: Function, mapping: EnumMapping, sure: dict[str, Member], plan: Plan
) -> Iterator[Vector]:
    source, target, output = mapping.source, mapping.target, plan.output
    assert isinstance(target, Enum)
    if any(
        end.kind == "native" and not _holds_sets(end.enum, plan)
        for end in (function.takes, function.gives)
    ):
        return
    for group in ([], largest_set(source, [flag for flag in source.members if flag.name in sure])):
        bits = 0
        for flag in group:
            bits |= sure[flag.name].bits
        given = raw_value(function.takes, sum(flag.bits for flag in group), output)
        refusal = Refuser(mapping, output).of(None) if target.clashes(bits) else None
        yield Vector((given,), refusal or raw_value(function.gives, bits, output))


def _holds_sets(enum: Enum, plan: Plan) -> bool:
    return enum.natives[plan.output.native_key].style != "enum" or not plan.profile.opaque_enums
