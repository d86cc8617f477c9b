"""Literals, comments and attributes. Text from a spec stays text in all of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from enumbridge.languages.prose import comment_lines
from enumbridge.model.enums import Condition

LINE_WIDTH = 100
LIST_WIDTH = 60
"""rustfmt's defaults for a line, and for the arguments of a call."""

_COMMENT_WIDTH = 88
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"}
# rustdoc would run a fenced block as a test, and read brackets as HTML or links.
_MARKUP = r"(?<![`\\])(`[^`]+`)(?!`)|~(?=~~)|[`<>\[\]\\]"
_LIST_ITEM = r" (([-*+]|\d+[.)]) )+"


def string(text: str) -> str:
    if not text.isprintable() or '"' in text or "\\" in text:
        text = "".join(
            _ESCAPES.get(c) or (c if c.isprintable() else f"\\u{{{ord(c):x}}}") for c in text
        )
    return f'"{text}"'


def byte_string(text: str) -> str:
    plain = (chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\x{b:02x}" for b in text.encode())
    return f'b"{"".join(plain)}"'


def without_placeholders(text: str) -> str:
    """For a format string."""
    return text.replace("{", "{{").replace("}", "}}")


def tuple_of(parts: Sequence[str]) -> str:
    return f"({parts[0]},)" if len(parts) == 1 else f"({', '.join(parts)})"


def comment(text: str, marker: str = "//") -> list[str]:
    return comment_lines(text, marker, _COMMENT_WIDTH)


def doc(text: str, marker: str = "///") -> list[str]:
    plain = (re.sub(_MARKUP, lambda m: m[1] or f"\\{m[0]}", line) for line in text.splitlines())
    found, hang = [], ""
    for line in comment("\n".join(plain), ""):
        # What follows a list item belongs to it, and clippy wants that indented.
        item = re.match(_LIST_ITEM, line)
        found.append(marker + (line if item or not line else hang + line))
        if item or not line:
            hang = " " * (len(item[0]) - 1) if item else ""
    return found


def predicate(when: Condition) -> str:
    """What goes inside `cfg(...)`."""
    test = f'target_os = "{when.target}"' if when.target else f'feature = "{when.feature}"'
    return f"not({test})" if when.negated else test


def cfg(conditions: Iterable[Condition | None]) -> list[str]:
    return [f"#[cfg({predicate(when)})]" for when in dict.fromkeys(conditions) if when]


def allow(lints: Iterable[str]) -> list[str]:
    """One a line, since rustfmt would break a long list."""
    return [f"#[allow({lint})]" for lint in dict.fromkeys(lints)]


def lines(above: Iterable[str], depth: int = 0) -> str:
    """For templates: comments and attributes, each on a line of its own."""
    indent = "    " * depth
    return "".join([f"{indent}{line}\n" for line in above])
