"""Puts rows into a table's text and takes them out, with their separators and line breaks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from enumbridge.rows.code import CLOSERS, END, Code
from enumbridge.rows.matching import Label, Row
from enumbridge.rows.patterns import NEXT_CASE

_ON_ONE_LINE = {",": ", ", "|": " | ", "": " "}
"""What stands between two rows on one line, by their separator."""


class Splice(NamedTuple):
    """Replaces the text from `start` to `end`. Where the two are equal, it inserts."""

    start: int
    end: int
    text: str = ""


class NewRow(NamedTuple):
    text: str
    comments: Sequence[str]


def spliced(text: str, splices: Iterable[Splice]) -> str:
    """Applies the splices, whose offsets are all in the original text. Deletions may overlap."""
    parts, done = [], 0
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[done : splice.start], splice.text]
        done = max(done, splice.end)
    return "".join(parts) + text[done:]


class Layout:
    def __init__(self, code: Code, rows: Sequence[Row], line_end: str) -> None:
        self.code = code
        self.line_end = line_end
        self.is_spaced = len(rows) > 1 and all(self._is_apart(*two) for two in pairwise(rows))
        """Every row is parted from the next by a blank line."""
        self.is_leading = any(self.leads(row) for row in rows)
        """The separator starts each line, as prettier writes a union."""

    def _is_apart(self, row: Row, following: Row) -> bool:
        start, end = self.code.tokens[row.after - 1].end, self.code.tokens[following.first].start
        return any(not line.strip() for line in (self.code.text[start:end] + ".").splitlines()[1:])

    def leads(self, row: Row) -> bool:
        """Whether the row's line starts with its separator, as in `| "int8"`."""
        before = row.first - 1
        is_separator = bool(row.pattern.separator) and self.code.keys[before] == "|"
        return is_separator and self.code.opens_line(before) and not self.code.opens_line(row.first)

    def _is_separated(self, row: Row) -> bool:
        separator = row.pattern.separator
        return bool(separator) and self.code.keys[row.after] == separator

    def has_own_line(self, row: Row) -> bool:
        return self.code.opens_line(row.first) or self.leads(row)

    def is_in_macro(self, row: Row) -> bool:
        start, end = self.code.bounds(row.first, row.after)
        return self._continuation(end) > 0 or self._continuation(self._line_above(start)) > 0

    def _line_above(self, position: int) -> int:
        start = self.code.line_start(position)
        return self.code.line_start(start - 1) if start else len(self.code.text)

    def _continuation(self, position: int) -> int:
        """The column after the backslash that ends this line, or 0."""
        line = self.code.text[self.code.line_start(position) : self.code.line_end(position)]
        return (
            len(line.rstrip()) if self.code.syntax.is_c_like and line.rstrip()[-1:] == "\\" else 0
        )

    def _lines(self, rows: Sequence[NewRow], like: Row, last: str, between: str) -> list[str]:
        """The lines of new rows, indented as `like` is. The final row ends with `last`, and the
        others with `between`."""
        indent, lines = self.code.indentation(like.first), []
        for number, row in enumerate(rows, 1):
            text = f"| {row.text}" if self.is_leading else row.text
            text += last if number == len(rows) else between
            lines += [indent + line for line in (*row.comments, text)]
            lines += [""] if self.is_spaced and number < len(rows) else []
        return lines

    def _ending(self, separator: str) -> str:
        return "" if self.is_leading else " |" if separator == "|" else separator

    def _closing(self, row: Row) -> int:
        """The index after the signs that close the table on this row's line, such as the `);` of
        `B);`. It is `row.after` if there are none."""
        code, index = self.code, row.after
        if self._is_separated(row):
            return index
        while not code.opens_line(index) and code.keys[index] in (*CLOSERS, ";", ","):
            index += 1
        is_plain = not code.comments_in(code.tokens[row.after - 1].end, code.tokens[index - 1].end)
        return index if code.opens_line(index) and is_plain else row.after

    def _closing_text(self, row: Row) -> str:
        tokens = self.code.tokens
        return self.code.text[tokens[row.after - 1].end : tokens[self._closing(row) - 1].end]

    def after(self, anchor: Row, rows: Sequence[NewRow]) -> list[Splice]:
        code, separator = self.code, anchor.pattern.separator
        ending, end = self._ending(separator), code.tokens[anchor.after - 1].end
        is_separated = self._is_separated(anchor) and not self.is_leading
        following, closing = self._closing(anchor) + is_separated, self._closing_text(anchor)
        if code.syntax.is_indented and code.keys[following].startswith('"""'):
            # Python's doc string follows its member.
            following += 1
        if not (self.has_own_line(anchor) and code.opens_line(following)):
            joiner = _ON_ONE_LINE[separator]
            return [Splice(end, end, "".join(joiner + row.text for row in rows))]
        is_block = anchor.pattern.has_arrow and code.keys[anchor.after - 1] == "}"
        # The last new row takes over the anchor's ending: adding `C` after `B;` gives `B,` and
        # `C;`.
        last = closing or (ending if is_separated or is_block else "")
        separating = Splice(end, end + len(closing), "" if is_separated or is_block else ending)
        lines = ([""] if self.is_spaced else []) + self._lines(rows, anchor, last, ending)
        place = self._end_of_line(code.tokens[following - 1].end)
        if width := self._continuation(place):
            text = "".join(self.line_end + _continued(line, width) for line in lines)
        elif width := self._continuation(self._line_above(code.tokens[anchor.first].start)):
            old = code.text[code.line_start(place) : place]
            macro = [_continued(line, width) for line in (old, *lines[:-1])]
            text = self.line_end.join((*macro, lines[-1])).removeprefix(old)
        else:
            text = "".join(self.line_end + line for line in lines)
        return [separating, Splice(place, place, text)]

    def _end_of_line(self, position: int) -> int:
        """The end of this line or, if a comment runs on from it, of the line where that ends."""
        end = self.code.line_end(position)
        comments = self.code.comments_in(position, end)
        return self._end_of_line(comments[-1].end) if comments else end

    def before(self, anchor: Row, rows: Sequence[NewRow]) -> list[Splice]:
        code, separator = self.code, anchor.pattern.separator
        if not self.has_own_line(anchor):
            start = code.tokens[anchor.first].start
            joiner = _ON_ONE_LINE[separator]
            return [Splice(start, start, "".join(row.text + joiner for row in rows))]
        # The anchor keeps the comments and attributes above it.
        return self._on_lines_before(
            code.before_attributes(anchor.first - self.leads(anchor)), anchor, rows
        )

    def after_endif(self, anchor: Row, rows: Sequence[NewRow]) -> list[Splice]:
        """Adds rows below the `#endif` that follows the anchor, so that every build has them."""
        code, index = self.code, anchor.after
        while code.is_under_if(index) and index < code.count:
            index += 1
        end = code.tokens[anchor.after - 1].end
        ending = "" if self._is_separated(anchor) else self._ending(anchor.pattern.separator)
        return [Splice(end, end, ending), *self._on_lines_before(index + 1, anchor, rows)]

    def _on_lines_before(self, index: int, like: Row, rows: Sequence[NewRow]) -> list[Splice]:
        code, ending = self.code, self._ending(like.pattern.separator)
        place = code.next_line(self._end_of_line(code.tokens[index - 1].end)) if index else 0
        lines = self._lines(rows, like, ending, ending) + ([""] if self.is_spaced else [])
        if width := self._continuation(self._line_above(place)):
            lines = [_continued(line, width) for line in lines]
        return [Splice(place, place, "".join(line + self.line_end for line in lines))]

    def without(self, run: Sequence[Row]) -> list[Splice]:
        """Takes out rows that follow one another with nothing but separators between them."""
        code, first, last = self.code, run[0], run[-1]
        cuts = [(row.first, row.after + self._is_separated(row)) for row in run]
        if self.is_leading:
            cuts = [(row.first - self.leads(row), row.after) for row in run]
        above = cuts[0][0] - 1
        is_last = not self._is_separated(last) and code.keys[last.after - 1] != "}"
        # If the table's last row goes, the row above takes over its ending: `B,` and `C;` leave
        # `B;`.
        closing = self._closing_text(last) if self.has_own_line(first) else ""
        start = end = code.tokens[above].end
        if is_last and code.keys[above] == first.pattern.separator != END:
            gap = code.gap(above)
            start = code.tokens[above].start - (0 if gap.strip(" ") else len(gap))
        elif code.tokens[above].kind == "directive":
            closing = ""
        if closing:
            cuts[-1] = (cuts[-1][0], self._closing(last))
        return [Splice(start, end, closing), *(one for cut in cuts for one in self._cut(*cut))]

    def without_labels(self, row: Row, labels: set[Label]) -> list[Splice]:
        """Takes labels out of a shared row. At least one of its labels must stay."""
        code, splices = self.code, []
        last_kept = max(n for n, label in enumerate(row.labels) if label not in labels)
        for number, label in enumerate(row.labels):
            if label not in labels:
                continue
            if number > last_kept:
                # No label stays after this one, so remove the joiner before it: `A | B` leaves `A`.
                first = row.labels[number - 1].after
                start, end = code.tokens[first - 1].end, code.tokens[label.after - 1].end
            elif code.has(label.after, NEXT_CASE) and code.keys[label.first - 1] == "case":
                splices += self._cut(label.first - 1, label.after + 1)
                continue
            else:
                first = label.first
                start, end = (
                    code.tokens[first].start,
                    code.tokens[row.labels[number + 1].first].start,
                )
            splices.append(Splice(start, end, self._comments_of(start, end, first)))
        return splices

    def _comments_of(self, start: int, end: int, index: int) -> str:
        """The comments within text that is being cut, to put back in its place. They are the
        user's."""
        following = self.line_end + self.code.indentation(index)
        return "".join(f" {one.text}{following}" for one in self.code.comments_in(start, end))

    def _cut(self, first: int, after: int) -> list[Splice]:
        """Deletes these tokens, and their lines if they have them to themselves."""
        code = self.code
        start, end = code.bounds(first, after)
        if kept := self._comments_of(start, end, first):
            return [Splice(start, code.after_blanks(end), kept.lstrip())]
        line, rest = code.line_start(start), code.after_blanks(end)
        is_first = code.after_blanks(line) == start
        if is_first and code.text[rest : code.line_end(rest)].rstrip() in ("", "\\"):
            if self._continuation(self._line_above(start)) and not self._continuation(end):
                # The line above becomes the last of its macro, so it loses its backslash.
                above = code.text[self._line_above(start) : line].rstrip().removesuffix("\\")
                return [Splice(self._line_above(start) + len(above.rstrip()), rest)]
            following = code.next_line(rest)
            is_blank = self.is_spaced and code.line_end(following) == following
            return [Splice(line, code.next_line(following) if is_blank else following)]
        gap = code.gap(first)
        if is_first or not gap or gap.strip(" \t"):
            return [Splice(start, rest)]
        return [Splice(start - len(gap), end)]


def _continued(line: str, width: int) -> str:
    """Ends the line with a macro's backslash, at the column `width` if there is room."""
    last = line.splitlines()[-1] if line else ""
    return line + " " * max(1, width - 1 - len(last)) + "\\"
