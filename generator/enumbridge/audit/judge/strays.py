"""WRONG_ARM, in rows with a word that has no known meaning, such as `RESOURCE`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.refusals import is_refusal
from enumbridge.audit.judge.relations import Relation, is_exotic, relation
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.tables import Term
from enumbridge.meanings.vocabulary import DTYPE, Sense, segments

TAKES_ANOTHERS_RESULT = Rule(
    "takes-anothers-result", "WRONG_ARM", "warning", "every other key has a result of its own"
)
_FEWEST_EXACT = 4


def stray_arms(column: MeaningColumn) -> Iterator[Finding]:
    """Finds the one row that gives another key's result, as in `RESOURCE => Int32` beside
    `INT32 => Int32`."""
    if column.domain != DTYPE or column.agreed < _FEWEST_EXACT or column.is_within_one_type:
        return
    rows = (row for row in column.table.rows if len(row.keys) == 1 and not row.is_default)
    arms = [Arm(row.keys[0], row.value, row) for row in rows if row.value]
    givers = defaultdict(list)
    for arm in arms:
        givers[arm.result.text].append(arm)
    read = {arm.row for arm in column.arms}
    strays = [
        (arm, owner)
        for both in givers.values()
        for arm, owner in permutations(both if len(both) == 2 else (), 2)
        if arm.row not in read and not _is_refusal(arm, owner) and _is_stray(column, arm, owner)
    ]
    if len(strays) != 1:
        return
    ((arm, owner),) = strays
    if not arm.row.comment and arm.row.outline == column.agreeing[0].row.outline:
        message = f"`{arm.key.text}` gives `{arm.result.text}`, which belongs to `{owner.key.text}`"
        yield TAKES_ANOTHERS_RESULT.finding(Place.of(column.table.file, arm.result), message)


def _is_refusal(arm: Arm, owner: Arm) -> bool:
    terms = arm.key, arm.result, owner.key
    return arm.key.form == "amount" or any(is_refusal(term.bare_name) for term in terms)


def _is_stray(column: MeaningColumn, arm: Arm, owner: Arm) -> bool:
    key, result = arm.key, arm.result
    if _is_exact(arm):
        return False
    # `Int8Quantized` is some kind of int8.
    seems = key.sense if key.sense.concepts else column.known.vocabulary.mention(_last(key))
    if result.sense.concepts and seems.concepts:
        return _is_exact(owner) and _are_unrelated(seems, result.sense)
    is_usual = key.sense.prefix == column.agreeing[0].key.sense.prefix
    if key.sense.concepts and is_usual and not all(map(is_exotic, key.sense.concepts)):
        return not owner.key.sense.concepts or _are_unrelated(key.sense, owner.key.sense)
    return _is_exact(owner) and not column.to_host and _keeps_every_name(column, arm)


def _keeps_every_name(column: MeaningColumn, arm: Arm) -> bool:
    """Whether all other results are named like their keys, even some with no known meaning."""
    rows = (row for row in column.table.rows if row.value and row is not arm.row)
    others = [Arm(key, row.value, row) for row in rows for key in row.keys if row.value]
    others = [other for other in others if not is_refusal(other.key.bare_name)]
    has_unknown = any(not other.key.sense.concepts for other in others)
    return has_unknown and arm.key.form == "name" and all(map(_is_exact, others))


def _are_unrelated(one: Sense, other: Sense) -> bool:
    ways = relation(one, other), relation(other, one)
    return one.concepts.isdisjoint(other.concepts) and ways == (Relation.NONE, Relation.NONE)


def _last(term: Term) -> str:
    return segments(term.text.strip("\"'`"))[-1]


def _is_exact(arm: Arm) -> bool:
    if arm.key.sense.concepts and arm.result.sense.concepts:
        return arm.agrees
    key, result = arm.key.bare_name, arm.result.bare_name
    return bool(key and result) and (result in key or key in result or key[-5:] == result[-5:])
