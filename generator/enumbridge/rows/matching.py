"""Finds the whole rows of a region, token by token."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from enumbridge.rows.code import CLOSERS, Code
from enumbridge.rows.numbers import number_at
from enumbridge.rows.patterns import CHAIN_KEYWORDS, Pattern, Piece, Slot
from enumbridge.tokens import BRACKETS

_BEFORE_A_ROW = frozenset(("(", "[", "{", "}", "]", ";"))
_AFTER_A_CASE = frozenset(("case", "default", "@"))
_BEFORE_A_WRAPPER = frozenset(("return", "case", "if", "elif", "=", ":", ">"))
_TRUTHS = ("true", "false")
_LONGEST_TYPE = 100
# For each separator, the tokens after which a list of bare members can start, as in `case A, B` or
# `type Kind = "a" | "b"`.
_BEFORE_A_LIST = {",": ("case",), "|": ("=", ",", "case")}


class Caught(NamedTuple):
    """The text that fills a slot in one row, and the span of its tokens."""

    text: str
    first: int
    after: int


@dataclass(eq=False)
class Label:
    """The part of a row that names one member. `case A: case B: return 1;` has two labels."""

    pattern: Pattern
    first: int
    after: int
    caught: dict[Slot, Caught]
    """What fills each slot of the pattern, including the result that the row's labels share."""

    key: tuple[str, ...]
    """The text that identifies the member, such as `("KIND_INT8",)`."""


@dataclass(eq=False)
class Row:
    first: int
    after: int
    """The index after its last token. The `,` or `|` that follows is no part of the row."""
    keyword: tuple[str, ...]
    """The `if`, `elif` or `else if` that starts it, in a chain of `if`."""
    labels: list[Label]
    is_wrapped: bool
    """A formatter has put brackets around a part of it."""
    is_conditional: bool
    """It is under an `#if`, a `#[cfg]`, or an `if` without braces."""

    @property
    def pattern(self) -> Pattern:
        return self.labels[0].pattern


class Judge(Protocol):
    """Compares labels with the spec. Where several patterns fit a row, the matcher takes the one
    that finds the most members and right results."""

    def is_member(self, label: Label) -> bool: ...

    def is_right(self, label: Label) -> bool: ...


def find_rows(code: Code, patterns: Sequence[Pattern], judge: Judge) -> list[Row]:
    """Finds the rows of the table.

    Other code in the region can fit a pattern too. The table is taken to be at the depth of
    brackets where most members are named, and a match anywhere else is left to the user.
    """
    matcher = _Matcher(code, patterns, judge)
    found: list[tuple[Row, bool]] = []
    index = 0
    while index < code.count:
        row = matcher.row_at(index)
        if row is None:
            index += 1
            continue
        has_member = any(map(judge.is_member, row.labels))
        found.append((row, has_member))
        # A match that names no member may be code around the real table, so search inside it too.
        index = row.after if has_member else _past_key(row)
    known = [row for row, has_member in found if has_member]
    depths = Counter(code.depth[row.first] for row in known for _ in row.labels)
    depth = max(depths, key=depths.__getitem__, default=0)
    holders = {code.holder[row.first] for row in known if code.depth[row.first] == depth}
    rows: list[Row] = []
    for row, _ in found:
        is_apart = not rows or row.first >= rows[-1].after
        if is_apart and (code.holder[row.first] in holders or not known):
            rows.append(row)
    return rows


def _past_key(row: Row) -> int:
    label = row.labels[-1]
    return label.caught[label.pattern.key[-1]].after


class _Matcher:
    def __init__(self, code: Code, patterns: Sequence[Pattern], judge: Judge) -> None:
        self.judge = judge
        self.code = code
        self.keys = code.keys
        self.patterns = patterns
        self.last_end = 0
        self.failed_until = dict.fromkeys(patterns, 0)
        """For each pattern, the index before which no row can start. Without it, a long list of
        labels that fails to match would be read again from each label."""
        self.wrappers: list[int] = []
        """The index of each closing bracket that a formatter has added to the current row."""
        self.alike = {
            one: [other for other in patterns if _can_share(one, other)] for one in patterns
        }

    def row_at(self, start: int) -> Row | None:
        rows = []
        for pattern in self.patterns:
            first = pattern.pieces[0]
            if isinstance(first, str) and not pattern.keyword and first != self.keys[start]:
                continue
            is_open = start >= self.failed_until[pattern] and self._starts_row(start, pattern)
            if is_open and (row := self._row(start, pattern)):
                rows.append(row)
        if not rows:
            return None
        best = rows[0] if len(rows) == 1 else max(rows, key=self._score)
        self.last_end = best.after
        return best

    def _score(self, row: Row) -> int:
        return sum(self.judge.is_member(one) + self.judge.is_right(one) for one in row.labels)

    def _row(self, start: int, pattern: Pattern) -> Row | None:
        code, self.wrappers = self.code, []
        keyword: tuple[str, ...] = ()
        if pattern.keyword:
            keyword = next((one for one in CHAIN_KEYWORDS if code.has(start, one)), ())
            if not keyword:
                return None
        index = self._pieces(start + len(keyword), pattern.head, pattern, {})
        labels: list[Label] = []
        while index is not None and (label := self._label(index, pattern)):
            labels.append(label)
            joiner = pattern.joiners.get(self.keys[label.after], ())
            index = label.after + len(joiner) if joiner and code.has(label.after, joiner) else None
        if not labels:
            return None
        # The labels of one row can come from different patterns, so match the rest of the row once
        # for each of those patterns.
        end = None
        for own in dict.fromkeys(label.pattern for label in labels):
            caught: dict[Slot, Caught] = {}
            end = self._pieces(labels[-1].after, own.tail, own, caught)
            for label in labels:
                label.caught.update(caught if label.pattern is own else {})
        while end is not None and end in self.wrappers:
            end += 1
        is_closed = end is not None and all(closer < end for closer in self.wrappers)
        if end is None or not is_closed or not self._ends_row(start, end, pattern):
            self.failed_until[pattern] = labels[-1].first
            return None
        return Row(
            start,
            end,
            keyword,
            labels,
            bool(self.wrappers),
            code.is_under_if(start) or code.has_cfg(start),
        )

    def _label(self, start: int, pattern: Pattern) -> Label | None:
        """Takes the longest label that any pattern matches: `b = 2` and not `b`, in
        `case a, b = 2`."""
        labels = []
        for own in self.alike[pattern]:
            caught: dict[Slot, Caught] = {}
            first = self._unwrapped(start, own.label[0])
            after = self._pieces(first, own.label, own, caught)
            if after is not None:
                key = tuple([caught[slot].text for slot in own.key])
                labels.append(Label(own, first, after, caught, key))
        if len(labels) == 1:
            return labels[0]
        return max(labels, key=lambda one: (one.after, self.judge.is_member(one)), default=None)

    def _pieces(
        self, index: int, pieces: list[Piece], pattern: Pattern, caught: dict[Slot, Caught]
    ) -> int | None:
        """Matches the pieces from `index` on, and fills in `caught`. Returns the index after them,
        or None if they do not match."""
        keys = self.keys
        for piece in pieces:
            if keys[index] != piece:
                index = self._unwrapped(index, piece)
            if isinstance(piece, str):
                if keys[index] != piece:
                    return None
                index += 1
                continue
            found = self._slot(index, piece, pattern)
            if found is None:
                return None
            caught[piece], index = found, found.after
        return index

    def _unwrapped(self, index: int, piece: Piece) -> int:
        """Steps over what a formatter adds: a final comma, and brackets around a long result."""
        code, keys = self.code, self.keys
        while index in self.wrappers and keys[index] != piece:
            index += 1
        key = keys[index]
        if key == "," and piece in CLOSERS and keys[index + 1] == piece:
            return index + 1
        if key == piece or key not in ("(", "{") or keys[index - 1] not in _BEFORE_A_WRAPPER:
            return index
        can_wrap = code.opens_line(index + 1) if key == "(" else code.has(index - 2, ("=", ">"))
        if can_wrap and code.holds_one_expression(index):
            self.wrappers.append(code.closer[index])
            return index + 1
        return index

    def _slot(self, index: int, slot: Slot, pattern: Pattern) -> Caught | None:
        key = self.keys[index]
        if slot.kind == "number":
            number = number_at(self.keys, index)
            return Caught(number[0], index, number[1]) if number else None
        if slot.kind == "truth":
            return Caught(key.lower(), index, index + 1) if key.lower() in _TRUTHS else None
        if slot.kind == "code":
            after = self._expression_end(index, slot, pattern)
            text = self.code.expression(index, after)
            return Caught(text, index, after) if after > index else None
        if self.code.tokens[index].kind != slot.kind:
            return None
        after = index + 1
        if slot.kind == "quoted" and (pattern.separator or len(pattern.pieces) > 1):
            key, after = self.code.joined_text(index)
        return Caught(key, index, after) if slot.shape.fullmatch(key) else None

    def _expression_end(self, start: int, slot: Slot, pattern: Pattern) -> int:
        code, keys, index = self.code, self.keys, start
        is_prose = code.syntax.is_prose
        rest = pattern.pieces[pattern.pieces.index(slot) + 1 :]
        # With the pattern `$to::MIN`, the first `::` of `half::f16::MIN` must not end the slot.
        # Only `::MIN` does.
        is_scope = rest[:2] == [":", ":"]
        stops = {pattern.separator, *(() if is_scope else rest[:1])}
        stops |= set() if is_prose else {*CLOSERS, ";"}
        while code.tokens[index].kind != "directive":
            key = keys[index]
            if key in stops and not (key == ":" and ":" in (keys[index - 1], keys[index + 1])):
                break
            if is_scope and keys[index : index + 3] == rest[:3]:
                break
            if index > start and (code.is_break(index) or keys[index] == "case"):
                break
            if is_prose:
                index += 2 if key == "\\" else 1
            elif key in BRACKETS:
                index = code.closer.get(index, index) + 1
            else:
                index = self._after_type_arguments(index) if key == "<" else index + 1
        return index

    def _after_type_arguments(self, start: int) -> int:
        """Skips the `<...>` of `pair<int, int>`, so that its comma does not end the expression. A
        `<` that compares or shifts is skipped alone."""
        if self.code.gap(start) or self.keys[start + 1] == "<":
            return start + 1
        depth = 0
        for index in range(start, min(start + _LONGEST_TYPE, self.code.count)):
            key = self.keys[index]
            if key in ("=", ";", "{", "}"):
                break
            depth += (key == "<") - (key == ">")
            if depth == 0:
                return index + 1
        return start + 1

    def _starts_row(self, index: int, pattern: Pattern) -> bool:
        """Whether a row can start here. In `A if x | B => 2`, none starts at `B`."""
        code, before = self.code, self.keys[index - 1]
        if code.tokens[index - 1].kind == "directive" or before == pattern.separator:
            return True
        if code.syntax.is_prose:
            return bool(pattern.separator) or code.opens_line(index)
        if before in _BEFORE_A_ROW or index == self.last_end:
            return True
        if pattern.separator and not pattern.tail and before in _BEFORE_A_LIST[pattern.separator]:
            return True
        if (before, self.keys[index]) in ((":", "case"), (")", ".")):
            return True
        # The body of a macro starts after its name and parameters.
        return code.is_break(index) or self._is_macro_body(index)

    def _is_macro_body(self, index: int) -> bool:
        last = index - 1
        if self.keys[last] == ")":
            last = self.code.opener.get(last, 0) - 1
        return self.code.has(last - 2, ("#", "define"))

    def _ends_row(self, start: int, end: int, pattern: Pattern) -> bool:
        """Whether the match is a whole row, and not just the start of some longer code."""
        code, keys = self.code, self.keys
        following = keys[end]
        if code.tokens[end].kind == "directive" or following == pattern.separator:
            return True
        if code.syntax.is_prose:
            # The row above `|---|` is a table's heading.
            is_heading = following == "|" and keys[end + 1] in ("-", ":") and keys[end + 2] == "-"
            return (bool(pattern.separator) or code.opens_line(end)) and not is_heading
        if following in CLOSERS:
            return True
        if pattern.separator:
            is_block = pattern.has_arrow and keys[end - 1] == "}"
            ends_list = not pattern.tail and (following == ":" or code.has(end, ("=", ">")))
            return following == ";" or is_block or ends_list or code.is_break(end)
        if code.syntax.is_indented:
            is_deeper = len(code.indentation(end)) > len(code.indentation(start))
            return code.opens_line(end) and not is_deeper
        if pattern.is_case_arm:
            # Unless another case follows, the arm has more statements than the pattern does.
            return following in _AFTER_A_CASE
        if keys[start] == ".":
            # A chain of calls, such as pybind11's `.value("A", Kind::A)`.
            return following in (".", ";") or code.is_break(end)
        return keys[end - 1] in (";", "}", ":") or following == keys[start] or code.is_break(end)


def _can_share(one: Pattern, other: Pattern) -> bool:
    """Whether labels of both patterns can share a row, as in `Kind::I8 | Kind::QI8(_) => 1`."""

    def rest(pattern: Pattern) -> list[object]:
        pieces = (*pattern.head, "", *pattern.tail)
        return [piece if isinstance(piece, str) else piece.parts for piece in pieces]

    return one is other or (bool(one.joiners and other.joiners) and rest(one) == rest(other))
