"""Rows without a value, which count up from the row above as in C."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from enumbridge.rows.entries import Entry
from enumbridge.rows.layout import Splice
from enumbridge.rows.region import Fault, Region


def out_of_order(region: Region) -> list[Entry]:
    """Where no pattern has a value, the fewest rows that must move for all to be in order."""
    if not region.table.is_counted or any(one.has_value for one in region.patterns):
        return []
    entries = [entry for entry in region.entries if entry.verdict == "right"]
    values = [entry.wanted.member.bits for entry in entries if entry.wanted]
    staying = _longest_rise(values)
    return [entry for index, entry in enumerate(entries) if index not in staying]


def miscounted(region: Region) -> Iterator[tuple[Entry, int]]:
    """The rows without a value whose place gives them the wrong one, and that value."""
    if not region.table.is_counted:
        return
    value = -1
    for entry, skipped in zip(region.entries, _skipped(region), strict=True):
        value = value + 1 if skipped is None else skipped + 1
        pattern = entry.label.pattern
        if entry.wanted and entry.verdict == "right":
            is_misplaced = pattern.is_iota != (entry is region.entries[0] and _has_iota(region))
            if is_misplaced or (not pattern.has_value and value != entry.wanted.member.bits):
                yield entry, value
            value = entry.wanted.member.bits
        elif entry.wanted and pattern.has_value:
            value = entry.wanted.member.bits


def _has_iota(region: Region) -> bool:
    return any(pattern.is_iota for pattern in region.patterns)


def _skipped(region: Region) -> Iterator[int | None]:
    """For each row, the value of a member just above it that the user declares by hand."""
    by_hand = {
        key[0]: wanted.member.bits
        for wanted in region.table.wanted
        if wanted.state == "left out" and wanted.member.name not in region.by_member
        for key in region.patterns[0].keys_of(wanted)
    }
    code, after = region.code, 0
    for entry in region.entries:
        between = range(after, entry.row.first) if by_hand else ()
        own = (i for i in between if code.holder[i] == code.holder[entry.row.first])
        values = [by_hand[code.keys[i]] for i in own if code.keys[i] in by_hand]
        yield values[-1] if values else None
        after = entry.row.after


def number(region: Region) -> Iterator[Splice]:
    """Writes the value of a row that would otherwise count to another."""
    for entry, value in miscounted(region):
        wanted, label = entry.wanted, entry.label
        assert wanted
        needs_iota = entry is region.entries[0] and _has_iota(region)
        fitting = (
            pattern
            for pattern in region.patterns
            if pattern.is_iota == needs_iota and (pattern.has_value or value == wanted.member.bits)
        )
        pattern = next(fitting, None)
        start, end = region.code.bounds(label.first, label.after)
        if pattern is None or region.code.comments_in(start, end):
            message = f"`{entry.name}` counts as {value} here, and not as {wanted.member.bits}"
            hint = (
                "give the members before it their rows, add a pattern with `$value` or, "
                "if the numbers do not matter here, say `by_name: true`"
            )
            region.faults.append(Fault(0, message, hint, entry.name))
        else:
            yield Splice(start, end, region.speller.label(wanted, pattern, label))


def _longest_rise(values: Sequence[int]) -> set[int]:
    """The indexes of a longest run of rising values, which need not be neighbours."""
    ends: list[int] = []
    before = []
    for index, value in enumerate(values):
        length = bisect_left(ends, value, key=values.__getitem__)
        before.append(ends[length - 1] if length else -1)
        ends[length : length + 1] = [index]
    rise, index = set(), ends[-1] if ends else -1
    while index >= 0:
        rise.add(index)
        index = before[index]
    return rise
