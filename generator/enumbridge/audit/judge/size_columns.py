"""Whether a column is one of sizes, in bytes or in bits, and which of them do not fit."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from enumbridge.audit.judge.columns import Arm, repeats_keys
from enumbridge.audit.tables import Table
from enumbridge.meanings.vocabulary import Concept
from enumbridge.naming import snake

UNITS = {"byte": 8, "bit": 1}
_OTHER_PURPOSE = re.compile(
    r"align|rank|priority|order|digits|precision|mantissa|per_byte|per_word"
)
_NAMES_A_SIZE = re.compile(r"size|byte|bit|width|type_len")


class SizeColumn:
    def __init__(self, table: Table, arms: Sequence[Arm]) -> None:
        self.table = table
        self.arms = [arm for arm in arms if _has_size(arm)]
        self.unit = max(UNITS, key=lambda unit: sum(fits(arm, unit) for arm in self.arms))
        self.wrong = [arm for arm in self.arms if not fits(arm, self.unit)]

    @property
    def is_of_sizes(self) -> bool:
        name = snake(self.table.name)
        is_named = bool(
            _NAMES_A_SIZE.search(f"{name} {self.arms[0].result.slot if self.arms else ''}")
        )
        if (
            self.table.shape == "ordinals"
            or _OTHER_PURPOSE.search(name)
            or repeats_keys(self.table, [arm.key for arm in self.arms])
        ):
            return False
        right = [arm for arm in self.arms if fits(arm, self.unit)]
        amounts = {arm.result.amount for arm in right}
        # A type of less than a byte is the usual trap, so it does not count against the table.
        doubts = len({arm.row for arm in self.wrong if not falls_short(arm)})
        if is_named:
            return len(right) >= 2 * doubts and len({arm.row for arm in right}) > 1
        numbers = [arm.result.number for arm in self.arms]
        # Numbers that all differ may be an enum's codes, which match sizes such as 1, 2 and 4 by
        # chance.
        may_be_codes = None not in numbers and len(set(numbers)) == len(numbers)
        # An arm that is wrong for all its labels is one slip.
        slips = {arm.row for arm in self.wrong} - {arm.row for arm in right}
        doubts = len({a.row if a.row in slips else a for a in self.wrong if not falls_short(a)})
        return len(amounts) > 1 and len(right) >= max(3, (6 if may_be_codes else 3) * doubts)

    @cached_property
    def labels(self) -> dict[int, list[Arm]]:
        """The arms that share each row, keyed by the row's `id`."""
        labels = defaultdict(list)
        for arm in self.arms:
            labels[id(arm.row)].append(arm)
        return labels


def is_narrow(arm: Arm) -> bool:
    return any(0 < concept.bits < 8 for concept in arm.key.sense.concepts)


def falls_short(arm: Arm) -> bool:
    assert arm.result.amount
    return is_narrow(arm) and (arm.result.amount.rounds_down or not arm.result.amount.value)


def _has_size(arm: Arm) -> bool:
    """Whether an arm gives a size at all. A negative number is a refusal. So is a zero that has a
    comment, or that is shared with the default or with a type that has no size."""
    assert arm.result.amount
    value = arm.result.amount.value
    sized = [all(c.size for c in key.sense.concepts) and key.sense.concepts for key in arm.row.keys]
    if value < 0 or (value == 0 and (arm.row.is_default or not all(sized))):
        return False
    if value == 0 and arm.row.comment and not is_narrow(arm):
        return False
    # Block formats are skipped: their tables may give bytes, elements or bits per weight, and these
    # cannot be told apart.
    return all(concept.bits for concept in arm.key.sense.concepts)


def fits(arm: Arm, unit: str) -> bool:
    amount = arm.result.amount
    assert amount
    if amount.rounds_down and is_narrow(arm):
        return False
    # The texts "int" and "float" have 64 bits in Python and elsewhere.
    if arm.key.sense.is_vague and arm.key.form == "text" and amount.value * UNITS[unit] == 64:
        return True
    return any(amount.value * UNITS[unit] in _widths(c) for c in arm.key.sense.concepts)


def _widths(concept: Concept) -> tuple[int, ...]:
    """The sizes in bits that are accepted for a type. One of less than a byte may take a whole
    byte, and a boolean takes 32 bits on a GPU."""
    bits = concept.bits
    return (1, 8, 32) if concept.kind == "bool" or bits == 1 else (bits, 8 * math.ceil(bits / 8))
