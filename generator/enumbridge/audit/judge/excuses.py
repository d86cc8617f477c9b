"""Why a wrong arm may be meant, which makes it a warning."""

from __future__ import annotations

import re

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.comments import is_explained
from enumbridge.audit.judge.habits import Habits
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import Relation, is_exotic
from enumbridge.audit.judge.right_member import has_right_member
from enumbridge.meanings.vocabulary import DTYPE

_HOLDING = (Relation.STORAGE, Relation.WIDER)
_TEST_FILE = re.compile(r"(?:\btest_\w+|[_.]test|Tests?)\.\w+$")


def excuse_for(column: MeaningColumn, arm: Arm, habits: Habits) -> str:
    """As a hint, or "" if there is none."""
    is_stand_in = column.may_stand_in(arm)
    if is_explained(column, arm, is_stand_in=is_stand_in):
        return "a comment may explain it"
    if not has_right_member(column, arm):
        return f"no member that means {arm.key.sense} was found in the result's type"
    if _asks_for_a_mode(column, arm):
        return "one mode is often built from another, so it may be meant"
    if _asks_for_quantization(column, arm):
        return "a quantised model computes in a float, so it may be meant"
    if is_stand_in and _looks_meant(column, arm, habits):
        return "it is a usual stand-in, and looks meant"
    if arm.relation not in (Relation.NONE, Relation.SIBLING) and habits.tables_with(arm) > 2:
        return "other tables do the same, so it may be meant"
    if _may_be_misread(column, arm):
        return "projects use these names in different ways, so it may be meant"
    return ""


def _asks_for_a_mode(column: MeaningColumn, arm: Arm) -> bool:
    """A text that is passed on, and not shown, can only be one that its reader knows."""
    is_mode = column.domain in column.known.vocabulary.modes
    return is_mode and arm.result.form == "text" and not column.is_shown


def _asks_for_quantization(column: MeaningColumn, arm: Arm) -> bool:
    """The option "int8", among options that choose a float."""
    is_small = all(key.kind != "float" and key.bits <= 8 for key in arm.key.sense.concepts)
    kinds = {concept.kind for other in column.arms for concept in other.result.sense.concepts}
    return arm.key.form == "text" and is_small and kinds == {"float"}


def _looks_meant(column: MeaningColumn, arm: Arm, habits: Habits) -> bool:
    """Most stand-ins are meant. One is a slip only if it has every sign of a copied line."""
    if column.alike(arm) > 1:
        return True
    # To put bfloat16 with float16 is the commonest fault of all.
    if arm.relation is Relation.SIBLING:
        return False
    # A test says what a program does, and not what it should.
    if arm.row.is_shared or _TEST_FILE.search(column.table.file):
        return True
    # Code that only moves a float may take it for an integer.
    if len(arm.key.sense.concepts) > 1 or (arm.relation is Relation.BITS and not arm.row.value):
        return True
    if arm.key.text in column.keys_kept or sum(bool(t.sense.concepts) for t in arm.row.results) > 2:
        return True
    is_bool = str(arm.key.sense) == "bool"
    is_held = all(map(is_exotic, arm.key.sense.concepts)) and arm.relation in _HOLDING
    if column.gives_names:
        is_copy = column.is_repeat(arm) and bool(arm.row.value)
        return (is_bool and not column.is_shown) or (is_held and not is_copy)
    # The type of a shader or of C says what holds an element.
    if arm.result.form == "text" and is_held:
        return True
    if not column.to_host and column.is_repeat(arm) and habits.is_exact_nearby(column, arm):
        return False
    members = column.members
    # The catalog may be of a later version than the project.
    if arm.key.sense.concepts & members.newer:
        return True
    has_name = bool(column.right_name(arm)) and not column.to_host
    if column.inexact_givers(arm) > 1 and not (has_name and members.is_complete):
        return True
    if not (column.is_repeat(arm) or has_name) or habits.tables_with(arm) > 1:
        return True
    return (is_bool or arm.is_tiny_in_a_byte) and members.file != column.table.file


def _may_be_misread(column: MeaningColumn, arm: Arm) -> bool:
    """Packed, quantised and text types have no settled names. Only a copied result tells."""
    concepts = arm.key.sense.concepts | arm.result.sense.concepts
    is_settled = all(c.bits >= 8 and c.kind != "quantized" for c in concepts)
    is_odd = column.domain == DTYPE and not is_settled
    return is_odd and not (column.is_repeat(arm) or column.right_name(arm))
