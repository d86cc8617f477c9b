"""Whether an arm whose result does not mean what its key does is a fault."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.comments import is_explained
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic
from enumbridge.audit.judge.right_member import has_right_member
from enumbridge.audit.judge.rules import Rules
from enumbridge.meanings.vocabulary import DTYPE, Sense


class InexactArm(NamedTuple):
    column: MeaningColumn
    arm: Arm


RULES: Rules[InexactArm] = Rules("WRONG_ARM")


@RULES.add("fine", "a slip is in a short arm that was copied from another, and this is neither")
def unlike_the_others(suspect: InexactArm) -> bool:
    column, arm = suspect
    twins = sum(arm.row.is_like(other.row) for other in column.agreeing)
    return not (twins and (arm.row.is_brief or (twins > 4 and arm.row.statements <= 1)))


@RULES.add("fine", "outside element types a near meaning often serves, as `gpu` does for `cuda`")
def near_device_or_mode(suspect: InexactArm) -> bool:
    column, arm = suspect
    if column.domain == DTYPE:
        return False
    key, result = str(arm.key.sense), str(arm.result.sense)
    if arm.row.is_shared or len(arm.row.results) > 1 or key in result or result in key:
        return True
    return not (column.is_repeat(arm) or column.is_swapped(arm))


@RULES.add("fine", "a table from a type to itself is there to change some members")
def within_one_type(suspect: InexactArm) -> bool:
    column, arm = suspect
    is_lone = arm.relation is Relation.NONE and len(column.differing) == 1 and column.agreed > 3
    return column.is_within_one_type and not is_lone


@RULES.add("fine", "`read_f32` may serve many types, and one language's type may hold another")
def loosely_named(suspect: InexactArm) -> bool:
    column, arm = suspect
    if not (arm.result.sense.is_mention or (column.is_between_hosts and not column.keeps_names)):
        return False
    is_lone = len(column.arms) == len(column.agreeing) + 1 and column.agreed > 2
    widths = [{concept.bits for concept in term.sense.concepts} for term in (arm.key, arm.result)]
    is_unrelated = arm.relation is Relation.NONE and widths[0].isdisjoint(widths[1])
    return not (is_lone and is_unrelated and column.is_repeat(arm))


@RULES.add("fine", "many types that get one result are a class")
def class_of_types(suspect: InexactArm) -> bool:
    column, arm = suspect
    given = [other for other in column.arms if other.result.text == arm.result.text]
    exact = [other for other in given if other.agrees]
    if exact and len({other.key.sense.concepts for other in given if not other.agrees}) > 2:
        return True
    if column.inexact_givers(arm) > (4 if arm.relation is Relation.NONE else 2):
        return True
    is_shared = any(other.row is arm.row for other in exact)
    return is_shared and arm.relation is Relation.NONE and _is_of_one_kind(arm)


@RULES.add("fine", "one piece of code may serve several types")
def shared_code(suspect: InexactArm) -> bool:
    column, arm = suspect
    is_shared = any(other.row is arm.row for other in column.agreeing)
    return not arm.row.value and is_shared and arm.relation is not Relation.SIBLING


@RULES.add("fine", "an arm that does a job holds other names than its own type's")
def does_a_job(suspect: InexactArm) -> bool:
    column, arm = suspect
    if arm.row.value:
        return False
    if str(arm.key.sense) == "bool" and arm.row.statements > 1:
        return all(concept.kind in ("int", "uint") for concept in arm.result.sense.concepts)
    plain = (other for other in column.arms if not all(map(is_exotic, other.key.sense.concepts)))
    inexact = {arm.row} | {other.row for other in plain if not other.agrees}
    if 4 * (len(inexact) - 1) > column.agreed:
        return True
    if column.is_repeat(arm):
        return False
    families = {other.result.sense.family for other in column.agreeing}
    is_member = arm.result.sense.is_host or arm.result.form == "text" or column.right_name(arm)
    return not (is_member and arm.result.sense.family in families)


@RULES.add("fine", "the arm also names the right type, and may go through another")
def also_names_the_right_type(suspect: InexactArm) -> bool:
    column, arm = suspect
    named = (term.sense.concepts for term in arm.row.results if not term.sense.is_mention)
    if not any(concepts & arm.key.sense.concepts for concepts in named):
        return False
    if "||" in arm.row.outline or column.agreed < 4 or not column.is_repeat(arm):
        return True
    # A small float that the language lacks, such as bfloat16, is often read or written as `float`.
    keys, result = arm.key.sense.concepts, arm.result.sense
    is_small = all(key.kind == "float" and is_exotic(key) for key in keys)
    is_plain = all(one.kind == "float" and not is_exotic(one) for one in result.concepts)
    return is_small and is_plain and result.is_host


@RULES.add("fine", "a kernel may compute in another type than it is given")
def computed_in_another_type(suspect: InexactArm) -> bool:
    column, arm = suspect
    if not column.may_stand_in(arm):
        return False
    if arm.row.statements > 1 and (column.to_host or arm.relation is Relation.SIGN):
        return True
    return sum(bool(one.sense.concepts) for one in arm.row.results) > 2 and arm.relation in COMMON


@RULES.add("fine", "many arms change their type in the same way, so that is the table's job")
def changed_on_purpose(suspect: InexactArm) -> bool:
    column, arm = suspect
    alike = column.alike(arm)
    is_common = alike > 1 and 3 * alike > column.agreed
    return is_common and column.may_stand_in(arm) and has_right_member(column, arm)


@RULES.add("fine", "`int` may be any integer, unless its side of the table tells widths apart")
def kind_without_a_width(suspect: InexactArm) -> bool:
    column, arm = suspect
    key, result = arm.key.sense, arm.result.sense
    if not column.may_stand_in(arm):
        return key.is_vague and len(key.concepts) > 1 and _is_of_one_kind(arm)
    if arm.relation is Relation.BITS:
        return False
    keys = [other.key.sense for other in column.arms]
    if key.is_vague and (len(key.concepts) > 1 or _widths(key, keys) < 2):
        return True
    has_signs = any(str(other).startswith("uint") for other in keys)
    if key.is_vague and arm.relation is Relation.SIGN and not has_signs:
        return True
    # In SQL and Python, "float" and "int" have 64 bits.
    if key.is_vague and arm.key.form == "text" and arm.relation in (Relation.WIDER, Relation.SIGN):
        return True
    if result.is_vague and len(result.concepts) > 1:
        return True
    if result.is_host and arm.result.form == "name":
        return False
    results = (other.result.sense for other in column.arms)
    return result.is_vague and not column.right_name(arm) and _widths(result, results) < 2


@RULES.add("warning", "a comment may explain it")
def explained(suspect: InexactArm) -> bool:
    column, arm = suspect
    return is_explained(column, arm, is_stand_in=column.may_stand_in(arm))


@RULES.add("warning", "no member of the right meaning was found in the result's type")
def no_right_member(suspect: InexactArm) -> bool:
    return not has_right_member(suspect.column, suspect.arm)


@RULES.add("warning", "a quantised model computes in a float, so it may be meant")
def asks_for_quantization(suspect: InexactArm) -> bool:
    column, arm = suspect
    is_small = all(key.kind != "float" and key.bits <= 8 for key in arm.key.sense.concepts)
    kinds = {concept.kind for other in column.arms for concept in other.result.sense.concepts}
    is_option = arm.key.form == "text" and kinds == {"float"}
    is_kernel = arm.row.is_shared and all(c.kind == "float" for c in arm.result.sense.concepts)
    return is_small and (is_option or is_kernel)


@RULES.add("error", "two arms have each other's result")
def swapped_results(suspect: InexactArm) -> bool:
    return suspect.column.is_swapped(suspect.arm)


@RULES.add("error", "the table gives each key's name, and this is the name of another type")
def copied_name(suspect: InexactArm) -> bool:
    column, arm = suspect
    is_held = arm.relation is Relation.STORAGE and not column.is_repeat(arm)
    is_plain = bool(arm.row.value) and not arm.row.is_shared and not is_held
    return column.gives_names and column.is_shown and is_plain


@RULES.add("warning", "it is a usual stand-in, so it may be meant")
def usual_stand_in(suspect: InexactArm) -> bool:
    column, arm = suspect
    # A single arm that gives float16 for bfloat16 is the commonest real fault, so it is not
    # excused.
    is_slip = arm.relation is Relation.SIBLING and column.alike(arm) == 1
    return column.may_stand_in(arm) and not is_slip


@RULES.add("error", "it repeats the result of another arm, which is exact")
def copied_result(suspect: InexactArm) -> bool:
    return suspect.column.is_repeat(suspect.arm)


@RULES.add("warning", "the other arms keep their meaning")
def inexact(suspect: InexactArm) -> bool:
    return True


def _is_of_one_kind(arm: Arm) -> bool:
    both = arm.key.sense.concepts | arm.result.sense.concepts
    return len({concept.kind.lstrip("u") for concept in both}) == 1


def _widths(sense: Sense, side: Iterable[Sense]) -> int:
    """How many different widths of this sense's kind, such as integers, one side of a table has."""
    kind = min(sense.concepts).kind.lstrip("u")
    every = (min(other.concepts) for other in side)
    return len({concept.bits for concept in every if concept.kind.lstrip("u") == kind})
