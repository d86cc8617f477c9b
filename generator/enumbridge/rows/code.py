"""The text between two marks as tokens, with its brackets, lines and `#if`s.

Throughout `rows/`, `index`, `first` and `after` count tokens, and `after` is one past the last.
`position`, `start` and `end` are usually offsets in the text.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right

from enumbridge.tokens import BRACKETS, Syntax, Token, comparable, tokenise

CLOSERS = frozenset(BRACKETS.values())
END = ""
"""The key of the padding tokens, which are found before the first token and after the last."""
_LINE_END = re.compile(r"\r\n?|\n")
_BLANKS = re.compile(r"[ \t]*")
_PADDING = 8
# An expression goes on across a line break if the line ends with one of `_LEADS_ON`, or the next
# line starts with one of `_FOLLOWS_ON`.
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
        # With this padding, callers can look a few tokens past the end, or at index -1, without
        # checking bounds.
        self.tokens += [Token("directive", END, len(text), len(text))] * _PADDING
        self.keys = [comparable(one) if one.kind == "quoted" else one.text for one in self.tokens]
        """Each token's text as it is compared, so that `'a'` and `"a"` are equal."""
        self.closer: dict[int, int] = {}
        """The index of each closing bracket, by that of its opening one. `opener` is the
        reverse."""
        self.opener: dict[int, int] = {}
        self.holder: list[int] = []
        """For each token, the index of the innermost bracket around it, or -1."""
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
        """Whether the token is under an `#if` that began inside its brackets. One around the whole
        table does not count."""
        holder = self.holder[index]
        return self.conditions[index] > (self.conditions[holder] if holder >= 0 else 0)

    def before_attributes(self, index: int) -> int:
        """Steps back over attributes such as `#[cfg(x)]` or `@Deprecated`, and returns the index of
        their first token. That is `index` itself if there are none."""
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
        """Whether the token has a `#[cfg(...)]` attribute, which is Rust's form of `#if`."""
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
        """Whether a line break stands before this token and ends the expression above it."""
        if not self.opens_line(index):
            return False
        if self.syntax.is_prose or index == 0:
            return True
        before = self.keys[index - 1]
        # `Vec<u8>` and `char*` end an expression, but `=>` and `a *` do not.
        is_type = before in "*>" and not self.gap(index - 1) and self.keys[index - 2] not in "=-"
        return (is_type or before not in _LEADS_ON) and self.keys[index] not in _FOLLOWS_ON

    def line_of(self, position: int) -> int:
        """The number of the line that holds this offset, counted from 0."""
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
        """The comments on the lines between the previous token's line and this token's."""
        start = self.next_line(self.tokens[index - 1].end) if index else 0
        return self.comments_in(start, self.line_start(self.tokens[index].start))

    def joined_text(self, first: int) -> tuple[str, int]:
        """Reads `"ab" "cd"` as `"abcd"`, because clang-format splits a long string in that way.
        Also returns the index after the last piece."""

        def column(index: int) -> int:
            return self.tokens[index].start - self.line_start(self.tokens[index].start)

        pieces, after = [self.keys[first][:-1]], first + 1
        while self.tokens[piece := after + (self.keys[after] == "@")].kind == "quoted":
            # A string that stands further left is no piece of this one. It starts the next row, as
            # in Kotlin's `when`.
            if self.keys[piece].startswith('"""') or column(piece) < column(first) - 1:
                break
            pieces.append(self.keys[piece][1:-1])
            after = piece + 1
        return "".join(pieces) + self.keys[first][-1], after

    def holds_one_expression(self, index: int) -> bool:
        """Whether this bracket holds one expression and no list, so that a formatter may have added
        it to break a long line."""
        inner, closer = index + 1, self.closer.get(index, index)
        while inner < closer and self.keys[inner] not in (",", ";"):
            inner = self.closer.get(inner, inner) + 1
        return inner == closer > index + 1

    def expression(self, first: int, after: int) -> str:
        """These tokens as one text to compare, without the outer brackets and trailing commas that
        a formatter may add."""
        if self.closer.get(first) == after - 1 and self.keys[first] != "[":
            is_wrapped = self.holds_one_expression(first)
            first, after = first + is_wrapped, after - is_wrapped
        keys = self.keys
        return " ".join(
            keys[i] for i in range(first, after) if keys[i] != "," or keys[i + 1] not in CLOSERS
        )
