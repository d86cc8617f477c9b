"""WRONG_SIZE, in tables from a width to the type that has it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.judge.size_columns import UNITS
from enumbridge.audit.tables import Table
from enumbridge.diagnostics import counted

TYPE_OF_ANOTHER_WIDTH = Rule(
    "type-of-another-width", "WRONG_SIZE", "error", "every other width gives a type that has it"
)
_WIDTHS = (8, 16, 32, 64)


class WidthColumn:
    """Its arms were turned round: each key is a type, and each result the number that gives it."""

    def __init__(self, table: Table, arms: Sequence[Arm]) -> None:
        self._table = table
        self._unit = max(UNITS, key=lambda unit: sum(_fits(arm, unit) for arm in arms))
        self._arms = [arm for arm in arms if _bits(arm, self._unit) in _WIDTHS]
        self._right = [arm for arm in self._arms if _fits(arm, self._unit)]

    @property
    def is_of_widths(self) -> bool:
        numbers = Counter(arm.result.number for arm in self._arms)
        is_nearly_exact = len(self._right) >= max(2, len(self._arms) - 1)
        are_codes = len(self._arms) < sum(bool(row.keys) for row in self._table.rows) - 2
        are_widths = len(numbers) > 2 and max(numbers.values()) < 2 and not are_codes
        return is_nearly_exact and are_widths and self._table.shape == "branches"

    def findings(self) -> Iterator[Finding]:
        for arm in self._arms:
            type, number, row = arm
            twins = [other for other in self._right if other.row.outline == row.outline]
            is_slip = len(twins) > 2 or any(other.key.text == type.text for other in twins)
            is_plain = len(row.keys) == 1 and row.value and not row.comment
            if arm not in self._right and is_slip and is_plain:
                width = counted(number.number or 0, self._unit)
                message = f"a width of {width} gives `{type.text}`, which is {type.sense}"
                hint = f"the result should have {width}"
                yield TYPE_OF_ANOTHER_WIDTH.finding(Place.of(self._table.file, type), message, hint)


def _bits(arm: Arm, unit: str) -> int:
    return (arm.result.number or 0) * UNITS[unit]


def _fits(arm: Arm, unit: str) -> bool:
    return any(concept.bits == _bits(arm, unit) for concept in arm.key.sense.concepts)
