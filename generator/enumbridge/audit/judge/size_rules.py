"""Whether a size that a type does not have is a fault."""

from __future__ import annotations

import re
from typing import NamedTuple

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.comments import describes_its_keys, gives_a_reason
from enumbridge.audit.judge.relations import Relation, relation
from enumbridge.audit.judge.rules import Rules
from enumbridge.audit.judge.size_columns import SizeColumn, falls_short, fits

_VECTOR = re.compile(r"u?int([1-4])")


class OddSize(NamedTuple):
    column: SizeColumn
    arm: Arm
    value: float


RULES: Rules[OddSize] = Rules("WRONG_SIZE")


@RULES.add("fine", "in an arm that does more than the others, a number may be anything")
def size_in_a_long_arm(suspect: OddSize) -> bool:
    row = suspect.arm.row
    return not row.is_brief or (row.statements > 1 and suspect.column.outlines[row.outline] < 3)


@RULES.add("fine", "a comment gives a reason for the size")
def size_with_a_reason(suspect: OddSize) -> bool:
    column, arm, _ = suspect
    has_reason = gives_a_reason(arm.row.comment) and not describes_its_keys(column.table)
    # No comment makes a size enough that is less than a narrow type needs.
    return has_reason and not falls_short(arm)


@RULES.add("fine", "an arm that sets two sizes may give the second for what it computes in")
def second_size(suspect: OddSize) -> bool:
    column, arm, _ = suspect
    sizes = (arm._replace(result=term) for term in arm.row.results if term.amount)
    return arm.row.statements > 1 and any(fits(other, column.unit) for other in sizes)


@RULES.add("fine", "an arm that a complex type shares with its parts is about the parts")
def size_of_the_parts(suspect: OddSize) -> bool:
    key, _, row = suspect.arm
    others = (other for other in row.keys if other.sense.concepts and other != key)
    return not row.value and any(relation(key.sense, o.sense) is Relation.PART for o in others)


@RULES.add("fine", "CUDA's `int2` is two integers, and a sample of sound has 24 bits")
def vector_or_sample(suspect: OddSize) -> bool:
    key, value = suspect.arm.key, suspect.value
    if (vector := _VECTOR.fullmatch(key.text)) and value == 4 * int(vector[1]):
        return True
    return str(key.sense) == "int32" and value in (3, 24)


@RULES.add("fine", "C's `long` may have 32 bits, and so has a file format's that has no `int`")
def short_long(suspect: OddSize) -> bool:
    column, arm, value = suspect
    if not arm.key.text.lower().endswith("long") or value not in (4, 32):
        return False
    has_int = any(str(other.key.sense) == "int32" for other in column.arms)
    return arm.key.sense.prefix.endswith("sizeof") or not has_int


@RULES.add("fine", "one arm serves types of several widths, on purpose")
def size_of_a_class(suspect: OddSize) -> bool:
    column, arm, _ = suspect
    labels = column.labels[id(arm.row)]
    types = [min(label.key.sense.concepts) for label in labels]
    widths = {type.bits for type in types}
    if len(widths) > 2 and max(widths) >= 8:
        return True
    wrong = sum(not fits(label, column.unit) for label in labels)
    # Small floats are worked on as the float that the arm names.
    are_floats = all(type.kind == "float" for type in types) and max(widths) == 32
    return wrong < len(labels) and (wrong > 2 or (are_floats and "(float)" in arm.result.text))


@RULES.add("warning", "that leaves no room for a type of less than a byte, unless it is refused")
def too_small_for_a_narrow_type(suspect: OddSize) -> bool:
    return falls_short(suspect.arm)


@RULES.add("error", "the other arms give their types' sizes")
def other_size(suspect: OddSize) -> bool:
    return True
