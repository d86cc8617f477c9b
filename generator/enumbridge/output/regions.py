"""Marked regions: generated lines within a file that the user keeps.

The file is handled as bytes, so that nothing outside the marks can change.
"""

from __future__ import annotations

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Location, Source, did_you_mean
from enumbridge.output.banner import is_generated
from enumbridge.output.files import Region, same_text

_MARK = re.compile(rb"enumbridge:[ \t]*(begin|end)[ \t]+(\w+(?:[.-]\w+)*)", re.IGNORECASE)


class _Span(NamedTuple):
    """The lines of a region's two marks, counted from 0."""

    begin: int
    end: int


class KeptFile:
    """A user's file and its regions. Raises EnumbridgeError where the marks are unsound."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self.content = content
        self.lines = content.splitlines(keepends=True)
        if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise self._error("the file is saved as UTF-16", "save it as UTF-8")
        if is_generated(content):
            hint = "a region belongs in a file of your own; to keep this one, remove this line"
            raise self._error("the whole file is marked as generated", hint, 0)
        self.spans = self._find_spans()

    @classmethod
    def read(cls, path: Path, wanted: Region) -> KeptFile:
        if not path.is_file():
            message = f"there is no such file to hold the region `{wanted.name}`"
            location = Location(Source(str(path)))
            raise EnumbridgeError([Diagnostic(location, message, _how_to_mark(wanted.name))])
        return cls(path, path.read_bytes())

    def filled(self, regions: Sequence[Region]) -> bytes:
        """The file's content with these regions' text between their marks."""
        if missing := [region.name for region in regions if region.name not in self.spans]:
            unused = self.spans.keys() - {region.name for region in regions}
            raise EnumbridgeError(self._missing(name, sorted(unused)) for name in missing)
        lines = list(self.lines)
        # From the last region up, so that the others' line numbers stay right.
        for region in sorted(regions, key=lambda region: self.spans[region.name], reverse=True):
            begin, end = self.spans[region.name]
            text = self._laid_out(region)
            if not same_text(text, b"".join(lines[begin + 1 : end])):
                lines[begin + 1 : end] = [text]
        return b"".join(lines)

    def as_in(self, formatted: KeptFile, region: Region) -> Region:
        """The region as a formatter left it in its copy of this file."""
        if region.name not in formatted.spans:
            raise self._error(f"the formatter broke the marks of the region `{region.name}`")
        begin, end = formatted.spans[region.name]
        # The formatter may have moved its copy of the marks, while the user's stay where they are.
        theirs, ours = formatted._indentation(region.name), self._indentation(region.name)
        lines = [
            ours + line[len(theirs) :] if line.startswith(theirs) and line.strip() else line
            for line in formatted.lines[begin + 1 : end]
        ]
        return region._replace(text=b"".join(lines), is_indented=True)

    def _laid_out(self, region: Region) -> bytes:
        begin = self.spans[region.name].begin
        if _MARK.search(region.text):
            message = f"the text of the region `{region.name}` would itself hold a mark"
            raise self._error(message, "reword the text in the spec that reads like one", begin)
        if not region.text.isascii() and not self._is_utf8:
            message = f"the region `{region.name}` has letters beyond ASCII, "
            raise self._error(f"{message}and the file is not UTF-8", "save it as UTF-8", begin)
        mark = self.lines[begin]
        line_end = mark[len(mark.rstrip(b"\r\n")) :]
        indentation = b"" if region.is_indented else self._indentation(region.name)
        lines = region.text.splitlines()
        return b"".join((line and indentation + line) + line_end for line in lines)

    @property
    def _is_utf8(self) -> bool:
        return self.content.decode(errors="ignore").encode() == self.content

    def _indentation(self, name: str) -> bytes:
        mark = self.lines[self.spans[name].begin].removeprefix(BOM_UTF8)
        return mark[: len(mark) - len(mark.lstrip(b" \t"))]

    def _find_spans(self) -> dict[str, _Span]:
        spans: dict[str, _Span] = {}
        current, begin = "", 0
        for number, line in enumerate(self.lines):
            marks = _MARK.findall(line)
            if not marks:
                continue
            if len(marks) > 1:
                raise self._error("a line can hold only one mark", "give each its own", number)
            is_begin, name = marks[0][0].lower() == b"begin", marks[0][1].decode()
            if current and (is_begin or name != current):
                message = f"the region `{current}`, begun on line {begin + 1}, has not ended"
                raise self._error(message, f"`enumbridge: end {current}` must come first", number)
            if is_begin and name in spans:
                hint = f"it also begins on line {spans[name].begin + 1}"
                raise self._error(f"the region `{name}` is marked twice", hint, number)
            if is_begin:
                current, begin = name, number
            elif current:
                spans[name], current = _Span(begin, number), ""
            else:
                hint = f"put `enumbridge: begin {name}` above it"
                raise self._error(f"the region `{name}` ends, but has not begun", hint, number)
        if current:
            hint = f"put `enumbridge: end {current}` after its last line"
            raise self._error(f"the region `{current}` never ends", hint, begin)
        return spans

    def _missing(self, name: str, others: list[str]) -> Diagnostic:
        hint = did_you_mean(name, others) or _how_to_mark(name)
        return Diagnostic(Location(Source(str(self.path))), f"there is no region `{name}`", hint)

    def _error(self, message: str, hint: str = "", number: int | None = None) -> EnumbridgeError:
        if number is None:
            location = Location(Source(str(self.path)))
        else:
            # `Source` would also break lines at a form feed, and so count them differently.
            line = " ".join(self.lines[number].decode("utf-8-sig", "replace").splitlines())
            source = Source(str(self.path), "\n" * number + line)
            code = line.lstrip()
            location = Location(source, number + 1, len(line) - len(code) + 1, len(code))
        return EnumbridgeError([Diagnostic(location, message, hint)])


def _how_to_mark(name: str) -> str:
    return f"write two comment lines: `enumbridge: begin {name}` and `enumbridge: end {name}`"
