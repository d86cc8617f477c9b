"""The members of an enum as rows of terms."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.audit.reading.terms import LONGEST_ARM, Terms
from enumbridge.audit.tables import Amount, Row, Term
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.tables.model import Token
from enumbridge.source.tables.parts import Focus, Part
from enumbridge.source.tables.tokens import unwrapped


def member_rows(declaration: Declaration, terms: Terms) -> list[Row]:
    return [_row(declaration, member, terms) for member in declaration.members]


def _row(declaration: Declaration, member: Member, terms: Terms) -> Row:
    source, span = terms.source, member.span
    # Skip the language's own types: a member called `Int32` or `String` is not one of them.
    sense = terms.lexicon.vocabulary.sense(member.name)
    key = Term("name", member.name, span.line, source.column_at(span.start), sense)
    if member.arguments or (member.value_text and not isinstance(member.value, int)):
        return terms.row([key], _after_name(member, terms), span, comment=member.doc)
    row = Row((key,), (), span.line, span.last_line, comment=member.doc)
    if not isinstance(member.value, int) or declaration.numbering == "ordinals":
        return row
    start = span.end - len(member.value_text.encode()) if member.value_text else span.start
    place = source.line_at(start), source.column_at(start)
    amount = Amount(member.value, is_literal=True)
    number = Term("amount", member.value_text or key.text, *place, amount=amount, slot=" # 1")
    return row._replace(results=(number,), value=number)


def _after_name(member: Member, terms: Terms) -> Sequence[Token]:
    start, end = member.span.start, member.span.end
    if end - start > LONGEST_ARM:
        return ()
    part = Part(terms.source, start, terms.source.code[start:end], Focus())
    tokens = part.tokens([part.root])[1:]
    assigning = next((at for at, token in enumerate(tokens) if token.text in ("=", "(")), None)
    if assigning is None:
        return tokens[1:]
    return tokens[assigning + 1 :] if tokens[assigning].text == "=" else unwrapped(tokens)
