"""Cuts a file at the ends of definitions, so that only those with a table are parsed."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache

# A longer definition, such as a class, is cut again at the ends of its own definitions.
_LONG = 12_000
_INDENT = re.compile(rb"[ \t]*")
_DEEPEST = 8
# A match of these ends between two definitions. `INDENT` is replaced by the indentation allowed.
_AFTER_CLOSING_BRACE = rb"\nINDENT\}[;)]* *(?://.*)?(?=\n)"
_BEFORE_PYTHON_DEFINITION = rb"\n(?=\nINDENT(?:def |class |@))"


def definitions_around(
    places: Sequence[tuple[int, int]], source: bytes, language: str
) -> list[tuple[int, int]]:
    """The definitions around `places`, which must be sorted. Those that touch are joined."""
    # A method of Objective-C parses only within its class.
    if language == "objc":
        return [(0, len(source))]
    pattern = _BEFORE_PYTHON_DEFINITION if language == "python" else _AFTER_CLOSING_BRACE

    @cache
    def cuts(depth: int) -> list[int]:
        boundary = re.compile(pattern.replace(b"INDENT", b"[ \t]{0,%d}" % depth))
        return [0, *(match.end() for match in boundary.finditer(source)), len(source)]

    spans: list[tuple[int, int]] = []
    for first, last in places:
        if spans and last < spans[-1][1]:
            continue
        indent = _INDENT.match(source, source.rfind(b"\n", 0, first) + 1)
        for depth in range(min(_DEEPEST + 1, len(indent[0]) if indent else 0) or 1):
            at = cuts(depth)
            start, end = at[bisect_right(at, first) - 1], at[bisect_left(at, last + 1)]
            if end - start < _LONG:
                break
        while spans and start <= spans[-1][1]:
            start, end = min(start, spans[-1][0]), max(end, spans.pop()[1])
        spans.append((start, end))
    if any(_may_be_in_prose(source, at, language) for span in spans for at in span):
        return [(0, len(source))]
    return spans


def _may_be_in_prose(source: bytes, at: int, language: str) -> bool:
    """Whether an offset may be within a comment or a string of several lines."""
    if language == "python":
        return any(source.count(mark, 0, at) % 2 for mark in (b'"""', b"'''"))
    return source.rfind(b"/*", 0, at) > source.rfind(b"*/", 0, at)
