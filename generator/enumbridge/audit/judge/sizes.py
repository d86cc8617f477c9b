"""WRONG_SIZE, in tables of widths in bytes or in bits."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from enumbridge.audit.findings import Finding
from enumbridge.audit.judge.columns import Arm, repeats_keys
from enumbridge.audit.judge.comments import describes_its_keys, gives_a_reason
from enumbridge.audit.judge.relations import Relation, relation
from enumbridge.audit.tables import Row, Table
from enumbridge.diagnostics import counted
from enumbridge.meanings.vocabulary import Concept
from enumbridge.naming import snake

UNITS = {"byte": 8, "bit": 1}
_OTHER_PURPOSE = re.compile(
    r"align|rank|priority|order|digits|precision|mantissa|per_byte|per_word"
)
_VECTOR = re.compile(r"u?int([1-4])")
_NAMES_A_SIZE = re.compile(r"size|byte|bit|width|type_len")


class SizeColumn:
    def __init__(self, table: Table, arms: Sequence[Arm]) -> None:
        self.table = table
        self._arms = [arm for arm in arms if _has_size(arm)]
        self.unit = max(UNITS, key=lambda unit: sum(_fits(arm, unit) for arm in self._arms))
        self._wrong = [arm for arm in self._arms if not _fits(arm, self.unit)]

    @property
    def is_of_sizes(self) -> bool:
        name = snake(self.table.name)
        is_named = bool(
            _NAMES_A_SIZE.search(f"{name} {self._arms[0].result.slot if self._arms else ''}")
        )
        if (
            self.table.shape == "ordinals"
            or _OTHER_PURPOSE.search(name)
            or repeats_keys(self.table, self._arms)
        ):
            return False
        right = [arm for arm in self._arms if _fits(arm, self.unit)]
        amounts = {arm.result.amount for arm in right}
        # A type of less than a byte is the usual trap, so it does not count against the table.
        doubts = len({arm.row for arm in self._wrong if not _falls_short(arm)})
        if is_named:
            return len(right) >= 2 * doubts and len({arm.row for arm in right}) > 1
        numbers = [arm.result.number for arm in self._arms]
        # Codes are all different, and the first few may well be 1, 2 and 4.
        may_be_codes = None not in numbers and len(set(numbers)) == len(numbers)
        # An arm that is wrong for all its labels is one slip.
        slips = {arm.row for arm in self._wrong} - {arm.row for arm in right}
        doubts = len({a.row if a.row in slips else a for a in self._wrong if not _falls_short(a)})
        return len(amounts) > 1 and len(right) >= max(3, (6 if may_be_codes else 3) * doubts)

    def _has_own_purpose(self, arm: Arm) -> bool:
        row = arm.row
        # In an arm that does more than the others, a number may be anything.
        if not row.is_brief or (row.statements > 1 and self._outlines[row.outline] < 3):
            return True
        if self._is_explained(arm) or self._has_right_size_too(arm):
            return True
        is_of_another = _is_of_parts(arm) or _is_of_another_type(arm) or self._is_short_long(arm)
        return is_of_another or (row.is_shared and self._is_class_of_types(row))

    def _is_explained(self, arm: Arm) -> bool:
        """No comment makes a size enough that is less than a narrow type needs."""
        has_reason = gives_a_reason(arm.row.comment) and not describes_its_keys(self.table)
        return has_reason and not _falls_short(arm)

    def _has_right_size_too(self, arm: Arm) -> bool:
        """An arm that sets two sizes may give the second for what the type is computed in."""
        sizes = (arm._replace(result=term) for term in arm.row.results if term.amount)
        return arm.row.statements > 1 and any(_fits(other, self.unit) for other in sizes)

    @cached_property
    def _outlines(self) -> Counter[str]:
        return Counter(arm.row.outline for arm in self._arms)

    @cached_property
    def _labels(self) -> dict[int, list[Arm]]:
        """By the identity of their row."""
        labels = defaultdict(list)
        for arm in self._arms:
            labels[id(arm.row)].append(arm)
        return labels

    def _is_class_of_types(self, row: Row) -> bool:
        """An arm that serves for types of several widths, on purpose."""
        labels = self._labels[id(row)]
        types = [min(arm.key.sense.concepts) for arm in labels]
        widths = {type.bits for type in types}
        if len(widths) > 2 and max(widths) >= 8:
            return True
        wrong = sum(not _fits(arm, self.unit) for arm in labels)
        if wrong == len(labels):
            return False
        # Small floats are worked on as the float that the arm names.
        are_floats = all(type.kind == "float" for type in types) and max(widths) == 32
        is_as_float = are_floats and "(float)" in labels[0].result.text
        return wrong > 2 or is_as_float or gives_a_reason(row.comment)

    def _is_short_long(self, arm: Arm) -> bool:
        """C's `long` may have 32 bits, and so has a file format's that has no `int`."""
        if not arm.key.text.lower().endswith("long") or arm.result.number not in (4, 32):
            return False
        has_int = any(str(other.key.sense) == "int32" for other in self._arms)
        return arm.key.sense.prefix.endswith("sizeof") or not has_int

    def findings(self) -> Iterator[Finding]:
        for arm in self._wrong:
            key, result, _ = arm
            assert result.amount
            if self._has_own_purpose(arm):
                continue
            concept = min(key.sense.concepts)
            bits = concept.bits
            has = counted(bits, "bit") if self.unit == "bit" or bits % 8 else _bytes(bits)
            message = f"`{key.text}` is {key.sense}, which has {has}, but "
            if result.amount.rounds_down and _is_narrow(arm):
                message += f"`{result.text}` rounds down"
                hint = f"a last, partly used byte counts: `(count * {bits} + 7) / 8`"
            else:
                message += f"its size is given as `{result.text}`"
                hint = f"it should be {bits // UNITS[self.unit]}"
                if bits % UNITS[self.unit]:
                    hint = "no whole number of bytes is right: give the size in bits, or refuse"
            yield Finding.at(self.table, result, "WRONG_SIZE", "error", message, hint)


def _bytes(bits: int) -> str:
    return counted(bits // 8, "byte")


def _is_narrow(arm: Arm) -> bool:
    return any(0 < concept.bits < 8 for concept in arm.key.sense.concepts)


def _is_of_parts(arm: Arm) -> bool:
    """An arm that a complex type shares with its parts is about the parts."""
    others = (key for key in arm.row.keys if key.sense.concepts and key != arm.key)
    return not arm.row.value and any(
        relation(arm.key.sense, key.sense) is Relation.PART for key in others
    )


def _is_of_another_type(arm: Arm) -> bool:
    """CUDA's `int2` is two integers, and a sample of sound has 24 bits."""
    assert arm.result.amount
    value = arm.result.amount.value
    if (vector := _VECTOR.fullmatch(arm.key.text)) and value == 4 * int(vector[1]):
        return True
    return str(arm.key.sense) == "int32" and value in (3, 24)


def _falls_short(arm: Arm) -> bool:
    assert arm.result.amount
    return _is_narrow(arm) and (arm.result.amount.rounds_down or not arm.result.amount.value)


def _has_size(arm: Arm) -> bool:
    """Not a refusal: a negative number, or a zero that is explained or is shared with what has
    no size."""
    assert arm.result.amount
    value = arm.result.amount.value
    sized = [all(c.size for c in key.sense.concepts) and key.sense.concepts for key in arm.row.keys]
    if value < 0 or (value == 0 and (arm.row.is_default or not all(sized))):
        return False
    if value == 0 and arm.row.comment and not _is_narrow(arm):
        return False
    # A table of blocks may give bytes, elements or bits for each weight, which look alike.
    return all(concept.bits for concept in arm.key.sense.concepts)


def _fits(arm: Arm, unit: str) -> bool:
    amount = arm.result.amount
    assert amount
    if amount.rounds_down and _is_narrow(arm):
        return False
    # The texts "int" and "float" have 64 bits in Python and elsewhere.
    if arm.key.sense.is_vague and arm.key.form == "text" and amount.value * UNITS[unit] == 64:
        return True
    return any(amount.value * UNITS[unit] in _widths(c) for c in arm.key.sense.concepts)


def _widths(concept: Concept) -> tuple[int, ...]:
    """A type of less than a byte may take a whole one. A truth value takes a word on a GPU."""
    bits = concept.bits
    return (1, 8, 32) if concept.kind == "bool" or bits == 1 else (bits, 8 * math.ceil(bits / 8))
