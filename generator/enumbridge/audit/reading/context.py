"""Corrects the meanings of words that depend on the rest of their table."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from enumbridge.audit.tables import Amount, Row, Term
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.spellings import count_bytes
from enumbridge.meanings.vocabulary import DTYPE, Concept, Sense

_SHORT = re.compile(r"""(["']|(?:.+[.:_])?|.*[a-z](?=[A-Z]))((?i:[iufcr])\d{1,2})["']?""")
_ONLY_A_VECTOR = re.compile(r"(?i)(?:char|short|long|double)_?([2348]|16)\W?$")
_MAYBE_A_VECTOR = re.compile(r"(?i)(?:int|float)_?([2348]|16)\W?$")
_WIDTHS = (1, 2, 4, 8, 16, 32, 64, 128)


def in_context(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    steps = (
        _with_vectors,
        _with_type_strings,
        _with_widths,
        _with_wider_types,
        _with_complex_parts,
        _with_counts,
    )
    for step in steps:
        rows = step(rows, lexicon)
    return rows


def _with_vectors(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """Beside `Char4` and `Short4`, `Int4` is a vector too."""
    terms = (term for row in rows for term in row.terms)
    lanes = {match[1] for term in terms if (match := _ONLY_A_VECTOR.search(term.text))}

    def as_vector(term: Term) -> frozenset[Concept] | None:
        match = _MAYBE_A_VECTOR.search(term.text)
        return frozenset() if match and match[1] in lanes else None

    # `Char8` and `Char16` alone are characters.
    return _reread(rows, as_vector) if lanes - {"8", "16"} else rows


def _with_type_strings(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """Reads `i8` as eight bytes where the table's other names count bytes, as NumPy's do.

    `<i8` is clear by itself. Without the `<`, only neighbours such as `f4` and `u2` show it.
    """
    short = defaultdict(set)
    for term in (term for row in rows for term in row.terms):
        if match := _SHORT.fullmatch(term.text):
            short[_style(match)].add(match[2].lower())
    prefixes = {prefix for prefix, names in short.items() if count_bytes(names)}

    def in_bytes(term: Term) -> frozenset[Concept] | None:
        match = _SHORT.fullmatch(term.text)
        if not match or _style(match) not in prefixes:
            return None
        return lexicon.of_text(f"={match[2].lower()}").concepts

    return _reread(rows, in_bytes) if prefixes else rows


def _style(short: re.Match[str]) -> tuple[str, bool]:
    return short[1], short[2].islower()


def _with_widths(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """Combines a kind with the width beside it, so that `{kInt, 8}` means int8.

    This is done only if some word comes with several widths.
    """
    found = [(row, *pair) for row in rows for pair in _kinds_with_widths(row, lexicon)]
    if len({(kind.text, bits) for _, kind, _, bits in found}) == len({f[1].text for f in found}):
        return rows
    vocabulary = lexicon.vocabulary
    named = {concept for _, _, sense, _ in found for concept in sense.concepts}
    # If the table has no word for unsigned types, `int` covers them too.
    unsigned = {c for c in vocabulary.dtypes(["uint32"]) if c not in named}
    meanings = {}
    for row, kind, sense, bits in found:
        every = sense.concepts
        if sense.is_vague:
            every = vocabulary.of_kind(every | unsigned if str(sense) == "int32" else every)
            every -= {c for c in named - sense.concepts if c.name == "bfloat16"}
        # If the kind fits the key, take the key's meaning. A wrong width is then reported as a
        # wrong size, and not also as a wrong arm.
        keys = {c for key in row.keys if key != kind for c in key.sense.concepts}
        exact = {c for c in every if c.bits == bits and (c.kind != "bool" or bits == 1)}
        meanings[kind] = frozenset(keys & every or exact or every)
    return _reread(rows, meanings.get)


def _kinds_with_widths(row: Row, lexicon: Lexicon) -> Iterator[tuple[Term, Sense, int]]:
    for kind, width in pairwise(row.terms):
        if width.number in _WIDTHS and (kind not in row.keys or len(row.results) > 1):
            # DLPack's codes have meanings of their own, which are named after kinds.
            sense = lexicon.vocabulary.sense(str(kind.sense)) if kind.sense.enums else kind.sense
            is_code = sense.concepts != kind.sense.concepts
            if sense.is_vague or (is_code and any(c.domain == DTYPE for c in sense.concepts)):
                yield kind, sense._replace(concepts=_dtypes(sense)), width.number


def _dtypes(sense: Sense) -> frozenset[Concept]:
    return frozenset(concept for concept in sense.concepts if concept.domain == DTYPE)


def _with_wider_types(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """If an enum has both `Int32` and `Int`, then `Int` may be an alias or a wider type."""
    terms = [term for row in rows for term in row.terms if term.sense.concepts]
    exact = {(t.form, t.sense.family, t.sense.concepts) for t in terms if t.states_width}

    def widened(term: Term) -> frozenset[Concept] | None:
        sense = term.sense
        if not sense.is_vague or sense.is_host or len(sense.concepts) > 1:
            return None
        if min(sense.concepts).kind == "float" and sense.qualifier:
            return None
        if (term.form, sense.family, sense.concepts) not in exact:
            return None
        return frozenset(c for c in lexicon.vocabulary.of_kind(sense.concepts) if c.bits >= 32)

    return _reread(rows, widened)


def _with_complex_parts(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """In a table with `complex32` and `complex64` but no `complex128`, the numbers may be the bits
    of one part, so each name gets both meanings."""
    keys = {str(key.sense) for row in rows for key in row.keys if "complex" in key.text.lower()}
    if keys != {"complex32", "complex64"}:
        return rows

    def widened(term: Term) -> frozenset[Concept] | None:
        if str(term.sense) not in keys or not term.text.rstrip("\"'").endswith(("x32", "x64")):
            return None
        bits = min(term.sense.concepts).bits
        return lexicon.vocabulary.dtypes((f"complex{bits}", f"complex{2 * bits}"))

    return _reread(rows, widened)


def _with_counts(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """Among results such as `count * 4`, a bare `count` is `count * 1`."""
    products = [term for row in rows for term in row.results if term.amount and "*" in term.text]
    if len(products) < 2:
        return rows
    factors = set.intersection(*({f.strip() for f in term.text.split("*")} for term in products))

    def counted_once(row: Row) -> Row:
        if row.results or not row.value or row.value.text not in factors:
            return row
        once = row.value._replace(form="amount", amount=Amount(1), slot=products[0].slot)
        return row._replace(results=(once,))

    return list(map(counted_once, rows))


def _reread(
    rows: Sequence[Row], meanings: Callable[[Term], frozenset[Concept] | None]
) -> Sequence[Row]:
    """Gives each term the meanings that `meanings` returns for it. None leaves a term as it is."""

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
