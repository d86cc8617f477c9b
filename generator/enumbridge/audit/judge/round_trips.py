"""Reports ROUND_TRIP, where two tables of one file undo each other but for one member."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.tables import Table, Term
from enumbridge.meanings.vocabulary import segments

NOT_UNDONE = Rule(
    "not-undone", "ROUND_TRIP", "warning", "the two tables undo each other for every other member"
)
_FEWEST_PAIRS = 3


class _Function(NamedTuple):
    table: Table
    arms: dict[str, Arm]
    """By key."""
    keys: set[str]
    """All of its keys, even those whose arms give no plain result."""


def round_trips(tables: Sequence[Table]) -> Iterator[tuple[Table, list[Finding]]]:
    """Yields each table that has an inverse, with a finding if one arm is not undone."""
    functions = [_function(table) for table in tables if not table.is_enum]
    having = defaultdict(set)
    # Of tables that say the same, one is enough to try as an inverse.
    different = {_pairs(function): number for number, function in reversed([*enumerate(functions)])}
    for number in different.values():
        function = functions[number]
        for key, arm in function.arms.items():
            having[key, _identity(arm.result)].add(number)
    for number, there in enumerate(functions):
        pairs = [(_identity(arm.result), key) for key, arm in there.arms.items()]
        partners = {other for pair in pairs for other in having.get(pair, ())} - {number}
        broken = [_broken_arms(there, functions[other]) for other in sorted(partners)]
        # With several candidates, one that undoes every arm is the inverse.
        best = min((found for found in broken if found), key=lambda f: len(f[1]), default=None)
        if best and len(best[1]) <= 1:
            yield there.table, [_finding(there, best[0], arm) for arm in best[1]]


def _pairs(function: _Function) -> frozenset[tuple[str, str]]:
    return frozenset((arm.key.text, arm.result.text) for arm in function.arms.values())


def _identity(term: Term) -> str:
    """What a term is compared by. The scope is dropped, so that `Self::A` equals `Kind::A`."""
    if term.form == "name":
        return segments(term.text)[-1]
    return f'"{term.text.strip(term.text[-1])}"' if term.form == "text" else str(term.number)


def _function(table: Table) -> _Function:
    arms = {
        _identity(key): Arm(key, row.value, row)
        for row in table.rows
        if row.value and not row.is_default
        for key in row.keys
    }
    return _Function(table, arms, {_identity(key) for row in table.rows for key in row.keys})


def _broken_arms(there: _Function, back: _Function) -> tuple[_Function, list[Arm]] | None:
    """The arms of `there` that `back` does not undo. None if the two are not inverses at all."""
    undone, broken = [], []
    for key, arm in there.arms.items():
        result = _identity(arm.result)
        returned = back.arms.get(result)
        if returned and _identity(returned.result) == key:
            undone.append((arm, returned))
        elif returned:
            if not returned.result.sense.concepts & arm.key.sense.concepts:
                broken.append(arm)
        elif result not in back.keys and (arm.result.sense.concepts or arm.key.sense.concepts):
            is_refusal = arm.result.form != "amount" and not arm.result.sense.concepts
            if not is_refusal and (arm.result.number or 0) >= 0:
                broken.append(arm)
    if len(undone) < _FEWEST_PAIRS:
        return None
    arm, returned = undone[0]
    # If keys and results have the same names, a second table in the same direction would look like
    # the inverse.
    if arm.key.text == returned.key.text or arm.result.text == returned.result.text:
        return None
    types = {arm.result.sense.qualifier, returned.key.sense.qualifier} - {"", "Self"}
    if len({segments(qualifier)[-1] for qualifier in types}) > 1:
        return None
    return back, broken


def _finding(there: _Function, back: _Function, arm: Arm) -> Finding:
    name = back.table.title if back.table.name else "the inverse table"
    returned = back.arms.get(_identity(arm.result))
    end = f"turns that into `{returned.result.text}`" if returned else "has no arm for that"
    message = f"`{arm.key.text}` gives `{arm.result.text}`, but {name} {end}"
    line = (returned.row if returned else back.table.rows[0]).first_line
    hint = f"{NOT_UNDONE.reason}; see line {line}"
    return NOT_UNDONE.finding(Place.of(there.table.file, arm.result), message, hint)
