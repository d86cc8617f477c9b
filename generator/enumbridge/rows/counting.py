"""Rows without a value, which count up from the row above as in C."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from enumbridge.rows.entries import Entry
from enumbridge.rows.layout import Splice
from enumbridge.rows.matching import Row
from enumbridge.rows.region import Fault, ParsedRegion


def out_of_order(region: ParsedRegion) -> list[Entry]:
    """The fewest rows that must move to put all in order of value. Rows move only if no pattern has
    `$value`; otherwise `number` writes their values out."""
    if not region.table.is_counted or any(one.has_value for one in region.patterns):
        return []
    entries = [entry for entry in region.entries if entry.verdict == "right"]
    values = [entry.wanted.member.bits for entry in entries if entry.wanted]
    staying = _longest_rise(values)
    return [entry for index, entry in enumerate(entries) if index not in staying]


def miscounted(region: ParsedRegion) -> Iterator[tuple[Entry, int | None]]:
    """Yields each row whose position gives it the wrong value, with that value, or None if it
    cannot be known. A row that has Go's `iota` and should not, or the reverse, is yielded too."""
    if not region.table.is_counted:
        return
    values = {
        key[0]: wanted.member.bits
        for wanted in region.table.wanted
        for key in region.patterns[0].keys_of(wanted)
    }
    value: int | None = -1
    above = None
    for entry in region.entries:
        value, above = _previous_value(region, above, entry.row, values, value), entry.row
        value = None if value is None else value + 1
        pattern = entry.label.pattern
        if entry.wanted and entry.verdict == "right":
            is_misplaced = pattern.is_iota != _needs_iota(region, entry)
            if is_misplaced or (not pattern.has_value and value != entry.wanted.member.bits):
                yield entry, value
            value = entry.wanted.member.bits
        elif pattern.has_value:
            numbers = [
                one.text for slot, one in entry.label.caught.items() if "value" in slot.names
            ]
            value = int(numbers[0]) if numbers and numbers[0].lstrip("-").isdecimal() else None


def _needs_iota(region: ParsedRegion, entry: Entry) -> bool:
    return entry is region.entries[0] and any(pattern.is_iota for pattern in region.patterns)


def _previous_value(
    region: ParsedRegion,
    above: Row | None,
    row: Row,
    values: Mapping[str, int],
    counted: int | None,
) -> int | None:
    """The value from which this row counts on, or None if it is unknown.

    That is usually `counted`, the value of the row above. But a member that fits no pattern, such
    as `Blob(Vec<u8>),`, can stand between the two rows, and it takes a value too.
    """
    code = region.code
    start = above.after + bool(row.pattern.separator) if above else code.holder[row.first] + 1
    between = range(start, code.before_attributes(row.first))
    keys = [code.keys[index] for index in between if code.holder[index] == code.holder[row.first]]
    if not keys:
        return counted
    is_listed = row.pattern.separator == "," and keys[-1] == ","
    if is_listed:
        keys = list(takewhile(lambda key: key != ",", reversed(keys[:-1])))[::-1]
    named = [values[key] for key in keys if key in values]
    return named[-1] if named else None if is_listed else counted


def number(region: ParsedRegion) -> Iterator[Splice]:
    """Writes out the value of each row that would count to a wrong one: `B,` becomes `B = 4,`."""
    for entry, value in miscounted(region):
        wanted, label = entry.wanted, entry.label
        assert wanted
        fitting = (
            pattern
            for pattern in region.patterns
            if pattern.is_iota == _needs_iota(region, entry)
            and (pattern.has_value or value == wanted.member.bits)
        )
        pattern = next(fitting, None)
        start, end = region.code.bounds(label.first, label.after)
        if pattern and not region.code.comments_in(start, end):
            yield Splice(start, end, region.writer.label(wanted, pattern, label))
            continue
        message = f"`{entry.name}` counts as {value} here, and not as {wanted.member.bits}"
        hint = "give the members before it their rows, add a pattern with `$value`"
        if value is None:
            message = f"the value of `{entry.name}` follows from a member that is not in the spec"
            hint = "add that member to the spec, and list it under `without`"
        hint += " or, if the numbers do not matter here, say `by_name: true`"
        region.faults.append(Fault(0, message, hint, entry.name))


def _longest_rise(values: Sequence[int]) -> set[int]:
    """The indexes of a longest increasing subsequence."""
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
