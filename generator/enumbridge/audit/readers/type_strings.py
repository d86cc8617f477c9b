"""NumPy's type strings, in which `i8` counts bytes and not bits."""

from __future__ import annotations

import re
from collections.abc import Sequence

from enumbridge.audit.readers.lexicon import Lexicon
from enumbridge.audit.tables import Row, Term

_SHORT = re.compile(r"""["']([iufc](?:1|2|4|8|16))["']""")
_USUALLY_BYTES = {"i1", "u1", "f2", "f4", "f8", "i2", "u2", "i4", "u4"}
_ONLY_IN_BITS = re.compile(r"""["'][iuf](?:32|64)["']|["'][iu]16["']""")


def with_type_strings(rows: Sequence[Row], lexicon: Lexicon) -> Sequence[Row]:
    """One with no mark of byte order is known only by the others in its table."""
    texts = {term.text for row in rows for term in row.terms if term.form == "text"}
    short = {match[1] for match in map(_SHORT.fullmatch, texts) if match}
    if len(short & _USUALLY_BYTES) < 3 or any(map(_ONLY_IN_BITS.fullmatch, texts)):
        return rows

    def in_bytes(term: Term) -> Term:
        match = _SHORT.fullmatch(term.text)
        return term._replace(sense=lexicon.of_text(f"={match[1]}")) if match else term

    return [
        row._replace(
            keys=tuple(map(in_bytes, row.keys)),
            results=tuple(map(in_bytes, row.results)),
            value=row.value and in_bytes(row.value),
        )
        for row in rows
    ]
