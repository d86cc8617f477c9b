"""Lines such as `#if`, in the languages that have them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

_CONDITIONAL = re.compile(rb"^[ \t]*#[ \t]*(if|el|endif).*", re.M)
_ONLY_LINE_FEEDS = bytes(byte if byte == ord("\n") else ord(" ") for byte in range(256))


def blank(match: re.Match[bytes]) -> bytes:
    return match[0].translate(_ONLY_LINE_FEEDS)


def without_conditionals(code: bytes) -> bytes:
    """Both sides of an `#if` are then read."""
    return _CONDITIONAL.sub(blank, code) if b"#" in code else code


def conditions_at(code: bytes, start: int, offsets: Sequence[int]) -> Iterator[str]:
    """For each offset, in order, the directives that were opened since `start` and still hold."""
    opened: list[str] = []
    for offset in offsets:
        for directive in _CONDITIONAL.finditer(code, start, offset):
            line = directive[0].decode().strip()
            if directive[1] == b"if":
                opened.append(line)
            elif directive[1] == b"el":
                opened.append(f"{opened.pop()} {line}" if opened else line)
            elif opened:
                opened.pop()
        start = max(start, offset)
        yield " ".join(opened)
