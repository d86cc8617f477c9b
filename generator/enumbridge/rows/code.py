"""The text between two marks as tokens, with its brackets, lines and `#if`s."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right

from enumbridge.tokens import BRACKETS, Syntax, Token, comparable, tokenise

CLOSERS = frozenset(BRACKETS.values())
END = ""
"""The key of what stands before the first token and after the last."""
_LINE_END = re.compile(r"\r\n?|\n")
_BLANKS = re.compile(r"[ \t]*")
_PADDING = 8
# A line goes on to the next if it ends in one of the first, or the next starts with the second.
_LEADS_ON = frozenset((*"|&=>.+-*/?,", "case", "if", "or", "and", "return", "when", "where"))
_FOLLOWS_ON = frozenset((*"|&=.+*/?:,", "or", "and", "as"))


class Code:
    def __init__(self, text: str, syntax: Syntax) -> None:
        self.text = text
        self.syntax = syntax
        self.line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
        every = []
        for token in tokenise(text, syntax):
            every.append(token)
            if token.kind == "unclosed":
                break
        self.comments = [token for token in every if token.kind == "comment"]
        self._comment_starts = [token.start for token in self.comments]
        self.tokens = [token for token in every if token.kind != "comment"]
        self.count = len(self.tokens)
        # Looking a few tokens ahead, or one back from the first, then needs no check.
        self.tokens += [Token("directive", END, len(text), len(text))] * _PADDING
        self.keys = [comparable(one) if one.kind == "quoted" else one.text for one in self.tokens]
        self.closer: dict[int, int] = {}
        self.opener: dict[int, int] = {}
        self.holder: list[int] = []
        """For each token, the bracket that is open there, or -1."""
        self.depth: list[int] = []
        self.conditions: list[int] = []
        """For each token, how many `#if`s are open after it."""
        self._nest()

    def _nest(self) -> None:
        opened, conditions = [-1], 0
        for index, key in enumerate(self.keys):
            if key in CLOSERS and BRACKETS.get(self.keys[opened[-1]]) == key:
                self.opener[index] = opened.pop()
                self.closer[self.opener[index]] = index
            elif key.startswith("#") and self.tokens[index].kind == "directive":
                word = key[1:].lstrip()
                conditions += word.startswith("if") - word.startswith("endif")
            self.holder.append(opened[-1])
            self.depth.append(len(opened))
            self.conditions.append(conditions)
            if key in BRACKETS and not self.syntax.is_prose:
                opened.append(index)

    def is_under_if(self, index: int) -> bool:
        """An `#if` around the whole table does not count."""
        holder = self.holder[index]
        return self.conditions[index] > (self.conditions[holder] if holder >= 0 else 0)

    def before_attributes(self, index: int) -> int:
        """The first token of the attributes above, such as `#[cfg(x)]` or `@Deprecated`."""
        while index:
            start = last = index - 1
            if self.keys[last] in (")", "]"):
                start = self.opener.get(last, last)
            if self.keys[last] == "]":
                start -= self.keys[start - 1] == "#"
            else:
                start -= 1 + (self.keys[last] == ")")
            if start < 0 or self.keys[start] not in ("#", "[", "@") or not self.opens_line(start):
                break
            index = start
        return index

    def has_cfg(self, index: int) -> bool:
        """Rust's `#if`."""
        return (
            self.keys[index - 1] == "]"
            and "cfg" in self.keys[self.before_attributes(index) : index]
        )

    def has(self, index: int, keys: tuple[str, ...]) -> bool:
        return index >= 0 and tuple(self.keys[index : index + len(keys)]) == keys

    def bounds(self, first: int, after: int) -> tuple[int, int]:
        return self.tokens[first].start, self.tokens[after - 1].end

    def span(self, first: int, after: int) -> str:
        return self.text[slice(*self.bounds(first, after))]

    def gap(self, index: int) -> str:
        """The white space and comments before a token."""
        return self.text[self.tokens[index - 1].end if index else 0 : self.tokens[index].start]

    def opens_line(self, index: int) -> bool:
        if index == 0 or index >= self.count:
            return True
        before, start = self.tokens[index - 1].end, self.tokens[index].start
        return before < start and _LINE_END.search(self.text, before, start) is not None

    def is_break(self, index: int) -> bool:
        """Whether a line break before this token ends an expression."""
        if not self.opens_line(index):
            return False
        if self.syntax.is_prose or index == 0:
            return True
        before = self.keys[index - 1]
        # `Vec<u8>` and `char*` end an expression, but `=>` and `a *` do not.
        is_type = before in "*>" and not self.gap(index - 1) and self.keys[index - 2] not in "=-"
        return (is_type or before not in _LEADS_ON) and self.keys[index] not in _FOLLOWS_ON

    def line_of(self, position: int) -> int:
        """Counted from 0."""
        return bisect_right(self.line_starts, position) - 1

    def line_start(self, position: int) -> int:
        return self.line_starts[self.line_of(position)]

    def line_end(self, position: int) -> int:
        """Where the line's text stops, before its line break."""
        found = _LINE_END.search(self.text, position)
        return found.start() if found else len(self.text)

    def next_line(self, position: int) -> int:
        line = self.line_of(position) + 1
        return self.line_starts[line] if line < len(self.line_starts) else len(self.text)

    def after_blanks(self, position: int) -> int:
        found = _BLANKS.match(self.text, position)
        return found.end() if found else position

    def indentation(self, index: int) -> str:
        start = self.line_start(self.tokens[index].start)
        return self.text[start : self.after_blanks(start)]

    def comments_in(self, start: int, end: int) -> list[Token]:
        starts = self._comment_starts
        return self.comments[bisect_left(starts, start) : bisect_left(starts, end)]

    def comments_above(self, index: int) -> list[Token]:
        """Those between the previous token's line and this token's."""
        start = self.next_line(self.tokens[index - 1].end) if index else 0
        return self.comments_in(start, self.line_start(self.tokens[index].start))

    def joined_text(self, first: int) -> tuple[str, int]:
        """A quoted text with the pieces into which clang-format splits it, and the index after."""

        def column(index: int) -> int:
            return self.tokens[index].start - self.line_start(self.tokens[index].start)

        pieces, after = [self.keys[first][:-1]], first + 1
        while self.tokens[piece := after + (self.keys[after] == "@")].kind == "quoted":
            # The next row of Kotlin's `when` can start with a text too, but further left.
            if self.keys[piece].startswith('"""') or column(piece) < column(first) - 1:
                break
            pieces.append(self.keys[piece][1:-1])
            after = piece + 1
        return "".join(pieces) + self.keys[first][-1], after

    def holds_one_expression(self, index: int) -> bool:
        """Whether this bracket only wraps, as those do that a formatter adds to a long line."""
        inner, closer = index + 1, self.closer.get(index, index)
        while inner < closer and self.keys[inner] not in (",", ";"):
            inner = self.closer.get(inner, inner) + 1
        return inner == closer > index + 1

    def expression(self, first: int, after: int) -> str:
        """These tokens, without the brackets and final commas that a formatter may add."""
        if self.closer.get(first) == after - 1 and self.keys[first] != "[":
            is_wrapped = self.holds_one_expression(first)
            first, after = first + is_wrapped, after - is_wrapped
        keys = self.keys
        return " ".join(
            keys[i] for i in range(first, after) if keys[i] != "," or keys[i + 1] not in CLOSERS
        )
