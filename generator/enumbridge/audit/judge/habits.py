"""What the other tables of a project do with a type."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.relations import COMMON, Relation
from enumbridge.audit.tables import Term
from enumbridge.meanings.vocabulary import segments


class Habits:
    def __init__(self, tables: Sequence[Sequence[MeaningColumn]]) -> None:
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
        self._exact: dict[tuple[object, ...], set[int]] = defaultdict(set)
        for column in chain.from_iterable(tables):
            for key, result, _ in (arm for arm in column.agreeing if arm.row.value):
                for one, other in ((key, result), (result, key)):
                    self._exact[_pairing(column, one, other)].add(id(column.table))

    def tables_with(self, arm: Arm) -> int:
        """A stand-in that several tables use is how the project handles that type."""
        return self._tables[_habit(arm)]

    def is_exact_nearby(self, column: MeaningColumn, arm: Arm) -> bool:
        """Whether another table in the file pairs this key with its equal in the result's type."""
        tables = self._exact.get(_pairing(column, arm.key, arm.result), ())
        return any(table != id(column.table) for table in tables)


def _pairing(column: MeaningColumn, one: Term, other: Term) -> tuple[object, ...]:
    return column.table.file, one.text, other.form, other.sense.family


def _habit(arm: Arm) -> tuple[str, str]:
    if arm.relation in COMMON and "bool" in (str(arm.key.sense), str(arm.result.sense)):
        return "bool", "an integer"
    # A runtime that computes in 32 bits narrows in every type and language that it has.
    if arm.relation is Relation.NARROWER:
        return str(arm.key.sense), str(arm.result.sense)
    return str(arm.key.sense), segments(arm.result.text)[-1]
