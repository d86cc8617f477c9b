"""Whether the type of a column's results has a member that means what a key does."""

from __future__ import annotations

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import Relation, is_exotic, is_tiny
from enumbridge.meanings.vocabulary import DTYPE

# An enum that has one of the rarer types on the right is taken to have the one on the left.
_IMPLIED_BY = {
    "int8": ("int16", "uint8", "int4"),
    "int16": ("uint16",),
    "int64": ("uint64", "float64"),
    "uint8": ("uint16", "uint32", "uint64", "uint4"),
    "uint16": ("uint4",),
    "uint32": ("uint64",),
    "float16": ("bfloat16", "float8_e5m2", "float8_e4m3fn"),
    "float64": ("complex128",),
}
_TYPE_STRING_MARKS = tuple(quote + order for quote in "\"'" for order in "<>|=")
_EVERY_TYPE_HAS = ("float32", "int32", "cpu")


def has_right_member(column: MeaningColumn, arm: Arm) -> bool:
    """Whether the results' type has a member with the key's meaning.

    If not all of its members are known, it is taken to have one unless the arm's result is a
    plausible stand-in.
    """
    # NumPy's type strings have no bfloat16, nor anything smaller.
    if arm.result.text.startswith(_TYPE_STRING_MARKS) and arm.relation is not Relation.NONE:
        return not any(key.name == "bfloat16" or is_tiny(key) for key in arm.key.sense.concepts)
    if arm.result.form == "text" or column.right_name(arm):
        return True
    keys = arm.key.sense.concepts
    seen = {concept.name for concept in column.members.names}
    if arm.relation is Relation.NONE and any(f"q{key.name}" in seen for key in keys):
        return True
    if column.members.is_complete:
        return False
    if column.domain != DTYPE:
        return str(arm.key.sense) in _EVERY_TYPE_HAS
    if column.has_plain_types and not all(map(is_exotic, keys)):
        return True
    if arm.relation is Relation.SIGN and all(key.kind == "int" and key.bits < 32 for key in keys):
        return not column.may_stand_in(arm)
    if any(key.name in _EVERY_TYPE_HAS or seen & {*_IMPLIED_BY.get(key.name, ())} for key in keys):
        return True
    return not column.may_stand_in(arm)
