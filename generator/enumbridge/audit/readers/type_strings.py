"""NumPy's type strings, and names like them, in which `i8` counts bytes and not bits."""

from __future__ import annotations

import re
from collections.abc import Sequence

from enumbridge.audit.readers.lexicon import Lexicon
from enumbridge.audit.tables import Row, Term

_SHORT = re.compile(r"""(?:["']|.+[.:])?([iufc]\d{1,2})["']?""", re.I)
_USUALLY_BYTES = {"i1", "u1", "f2", "f4", "f8", "i2", "u2", "i4", "u4"}
_ALWAYS_BITS = {f"{kind}{bits}" for kind in "iuf" for bits in (32, 64)} | {"i16", "u16"}


def _short(term: Term) -> str:
    match = _SHORT.fullmatch(term.text)
    return match[1].lower() if match else ""


def with_type_strings(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """One with no mark of byte order is known only by the others in its table."""
    short = {_short(term) for row in rows for term in row.terms}
    if len(short & _USUALLY_BYTES) < 3 or short & _ALWAYS_BITS:
        return rows

    def in_bytes(term: Term) -> Term:
        if not (name := _short(term)):
            return term
        concepts = lexicon.of_text(f"={name}").concepts
        return term._replace(sense=term.sense._replace(concepts=concepts))

    return [
        row._replace(
            keys=tuple(map(in_bytes, row.keys)),
            results=tuple(map(in_bytes, row.results)),
            value=row.value and in_bytes(row.value),
        )
        for row in rows
    ]
