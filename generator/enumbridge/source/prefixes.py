"""The prefix that upstream's names share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile

_WORD_START = re.compile(r"(?<=[_:])|(?<=[a-z])(?=[A-Z])|(?<=\w[A-Z])(?=[A-Z][a-z])")


def common_prefix(symbols: Sequence[str]) -> str:
    """The longest shared prefix that ends between words: `DT_INT8` and `DT_INT16` give `DT_`.

    A prefix is not taken if every name would then start with a digit.
    """
    columns = zip(*symbols, strict=False) if len(symbols) > 1 else ()
    shared = "".join(column[0] for column in takewhile(lambda c: len(set(c)) == 1, columns))
    cuts = {match.start() for symbol in symbols for match in _WORD_START.finditer(symbol)}
    for cut in sorted((cut for cut in cuts if cut <= len(shared)), reverse=True):
        starts = [symbol[cut : cut + 1] for symbol in symbols]
        after_separator = shared[cut - 1] in "_:"
        are_words = all(
            s.isupper() or s.isdigit() or (after_separator and s.isalpha()) for s in starts
        )
        if are_words and not all(map(str.isdigit, starts)):
            return shared[:cut]
    return ""
