"""Arms that are not meant to be like for like, although the rest of their table is."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic
from enumbridge.audit.judge.right_member import has_right_member
from enumbridge.meanings.vocabulary import DTYPE, Sense


def has_own_purpose(column: MeaningColumn, arm: Arm) -> bool:
    if not _is_like_the_others(column, arm):
        return True
    if column.domain != DTYPE and not _is_clear_slip(column, arm):
        return True
    if column.is_within_one_type:
        return arm.relation is not Relation.NONE or len(column.differing) > 1 or column.agreed < 4
    if _is_quantized_kernel(column, arm) or _has_signless_keys(column, arm):
        return True
    if _is_loosely_read(column, arm):
        return not _is_lone_and_unrelated(column, arm)
    if _sorts_types(column, arm) or _is_packed_into_key(column, arm):
        return True
    if not arm.row.value and _does_a_job(column, arm):
        return True
    results = arm.row.results
    # Only many exact arms show that all the types in an arm should be the same.
    named = (term.sense.concepts for term in results if not term.sense.is_mention)
    is_also_right = any(concepts & arm.key.sense.concepts for concepts in named)
    is_either = "||" in arm.row.outline
    if is_also_right and (is_either or column.agreed < 4 or not column.is_repeat(arm)):
        return True
    if is_also_right and _passes_through_a_float(arm):
        return True
    if not column.may_stand_in(arm):
        return arm.key.sense.is_vague and len(arm.key.sense.concepts) > 1 and _is_of_one_kind(arm)
    if arm.row.statements > 1 and (column.to_host or arm.relation is Relation.SIGN):
        return True
    # Among several types, a wider one is what a kernel adds up in.
    typed = [result for result in results if result.sense.concepts]
    if len(typed) > 2 and arm.relation in COMMON:
        return True
    alike = column.alike(arm)
    is_the_point = alike > 1 and 3 * alike > column.agreed and has_right_member(column, arm)
    return is_the_point or _is_about_kinds(column, arm)


def _is_like_the_others(column: MeaningColumn, arm: Arm) -> bool:
    """A slip is in a short arm that was copied from another. Any other does its own thing."""
    twins = sum(arm.row.is_like(other.row) for other in column.agreeing)
    return bool(twins) and (arm.row.is_brief or (twins > 4 and arm.row.statements <= 1))


def _does_a_job(column: MeaningColumn, arm: Arm) -> bool:
    """Such an arm may serve several types, and holds other names than its type's. So it counts
    only where nearly all others are exact."""
    if any(other.row is arm.row for other in column.agreeing):
        return arm.relation is not Relation.SIBLING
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


def _is_packed_into_key(column: MeaningColumn, arm: Arm) -> bool:
    """Elements of less than a byte arrive in bytes or words."""
    are_packed = any(0 < concept.bits < 8 for concept in arm.result.sense.concepts)
    is_holder = any(key.name in ("uint8", "uint32") for key in arm.key.sense.concepts)
    return are_packed and is_holder and not (column.is_copied(arm) and not arm.row.is_shared)


def _has_signless_keys(column: MeaningColumn, arm: Arm) -> bool:
    """A compiler's integers have widths but no signs, so its `Int8` may be held in any byte."""
    if not column.to_host or arm.relation is not Relation.SIGN:
        return False
    kinds = [min(other.key.sense.concepts).kind for other in column.arms]
    return "uint" not in kinds and kinds.count("int") > 3


def _is_loosely_read(column: MeaningColumn, arm: Arm) -> bool:
    """`read_f32` may serve many types, and one language's type may hold another."""
    return arm.result.sense.is_mention or (column.is_between_hosts and not column.keeps_names)


def _is_lone_and_unrelated(column: MeaningColumn, arm: Arm) -> bool:
    is_lone = len(column.arms) == len(column.agreeing) + 1 and column.agreed > 2
    widths = [{concept.bits for concept in term.sense.concepts} for term in (arm.key, arm.result)]
    is_unrelated = arm.relation is Relation.NONE and widths[0].isdisjoint(widths[1])
    return is_lone and is_unrelated and column.is_repeat(arm)


def _sorts_types(column: MeaningColumn, arm: Arm) -> bool:
    """Many types that get one result are a class, and so are those of one kind on one arm."""
    given = [other for other in column.arms if other.result.text == arm.result.text]
    exact = [other for other in given if other.agrees]
    if exact and len({other.key.sense.concepts for other in given if not other.agrees}) > 2:
        return True
    if column.inexact_givers(arm) > (4 if arm.relation is Relation.NONE else 2):
        return True
    is_shared = any(other.row is arm.row for other in exact)
    return is_shared and arm.relation is Relation.NONE and _is_of_one_kind(arm)


def _is_quantized_kernel(column: MeaningColumn, arm: Arm) -> bool:
    """Code for 8-bit weights computes in a float."""
    is_small = all(key.bits <= 8 and key.kind != "bool" for key in arm.key.sense.concepts)
    is_float = all(c.kind == "float" and c.bits in (16, 32) for c in arm.result.sense.concepts)
    has_more_types = column.table.shape == "branches" and len(arm.row.results) > 1
    is_code = arm.row.is_shared or has_more_types or column.is_between_hosts
    return is_small and is_float and is_code


def _passes_through_a_float(arm: Arm) -> bool:
    """Data of a float that the language lacks comes or goes as one that it has."""
    keys, result = arm.key.sense.concepts, arm.result.sense
    is_small = all(key.kind == "float" and is_exotic(key) for key in keys)
    is_plain = all(one.kind == "float" and not is_exotic(one) for one in result.concepts)
    return is_small and is_plain and result.is_host


def _is_of_one_kind(arm: Arm) -> bool:
    both = arm.key.sense.concepts | arm.result.sense.concepts
    return len({concept.kind.lstrip("u") for concept in both}) == 1


def _is_clear_slip(column: MeaningColumn, arm: Arm) -> bool:
    """Outside element types a near meaning often serves, as `gpu` does for `cuda`. So an arm
    counts only if it repeats another arm's result, or has changed places with it."""
    key, result = str(arm.key.sense), str(arm.result.sense)
    if arm.row.is_shared or len(arm.row.results) > 1 or key in result or result in key:
        return False
    return column.is_repeat(arm) or column.is_swapped(arm)


def _is_about_kinds(column: MeaningColumn, arm: Arm) -> bool:
    """`int` may be any integer, unless its side of the table tells widths apart."""
    key, result = arm.key.sense, arm.result.sense
    if arm.relation is Relation.BITS:
        return False
    keys = (other.key.sense for other in column.arms)
    if key.is_vague and (len(key.concepts) > 1 or _widths(key, keys) < 2):
        return True
    has_signs = any(str(other.key.sense).startswith("uint") for other in column.arms)
    if key.is_vague and arm.relation is Relation.SIGN and (arm.key.form == "text" or not has_signs):
        return True
    # In SQL and Python, "float" and "int" have 64 bits.
    if key.is_vague and arm.key.form == "text" and arm.relation is Relation.WIDER:
        return True
    if result.is_vague and len(result.concepts) > 1:
        return True
    if result.is_host and arm.result.form == "name":
        return False
    results = (other.result.sense for other in column.arms)
    return result.is_vague and not column.right_name(arm) and _widths(result, results) < 2


def _widths(sense: Sense, side: Iterable[Sense]) -> int:
    """How many widths of this one's kind a side of a table names."""
    kind = min(sense.concepts).kind.lstrip("u")
    every = (min(other.concepts) for other in side)
    return len({concept.bits for concept in every if concept.kind.lstrip("u") == kind})
