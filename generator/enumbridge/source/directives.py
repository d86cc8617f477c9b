"""The `#if` lines of C, C# and Swift, found in the text: the grammars lose their way in them."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import NamedTuple

_HIDDEN = re.compile(
    rb"""//[^\n]*|/\*.*?(?:\*/|\Z)|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)|@"(?:[^"]|"")*"|"""
    rb""""{3}.*?(?:"{3}|\Z)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.[0-9a-fA-F]{0,8})'""",
    re.DOTALL,
)
_DIRECTIVE = re.compile(rb"^[ \t]*#[ \t]*(\w*)((?:[^\n\\]+|\\.?)*)", re.MULTILINE | re.DOTALL)
_TO_SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Directive(NamedTuple):
    word: str
    """Such as `ifdef` or `include`."""
    rest: str
    start: int
    end: int
    within: tuple[Directive, ...]
    """The `#if`, `#elif` and `#else` lines that govern the text after it, without their own."""


class Directives:
    """`bare` is the code with the same offsets and lines, but with spaces for the comments and
    the directives, and with nothing between quotes that could be taken for code."""

    def __init__(self, code: bytes) -> None:
        masked = _HIDDEN.sub(_masked, code)
        self.all: list[Directive] = []
        blocks: list[tuple[Directive, ...]] = []
        for found in _DIRECTIVE.finditer(masked):
            word, rest = found[1].decode(), found[2].decode(errors="replace")
            line = Directive(word, " ".join(rest.replace("\\", " ").split()), *found.span(), ())
            if word.startswith("if"):
                blocks.append((line,))
            elif word.startswith("el") and blocks:
                blocks[-1] += (line,)
            elif word == "endif" and blocks:
                blocks.pop()
            self.all.append(line._replace(within=sum(blocks, ())))
        self._starts = [line.start for line in self.all]
        self.bare = _DIRECTIVE.sub(lambda found: blank(found[0]), masked)

    def between(self, start: int, end: int) -> list[Directive]:
        return self.all[bisect_right(self._starts, start) : bisect_right(self._starts, end)]

    def governing(self, offset: int) -> tuple[Directive, ...]:
        before = bisect_right(self._starts, offset)
        return self.all[before - 1].within if before else ()

    def condition(self, offset: int, since: int) -> str:
        """The lines after `since` that govern `offset`, one a line."""
        lines = (line for line in self.governing(offset) if line.start > since)
        return "\n".join(f"#{line.word} {line.rest}".strip() for line in lines)


def blank(text: bytes) -> bytes:
    return text.translate(_TO_SPACES)


def _masked(found: re.Match[bytes]) -> bytes:
    spaces = blank(found[0])
    return spaces if found[0].startswith(b"/") else b"0" + spaces[1:-1] + b"0"[: len(spaces) - 1]
