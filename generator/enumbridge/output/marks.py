"""Finds the marks of regions. A mark is a line that holds nothing but one whole comment."""

from __future__ import annotations

import re
from bisect import bisect_right
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from enumbridge.tokens import Syntax, texts_and_comments

WORDS = re.compile(rb"enumbridge:[ \t]*(begin|end)[ \t]+(\w+(?:[.-]\w+)*)", re.IGNORECASE)
_PAIRS = {"/*": "*/", "{/*": "*/}", "<!--": "-->", "(*": "*)", "{-": "-}", "{#": "#}", "<#": "#>"}
_TO_THE_LINE_END = re.compile(r"//|--|::|\.\.|[#;%!]|'(?!.*')|@?rem\b", re.IGNORECASE)
# As in `#endif // ...` and `#[test] // ...`.
_CODE_AFTER_HASH = re.compile(r"#(?:[!\[]|\s*(?:if|el|end|define|include|import)).*/[/*]")


class Mark(NamedTuple):
    line: int
    """From 0."""
    is_begin: bool
    name: str
    syntax: Syntax
    flaw: str = ""
    """Why this only reads like a mark, and is none."""


def marks_in(lines: Sequence[bytes], suffix: str) -> Iterator[Mark]:
    """In order, with those that have a flaw. The lines have their line ends."""
    content = b"".join(lines)
    starts = [0, *accumulate(map(len, lines))]
    # One character for each byte, so that the offsets agree.
    text = content.decode("latin-1")
    if suffix == ".go":
        # Go's raw text can end in a backslash, which would escape the backtick in JavaScript.
        text = text.replace("\\`", " `")
    enclosing: dict[Syntax, list[tuple[int, int]]] = {}
    for found in WORDS.finditer(content):
        number = bisect_right(starts, found.start()) - 1
        line = lines[number].removeprefix(BOM_UTF8).decode("latin-1").strip(" \t\f\r\n")
        syntax = _syntax_of(line, line.index(found[0].decode()), suffix)
        mark = Mark(number, found[1].lower() == b"begin", found[2].decode(), syntax or Syntax(""))
        if syntax is None:
            yield mark._replace(flaw="is not one whole comment")
            continue
        if syntax not in enclosing:
            enclosing[syntax] = [(0, 0), *texts_and_comments(text, syntax)]
        spans = enclosing[syntax]
        start, end = spans[bisect_right(spans, (starts[number], 0)) - 1]
        if start < starts[number] < end:
            first_line = bisect_right(starts, start)
            mark = mark._replace(
                flaw=f"is within a text or comment that begins on line {first_line}"
            )
        yield mark


def _syntax_of(line: str, words_at: int, suffix: str) -> Syntax | None:
    """None unless the line is one comment, in which the mark's words are not quoted."""
    before = line[:words_at]
    if before.count('"') % 2 or before.count("`") % 2 or _CODE_AFTER_HASH.match(before):
        return None
    for opener, closer in _PAIRS.items():
        if line.startswith(opener):
            # Within a `#define`, a backslash follows the comment.
            _, closed, rest = line[len(opener) :].partition(closer)
            if not closed or rest.strip() not in ("", "\\"):
                return None
            return Syntax("/*", "*/") if "/*" in opener else Syntax(opener, closer)
    if line.startswith("#pragma") or (line.startswith("#") and suffix == ".cs"):
        return Syntax("//")
    found = _TO_THE_LINE_END.match(line)
    return Syntax(found[0]) if found else None
