"""Places in a spec, and the errors, warnings and notes that point at them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

_EXCERPT_WIDTH = 160
_SUGGESTION_POOL = 2000
_SUGGESTED_ERRORS = 100
# Control characters from a spec must not reach a terminal.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Source:
    """A spec file: its name as shown to the user, and its text."""

    def __init__(self, name: str, text: str = "", *, in_catalog: bool = False) -> None:
        self.name = name
        self.text = text
        self.in_catalog = in_catalog

    @cached_property
    def lines(self) -> list[str]:
        return self.text.splitlines()


class Location(NamedTuple):
    """Lines and columns count from 1. Line 0 stands for the whole file."""

    source: Source
    line: int = 0
    column: int = 1
    width: int = 1

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}" if self.line else self.source.name

    @property
    def file_and_line(self) -> str:
        return f"{self.source.name}:{self.line}" if self.line else self.source.name


NOWHERE = Location(Source(""))


class Diagnostic(NamedTuple):
    location: Location
    message: str
    hint: str = ""
    severity: Literal["error", "warning", "note"] = "error"
    details: tuple[str, ...] = ()
    """Further lines, such as two versions of a text."""

    def __str__(self) -> str:
        place = str(self.location) or "enumbridge"
        lines = [f"{place}: {self.severity}: {self.message}", *_excerpt(self.location)]
        lines += self.details
        if self.hint:
            lines.append(f"hint: {self.hint}")
        return "\n".join(printable(line) for line in lines)


class EnumbridgeError(Exception):
    """Bad input or usage. The command line prints it and exits with 2."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__("\n".join(map(str, self.diagnostics)))


def failure(message: str, hint: str = "", *, file: object = "", line: int = 0) -> EnumbridgeError:
    """An error that points at no text of a spec."""
    return EnumbridgeError([Diagnostic(Location(Source(str(file)), line), message, hint)])


class Problems:
    """Collects diagnostics, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []
        self.losses: list[Diagnostic] = []
        """Errors for data that a mapping loses without saying so. They leave the model whole, so
        the spec can still be reviewed."""

    def error(self, location: Location, message: str, hint: str = "") -> None:
        self.found.append(Diagnostic(location, message, hint))

    def undeclared_loss(self, location: Location, message: str, hint: str) -> None:
        self.losses.append(Diagnostic(location, message, hint))

    def warn(self, location: Location, message: str, hint: str = "") -> None:
        self.found.append(Diagnostic(location, message, hint, "warning"))

    def note(self, location: Location, message: str, hint: str = "") -> None:
        """For a spec that an earlier release took in silence: `--strict` does not fail on it."""
        self.found.append(Diagnostic(location, message, hint, "note"))

    def near(self, word: str, candidates: Iterable[str]) -> str:
        """`did_you_mean`, for the first errors only: each search takes as long as the spec."""
        return did_you_mean(word, candidates) if len(self.found) < _SUGGESTED_ERRORS else ""

    @property
    def has_errors(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self.found)

    def in_file_order(self) -> list[Diagnostic]:
        # An aliased YAML node is checked once for each use.
        unique = dict.fromkeys(self.found)
        return sorted(unique, key=lambda d: (d.location.source.name, *d.location[1:3]))


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """A hint with the closest candidate, or "" when none is close."""
    from difflib import get_close_matches

    by_folded = {name.lower(): name for name in islice(candidates, _SUGGESTION_POOL)}
    close = get_close_matches(word.lower()[:_EXCERPT_WIDTH], by_folded, n=1)
    return f"did you mean `{by_folded[close[0]]}`?" if close else ""


def listed(names: Iterable[str], most: int = 12) -> str:
    """`a`, `b`, `c` and 4 more."""
    every = list(names)
    shown = ", ".join(f"`{name}`" for name in every[:most])
    return shown if len(every) <= most else f"{shown} and {len(every) - most} more"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _excerpt(location: Location) -> list[str]:
    if not 0 < location.line <= len(location.source.lines):
        return []
    start = max(0, location.column - _EXCERPT_WIDTH // 2 - 20)
    text = location.source.lines[location.line - 1][start : start + _EXCERPT_WIDTH]
    indent = location.column - 1 - start
    carets = "^" * max(1, min(location.width, len(text) - indent))
    number = f"{location.line:5}"
    return [f"{number} | {text}", f"{' ' * len(number)} | {' ' * indent}{carets}"]
