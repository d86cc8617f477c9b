"""Words whose meaning follows from the rest of their table."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from enumbridge.audit.readers.lexicon import Lexicon
from enumbridge.audit.tables import Row, Term
from enumbridge.audit.vocabulary import Concept

_SHORT = re.compile(r"""(?:["']|.+[.:])?([iufcr]\d{1,2})["']?""", re.I)
_USUALLY_BYTES = {"i1", "u1", "f2", "f4", "f8", "i2", "u2", "i4", "u4"}
_ALWAYS_BITS = {f"{kind}{bits}" for kind in "iuf" for bits in (32, 64)} | {"i16", "u16"}
_WIDTHS = (1, 2, 4, 8, 16, 32, 64, 128)


def in_context(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    for step in (_with_type_strings, _with_widths, _with_rivals):
        rows = step(rows, lexicon)
    return rows


def _with_type_strings(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """In NumPy's type strings, and names like them, `i8` counts bytes and not bits. One with no
    mark of byte order is known only by the others."""
    short = {_short(term) for row in rows for term in row.terms}
    if len(short & _USUALLY_BYTES) < 3 or short & _ALWAYS_BITS:
        return rows

    def in_bytes(term: Term) -> frozenset[Concept] | None:
        name = _short(term)
        return lexicon.of_text(f"={name}").concepts if name else None

    return _reread(rows, in_bytes)


def _short(term: Term) -> str:
    match = _SHORT.fullmatch(term.text)
    return match[1].lower() if match else ""


def _with_widths(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """A word that comes with several widths, as in `{kInt, 8}` and `{kInt, 32}`, is a kind."""
    widths = defaultdict(set)
    for kind, bits in (pair for row in rows for pair in _kinds_with_widths(row)):
        widths[kind.text].add(bits)
    if all(len(of_one) < 2 for of_one in widths.values()):
        return rows
    # A result's width is checked as a size, on its own line.
    kinds = {
        kind: bits if kind in row.keys else None
        for row in rows
        for kind, bits in _kinds_with_widths(row)
    }

    def widened(term: Term) -> frozenset[Concept] | None:
        if term not in kinds:
            return None
        every = lexicon.vocabulary.of_kind(term.sense.concepts)
        return frozenset(concept for concept in every if kinds[term] in (None, concept.bits))

    return _reread(rows, widened)


def _kinds_with_widths(row: Row) -> Iterator[tuple[Term, int]]:
    for kind, width in pairwise(row.terms):
        is_own_width = kind not in row.keys or len(row.results) > 1
        if kind.sense.is_vague and width.number in _WIDTHS and is_own_width:
            yield kind, width.number


def _with_rivals(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """Beside an `Int32` of the same type, `Int` is another name for it or a wider one."""
    terms = [term for row in rows for term in row.terms if term.sense.concepts]
    exact = {(t.form, t.sense.family, t.sense.concepts) for t in terms if t.states_width}

    def widened(term: Term) -> frozenset[Concept] | None:
        sense = term.sense
        if not sense.is_vague or sense.is_host or len(sense.concepts) > 1:
            return None
        if (term.form, sense.family, sense.concepts) not in exact:
            return None
        return frozenset(c for c in lexicon.vocabulary.of_kind(sense.concepts) if c.bits >= 32)

    return _reread(rows, widened)


def _reread(
    rows: Sequence[Row], meanings: Callable[[Term], frozenset[Concept] | None]
) -> Sequence[Row]:
    """`meanings` gives None for a term that stays as it is."""

    def reread(term: Term) -> Term:
        concepts = meanings(term)
        if concepts is None:
            return term
        is_vague = term.sense.is_vague and len(concepts) > 1
        return term._replace(sense=term.sense._replace(concepts=concepts, is_vague=is_vague))

    return [
        row._replace(
            keys=tuple(map(reread, row.keys)),
            results=tuple(map(reread, row.results)),
            value=row.value and reread(row.value),
        )
        for row in rows
    ]
