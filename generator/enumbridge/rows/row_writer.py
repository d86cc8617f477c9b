"""Writes the text of a new row, by copying an existing row and filling in another member."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from enumbridge.escaping import without_continuation
from enumbridge.rows.code import Code
from enumbridge.rows.matching import Caught, Label, Row
from enumbridge.rows.patterns import Pattern, Piece, Slot
from enumbridge.rows.tables import Wanted


class RowWriter:
    def __init__(self, code: Code, rows: Sequence[Row], line_end: str) -> None:
        self.code = code
        self.line_end = line_end
        self.examples: dict[Pattern, Row] = {}
        for row in sorted(rows, key=self._rank_as_example):
            self.examples[row.labels[-1].pattern] = row

    def _rank_as_example(self, row: Row) -> tuple[bool, ...]:
        """How good a row is to copy; higher is better. A padded row wins a tie, because the longest
        row of an aligned table has no padding and so does not show the columns."""
        code = self.code
        is_padded = any(_is_padding(code.gap(index)) for index in range(row.first + 1, row.after))
        has_comment = bool(code.comments_in(*code.bounds(row.first, row.after)))
        return not row.is_conditional, not row.is_wrapped, not has_comment, is_padded

    def row(self, wanted: Wanted, pattern: Pattern, neighbour: Row | None, indent: str) -> str:
        """The text of a new row, without its separator and without the `if` of a chain."""
        example = self.examples.get(pattern)
        if example is None:
            text = self._from_pattern(wanted, pattern, pattern.indexes[0], pattern.indexes[-1] + 1)
            return text.replace("\n", self.line_end + indent)
        is_alike = neighbour and neighbour.labels[-1].pattern is pattern
        if (
            neighbour
            and is_alike
            and self._rank_as_example(neighbour) >= self._rank_as_example(example)
        ):
            example = neighbour
        label = example.labels[-1]
        head = range(example.first + len(example.keyword), example.labels[0].first)
        indexes = [*head, *range(label.first, example.after)]
        return _copied(self.code, indexes, label.caught, wanted)

    def label(self, wanted: Wanted, pattern: Pattern, neighbour: Label) -> str:
        if neighbour.pattern is pattern:
            indexes = range(neighbour.first, neighbour.after)
            return _copied(self.code, indexes, neighbour.caught, wanted)
        own = pattern.indexes[len(pattern.head) :][: len(pattern.label)]
        return self._from_pattern(wanted, pattern, own[0], own[-1] + 1)

    def between(self, first: int, after: int) -> str:
        """The tokens that join two labels, with the gaps around them."""
        code = self.code
        joiner = "".join(_plain_gap(code, i) + code.tokens[i].text for i in range(first, after))
        return joiner + _plain_gap(code, after)

    def _from_pattern(self, wanted: Wanted, pattern: Pattern, first: int, after: int) -> str:
        pieces: list[tuple[int, Piece]] = list(zip(pattern.indexes, pattern.pieces, strict=True))
        caught = {one: Caught("", at, at + 1) for at, one in pieces if isinstance(one, Slot)}
        return _copied(pattern.code, range(first, after), caught, wanted)

    def comments(self, note: str, is_in_macro: bool) -> list[str]:
        """The note as lines of comment, in the syntax of the marks. Within a macro they are
        `/* */`, because `//` would swallow the macro's later lines."""
        opener, closer = self.code.syntax
        if self.code.syntax.is_prose:
            return []
        if is_in_macro:
            opener, closer = "/*", "*/"
        lines = (inert(line, closer) for line in note.splitlines() if line.strip())
        return [f"{opener} {line} {closer}".rstrip() for line in lines]


def inert(line: str, closer: str) -> str:
    """Breaks up whatever would end a comment early or extend it: `*/` becomes `* /`."""
    line = " ".join(line.split())
    for sign in filter(None, ("/*", "*/", closer, "\\u")):
        line = line.replace(sign, f"{sign[0]} {sign[1:]}")
    return without_continuation(line)


def _is_padding(gap: str) -> bool:
    return len(gap) > 1 and not gap.strip(" ")


def _copied(
    code: Code, indexes: Sequence[int], caught: Mapping[Slot, Caught], wanted: Wanted
) -> str:
    """Copies these tokens with the member's text in each slot, and keeps the columns aligned."""
    slots = {one.first: (slot, one.after) for slot, one in caught.items()}
    text, resume = "", 0
    # How much further right the new text stands than the old, on the current line.
    shift = 0
    for position, index in enumerate(indexes):
        if index < resume:
            continue
        # Where other labels were left out, the gap is the one before the first of them.
        gap = _plain_gap(code, indexes[position - 1] + 1) if position else ""
        if _is_padding(gap):
            width = max(1, len(gap) - shift)
            gap, shift = " " * width, shift + width - len(gap)
        elif "\n" in gap or "\r" in gap:
            shift = 0
        old = new = code.tokens[index].text
        if index in slots:
            slot, resume = slots[index]
            old = code.span(index, resume)
            new = slot.written(wanted, old)
        text += gap + new
        shift += len(new) - len(old)
    return text


def _plain_gap(code: Code, index: int) -> str:
    """The white space before a token, without comments, which belong to the copied row alone."""
    gap, start = code.gap(index), code.tokens[index].start
    if not code.comments_in(start - len(gap), start):
        return gap
    if not code.opens_line(index):
        return " "
    line = code.line_start(start)
    ending = re.search(r"( \\)?(\r\n|\r|\n)\Z", code.text[max(line - 4, 0) : line])
    return (ending[0] if ending else " ") + code.indentation(index)
