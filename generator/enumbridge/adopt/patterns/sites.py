"""A declaration or a table that is to get marks, and where they go."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from enumbridge.source.files import SourceFile, Span
from enumbridge.source.grammars import grammar_of, parser

# These match a line that belongs to the one below it: a comment, an attribute or a decorator.
_LEADS = {
    "python": re.compile(rb"\s*(?:@|#(?!!|.*coding[:=]))"),
    "csharp": re.compile(rb"\s*(?://|\[.*\]\s*$)"),
}
_LEAD = re.compile(rb"\s*(?://|#\[|@[A-Z])")
_IF = re.compile(rb"\s*#\s*if")
_END_IF = re.compile(rb"\s*#\s*endif")
_QUOTE_OR_COMMENT = re.compile(rb"[\"'`]|/\*|\*/")
_NO_CODE = re.compile(r"string|str_text|comment|jsx_text|jsx_element")


class Left(NamedTuple):
    """What `adopt` does not take."""

    file: str
    line: int
    reason: str


@dataclass(eq=False)
class Site:
    source: SourceFile
    span: Span
    """The span of the whole declaration or table."""
    lines: range
    """The lines that will lie between the marks, counted from 1."""
    patterns: list[str]
    kept: set[str]
    """The members whose rows the spec keeps here."""
    by_name: bool = False
    is_closed: bool = False
    """If true, the spec lists its members under `only`, so a new member gets no row here."""
    region: str = ""

    def left(self, reason: str) -> Left:
        return Left(self.source.path, self.span.line, reason)


def lines_around(source: SourceFile, first: int, last: int) -> range:
    """Widens a range of lines to take in what a mark must not cut off: comments and attributes
    above it, an `#if` around its first or last rows, and lines that a backslash joins."""
    lines = _lines_of(source)
    if source.language != "python":
        inner = lines[first : last + 1]
        depth = lowest = 0
        for line in inner:
            depth += bool(_IF.match(line)) - bool(_END_IF.match(line))
            lowest = min(lowest, depth)
        while _IF.match(lines[first - 1]) and (lowest < 0 or _END_IF.match(lines[last + 1])):
            first, depth, lowest = first - 1, depth + 1, lowest + 1
        while depth > 0 and _END_IF.match(lines[last + 1]):
            last, depth = last + 1, depth - 1
    while lines[last].rstrip().endswith(b"\\") and last < len(lines) - 2:
        last += 1
    while above := _lead_above(lines, first, source.language):
        first = above
    return range(first, last + 1)


@lru_cache(maxsize=1)
def _lines_of(source: SourceFile) -> list[bytes]:
    """The file's lines, indexed from 1, with an empty one added at each end."""
    return [b"", *source.code.split(b"\n"), b""]


def _lead_above(lines: Sequence[bytes], first: int, language: str) -> int:
    """The first line of the comment, attribute or continued line above `first`, or 0."""
    line = lines[first - 1].rstrip()
    if re.search(rb"enumbridge:\s*(?:begin|end)", line):
        return 0
    if line.endswith(b"\\") or _LEADS.get(language, _LEAD).match(line):
        return first - 1
    if line.endswith(b"*/") and language != "python":
        opener = next((n for n in range(first - 1, 0, -1) if b"/*" in lines[n]), 0)
        return opener if lines[opener].lstrip().startswith(b"/*") else 0
    return 0


def unmarkable(source: SourceFile, sites: Iterable[Site]) -> list[Site]:
    """The sites where a mark would land within a string or another comment."""
    grammar, lines = grammar_of(source.path), _lines_of(source)

    def may_touch_text(site: Site) -> bool:
        first, last = site.lines[0], site.lines[-1]
        edges = (*lines[first : max(site.span.line, first) + 1], lines[last])
        return grammar == "tsx" or any(map(_QUOTE_OR_COMMENT.search, edges))

    if not (sites := list(filter(may_touch_text, sites))):
        return []
    root = parser(grammar).parse(source.code).root_node

    def is_code(line: int) -> bool:
        if not 1 < line <= len(source.line_starts):
            return True
        start = source.line_starts[line - 1]
        node = root.descendant_for_byte_range(start - 1, start + 1)
        return node is None or not _NO_CODE.search(node.type)

    return [site for site in sites if not (is_code(site.lines.start) and is_code(site.lines.stop))]


def marks_of(site: Site) -> tuple[str, str]:
    opener, closer = ("#" if site.source.language == "python" else "//"), ""
    # C89 has no `//`, so a file that does without it is not given one.
    if site.source.path.endswith((".c", ".h")) and not _has_line_comments(site.source):
        opener, closer = "/*", " */"
    start, rest = f"{opener} enumbridge:", f"{site.region}{closer}"
    return f"{start} begin {rest}", f"{start} end {rest}"


@lru_cache(maxsize=1)
def _has_line_comments(source: SourceFile) -> bool:
    return bool(re.search(rb"(?m)(?:^|\s)//", source.code))


def with_marks(source: SourceFile, sites: Iterable[Site]) -> bytes:
    bom = codecs.BOM_UTF8 if source.data.startswith(codecs.BOM_UTF8) else b""
    lines = source.data.removeprefix(bom).splitlines(keepends=True)
    for site in sorted(sites, key=lambda site: site.lines.start, reverse=True):
        first, after = site.lines.start - 1, min(site.lines.stop - 1, len(lines))
        own = next((line for line in lines[first:after] if not _IF.match(line)), lines[first])
        indent = own[: len(own) - len(own.lstrip(b" \t"))]
        endings = (line[len(line.rstrip(b"\r\n")) :] for line in (own, lines[0]))
        ending = next(filter(None, endings), b"\n")
        begin, end = (indent + mark.encode() for mark in marks_of(site))
        ends_line = lines[after - 1].endswith((b"\n", b"\r"))
        lines.insert(after, end + ending if ends_line else ending + end)
        lines.insert(first, begin + ending)
    return bom + b"".join(lines)
