"""The arms of a table as rows of terms."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from enumbridge.audit.reading.sieve import FEWEST_ROWS
from enumbridge.audit.reading.terms import LONGEST_ARM, Terms
from enumbridge.audit.tables import Row, Term
from enumbridge.meanings.vocabulary import segments
from enumbridge.source.tables.model import Arm, Piece, Table, Token
from enumbridge.source.tables.tokens import split, unwrapped

_CHECKS = re.compile(r"(?i)(?:\w+\.)*_?(?:static_)?(?:assert|expect|check|compare|test|verify)")
_MAPS_TO = (":", "=>", "=", "to")
_AFTER_A_KEY = (":", "=>", "to", ",", ")", "]", ">")
_LONGEST_ENTRY = 300  # in bytes


def rows_of(table: Table, terms: Terms) -> Iterator[list[Row]]:
    """Yields the rows of each table. A run of entries can give several, because they are grouped by
    what precedes their first type."""
    if table.shape in ("switch", "ifs"):
        yield _branch_rows(table, terms)
    elif not _CHECKS.match(table.arms[0].tokens[0].text):
        is_long = table.shape == "definitions"
        arms = (a for a in table.arms if is_long or a.span.end - a.span.start <= _LONGEST_ENTRY)
        yield from _entry_rows(list(arms), terms)


def _branch_rows(table: Table, terms: Terms) -> list[Row]:
    rows = []
    for arm in table.arms:
        keys = list(filter(None, (_key(terms, key) for key in arm.keys)))
        # After `A if x`, the result depends on more than the key.
        is_guarded = bool(arm.guard and keys and arm.keys[0].span.start < arm.guard.span.start)
        body = arm.result.tokens if arm.result else ()
        row = terms.row(
            () if is_guarded else keys,
            body,
            arm.span,
            comment=arm.comment,
            is_default=arm.is_default,
        )
        rows.append(row._replace(other_keys=tuple(keys)) if is_guarded else row)
    return rows


def _key(terms: Terms, key: Piece) -> Term | None:
    """The one thing that a pattern tests for, as in `A`, `Some(A)` or `(A(x), A(y))`."""
    tokens = key.tokens
    if len(tokens) == 1:
        term = terms.term(tokens[0])
        tested = terms.lexicon.tested_by(term.text) if not term.sense.concepts else term.sense
        return term._replace(sense=tested) if tested.concepts else term
    known = [token for token in tokens if terms.sense(token).concepts]
    if not known and len(tokens) == 4 and tokens[0].form == "name" and tokens[1].text == "(":
        return terms.term(tokens[0])
    # In `int(Kind.FLOAT)`, `int` is only a cast.
    known = [token for token in known if not terms.sense(token).is_host] or known
    if len({terms.sense(token).concepts for token in known}) != 1:
        return None
    # In `(A, true)` the result depends on more than the type.
    parts = list(split(unwrapped(tokens), (",",)))
    return terms.term(known[0]) if len(known) >= len(parts) else None


def _entry_rows(arms: Sequence[Arm], terms: Terms) -> Iterator[list[Row]]:
    """Entries that begin alike, up to their first type or number, are the rows of one table."""
    entries = [(arm, _key_position(terms, arm.tokens)) for arm in arms]
    openings = Counter(_opening(arm.tokens, at) for arm, at in entries if at is not None)
    usual = next((one for one, count in openings.most_common(1) if count >= FEWEST_ROWS), None)
    tables: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for arm, at in entries:
        tokens = arm.tokens
        if usual is not None and _has_key_after(usual, tokens):
            at = len(usual)
        if at is None or _is_variable(terms, tokens[at:]):
            continue
        # The key and the result of a long definition come first.
        body = [token for token in tokens[at + 1 :] if token.start < arm.span.start + LONGEST_ARM]
        while body and body[0].text in (")", "]", ">", *_MAPS_TO):
            body = body[1:]
        row = terms.row([terms.term(tokens[at])], body, arm.span, comment=arm.comment)
        tables[_opening(tokens, at)].append(row)
    return iter(tables.values())


def _opening(tokens: Sequence[Token], end: int) -> tuple[str, ...]:
    return tuple(token.text if token.form in ("name", "sign") else "#" for token in tokens[:end])


def _has_key_after(opening: tuple[str, ...], tokens: Sequence[Token]) -> bool:
    """Whether a row begins as the others do and has a name or a text where their key is. That is
    then its key, even if it has no known meaning."""
    at = len(opening)
    if len(tokens) < at + 3 or _opening(tokens, at) != opening:
        return False
    return tokens[at].form in ("name", "text") and tokens[at + 1].text in _AFTER_A_KEY


def _is_variable(terms: Terms, tokens: Sequence[Token]) -> bool:
    """Whether a name that ends like a type is really a variable or a function, as in
    `kernel_int32 = ...`, `i8Type = ...`, `self.data_fp16 = ...` and `add_int8(...)`."""
    name = segments(tokens[0].text)[-1]
    sense = terms.sense(tokens[0])
    is_assigned = len(tokens) > 1 and tokens[1].text in ("=", "(")
    has_prefix = len(sense.prefix) > 1 and not sense.enums
    is_camel = name[:1].islower() and name.endswith(("Type", "Tensor"))
    return is_assigned and (
        is_camel or (has_prefix and (name[:1].islower() or "." in tokens[0].text))
    )


def _key_position(terms: Terms, tokens: Sequence[Token]) -> int | None:
    """The index of an entry's key: a number that it starts with, or else its first type.

    A type that only declares a variable or casts a value is passed over.
    """
    start = 0
    # A trait's own name, such as `CudaType`, may seem to have a meaning.
    if tokens[0].text == "impl":
        start = next((at for at, token in enumerate(tokens) if token.text == "for"), 0)
    for at, token in enumerate(tokens[start:], start):
        after = tokens[at + 1] if at + 1 < len(tokens) else token
        is_mapped = after.text in (",", "]", *_MAPS_TO) and at <= 2
        if is_mapped and (token.form == "number" or token.text.strip("\"'").isdecimal()):
            return at
        sense = terms.sense(token)
        is_cast = after.text == "(" and any(terms.sense(t).concepts for t in tokens[at + 2 :][:1])
        if sense.concepts and not (sense.is_host and (after.form == "name" or is_cast)):
            return at
    return None
