"""Excuses arms that give the type in which the key is stored, as in float16 → `uint16_t`.

Such arms are not held against a table when its purpose is worked out.
"""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic, relation
from enumbridge.audit.judge.rules import Rules
from enumbridge.audit.judge.sides import Sides


class Held(NamedTuple):
    sides: Sides
    arm: Arm

    @property
    def kinds(self) -> set[str]:
        return {c.kind for c in self.arm.key.sense.concepts | self.arm.result.sense.concepts}

    @property
    def gives_a_host_type(self) -> bool:
        is_host = self.sides.to_host or self.arm.result.sense.is_host
        return is_host and self.arm.relation is not Relation.PART


RULES: Rules[Held] = Rules("WRONG_ARM")


@RULES.add("fine", "a complex type or a packed pair is worked on as its parts")
def type_of_its_parts(held: Held) -> bool:
    sides, arm = held
    if arm.relation is not Relation.PART or "complex" not in held.kinds:
        return arm.relation is Relation.PART
    if sides.gives_names or not (arm.is_usual or sides.from_host):
        return False
    return sides.to_host or "complex" not in sides.kinds_kept


@RULES.add("fine", "runtimes differ on whether a string is text or bytes")
def text_or_bytes(held: Held) -> bool:
    sides, arm = held
    if held.kinds == {"string"}:
        return True
    is_copy = sides.is_copied(arm) or (sides.gives_names and sides.is_repeat(arm))
    may_hold = sides.to_host or sides.from_host or not is_copy
    return arm.relation is Relation.STORAGE and "string" in held.kinds and may_hold


@RULES.add("fine", "a quantised type is stored as an integer, and a truth value as one bit")
def stored_as_an_integer(held: Held) -> bool:
    concepts = held.arm.key.sense.concepts | held.arm.result.sense.concepts
    is_one_bit = "bool" in held.kinds and any(concept.bits == 1 for concept in concepts)
    return held.arm.relation is Relation.STORAGE and (is_one_bit or "quantized" in held.kinds)


@RULES.add("fine", "what holds a type may be written first, and then it often comes twice")
def holder_comes_first(held: Held) -> bool:
    sides, arm = held
    if not all(map(is_exotic, arm.result.sense.concepts)):
        return False
    how = relation(arm.result.sense, arm.key.sense)
    is_holder = sides.from_host and how is Relation.STORAGE and not sides.is_copied(arm)
    return is_holder or (arm.key.text in sides.keys_kept and how in COMMON)


@RULES.add("fine", "a type that the language lacks is held in one that it has")
def held_in_a_host_type(held: Held) -> bool:
    keys, results = held.arm.key.sense.concepts, held.arm.result.sense.concepts
    if not held.gives_a_host_type:
        return False
    if held.arm.row.is_shared and held.arm.relation is not Relation.NONE:
        return True
    if str(held.arm.key.sense) == "bool" and held.arm.relation is Relation.WIDER:
        return any(concept.bits == 32 for concept in results)
    # Protobuf has nothing smaller than an int32.
    raw = ("uint8", "int32") if all(concept.bits <= 16 for concept in keys) else ("uint8",)
    is_raw = any(concept.name in raw for concept in results)
    return all(map(is_exotic, keys)) and (held.arm.relation in COMMON or is_raw)


@RULES.add("fine", "some languages have no unsigned types")
def no_unsigned_types(held: Held) -> bool:
    sides, arm = held
    is_unsigned = all(concept.kind == "uint" for concept in arm.key.sense.concepts)
    has_none = "uint" not in sides.kinds_kept and not sides.right_name(arm)
    is_signed = arm.relation is Relation.SIGN and not arm.result.states_width
    fits = is_signed or arm.relation is Relation.WIDER
    return held.gives_a_host_type and is_unsigned and has_none and fits
