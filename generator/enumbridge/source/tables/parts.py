"""One parsed stretch of a file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from tree_sitter import Node

from enumbridge.source.files import SourceFile, Span
from enumbridge.source.grammars import grammar_of, parser
from enumbridge.source.tables.model import Piece, Token
from enumbridge.source.tables.syntax import syntax_of
from enumbridge.source.tables.tokens import tokens_of

_COMMENT_MARK = re.compile(rb"//|/\*|#")


class Focus:
    """Says where to look for tables, so that a caller who wants only some can skip the rest.

    This base class wants every table. Offsets are those of `SourceFile.code`.
    """

    longest_result = 1 << 30
    """A result of more bytes than this is given without its tokens."""

    def parts(self, source: SourceFile) -> Iterable[tuple[int, int]]:
        """The ranges to parse, each by itself. A range must hold whole definitions."""
        return [(0, len(source.code))]

    def wants(self, start: int, end: int) -> bool:
        """Whether a wanted table may lie within this range."""
        return True

    def wants_rows(self, rows: Sequence[tuple[int, int]]) -> bool:
        """Whether these ranges may be the rows of a wanted table."""
        return True


class Part:
    def __init__(self, source: SourceFile, offset: int, prepared: bytes, focus: Focus) -> None:
        self.source = source
        self.offset = offset
        self.prepared = prepared
        self.focus = focus
        self.syntax = syntax_of(source.language)
        self.root = parser(grammar_of(source.path)).parse(prepared + b"\n").root_node

    def extent(self, node: Node) -> tuple[int, int]:
        return node.start_byte + self.offset, node.end_byte + self.offset

    def span(self, first: Node, last: Node | None = None) -> Span:
        """The span of these nodes, without the trailing white space that some grammars include."""
        start, end = first.start_byte + self.offset, (last or first).end_byte + self.offset
        code = self.source.code
        end = min(end, len(code))
        while end > start and code[end - 1] in b" \t\n":
            end -= 1
        return self.source.span(start, end)

    def text(self, node: Node | None) -> str:
        return self.source.text(*self.extent(node)) if node else ""

    def tokens(self, nodes: Iterable[Node]) -> list[Token]:
        return tokens_of(nodes, self.source.code, self.offset)

    def piece(self, tokens: Sequence[Token]) -> Piece:
        start, end = tokens[0].start, tokens[-1].end
        return Piece(self.source.text(start, end), self.source.span(start, end), tuple(tokens))

    def result(self, nodes: Sequence[Node]) -> Piece | None:
        if nodes and nodes[-1].end_byte - nodes[0].start_byte > self.focus.longest_result:
            span = self.span(nodes[0], nodes[-1])
            return Piece(self.source.text(span.start, span.end), span, ())
        tokens = self.tokens(nodes)
        return self.piece(tokens) if tokens else None

    def comment(self, first: int, last: int) -> str:
        """The comments on these lines, and those on lines of their own just above."""
        if not self._comments:
            return ""
        while self._comments.get(first - 1, ("", False))[1]:
            first -= 1
        lines = (line for line in range(first, last + 1) if line in self._comments)
        return " ".join(self._comments[line][0] for line in lines)

    @cached_property
    def _comments(self) -> dict[int, tuple[str, bool]]:
        """By line: the comment, and whether it has the line to itself."""
        found: dict[int, tuple[str, bool]] = {}
        source, at = self.source, 0
        while mark := _COMMENT_MARK.search(self.prepared, at):
            node = self.root.descendant_for_byte_range(*mark.span())
            if node and not node.is_named:
                node = node.parent
            at = mark.end()
            if node and (node.type.endswith("comment") or not node.child_count):
                at = max(at, node.end_byte)
            if not node or not node.type.endswith("comment"):
                continue
            start, end = self.extent(node)
            first = source.line_at(start)
            is_alone = (
                first not in found
                and not source.code[source.line_starts[first - 1] : start].strip()
            )
            lines = source.text(start, end).rstrip().split("\n")
            found.update({first + n: (line.strip(), is_alone) for n, line in enumerate(lines)})
        return found


def next_statement(node: Node) -> Node | None:
    following = node.next_named_sibling
    while following and following.is_extra and not following.is_error:
        following = following.next_named_sibling
    return following


def is_return(part: Part, node: Node) -> bool:
    return part.prepared.startswith((b"return ", b"return(", b"return{"), node.start_byte)
