"""Colour and columns for a terminal."""

from __future__ import annotations

import os
import sys
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.review.phrases import visible

_ARM_KINDS = {"exact": "32", "lossy": "33", "fallback": "33", "refused": "31", "undecided": "33"}
_CODES = {
    "bold": "1",
    "dim": "2",
    "breaking": "1;31",
    "review": "1;33",
    "safe": "32",
    **_ARM_KINDS,
}
_WIDEST_COLUMN = 48
_WIDTH = 100


class Style(NamedTuple):
    has_colour: bool

    @staticmethod
    def of_stdout() -> Style:
        is_unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        return Style(sys.stdout.isatty() and not is_unwanted)

    def __call__(self, text: str, role: str) -> str:
        return f"\x1b[{_CODES[role]}m{text}\x1b[0m" if self.has_colour and text else text

    def table(self, rows: Sequence[Sequence[str]], dim: int | None = None) -> Iterator[str]:
        """Aligns the columns, and leaves out those that are empty. The column numbered `dim` is
        printed faintly."""
        rows = [[visible(cell) for cell in row] for row in rows]
        widths = [min(max(map(len, cells)), _WIDEST_COLUMN) for cells in zip(*rows, strict=True)]
        for row in rows:
            line = ""
            for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
                role = "dim" if column == dim else cell if cell in _ARM_KINDS else ""
                if width:
                    line += "  " + (self(cell, role) if role else cell) + " " * (width - len(cell))
            yield line.rstrip()

    @staticmethod
    def wrapped(names: Sequence[str]) -> list[str]:
        text = visible(", ".join(names))
        return textwrap.wrap(text, _WIDTH, initial_indent="  ", subsequent_indent="  ")
