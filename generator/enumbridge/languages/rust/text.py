"""Literals and comments. Text from a spec stays text in both."""

from __future__ import annotations

import re

from enumbridge.languages.prose import comment_lines
from enumbridge.model.enums import Condition, Enum, Value

_COMMENT_WIDTH = 80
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


def raw_value(enum: Enum, value: Value) -> str:
    """A composite's is a tuple."""
    if isinstance(value, tuple):
        return tuple_of([str(part) for part in value])
    if isinstance(value, str):
        return string(value)
    return hex(value) if enum.kind == "flags" else str(value)


def tuple_of(parts: list[str]) -> str:
    return f"({parts[0]},)" if len(parts) == 1 else f"({', '.join(parts)})"


def comment(text: str, marker: str = "//") -> list[str]:
    return comment_lines(text, marker, _COMMENT_WIDTH)


def doc(text: str, marker: str = "///") -> list[str]:
    if not text:
        return []
    plain = (re.sub(_MARKUP, lambda m: m[1] or f"\\{m[0]}", line) for line in text.splitlines())
    lines, hang = [], ""
    for line in comment("\n".join(plain), ""):
        # What follows a list item belongs to it, and clippy wants that indented.
        item = re.match(_LIST_ITEM, line)
        lines.append(marker + (line if item or not line else hang + line))
        if item or not line:
            hang = " " * (len(item[0]) - 1) if item else ""
    return lines


def predicate(when: Condition) -> str:
    """What goes inside `cfg(...)`."""
    test = f'target_os = "{when.target}"' if when.target else f'feature = "{when.feature}"'
    return f"not({test})" if when.negated else test


def negation(when: Condition) -> Condition:
    return when._replace(negated=not when.negated)


def cfg(*conditions: Condition | None) -> list[str]:
    """An attribute for each condition."""
    return [f"#[cfg({predicate(when)})]" for when in dict.fromkeys(conditions) if when]
