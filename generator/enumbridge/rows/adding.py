"""Adds the rows that are missing, each after that of the member before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.rows.layout import NewRow, Splice
from enumbridge.rows.matching import Label, Row
from enumbridge.rows.own_items import own_item_after
from enumbridge.rows.patterns import NEXT_CASE, Pattern
from enumbridge.rows.region import ParsedRegion
from enumbridge.rows.tables import Wanted


class _Anchor(NamedTuple):
    """What a new row follows."""

    row: Row
    label: Label
    own_item: Row | None = None
    """An item of the user's, further down, that must stay above the new row. The order of a list
    often gives the members' numbers."""


def add(region: ParsedRegion) -> Iterator[Splice]:
    if not region.missing:
        return
    if not region.rows:
        yield _filled(region)
        return
    missing = {wanted.member.name for wanted in region.missing}
    shared = _shared_rows(region)
    groups: dict[_Anchor | None, list[Wanted]] = {}
    previous: _Anchor | None = None
    for wanted in region.table.wanted:
        name = wanted.member.name
        if name not in missing:
            entry = region.by_member.get(name)
            if entry and (region.table.is_counted or not entry.row.is_conditional):
                previous = _Anchor(entry.row, entry.label)
            elif previous and not entry:
                item = own_item_after(region.code, previous.own_item or previous.row, wanted)
                previous = previous._replace(own_item=item or previous.own_item)
        elif not wanted.note and (row := shared.get(_result(region, wanted))):
            yield _joined(region, row, row.labels[-1], wanted)
        else:
            groups.setdefault(previous, []).append(wanted)
    yield from _placed(region, groups)


def _placed(region: ParsedRegion, groups: dict[_Anchor | None, list[Wanted]]) -> Iterator[Splice]:
    """Places each group of new members after its anchor. The group under None goes at the top, if
    that is safe."""
    plain = [row for row in region.rows if not row.is_conditional] or region.rows[-1:]
    anchored: dict[Row, list[Wanted]] = {}
    for anchor, members in groups.items():
        row = anchor.row if anchor else region.rows[0] if region.table.is_counted else plain[0]
        if anchor and anchor.own_item:
            yield from region.layout.after(anchor.own_item, _new_rows(region, members, row))
        elif anchor and not row.pattern.tail and len(row.labels) > 1:
            yield from (_joined(region, row, anchor.label, wanted) for wanted in members)
        elif anchor is None and _can_precede(region, row):
            yield from region.layout.before(row, _new_rows(region, members, row))
        else:
            anchored.setdefault(row, []).extend(members)
    for row, members in anchored.items():
        is_under_if = region.code.is_under_if(row.first)
        place = region.layout.after_endif if is_under_if else region.layout.after
        yield from place(row, _new_rows(region, members, row))


def _can_precede(region: ParsedRegion, row: Row) -> bool:
    """Whether a new row can safely go above this one. It cannot in a chain of `if`, or where a case
    above might fall through into it."""
    is_first = region.code.keys[row.first - 1] in ("{", "")
    return not row.keyword and (is_first or not row.pattern.is_case_arm)


def _result(region: ParsedRegion, wanted: Wanted) -> tuple[Pattern, tuple[str, ...]]:
    pattern = region.pattern_for(wanted)
    rest = (slot for slot in pattern.slots if slot not in pattern.label)
    return pattern, tuple(slot.expected(wanted)[0] for slot in rest)


def _shared_rows(region: ParsedRegion) -> dict[tuple[Pattern, tuple[str, ...]], Row]:
    """The rows that several members share, by their result. A new member with that result joins the
    row, since the user has chosen to group them."""
    shared = {}
    for row, entries in region.by_row.items():
        is_plain = not row.is_conditional and not region.notes(entries[0])
        if len(row.labels) > 1 and row.pattern.tail and is_plain:
            for entry in entries:
                if entry.wanted and entry.verdict == "right" and entry.wanted.state == "row":
                    shared[_result(region, entry.wanted)] = row
    return shared


def _joined(region: ParsedRegion, row: Row, label: Label, wanted: Wanted) -> Splice:
    """Adds the member as one more label of a shared row."""
    code = region.code
    text = region.writer.label(wanted, region.pattern_for(wanted), label)
    first, after = row.labels[-2].after, row.labels[-1].first
    joiner = region.writer.between(first, after)
    start, end = code.bounds(label.first, label.after)
    if code.has(first, NEXT_CASE):
        # Put a new `case` before the label. The label's line may hold the result too, and so stays
        # unchanged.
        return Splice(start, start, text + joiner)
    return Splice(end, end, joiner + text)


def _new_rows(region: ParsedRegion, members: Sequence[Wanted], near: Row | None) -> list[NewRow]:
    indent = region.code.indentation(near.first) if near else region.indentation
    rows: list[NewRow] = []
    for wanted in members:
        pattern = region.pattern_for(wanted)
        text = region.writer.row(wanted, pattern, near, indent)
        if keyword := _keyword(region, pattern, near, is_first=not near and not rows):
            text = f"{keyword} {text}"
        rows.append(NewRow(text, region.comments(wanted, near)))
    return rows


def _keyword(region: ParsedRegion, pattern: Pattern, near: Row | None, is_first: bool) -> str:
    """The `if`, `elif` or `else if` that starts a new row after `near`. Within a chain it must not
    be a plain `if`, which would take the chain's `else` for itself."""
    if is_first and pattern.keyword:
        return "if"
    if not (near and pattern.keyword):
        return " ".join(pattern.keyword)
    if near.keyword != ("if",):
        return " ".join(near.keyword)
    following = region.code.keys[near.after]
    if following == "else":
        return "elif" if region.code.syntax.is_indented else "else if"
    return following if following in ("elif", "elseif", "elsif") else "if"


def _filled(region: ParsedRegion) -> Splice:
    """Writes all the rows into a region that has none yet."""
    separator, lines = region.patterns[0].separator, []
    for number, row in enumerate(_new_rows(region, region.missing, None), 1):
        is_open = separator == "|" and number < len(region.missing)
        lines += [*row.comments, row.text + (" |" if is_open else separator.strip("|"))]
    end = len(region.code.text)
    return Splice(end, end, "".join(region.indentation + line + region.line_end for line in lines))
