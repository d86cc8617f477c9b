"""Tokens to terms and rows, in one parsed part of a file."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from tree_sitter import Node

from enumbridge.audit.readers.amounts import amount_of
from enumbridge.audit.readers.grammar import Grammar
from enumbridge.audit.readers.tokens import Token, split, tokens_of
from enumbridge.audit.tables import Amount, Row, Term
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import UNKNOWN, Sense

# A longer arm does a job of its own, and the types in it are not its result.
LONGEST_ARM = 700
_ASSIGNING = ("=", ":=", ":", "=>", "*=", "+=")
_ENDS_A_CELL = frozenset((",", ";", "{", "}", "return", "yield", "break", *_ASSIGNING))
_WRAPPERS = frozenset(("Ok", "Some", "nil", "true", "typeof", "new"))
_COMMENT_MARK = re.compile(rb"//|/\*|#")


class Part:
    def __init__(
        self, source: bytes, root: Node, first_line: int, lexicon: Lexicon, grammar: Grammar
    ) -> None:
        self.source = source
        self.root = root
        self.lexicon = lexicon
        self.grammar = grammar
        self._first_line = first_line

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(b"\n", self.source))]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset) - 1 + self._first_line

    def tokens(self, nodes: Iterable[Node]) -> list[Token]:
        return tokens_of(nodes, self.source)

    def sense(self, token: Token) -> Sense:
        if token.form == "name":
            return self.lexicon.of_name(token.text)
        if token.form == "text":
            return self.lexicon.of_text(token.text.partition(token.text[-1])[2].rstrip("\"'`"))
        return UNKNOWN

    def term(self, token: Token, slot: str = "") -> Term:
        if token.form == "number":
            return self.amount([token], amount_of([token], self.lexicon), slot)
        line, column = self._place(token)
        is_text = token.form == "text"
        sense = self.sense(token)
        return Term("text" if is_text else "name", token.text, line, column, sense, slot=slot)

    def amount(self, tokens: Sequence[Token], amount: Amount | None, slot: str) -> Term:
        text = self.source[tokens[0].start : tokens[-1].end].decode(errors="replace")
        return Term("amount", text, *self._place(tokens[0]), amount=amount, slot=slot)

    def row(
        self,
        keys: Sequence[Term],
        body: Sequence[Token],
        span: tuple[int, int],
        *,
        is_default: bool = False,
    ) -> Row:
        seen: Counter[str] = Counter()
        results = []
        cells = list(_cells(body))
        for term in (term for label, cell in cells for term in self._results(label, cell)):
            seen[term.slot] += 1
            results.append(term._replace(slot=f"{term.slot} {seen[term.slot]}"))
        plain = [t for _, cell in cells for t in cell if t.form != "sign"]
        plain = [token for token in plain if token.text not in _WRAPPERS]
        value = self.term(plain[0]) if len(plain) == 1 else None
        outline = "".join(t.text for t in body if t.form == "sign" and t.text not in "{};,")
        texts = [token.text for token in body]
        # Some languages end a statement with its line.
        assignments = sum(1 for _ in split(body, ("=",))) - 1
        ends = sum(text == ";" and before not in ("}", "break") for before, text in pairwise(texts))
        statements = max(ends, assignments)
        lines = self.line_at(span[0]), self.line_at(span[1] - 1)
        return Row(tuple(keys), tuple(results), *lines, value, outline, statements, is_default)

    def _results(self, label: str, cell: Sequence[Token]) -> Iterator[Term]:
        argument = _innermost(cell)
        if argument and (amount := amount_of(argument, self.lexicon)):
            yield self.amount(argument, amount, f"{label} #")
            if len(argument) == len(cell):
                return
        before = label
        for at, token in enumerate(cell):
            sense = self._sense_in_result(token, cell[at + 1 : at + 2])
            if not sense.concepts:
                before += " " + (token.text if token.form in ("name", "sign") else "#")
                continue
            if before.endswith(("sizeof (", "size_of :: <")):
                continue
            yield self.term(token, before)._replace(sense=sense)
            # The width after a kind, as in `Float(16)`.
            width, end = cell[at + 2 : at + 3], cell[at + 3 : at + 4]
            if sense.is_vague and end and end[0].text in (")", ">") and width[0].form == "number":
                yield self.amount(width, amount_of(width, self.lexicon), "bits #")
            before += " @"

    def _sense_in_result(self, token: Token, following: Sequence[Token]) -> Sense:
        sense = self.sense(token)
        is_called = any(after.text in ("(", "<", "::") for after in following)
        is_function = is_called and sense.prefix and not sense.enums
        if token.form == "name" and (is_function or not sense.concepts):
            return self.lexicon.mentioned_in(token.text)
        if token.form == "text" and not sense.concepts and token.text[1:-1].isidentifier():
            return self.lexicon.mentioned_in(token.text[1:-1])
        return sense

    def comment(self, first: int, last: int) -> str:
        """The comments on these lines, and those on lines of their own just above."""
        while self._comments.get(first - 1, ("", False))[1]:
            first -= 1
        lines = (line for line in range(first, last + 1) if line in self._comments)
        return " ".join(self._comments[line][0] for line in lines)

    @cached_property
    def _comments(self) -> dict[int, tuple[str, bool]]:
        """By line: the comment, and whether it has the line to itself."""
        found: dict[int, tuple[str, bool]] = {}
        end = 0
        for mark in _COMMENT_MARK.finditer(self.source):
            if mark.start() < end:
                continue
            node = self.root.descendant_for_byte_range(*mark.span())
            if node and node.is_named and node.type.endswith("comment"):
                start, end = node.byte_range
            elif node and node.parent and node.parent.type.endswith("comment"):
                start, end = node.parent.byte_range
            else:
                continue
            first = self.line_at(start)
            alone = not self.source[self._line_starts[first - self._first_line] : start].strip()
            lines = self.source[start:end].decode(errors="replace").rstrip().split("\n")
            found.update({first + n: (line.strip(), alone) for n, line in enumerate(lines)})
        return found

    def _place(self, token: Token) -> tuple[int, int]:
        line = self.line_at(token.start)
        before = self.source[self._line_starts[line - self._first_line] : token.start]
        return line, len(before.decode(errors="replace")) + 1


def _cells(tokens: Sequence[Token]) -> Iterator[tuple[str, Sequence[Token]]]:
    """The expressions of an arm, each with the name that it is assigned to."""
    start, label = 0, ""
    for at, token in enumerate(tokens):
        if token.text in _ENDS_A_CELL:
            if token.text in _ASSIGNING:
                is_named = start < at and tokens[at - 1].form == "name"
                # Each arm may number its own variable.
                label = tokens[at - 1].text.rstrip("0123456789") if is_named else ""
                start = start if start < at and tokens[at - 1].form == "text" else at
            if start < at:
                yield label, tokens[start:at]
                label = ""
            start = at + 1
    if start < len(tokens):
        yield label, tokens[start:]


def _innermost(cell: Sequence[Token]) -> Sequence[Token]:
    """Commas cut through calls, so a cell may hold a call's opening or its end. Without those."""
    opened: list[int] = []
    for at, token in enumerate(cell):
        if token.text in ("(", "["):
            opened.append(at)
        elif token.text in (")", "]"):
            if not opened:
                return cell[:at]
            opened.pop()
    return cell[opened[-1] + 1 :] if opened else cell
