"""What upstream's names say: their common prefix, and which of them are not values."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from enumbridge.naming import snake
from enumbridge.upstream.definitions import Found

_COUNTER = re.compile(
    r"(^|_)(count|sentinel|max_enum|(int_)?m(in|ax)_sentinel_do_not_use|force_u?\w*32\w*)$"
    r"|(^|_)(num|number_of)(_|$)|(^|_)ntypes|(^|_)compile_time_max_"
)
_LIMIT = re.compile(r"(^|_)(max|last|end)(_(id|value))?$")
_START = re.compile(r"(^|_)(min|first|begin|start)$")
# Beside these, `MAX` is an operation or a level.
_BESIDE_A_REAL_MAX = re.compile(r"(^|_)(min|avg|average|mean|sum|high)$")
_WORD_START = re.compile(r"(?<=[_:])|(?<=[a-z])(?=[A-Z])|(?<=\w[A-Z])(?=[A-Z][a-z])")


def is_marker(symbol: str) -> bool:
    """Whether it reads like a name for one end of the range."""
    return any(pattern.search(snake(symbol)) for pattern in (_COUNTER, _LIMIT, _START))


def counters(values: Mapping[str, Found]) -> set[str]:
    """Those that are named like a counter, and whose numbers lie beyond every real member's."""
    numbers = {name: value for name, value in values.items() if isinstance(value, int)}
    patterns = [_COUNTER]
    if not any(_BESIDE_A_REAL_MAX.search(snake(name)) for name in numbers):
        patterns.append(_LIMIT)
    named = {name for name in numbers if any(p.search(snake(name)) for p in patterns)}
    real = [value for name, value in numbers.items() if name not in named]
    return {name for name in named if real and not min(0, *real) <= numbers[name] <= max(real)}


def common_prefix(symbols: Sequence[str]) -> str:
    """The longest that ends between words, and leaves names that are more than a number."""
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
