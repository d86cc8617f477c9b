"""Marked regions: lines that enumbridge writes or keeps, within a file that is the user's.

The file is handled as bytes, so that nothing outside the marks can change.
"""

from __future__ import annotations

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import (
    Diagnostic,
    EnumbridgeError,
    Location,
    Source,
    did_you_mean,
    failure,
)
from enumbridge.output.banner import is_generated
from enumbridge.output.files import Region
from enumbridge.output.marks import WORDS, marks_in
from enumbridge.tokens import Syntax


class Span(NamedTuple):
    """The lines of a region's two marks, counted from 0, and the comment syntax of the first."""

    begin: int
    end: int
    syntax: Syntax


class KeptFile:
    """A user's file and its regions. Raises EnumbridgeError where the marks are unsound."""

    def __init__(self, path: Path, content: bytes) -> None:
        self.path = path
        self.content = content
        self.lines = content.splitlines(keepends=True)
        if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or b"e\0n\0u\0m\0b\0" in content:
            raise failure("the file is saved as UTF-16", "save it as UTF-8", file=path)
        if is_generated(content):
            hint = "a region belongs in a file of your own; to keep this one, remove this line"
            raise self._error("the whole file is marked as generated", hint, 0)
        self._marks = list(marks_in(self.lines, path.suffix))
        self.spans = self._paired()

    @classmethod
    def read(cls, path: Path, names: Collection[str]) -> KeptFile:
        """Reads a file, and raises EnumbridgeError unless it has all these regions."""
        if not path.is_file():
            name = next(iter(names))
            message = f"there is no such file to hold the region `{name}`"
            raise failure(message, _how_to_mark(name), file=path)
        file = cls(path, path.read_bytes())
        if missing := [name for name in names if name not in file.spans]:
            unused = sorted(file.spans.keys() - set(names))
            raise EnumbridgeError(file._missing(name, unused) for name in missing)
        return file

    def text_of(self, name: str) -> str:
        begin, end, _ = self.spans[name]
        return b"".join(self.lines[begin + 1 : end]).decode(errors="surrogateescape")

    def indentation(self, name: str) -> str:
        mark = self.lines[self.spans[name].begin].removeprefix(BOM_UTF8)
        return mark[: len(mark) - len(mark.lstrip(b" \t"))].decode()

    def line_end(self, name: str) -> str:
        mark = self.lines[self.spans[name].begin]
        return mark[len(mark.rstrip(b"\r\n")) :].decode()

    def laid_out(self, region: Region) -> str:
        """The region's text, with the indentation and line end of its mark."""
        indentation = "" if region.is_indented else self.indentation(region.name)
        line_end = self.line_end(region.name)
        lines = (line.decode(errors="surrogateescape") for line in region.text.splitlines())
        return "".join((line and indentation + line) + line_end for line in lines)

    def with_texts(self, texts: Mapping[str, str]) -> bytes:
        """The file's content with new text in some regions. `texts` is keyed by the region's
        name."""
        lines = list(self.lines)
        # From the last region up, so that the others' line numbers stay right.
        for name in sorted(texts, key=self.spans.__getitem__, reverse=True):
            begin, end, _ = self.spans[name]
            lines[begin + 1 : end] = [self._encoded(name, texts[name])]
        return b"".join(lines)

    def as_in(self, formatted: KeptFile, region: Region) -> Region:
        """The region as a formatter left it in its copy of this file."""
        if region.name not in formatted.spans:
            message = f"the formatter broke the marks of the region `{region.name}`"
            raise failure(message, file=self.path)
        begin, end, _ = formatted.spans[region.name]
        # The formatter may have moved its copy of the marks, while the user's stay where they are.
        theirs, ours = (file.indentation(region.name).encode() for file in (formatted, self))
        lines = [
            ours + line[len(theirs) :] if line.startswith(theirs) and line.strip() else line
            for line in formatted.lines[begin + 1 : end]
        ]
        return region._replace(text=b"".join(lines), is_indented=True)

    def location(self, number: int) -> Location:
        """The location of a line, counted from 0, for an error message."""
        # Give `Source` only this line. It breaks lines at a form feed too, so it would number those
        # of the whole file differently.
        line = " ".join(self.lines[number].decode("utf-8-sig", "replace").splitlines())
        code = line.lstrip()
        source = Source(str(self.path), "\n" * number + line)
        return Location(source, number + 1, len(line) - len(code) + 1, len(code))

    def _encoded(self, name: str, text: str) -> bytes:
        begin, old = self.spans[name].begin, self.text_of(name)
        content = text.encode(errors="surrogateescape")
        if len(WORDS.findall(content)) > len(WORDS.findall(old.encode(errors="surrogateescape"))):
            message = f"the text of the region `{name}` would itself hold a mark"
            raise self._error(message, "reword the text in the spec that reads like one", begin)
        if not "".join(set(text) - set(old)).isascii() and not self._is_utf8:
            message = f"the region `{name}` has letters beyond ASCII, and the file is not UTF-8"
            raise self._error(message, "save it as UTF-8", begin)
        return content

    @property
    def _is_utf8(self) -> bool:
        return self.content.decode(errors="ignore").encode() == self.content

    def _paired(self) -> dict[str, Span]:
        spans: dict[str, Span] = {}
        begun, last_line = None, -1
        for mark in (mark for mark in self._marks if not mark.flaw):
            name, number = mark.name, mark.line
            if number == last_line:
                raise self._error("a line can hold only one mark", "give each its own", number)
            if begun and (mark.is_begin or name != begun.name):
                message = (
                    f"the region `{begun.name}`, begun on line {begun.line + 1}, has not ended"
                )
                hint = self._flaw(begun.name) or f"`enumbridge: end {begun.name}` must come first"
                raise self._error(message, hint, number)
            if mark.is_begin and name in spans:
                hint = f"it also begins on line {spans[name].begin + 1}"
                raise self._error(f"the region `{name}` is marked twice", hint, number)
            if mark.is_begin:
                begun = mark
            elif begun:
                spans[name], begun = Span(begun.line, number, begun.syntax), None
            else:
                hint = self._flaw(name) or f"put `enumbridge: begin {name}` above it"
                raise self._error(f"the region `{name}` ends, but has not begun", hint, number)
            last_line = number
        if begun:
            name = begun.name
            hint = self._flaw(name) or f"put `enumbridge: end {name}` after its last line"
            raise self._error(f"the region `{name}` never ends", hint, begun.line)
        return spans

    def _flaw(self, name: str) -> str:
        """A hint that explains why a line that looks like this region's mark is not one, or ""."""
        flawed = (mark for mark in self._marks if mark.name == name and mark.flaw)
        return next((f"line {mark.line + 1} is no mark: it {mark.flaw}" for mark in flawed), "")

    def _missing(self, name: str, others: list[str]) -> Diagnostic:
        hint = self._flaw(name) or did_you_mean(name, others) or _how_to_mark(name)
        return Diagnostic(Location(Source(str(self.path))), f"there is no region `{name}`", hint)

    def _error(self, message: str, hint: str, number: int) -> EnumbridgeError:
        return EnumbridgeError([Diagnostic(self.location(number), message, hint)])


def _how_to_mark(name: str) -> str:
    return f"write two comment lines: `enumbridge: begin {name}` and `enumbridge: end {name}`"
