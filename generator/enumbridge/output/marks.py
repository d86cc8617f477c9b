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
# Lines such as `#endif // ...` and `#[test] // ...` start with `#`, but are code and not comments.
_CODE_AFTER_HASH = re.compile(r"#(?:[!\[]|\s*(?:if|el|end|define|include|import)).*/[/*]")


class Mark(NamedTuple):
    line: int
    """Counted from 0."""
    is_begin: bool
    name: str
    syntax: Syntax
    flaw: str = ""
    """Why the line does not count as a mark, although it has a mark's words. Empty for a real
    one."""


def marks_in(lines: Sequence[bytes], suffix: str) -> Iterator[Mark]:
    """Yields the marks in order, including flawed ones. `lines` must keep their line ends."""
    content = b"".join(lines)
    starts = [0, *accumulate(map(len, lines))]
    # Latin-1 gives one character for each byte, so offsets in the text and in the bytes agree.
    text = content.decode("latin-1")
    if suffix == ".go":
        # A raw string in Go can end with a backslash. The tokeniser follows JavaScript, and would
        # read that as an escaped backtick.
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
    """How the line's comment is written. None if the line is not one whole comment, or if it has
    the mark's words in quotes."""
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
