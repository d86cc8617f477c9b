"""Corrects the rows that are wrong, and removes those that are surplus."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from enumbridge.rows.counting import out_of_order
from enumbridge.rows.entries import Entry
from enumbridge.rows.layout import Splice
from enumbridge.rows.matching import Row
from enumbridge.rows.region import Fault, ParsedRegion
from enumbridge.rows.tables import Wanted

_DOC_ABOVE = re.compile(r"(?:///|/\*[*!])(?![/*<])")
_DOC_BESIDE = re.compile(r"(?://[/!]|/\*[*!])<")


def correct(region: ParsedRegion) -> Iterator[Splice]:
    """Corrects wrong rows in place. If another label of the row still needs the old result, the
    wrong label is left for `detach`."""
    for row, entries in region.by_row.items():
        wrong = [entry for entry in entries if entry.verdict == "wrong"]
        keeps_result = any(entry.verdict in ("right", "the user's") for entry in entries)
        is_shared = keeps_result or len(entries) < len(row.labels)
        for entry in wrong:
            label, wanted = entry.label, entry.wanted
            assert wanted
            if not label.pattern.can_fill(wanted):
                _leave_to_user(region, entry, "the member has nothing for its pattern")
                continue
            for slot, caught in label.caught.items():
                is_own = label.first <= caught.first < label.after
                if caught.text in slot.expected(wanted) or (is_shared and not is_own):
                    continue
                if _is_fallen_into(region, row):
                    _leave_to_user(region, entry, "another case falls into it")
                old = region.code.span(caught.first, caught.after)
                yield Splice(*region.code.bounds(*caught[1:]), slot.written(wanted, old))
            if len(row.labels) == 1 and region.layout.has_own_line(row):
                yield from _with_new_note(region, entry, wanted)
            is_shared = True


def _with_new_note(region: ParsedRegion, entry: Entry, wanted: Wanted) -> Iterator[Splice]:
    """Replaces the spec's old comment above the row with its present one."""
    code, row = region.code, entry.row
    yield from _without_notes(region, entry)
    start, end = code.line_start(code.tokens[row.first].start), region.line_end
    if region.layout.is_in_macro(row):
        end = f" \\{end}"
    lines = region.comments(wanted, row)
    yield Splice(start, start, "".join(code.indentation(row.first) + one + end for one in lines))


def detach(region: ParsedRegion) -> Iterator[Splice]:
    """Removes the labels that are still wrong, and the rows that are out of order. `add` then
    writes them again where they belong."""
    moving = out_of_order(region)
    for entry in moving:
        row, notes = entry.row, region.notes(entry)
        start, end = region.code.bounds(row.first, row.after)
        beside = region.code.comments_in(start, region.code.line_end(end))
        if beside or region.code.comments_above(row.first) != notes:
            _leave_to_user(region, entry, "to move it would part it from its comment")
    return _without(region, [*moving, *(e for e in region.entries if e.verdict == "wrong")])


def remove(region: ParsedRegion) -> Iterator[Splice]:
    return _without(region, [entry for entry in region.entries if entry.verdict == "surplus"])


def _without(region: ParsedRegion, entries: Sequence[Entry]) -> Iterator[Splice]:
    """Removes these labels. A row goes too when none of its labels is left."""
    code, going = region.code, {entry.label for entry in entries}
    runs: list[list[Row]] = []
    for row in dict.fromkeys(entry.row for entry in entries):
        entry = region.by_row[row][0]
        if not going.issuperset(row.labels):
            yield from region.layout.without_labels(row, going)
            continue
        if _is_fallen_into(region, row):
            _leave_to_user(region, entry, "another case falls into it")
        elif code.before_attributes(row.first) != row.first:
            _leave_to_user(region, entry, "its attribute would pass to the next row")
        elif _has_doc_comment(region, row):
            _leave_to_user(region, entry, "its doc comment would be left behind")
        elif row.is_conditional and not code.is_under_if(row.first):
            _leave_to_user(region, entry, "the condition above it would pass to the next line")
        yield from _without_notes(region, entry)
        if runs and runs[-1][-1].after + bool(row.pattern.separator) >= row.first:
            runs[-1].append(row)
        else:
            runs.append([row])
    for run in runs:
        yield from _without_chain(region, run) if run[0].keyword else region.layout.without(run)


def _without_chain(region: ParsedRegion, run: list[Row]) -> Iterator[Splice]:
    """Removes arms from a chain of `if`. If the first goes, the next `else if` becomes the `if`."""
    code, following = region.code, run[-1].after
    start = next((row for row in reversed(run) if row.keyword == ("if",)), None)
    is_continued = code.keys[following] in ("else", "elif", "elseif", "elsif")
    if not (start and is_continued):
        yield from region.layout.without(run)
    elif code.keys[following] == "else" and code.keys[following + 1] != "if":
        _leave_to_user(region, region.by_row[start][0], "its `else` would be left alone")
    else:
        yield from region.layout.without(run)
        end = code.tokens[following + (code.keys[following] == "else")].end
        yield Splice(code.tokens[following].start, end, "if")


def _without_notes(region: ParsedRegion, entry: Entry) -> Iterator[Splice]:
    for comment in region.notes(entry):
        yield Splice(region.code.line_start(comment.start), region.code.next_line(comment.end))


def _has_doc_comment(region: ParsedRegion, row: Row) -> bool:
    """Whether the row has a comment such as `/// Half.`, which would describe another row if it
    stayed. In Rust it would not compile at the end of an enum."""
    code = region.code
    if code.syntax.is_indented:
        return code.keys[row.after].startswith('"""')
    end = code.tokens[row.after - 1].end
    above = code.comments_above(row.first - region.layout.leads(row))
    beside = code.comments_in(end, code.line_end(end))
    return any(_DOC_ABOVE.match(one.text) for one in above) or any(
        _DOC_BESIDE.match(one.text) for one in beside
    )


def _is_fallen_into(region: ParsedRegion, row: Row) -> bool:
    """Whether the case above falls through into this row, and so depends on its result."""
    before = region.code.keys[max(row.first - 4, 0) : row.first]
    is_case = row.pattern.is_case_arm and not region.code.syntax.is_indented
    return is_case and (before[-1:] == [":"] or "fallthrough" in before)


def _leave_to_user(region: ParsedRegion, entry: Entry, why: str) -> None:
    message = f"the row of `{entry.name}` no longer agrees with the spec, but {why}"
    region.faults.append(Fault(0, message, "change it by hand", entry.name))
