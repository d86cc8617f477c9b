"""Finds the `#if` lines of C, C# and Swift in the text, because the grammars often misread them."""

from __future__ import annotations

import re
from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

_HIDDEN = re.compile(
    rb"""//[^\n]*|/\*.*?(?:\*/|\Z)|R"([^\s()\\"]{0,16})\(.*?(?:\)\1"|\Z)|@"(?:[^"]|"")*"|"""
    rb""""{3}.*?(?:"{3}|\Z)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.[0-9a-fA-F]{0,8})'""",
    re.DOTALL,
)
# A search for a line feed is many times as fast as one for `^`.
_DIRECTIVE = re.compile(rb"\n[ \t]*#[ \t]*(\w*)((?:[^\n\\]+|\\.?)*)", re.DOTALL)
CONDITIONAL = re.compile(rb"^[ \t]*#[ \t]*(?:if|el|endif).*", re.MULTILINE)
_TO_SPACES = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


class Directive(NamedTuple):
    word: str
    """Such as `ifdef` or `include`."""
    rest: str
    start: int
    end: int
    outer: Directive | None = None
    """The previous branch line of its own `#if`, or else the branch line that encloses it.

    Following this chain gives every condition that leads here.
    """


class Directives:
    """The preprocessor lines of one file.

    `bare` is the code with its comments, its directives and the contents of its strings blanked.
    Offsets and lines stay the same, so a search in it finds only real code.
    """

    def __init__(self, code: bytes) -> None:
        masked = b"\n" + _HIDDEN.sub(_masked, code)
        self.all: list[Directive] = []
        self._governors: list[Directive | None] = []
        """For each directive, the innermost line that governs the text after it."""
        innermost: Directive | None = None
        outside: list[Directive | None] = []
        for found in _DIRECTIVE.finditer(masked):
            word, rest = found[1].decode(), found[2].decode(errors="replace").replace("\\", " ")
            line = Directive(
                word, " ".join(rest.split()), found.start(), found.end() - 1, innermost
            )
            if word.startswith("if"):
                outside.append(innermost)
            if word.startswith(("if", "el")) and outside:
                innermost = line
            elif word == "endif" and outside:
                innermost = outside.pop()
            self.all.append(line)
            self._governors.append(innermost)
        self._starts = [line.start for line in self.all]
        self.bare = _DIRECTIVE.sub(blank_match, masked)[1:]

    def between(self, start: int, end: int) -> list[Directive]:
        return self.all[bisect_right(self._starts, start) : bisect_right(self._starts, end)]

    def condition(self, offset: int, since: int = -1) -> str:
        """The `#if`, `#elif` and `#else` lines that decide whether the code at `offset` is built.

        Lines at or before the offset `since` are left out.
        """
        before = bisect_right(self._starts, offset)
        line, lines = self._governors[before - 1] if before else None, []
        while line and line.start > since:
            lines.append(f"#{line.word} {line.rest}".strip())
            line = line.outer
        return "\n".join(reversed(lines))

    def has_balanced_braces(self) -> bool:
        """Whether they balance in the build that takes the first branch of every `#if` but
        `#if 0`. Counting all branches would be wrong, since each may open the same block."""
        edges = [0, *self._starts, len(self.bare)]
        depth = 0
        skipped: list[bool] = []
        for line, (start, end) in zip([None, *self.all], pairwise(edges), strict=True):
            if line and line.word.startswith("if"):
                skipped.append(line.rest == "0")
            elif line and line.word.startswith("el") and skipped:
                skipped[-1] = not (line.outer and line.outer.rest == "0")
            elif line and line.word == "endif":
                del skipped[-1:]
            if not any(skipped):
                depth += self.bare.count(b"{", start, end) - self.bare.count(b"}", start, end)
        return depth == 0


def blank(text: bytes) -> bytes:
    return text.translate(_TO_SPACES)


def blank_match(found: re.Match[bytes]) -> bytes:
    return blank(found[0])


def without_conditionals(code: bytes) -> bytes:
    """Blanks the `#if`, `#else` and `#endif` lines, so that the parser reads every branch."""
    return CONDITIONAL.sub(blank_match, code) if b"#" in code else code


def _masked(found: re.Match[bytes]) -> bytes:
    spaces = blank(found[0])
    return spaces if found[0].startswith(b"/") else b"0" + spaces[1:-1] + b"0"[: len(spaces) - 1]
