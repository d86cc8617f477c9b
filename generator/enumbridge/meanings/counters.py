"""Tells real members from names such as `COUNT` or `MAX_ENUM`, which only count or bound them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from enumbridge.naming import folded, snake
from enumbridge.source.natives import Found
from enumbridge.source.prefixes import common_prefix

Role = Literal["certain", "likely", "open"]
"""How sure it is that a name is a counter. With `open`, it could as well be a member."""

_CERTAIN = re.compile(
    r"(^|_)(max_enum(_[a-z]+)?|(int_)?m(in|ax)_sentinel_do_not_use|force_u?\w*32\w*)$"
    r"|(^|_)compile_time_(max|num)_"
)
# A name such as curl's `CURLOPT_LASTENTRY` comes last, but need not have the highest number.
_LAST_ROW = re.compile(r"(^|_)last_?(entry|one)$")
_COUNT = re.compile(r"(^|_)(count|nb|sentinel)$|(^|_)(num|nb|number_of)(_|$)|(^|_)ntypes\w*")
_LIMIT = re.compile(r"(^|_)(max|last|end)(_(id|value))?$")
_START = re.compile(r"(^|_)(min|first|begin|start)$")
# In an enum that has one of these, `MAX` and `COUNT` may be real operations or levels.
_OPERATION = re.compile(r"(^|_)(min|avg|average|mean|sum|prod|product|high)$")
_GENERAL_WORDS = {"data", "entrie", "enum", "item", "kind", "member", "of", "option", "type"}
# In a short enum such as `First, Middle, Last`, the name `Last` is a member. In one with more
# values than this, it may be a counter even if there is a `First`.
_MOST_PLACES = 5


@lru_cache(1 << 14)
def is_marker(symbol: str) -> bool:
    """Whether a name such as `FIRST`, `MAX` or `COUNT` seems to mark one end of the range."""
    return any(p.search(snake(symbol)) for p in (_CERTAIN, _LAST_ROW, _COUNT, _LIMIT, _START))


def counter_roles(values: Mapping[str, Found], type_name: str) -> dict[str, Role]:
    """The names that may be counters, and how sure each is. All other names are members."""
    numbers = {name: value for name, value in values.items() if isinstance(value, int)}
    roles: dict[str, Role] = {n: "certain" for n in numbers if _CERTAIN.search(snake(n))}
    numbers = {name: value for name, value in numbers.items() if name not in roles}
    uses = Counter(numbers.values())
    # A start that shares its value with a member only marks the range.
    has_start = any(_START.search(snake(n)) and uses[v] == 1 for n, v in numbers.items())
    has_operation = any(_OPERATION.search(snake(name)) for name in numbers)

    def may_count(name: str) -> bool:
        text = snake(name)
        if not _LIMIT.search(text):
            return bool(_COUNT.search(text) or _LAST_ROW.search(text))
        is_operation = has_operation and text.endswith("max")
        return not (is_operation or (has_start and len(uses) <= _MOST_PLACES))

    suspects = {name: value for name, value in numbers.items() if may_count(name)}
    real = {name: value for name, value in numbers.items() if name not in suspects}
    if not real:
        return roles
    low, high, last = min(0, *real.values()), max(real.values()), next(reversed(numbers))
    subject = folded(f"{type_name}_{common_prefix(list(real))}")
    taken, following = set(real.values()), set(suspects.values())
    for name, value in suspects.items():
        if name == last and _LAST_ROW.search(snake(name)) and value not in taken:
            roles[name] = "likely"
        elif not low <= value <= high:
            is_paired = has_start if _LIMIT.search(snake(name)) else has_operation
            is_open = is_paired or value + 1 in following or not _counts(name, subject)
            roles[name] = "open" if is_open else "likely"
    return roles


def _counts(name: str, subject: str) -> bool:
    """Whether a name counts the enum's own members. `NumOptions` does, but `WordCount` and a bare
    `End` do not. `subject` is the enum's name and prefix."""
    text = snake(name.rpartition("::")[2])
    others = _LIMIT.sub("_", _COUNT.sub("_", text)).split("_")
    words = [word.removesuffix("s") for word in others if len(word) > 1]
    return "_" in text and all(word in _GENERAL_WORDS or word in subject for word in words)
