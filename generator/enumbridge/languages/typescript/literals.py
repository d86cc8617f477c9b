"""A spec's text as string literals and comments."""

from __future__ import annotations

import re

from enumbridge.languages.prose import comment_lines

_WIDTH = 94
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def _escaped(text: str) -> str:
    return "".join(
        _ESCAPES.get(c) or (c if c.isprintable() else f"\\u{{{ord(c):x}}}") for c in text
    )


def quoted(text: str) -> str:
    return '"' + _escaped(text).replace('"', '\\"') + '"'


def in_template(text: str) -> str:
    """For between backticks."""
    return _escaped(text).replace("`", "\\`").replace("${", "\\${")


def comment(text: str, lead: str = "//") -> list[str]:
    # Tools obey `@ts-ignore`, `@deprecated` and the like. TSDoc's escape makes them plain words.
    inert = re.sub(r"(?<!\w)@", r"\\@", text).replace("*/", "*\\/")
    return comment_lines(inert, lead, _WIDTH)
