"""Findings as GitHub's workflow commands, which annotate the lines of a pull request."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

Level = Literal["error", "warning", "notice"]
_LEVELS: tuple[Level, ...] = ("error", "warning", "notice")
# GitHub shows this many annotations of each level for one step, and drops the rest in silence.
_MOST_SHOWN = 10


class Annotation(NamedTuple):
    level: Level
    title: str
    message: str
    file: str = ""
    """The path from the top of the repository."""
    line: int = 0

    def __str__(self) -> str:
        properties = {"file": self.file, "line": str(self.line)} if self.line else {}
        properties["title"] = self.title
        listed = ",".join(f"{key}={_escaped(value, ':,')}" for key, value in properties.items())
        return f"::{self.level} {listed}::{_escaped(self.message)}"


def workflow_commands(worst_first: Sequence[Annotation], see: str) -> Iterator[str]:
    """Yields as many annotations as GitHub shows. If a level has too many, its last one says how
    many are left out, followed by the sentence `see`."""
    # GitHub's limit is for a whole step, so a step that runs two commands gives each a share.
    share = os.environ.get("ENUMBRIDGE_MOST_ANNOTATIONS", "")
    most = max(int(share), 1) if share.isdecimal() else _MOST_SHOWN
    for level in _LEVELS:
        shown = [annotation for annotation in worst_first if annotation.level == level]
        if len(shown) > most:
            message = f"{len(shown) - most + 1:,} more {level}s are not shown. {see}"
            shown[most - 1 :] = [Annotation(level, "enumbridge", message)]
        yield from map(str, shown)


def _escaped(text: str, also: str = "") -> str:
    return text.translate({ord(sign): f"%{ord(sign):02X}" for sign in "%\r\n" + also})
