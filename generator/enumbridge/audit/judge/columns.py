"""Splits a table into columns, each of which pairs the keys with one result of every row.

Rows such as `{kInt8, "int8", 1}` give two columns: one of names, and one of sizes.
"""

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
        """Whether a byte stands for a type such as int4 or float8, which many libraries lack."""
        return self.relation is Relation.STORAGE and all(map(is_tiny, self.key.sense.concepts))


def meaning_columns(table: Table) -> Iterator[list[Arm]]:
    """The columns in which both the keys and the results have meanings."""
    for arms in _by_slot(table):
        arms = [arm for arm in arms if arm.key.sense.concepts and arm.result.sense.concepts]
        keys = _usual([arm.key for arm in arms])
        results = {result.text for result in _usual([arm.result for arm in arms])}
        # A name with an unusual prefix is trusted after all if the other side of its arm agrees.
        results |= {arm.result.text for arm in arms if arm.agrees and arm.key in keys}
        if 3 * len(keys) > 2 * len(arms):
            keys |= {arm.key for arm in arms if arm.agrees}
        if arms := [arm for arm in arms if arm.key in keys and arm.result.text in results]:
            yield arms


def amount_columns(table: Table) -> Iterator[list[Arm]]:
    """The columns in which the keys have meanings and the results are numbers or sizes."""
    for arms in _by_slot(table):
        arms = [arm for arm in arms if arm.key.sense.concepts and arm.result.amount]
        keys = _usual([arm.key for arm in arms])
        if arms := [arm for arm in arms if arm.key in keys]:
            yield arms


def numbered_columns(table: Table) -> Iterator[list[Arm]]:
    """The columns from numbers to meanings, turned round so that the meaning is the key."""
    for arms in _by_slot(table):
        arms = [arm for arm in arms if arm.key.number is not None and arm.result.sense.concepts]
        results = _usual([arm.result for arm in arms])
        if arms := [Arm(arm.result, arm.key, arm.row) for arm in arms if arm.result in results]:
            yield arms


def repeats_keys(table: Table, terms: Sequence[Term]) -> bool:
    """Whether keys repeat, as they do in a list of combinations such as casts or test cases.

    A table of more than five keys may repeat one, since that could be a slip.
    """
    keys = [term.text for term in terms]
    return table.shape != "branches" and len(keys) - len(set(keys)) > (len(keys) > 5)


def _by_slot(table: Table) -> Iterator[list[Arm]]:
    columns: dict[str, list[Arm]] = defaultdict(list)
    for row in table.rows:
        for result in row.results:
            columns[result.slot] += [Arm(key, result, row) for key in row.keys]
    return (arms for arms in columns.values() if len(arms) > 1)


def _usual(terms: Sequence[Term]) -> set[Term]:
    """The terms with the commonest prefix. Among `DT_FLOAT` and `DT_INT8`, the name
    `DT_PACKED_INT8` has a word that is not understood, and so may mean anything."""
    if not terms:
        return set()
    prefix = Counter(term.sense.prefix for term in terms).most_common(1)[0][0]
    hosts = sum(term.sense.is_host for term in terms)
    return {
        term
        for term in terms
        # Among a language's own types, a two-letter prefix is allowed too, as in `MLFloat16`.
        if term.sense.prefix == prefix
        or term.sense.enums
        or term.sense.prefix.endswith(("dtype", "datatype"))
        or (2 * hosts > len(terms) and not prefix and len(term.sense.prefix) == 2)
    }
