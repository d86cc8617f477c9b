"""WRONG_ARM and SILENT_DEFAULT, in columns of like for like."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from enumbridge.audit.findings import Finding, Severity
from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.comments import is_explained
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic
from enumbridge.audit.spellings import ARRAY_MODULES
from enumbridge.audit.vocabulary import DTYPE, Sense, fold, segments
from enumbridge.naming import snake

_GIVES_NAMES = re.compile(r"name|str|fmt|repr|display|print")
_WORDS = ("int32", "int64")
_EVERY_TYPE_HAS = ("float32", "int32")


class Habits:
    """A stand-in that several tables use is how the project handles that type."""

    def __init__(self, tables: Iterable[Sequence[MeaningColumn]]) -> None:
        # A table that was copied, with its fault, counts once.
        different = {
            tuple((arm.key.text, arm.result.text) for c in columns for arm in c.arms): columns
            for columns in tables
        }
        self._tables = Counter(
            habit
            for columns in different.values()
            for habit in {_habit(arm) for column in columns for arm in column.differing}
        )

    def __contains__(self, arm: Arm) -> bool:
        return self._tables[_habit(arm)] > 1


def _habit(arm: Arm) -> tuple[str, str]:
    if arm.relation in COMMON and "bool" in (str(arm.key.sense), str(arm.result.sense)):
        return "bool", "an integer"
    # A runtime that computes in 32 bits narrows in every type and language that it has.
    if arm.relation is Relation.NARROWER:
        return str(arm.key.sense), str(arm.result.sense)
    return str(arm.key.sense), segments(arm.result.text)[-1]


def wrong_arms(column: MeaningColumn, habits: Habits) -> Iterator[Finding]:
    for arm in column.differing:
        is_stand_in = arm.relation is not Relation.NONE and not _is_swapped(column, arm)
        if _has_own_purpose(column, arm, is_stand_in):
            continue
        key, result = arm.key, arm.result
        message = f"`{key.text}` is {key.sense}, but gives `{result.text}`, which is {result.sense}"
        severity: Severity = "warning"
        if is_explained(column, arm, is_stand_in=is_stand_in):
            hint = "a comment may explain it"
        elif not _has_member(column, arm):
            hint = f"no member that means {key.sense} was found in the result's type"
        elif _asks_for_a_mode(column, arm):
            hint = "one mode is often built from another, so it may be meant"
        elif _asks_for_quantization(column, arm):
            hint = "a quantised model computes in a float, so it may be meant"
        elif is_stand_in and _looks_meant(column, arm, habits):
            hint = "it is a usual stand-in, and looks meant"
        else:
            right = column.right_name(arm)
            severity = "error"
            hint = f"the result should {f'be `{right}`' if right else f'mean {key.sense}'}"
        yield Finding.at(column.table, result, "WRONG_ARM", severity, message, hint)


def silent_defaults(column: MeaningColumn) -> Iterator[Finding]:
    usual = column.agreeing[0]
    if column.domain != DTYPE or column.to_host or column.is_within_one_type:
        return
    for row in column.table.rows:
        value = row.value
        if not (row.is_default and value and usual.row.value and value.sense.concepts):
            continue
        is_alike = (value.form, value.sense.prefix) == (
            usual.result.form,
            usual.result.sense.prefix,
        )
        if is_alike and not value.sense.is_host:
            message = f"every type that is not listed gives `{value.text}`, which is {value.sense}"
            hint = "refuse it instead, so that a new type cannot pass for this one"
            yield Finding.at(column.table, value, "SILENT_DEFAULT", "warning", message, hint)


def _has_own_purpose(column: MeaningColumn, arm: Arm, is_stand_in: bool) -> bool:
    """Whether there is reason to think that this arm is not meant to be like for like."""
    # A slip is in a short arm that was copied from another. Any other does its own thing.
    twins = sum(other.row.outline == arm.row.outline for other in column.agreeing)
    if not twins or not (arm.row.is_brief or (twins > 4 and arm.row.statements <= 1)):
        return True
    if column.domain != DTYPE and not _is_clear_slip(column, arm):
        return True
    if column.is_within_one_type:
        return is_stand_in or len(column.differing) > 1 or column.agreed < 4
    results = arm.row.results
    # Two arms are too few to say that all the types in an arm should be the same.
    if column.agreed < 3 and any(term.sense.concepts & arm.key.sense.concepts for term in results):
        return True
    if not is_stand_in:
        return False
    if column.to_host and arm.row.statements > 1:
        return True
    # Among several types, a wider one is what a kernel adds up in.
    typed = [result for result in results if result.sense.concepts]
    if len(typed) > 2 and arm.relation in COMMON:
        return True
    alike = _alike(column, arm)
    is_the_point = alike > 1 and 3 * alike > column.agreed and _has_member(column, arm)
    return is_the_point or _is_about_kinds(column, arm)


def _asks_for_a_mode(column: MeaningColumn, arm: Arm) -> bool:
    """A text that is passed on, and not shown, can only be one that its reader knows."""
    is_mode = column.domain in column.known.vocabulary.modes
    is_shown = _GIVES_NAMES.search(snake(column.table.name))
    return is_mode and arm.result.form == "text" and not is_shown


def _asks_for_quantization(column: MeaningColumn, arm: Arm) -> bool:
    """The option "int8", among options that choose a float."""
    is_small = all(key.kind != "float" and key.bits <= 8 for key in arm.key.sense.concepts)
    kinds = {concept.kind for other in column.arms for concept in other.result.sense.concepts}
    return arm.key.form == "text" and is_small and kinds == {"float"}


def _alike(column: MeaningColumn, arm: Arm) -> int:
    return sum(other.relation is arm.relation for other in column.differing)


def _is_swapped(column: MeaningColumn, arm: Arm) -> bool:
    return any(
        other.key.sense.concepts & arm.result.sense.concepts
        and other.result.sense.concepts & arm.key.sense.concepts
        for other in column.differing
    )


def _is_clear_slip(column: MeaningColumn, arm: Arm) -> bool:
    """Outside element types a near meaning often serves, as `gpu` does for `cuda`. So an arm
    counts only if it repeats another arm's result, or has changed places with it."""
    key, result = str(arm.key.sense), str(arm.result.sense)
    if len(arm.row.keys) > 1 or key in result or result in key:
        return False
    is_repeat = any(other.result.text == arm.result.text for other in column.agreeing)
    return is_repeat or _is_swapped(column, arm)


def _is_about_kinds(column: MeaningColumn, arm: Arm) -> bool:
    """`int` may be any integer, unless its side of the table tells widths apart."""
    key, result = arm.key.sense, arm.result.sense
    if arm.relation is Relation.BITS:
        return False
    keys = (other.key.sense for other in column.arms)
    if key.is_vague and (len(key.concepts) > 1 or _widths(key, keys) < 2):
        return True
    if key.is_vague and arm.key.form == "text" and arm.relation is Relation.SIGN:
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


def _has_member(column: MeaningColumn, arm: Arm) -> bool:
    """Of a type that was not seen whole, an arm that makes no sense as a stand-in says so."""
    if arm.result.form == "text" or column.right_name(arm):
        return True
    if column.members.is_complete or column.domain != DTYPE:
        return False
    keys = arm.key.sense.concepts
    has_plain_types = column.to_host or arm.result.sense.qualifier in ARRAY_MODULES
    if has_plain_types and not all(map(is_exotic, keys)):
        return True
    # A type that has bfloat16 has the older float16 too.
    if str(arm.key.sense) == "float16" and "bfloat16" in (c.name for c in column.members.names):
        return True
    # Some types have only unsigned members for small integers.
    if arm.relation is Relation.SIGN:
        return any(key.name in _EVERY_TYPE_HAS for key in keys)
    if column.from_host and arm.relation is Relation.WIDER:
        return any(key.name in _EVERY_TYPE_HAS for key in keys)
    # Otherwise a type that lacks a signed integer would take a machine word for it.
    given = min(arm.result.sense.concepts)
    if all(key.kind == "int" and key.bits >= 8 for key in keys) and given.name not in _WORDS:
        return True
    # Nor does a type with many members lack int8, or hold a number in a truth value.
    is_small = all(key.name in ("int8", "int16") for key in keys)
    if (is_small and column.agreed > 4) or given.kind == "bool":
        return True
    return arm.relation is Relation.NONE or any(key.name in _EVERY_TYPE_HAS for key in keys)


def _looks_meant(column: MeaningColumn, arm: Arm, habits: Habits) -> bool:
    if _alike(column, arm) > 1:
        return True
    # To put bfloat16 with float16 is the commonest fault of all.
    if arm.relation is Relation.SIBLING:
        return False
    # The name of a shader's or C's type says what holds it.
    if arm.is_tiny_in_a_byte and arm.result.form == "text" and not arm.result.states_width:
        return True
    is_name = arm.result.form == "text" and len(arm.row.keys) == 1 and _gives_names(column)
    if is_name and not (str(arm.key.sense) == "bool" and arm in habits):
        return False
    if len(arm.row.keys) > 1:
        return True
    if arm.relation not in COMMON:
        return False
    if arm in habits:
        return True
    if sum(a.result.text == arm.result.text for a in column.differing) > 1:
        return True
    # In many languages `float` and `int` have 64 bits.
    if arm.relation is Relation.NARROWER and arm.result.sense.is_vague and not column.to_host:
        return not (column.members.is_complete or column.is_copied(arm))
    keys = arm.key.sense.concepts
    if column.is_copied(arm) and column.members.is_complete:
        return False
    # A truth value takes a whole word on a GPU and in protobuf.
    if str(arm.key.sense) == "bool" and arm.relation is Relation.WIDER:
        return min(arm.result.sense.concepts).bits == 32
    if arm.is_tiny_in_a_byte:
        return True
    return arm.result.form == "text" and all(map(is_exotic, keys))


def _gives_names(column: MeaningColumn) -> bool:
    """Whether its texts are the keys' own names, and not the types of some other language."""
    same = sum(fold(arm.key.text).endswith(fold(arm.result.text)) for arm in column.agreeing)
    return 2 * same > len(column.agreeing) or bool(_GIVES_NAMES.search(snake(column.table.name)))
