"""Arms that say what holds a type, and not what it is."""

from __future__ import annotations

import re
from itertools import permutations, product

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic, relation
from enumbridge.audit.judge.sides import Sides

_PACKED_WIDTH = re.compile(r"(?:quint(?=\dx)|^[it]?q(?=\d)|fp)(\d)")


def is_storage(sides: Sides, arm: Arm) -> bool:
    concepts = arm.key.sense.concepts | arm.result.sense.concepts
    kinds = {concept.kind for concept in concepts}
    if arm.relation is Relation.PART:
        if "complex" in kinds and (sides.gives_names or not (arm.is_usual or sides.from_host)):
            return False
        return sides.to_host or "complex" not in kinds or "complex" not in sides.kinds_kept
    # Runtimes differ on whether a string is text or bytes.
    if kinds == {"string"}:
        return True
    # A packed or block format is also called after the type of its elements.
    if _are_packed_and_plain(arm):
        return True
    is_one_bit = "bool" in kinds and any(concept.bits == 1 for concept in concepts)
    if arm.relation is Relation.STORAGE and (is_one_bit or "quantized" in kinds):
        return True
    if arm.relation is Relation.STORAGE and "string" in kinds:
        is_copy = sides.is_copied(arm) or (sides.gives_names and sides.is_repeat(arm))
        return sides.to_host or sides.from_host or not is_copy
    # The holder may also be written first, and then it often comes twice.
    if all(map(is_exotic, arm.result.sense.concepts)):
        how = relation(arm.result.sense, arm.key.sense)
        is_repeat = arm.key.text in sides.keys_kept
        is_holder = sides.from_host and how is Relation.STORAGE and not sides.is_copied(arm)
        if is_holder or (is_repeat and how in COMMON):
            return True
    return (sides.to_host or arm.result.sense.is_host) and _is_held_in_result(sides, arm)


def _is_held_in_result(sides: Sides, arm: Arm) -> bool:
    keys, how = arm.key.sense.concepts, arm.relation
    if str(arm.key.sense) == "bool" and how is Relation.WIDER and not arm.row.is_shared:
        return any(concept.bits == 32 for concept in arm.result.sense.concepts)
    # Protobuf has nothing smaller than an int32.
    raw = ("uint8", "int32") if all(concept.bits <= 16 for concept in keys) else ("uint8",)
    is_raw = any(concept.name in raw for concept in arm.result.sense.concepts)
    if all(map(is_exotic, keys)) and (how in COMMON or is_raw):
        return True
    if arm.row.is_shared:
        return how is not Relation.NONE
    # Some languages have no unsigned types.
    is_unsigned = all(concept.kind == "uint" for concept in keys)
    has_none = "uint" not in sides.kinds_kept and not sides.right_name(arm)
    if how is Relation.SIGN and arm.result.states_width:
        return False
    return is_unsigned and has_none and how in (Relation.SIGN, Relation.WIDER)


def _are_packed_and_plain(arm: Arm) -> bool:
    for packed, plain in permutations((arm.key.sense.concepts, arm.result.sense.concepts)):
        for one, other in product(packed, plain):
            width = _PACKED_WIDTH.search(one.name)
            if width and other.bits == int(width[1]) and not _PACKED_WIDTH.search(other.name):
                return True
    return False
