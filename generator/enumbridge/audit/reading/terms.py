"""Turns the tokens of an arm into terms, which have meanings, and into a row."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from enumbridge.audit.reading.amounts import amount_of
from enumbridge.audit.tables import Amount, Row, Term
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import UNKNOWN, Sense
from enumbridge.source.files import SourceFile, Span
from enumbridge.source.tables.model import Token
from enumbridge.source.tables.tokens import split

# A longer arm does a job of its own, and the types in it are not its result.
LONGEST_ARM = 450
_ASSIGNING = ("=", ":=", ":", "=>", "*=", "+=")
_ENDS_A_CELL = frozenset((",", ";", "{", "}", "return", "yield", "break", *_ASSIGNING))
_WRAPPERS = frozenset(("Ok", "Some", "nil", "true", "typeof", "new"))


class Terms:
    """Makes the terms and rows of one file."""

    def __init__(self, source: SourceFile, lexicon: Lexicon) -> None:
        self.source = source
        self.lexicon = lexicon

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
        if token.form == "text" and re.fullmatch(r"\d{1,9}", digits := token.text[1:-1]):
            number = Amount(int(digits), is_literal=True)
            return Term("text", token.text, line, column, amount=number, slot=slot)
        is_text = token.form == "text"
        sense = self.sense(token)
        return Term("text" if is_text else "name", token.text, line, column, sense, slot=slot)

    def amount(self, tokens: Sequence[Token], amount: Amount | None, slot: str) -> Term:
        text = self.source.text(tokens[0].start, tokens[-1].end)
        return Term("amount", text, *self._place(tokens[0]), amount=amount, slot=slot)

    def row(
        self,
        keys: Sequence[Term],
        body: Sequence[Token],
        span: Span,
        *,
        comment: str = "",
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
        # Some languages need no `;`, so assignments are counted too.
        assignments = sum(1 for _ in split(body, ("=",))) - 1 if "=" in texts else 0
        ends = sum(text == ";" and before not in ("}", "break") for before, text in pairwise(texts))
        statements = max(ends, assignments)
        lines = span.line, span.last_line
        return Row(
            tuple(keys), tuple(results), *lines, value, outline, statements, is_default, comment
        )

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
        if token.form not in ("name", "text"):
            return UNKNOWN
        sense = self.sense(token)
        is_called = bool(following) and following[0].text in ("(", "<", "::")
        is_function = is_called and sense.prefix and not sense.enums
        if token.form == "name" and (is_function or not sense.concepts):
            return self.lexicon.mentioned_in(token.text)
        if token.form == "text" and not sense.concepts and token.text[1:-1].isidentifier():
            return self.lexicon.mentioned_in(token.text[1:-1])
        return sense

    def _place(self, token: Token) -> tuple[int, int]:
        return self.source.line_at(token.start), self.source.column_at(token.start)


def _cells(tokens: Sequence[Token]) -> Iterator[tuple[str, Sequence[Token]]]:
    """The expressions of an arm, each with the name that it is assigned to."""
    start, label = 0, ""
    for at, token in enumerate(tokens):
        if token.text in _ENDS_A_CELL:
            if token.text in _ASSIGNING:
                is_named = start < at and tokens[at - 1].form == "name"
                # Drop a final number, so that `x1 = ...` and `x2 = ...` of two arms are in one
                # column.
                label = tokens[at - 1].text.rstrip("0123456789") if is_named else ""
                start = start if start < at and tokens[at - 1].form == "text" else at
            if start < at:
                yield label, tokens[start:at]
                label = ""
            start = at + 1
    if start < len(tokens):
        yield label, tokens[start:]


def _innermost(cell: Sequence[Token]) -> Sequence[Token]:
    """Strips what is left of a call that was cut at a comma: `f(a` and `a)` both give `a`."""
    opened: list[int] = []
    for at, token in enumerate(cell):
        if token.text in ("(", "["):
            opened.append(at)
        elif token.text in (")", "]"):
            if not opened:
                return cell[:at]
            opened.pop()
    return cell[opened[-1] + 1 :] if opened else cell
