"""A table as columns: each pairs the keys with the results that stand in the same place."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.audit.judge.relations import Relation, is_tiny, is_usual, relation
from enumbridge.audit.tables import Row, Table, Term


class Arm(NamedTuple):
    key: Term
    result: Term
    row: Row

    @property
    def agrees(self) -> bool:
        return not self.key.sense.concepts.isdisjoint(self.result.sense.concepts)

    @property
    def said(self) -> str:
        key, result, _ = self
        return f"`{key.text}` is {key.sense}, but gives `{result.text}`, which is {result.sense}"

    @property
    def relation(self) -> Relation:
        return relation(self.key.sense, self.result.sense)

    @property
    def is_usual(self) -> bool:
        return is_usual(self.key.sense, self.result.sense)

    @property
    def is_tiny_in_a_byte(self) -> bool:
        """Few libraries have long had types this small, so bytes often hold them."""
        return self.relation is Relation.STORAGE and all(map(is_tiny, self.key.sense.concepts))


def meaning_columns(table: Table) -> Iterator[list[Arm]]:
    """Both sides have a meaning."""
    for arms in _by_slot(table):
        arms = [arm for arm in arms if arm.key.sense.concepts and arm.result.sense.concepts]
        keys = _usual([arm.key for arm in arms])
        results = {result.text for result in _usual([arm.result for arm in arms])}
        # An odd name is what it seems to be if it is paired with just that.
        results |= {arm.result.text for arm in arms if arm.agrees and arm.key in keys}
        if 3 * len(keys) > 2 * len(arms):
            keys |= {arm.key for arm in arms if arm.agrees}
        if arms := [arm for arm in arms if arm.key in keys and arm.result.text in results]:
            yield arms


def amount_columns(table: Table) -> Iterator[list[Arm]]:
    """The key has a meaning, and the result is an amount."""
    for arms in _by_slot(table):
        arms = [arm for arm in arms if arm.key.sense.concepts and arm.result.amount]
        keys = _usual([arm.key for arm in arms])
        if arms := [arm for arm in arms if arm.key in keys]:
            yield arms


def numbered_columns(table: Table) -> Iterator[list[Arm]]:
    """Tables from a number to a meaning, turned round."""
    for arms in _by_slot(table):
        arms = [arm for arm in arms if arm.key.number is not None and arm.result.sense.concepts]
        results = _usual([arm.result for arm in arms])
        if arms := [Arm(arm.result, arm.key, arm.row) for arm in arms if arm.result in results]:
            yield arms


def repeats_keys(table: Table, terms: Sequence[Term]) -> bool:
    """Keys that come again belong to a list of combinations, such as casts or test cases.
    In a long table, one may be a slip."""
    keys = [term.text for term in terms]
    return table.shape != "branches" and len(keys) - len(set(keys)) > (len(keys) > 5)


def _by_slot(table: Table) -> Iterator[list[Arm]]:
    columns: dict[str, list[Arm]] = defaultdict(list)
    for row in table.rows:
        for result in row.results:
            columns[result.slot] += [Arm(key, result, row) for key in row.keys]
    return (arms for arms in columns.values() if len(arms) > 1)


def _usual(terms: Sequence[Term]) -> set[Term]:
    """Those with the prefix that most have. Among `DT_FLOAT` and `DT_INT8`, the name
    `DT_PACKED_INT8` has a word that is not understood, and so may mean anything."""
    if not terms:
        return set()
    prefix = Counter(term.sense.prefix for term in terms).most_common(1)[0][0]
    hosts = sum(term.sense.is_host for term in terms)
    return {
        term
        for term in terms
        # A library's stand-in for a type that the language lacks has its initials: `MLFloat16`.
        if term.sense.prefix == prefix
        or term.sense.enums
        or term.sense.prefix.endswith(("dtype", "datatype"))
        or (2 * hosts > len(terms) and not prefix and len(term.sense.prefix) == 2)
    }
