"""WRONG_ARM, where a line was copied and only a part of it was changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import Relation
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.tables import Row, Table

TWIN_OF_ANOTHER_FLOAT = Rule(
    "twin-of-another-float",
    "WRONG_ARM",
    "warning",
    "it is the same as the arm of another float of its width, and may be a copy of that",
)
NAME_AND_TYPE_DIFFER = Rule(
    "name-and-type-differ", "WRONG_ARM", "warning", "in most rows the name says the row's type"
)


def twin_arms(column: MeaningColumn) -> Iterator[Finding]:
    """Finds a bfloat16 arm that is identical to the float16 arm, or the like.

    Two arms that are written unlike the rest are in no column, so they are compared with each
    other.
    """
    read = {id(arm.row) for arm in column.arms}
    alike: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for row in column.table.rows:
        if len(row.keys) == 1 and row.keys[0].sense.concepts and id(row) not in read:
            alike[(row.outline, *(term.text for term in row.results))].append(row)
    for rows in alike.values():
        if len(rows) != 2 or any(row.comment or not row.is_brief for row in rows):
            continue
        for row, twin in (rows, reversed(rows)):
            for arm, other in zip(_arms(row), _arms(twin), strict=True):
                is_copy = other.agrees and not any(own.agrees for own in _arms(row))
                if is_copy and arm.relation is Relation.SIBLING:
                    yield TWIN_OF_ANOTHER_FLOAT.finding(
                        Place.of(column.table.file, arm.result), arm.said
                    )


def misnamed_rows(table: Table) -> Iterator[Finding]:
    """Finds a copied row whose name was changed but whose type was not, such as
    `OP(float, neg_f64)` beside `OP(float, neg_f32)`."""
    rows = (row for row in table.rows if table.shape == "entries" and row.keys[0].sense.concepts)
    arms = [own[0] for own in map(_arms, rows) if own]
    if 2 * sum(arm.key.sense.is_host for arm in arms) <= len(arms):
        return
    named = [arm for arm in arms if arm.result.form == "name" and arm.result.states_width]
    exact = {(arm.key.text, arm.result.sense.prefix) for arm in named if arm.agrees}
    odd = [arm for arm in named if not arm.agrees]
    # Conversions have a row for each pair of types, and so several odd rows with one pattern.
    patterns = [(arm.key.text, arm.result.sense.prefix) for arm in odd]
    if len(exact) < 2 * len(odd) or len(set(patterns)) < len(patterns):
        return
    for arm, pattern in zip(odd, patterns, strict=True):
        if pattern in exact and len({prefix for _, prefix in exact}) > 2:
            yield NAME_AND_TYPE_DIFFER.finding(Place.of(table.file, arm.key), arm.said)


def _arms(row: Row) -> list[Arm]:
    return [Arm(row.keys[0], term, row) for term in row.results if term.sense.concepts]
