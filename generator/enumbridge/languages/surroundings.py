"""What the checks of the code around a region share."""

from __future__ import annotations

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.tokens import Token


def defined_twice(name: Token, mark: Location, hint: str) -> Diagnostic:
    """The error for a name in the user's file that the region at `mark` defines too."""
    before = mark.source.text[: name.start]
    line, column = before.count("\n") + 1, name.start - before.rfind("\n")
    message = f"`{name.text}` is defined here, and by the region that begins on line {mark.line}"
    return Diagnostic(Location(mark.source, line, column, len(name.text)), message, hint)


def end_of_mark(mark: Location) -> int:
    """Where its line ends in the file's text."""
    return len("\n".join(mark.source.text.split("\n")[: mark.line]))
