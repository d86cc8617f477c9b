"""WRONG_SIZE, in tables of widths in bytes or in bits."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.size_columns import UNITS, SizeColumn, is_narrow
from enumbridge.audit.judge.size_rules import RULES, OddSize
from enumbridge.diagnostics import counted


def wrong_sizes(column: SizeColumn) -> Iterator[Finding]:
    for arm in column.wrong:
        key, result, _ = arm
        assert result.amount
        if not (rule := RULES.decide(OddSize(column, arm, result.amount.value))):
            continue
        bits = min(key.sense.concepts).bits
        in_bits = column.unit == "bit" or bits % 8
        has = counted(bits, "bit") if in_bits else counted(bits // 8, "byte")
        message = f"`{key.text}` is {key.sense}, which has {has}, but "
        if result.amount.rounds_down and is_narrow(arm):
            message += f"`{result.text}` rounds down"
            hint = f"a last, partly used byte counts: `(count * {bits} + 7) / 8`"
        else:
            message += f"its size is given as `{result.text}`"
            hint = f"it should be {bits // UNITS[column.unit]}"
            if bits % UNITS[column.unit]:
                hint = "no whole number of bytes is right: give the size in bits, or refuse"
        yield rule.finding(Place.of(column.table.file, result), message, hint)
