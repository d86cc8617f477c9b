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
_BEFORE_A_LIST = {",": ("case",), "|": ("=", ",", "case")}


class Caught(NamedTuple):
    """What a slot has in one row, and the span of its tokens."""

    text: str
    first: int
    after: int


@dataclass(eq=False)
class Label:
    pattern: Pattern
    first: int
    after: int
    caught: dict[Slot, Caught]
    """With those of the rest of its row."""

    key: tuple[str, ...]


@dataclass(eq=False)
class Row:
    first: int
    after: int
    """Its separator, if it has one, stands here."""
    keyword: tuple[str, ...]
    labels: list[Label]
    is_wrapped: bool
    is_conditional: bool

    @property
    def pattern(self) -> Pattern:
        return self.labels[0].pattern


class Judge(Protocol):
    """Where several patterns fit a row, the one counts by which it says most that is true."""

    def is_member(self, label: Label) -> bool: ...

    def is_right(self, label: Label) -> bool: ...


def find_rows(code: Code, patterns: Sequence[Pattern], judge: Judge) -> list[Row]:
    """The rows of the table, which is where most members are. Others belong to the user's code."""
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
        # What only looks like a row may hold the table.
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
        """Labels whose row did not match are not read again, which keeps the search linear."""
        self.wrappers: list[int] = []
        """The closing brackets of those that a formatter has put into the current row."""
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
        best = rows[0] if len(rows) == 1 else max(rows, key=self._truth)
        self.last_end = best.after
        return best

    def _truth(self, row: Row) -> int:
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
        # Each label reads the rest of the row by its own pattern.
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
        """The longest that any pattern gives: `b = 2` and not `b`, in `case a, b = 2`."""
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
        # In `half::f16::MIN`, only the whole of `::MIN` ends a type.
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
        """The comma in `pair<int, int>` does not end the expression."""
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
            # Anything else would be more of the same arm.
            return following in _AFTER_A_CASE
        if keys[start] == ".":
            # A chain of calls, such as pybind11's `.value("A", Kind::A)`.
            return following in (".", ";") or code.is_break(end)
        return keys[end - 1] in (";", "}", ":") or following == keys[start] or code.is_break(end)


def _can_share(one: Pattern, other: Pattern) -> bool:
    """Whether labels of both can stand in one row, as in `Kind::I8 | Kind::QI8(_) => 1`."""

    def rest(pattern: Pattern) -> list[object]:
        pieces = (*pattern.head, "", *pattern.tail)
        return [piece if isinstance(piece, str) else piece.parts for piece in pieces]

    return one is other or (bool(one.joiners and other.joiners) and rest(one) == rest(other))
