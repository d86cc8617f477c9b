"""What in a region stops its rows from being kept."""

from __future__ import annotations

import re
from collections.abc import Iterator

from enumbridge.rows.patterns import Pattern, Slot
from enumbridge.rows.region import Fault, ParsedRegion
from enumbridge.rows.tables import Wanted, bad_place

# Kotlin and others read `$x` or `${x}` within a string as code.
_INTERPOLATION = re.compile(r"\$[\w{]")


def faults_in(region: ParsedRegion) -> list[Fault]:
    code, table = region.code, region.table
    for token in code.tokens:
        if token.kind == "unclosed":
            what = "text" if token.text[0] in "\"'`" else "comment"
            return [Fault(code.line_of(token.start), f"this {what} is never closed")]
    if code.count and region.missing and not region.entries:
        message = f"no row between these marks fits the pattern `{table.place.patterns[0]}`"
        hint = f"correct it at {table.place.location.file_and_line}; a pattern is one whole row, "
        return [Fault(0, message, f"{hint}with its final `,` or `;`")]
    for wanted in (*region.missing, *(e.wanted for e in region.entries if e.verdict == "wrong")):
        if wanted:
            _check_text_stays_text(region, region.pattern_for(wanted), wanted)
    return sorted((*_repeated(region), *_handled_by_hand(region), *_unconditional(region)))


def _repeated(region: ParsedRegion) -> Iterator[Fault]:
    """Finds members that have two rows. Conditional rows do not count, because each branch of an
    `#if` can have its own."""
    first: dict[tuple[str, ...], int] = {}
    for entry in region.entries:
        if entry.verdict == "the user's" or entry.row.is_conditional:
            continue
        line = region.line_of(entry.label.first)
        if entry.label.key in first:
            hint = f"the first is {line - first[entry.label.key]} lines up; delete one"
            yield Fault(line, f"`{entry.name}` has a row already", hint, entry.name)
        first.setdefault(entry.label.key, line)


def _handled_by_hand(region: ParsedRegion) -> Iterator[Fault]:
    """Finds members that lack a row, but are named in the user's text between the marks. Such a
    member may have an arm of another shape, which a new row would duplicate."""
    if not region.missing:
        return
    code = region.code
    in_rows = {index for row in region.rows for index in range(row.first, row.after)}
    places: dict[str, list[int]] = {}
    for index in range(code.count):
        if index not in in_rows:
            places.setdefault(code.keys[index], []).append(index)
    for wanted in region.missing:
        name = wanted.member.name
        for tokens in _key_tokens(region.pattern_for(wanted), wanted):
            found = next((at for at in places.get(tokens[0], ()) if code.has(at, tokens)), None)
            if found is not None:
                message = f"`{name}` has no row, but stands here, so it may have an arm already"
                place = region.table.place.location.file_and_line
                hint = f"if so, {region.table.how_to_leave_out(name)} at {place}"
                yield Fault(region.line_of(found), message, hint, name)
                break


def _key_tokens(pattern: Pattern, wanted: Wanted) -> Iterator[tuple[str, ...]]:
    """The runs of tokens by which the user's own code might name this member."""
    slot = pattern.key[0]
    for key in pattern.keys_of(wanted) if len(pattern.key) == 1 else ():
        if slot.kind != "number":
            yield tuple(key[0].split(" ")) if slot.kind == "code" else key
            # prettier adds quotes to the keys of an object, and takes them away.
            yield key[0][1:-1] if slot.kind == "quoted" else f'"{key[0]}"', ":"
            continue
        # A number can appear for many reasons, so it counts only beside a token that makes it a
        # key, as in `case 3` or `3 =>`.
        number = tuple(re.findall(r"-|[^-]+", key[0]))
        position = pattern.pieces.index(slot)
        before = pattern.pieces[position - 1] if position else None
        if isinstance(before, str):
            yield (before, *number)
        else:
            yield from ((*number, sign) for sign in ("=", "-", ":", "|", "if", "or", "when"))


def _unconditional(region: ParsedRegion) -> Iterator[Fault]:
    """Finds members whose arm has `when`, but that have no row under a condition. The user must
    write those, because `rows/` does not know how a language writes `#if`."""
    conditional = {entry.name for entry in region.entries if entry.row.is_conditional}
    for wanted in region.table.wanted:
        name = wanted.member.name
        if wanted.state == "row" and wanted.is_conditional and name not in conditional:
            hint = f"write its rows under their `#if`, or {region.table.how_to_leave_out(name)}"
            yield Fault(0, f"the arm of `{name}` holds only in some builds", hint, name)


def _check_text_stays_text(region: ParsedRegion, pattern: Pattern, wanted: Wanted) -> None:
    """Raises EnumbridgeError if a string in the new row could be interpolated, as `"${x}"` is in
    Kotlin and `f"{x}"` in Python."""
    for index, slot in zip(pattern.indexes, pattern.pieces, strict=True):
        if not isinstance(slot, Slot) or slot.kind != "quoted":
            continue
        text = " ".join(wanted.spellings[name][0] for name in slot.names)
        is_format = pattern.code.keys[index - 1] in ("f", "F", "$")
        if _INTERPOLATION.search(text) or (is_format and re.search("[{}]", text)):
            message = f"some languages would read `{text[:60]}` of `{wanted.member.name}` as code"
            hint = f"write its row by hand, and {region.table.how_to_leave_out(wanted.member.name)}"
            raise bad_place(region.table.place, message, hint)
