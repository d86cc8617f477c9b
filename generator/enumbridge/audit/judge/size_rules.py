"""Whether a size that a type does not have is a fault."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.comments import gives_a_reason
from enumbridge.audit.judge.relations import Relation, relation
from enumbridge.audit.judge.rules import Rules
from enumbridge.audit.judge.size_columns import SizeColumn, falls_short, fits
from enumbridge.meanings.spellings import UNSETTLED


class OddSize(NamedTuple):
    column: SizeColumn
    arm: Arm
    value: float


RULES: Rules[OddSize] = Rules("WRONG_SIZE")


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


@RULES.add("fine", "one arm serves types of several widths, on purpose")
def size_of_a_class(suspect: OddSize) -> bool:
    column, arm, _ = suspect
    labels = column.labels[id(arm.row)]
    types = [min(label.key.sense.concepts) for label in labels]
    widths = {type.bits for type in types}
    if len(widths) > 2 and max(widths) >= 8:
        return True
    wrong = sum(not fits(label, column.unit) for label in labels)
    # An arm for several floats that gives `sizeof(float)` is about the type they are computed in.
    are_floats = all(type.kind == "float" for type in types) and max(widths) == 32
    return wrong < len(labels) and (wrong > 2 or (are_floats and "(float)" in arm.result.text))


@RULES.add("warning", "a narrow type, a name such as `long` or a comment leaves room for doubt")
def doubtful_size(suspect: OddSize) -> bool:
    arm = suspect.arm
    is_unsettled = arm.key.bare_name.removeprefix(arm.key.sense.prefix) in UNSETTLED
    return falls_short(arm) or is_unsettled or gives_a_reason(arm.row)


@RULES.add("error", "the other arms give their types' sizes")
def other_size(suspect: OddSize) -> bool:
    return True
