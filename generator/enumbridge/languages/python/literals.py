"""Values and prose as Python source."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from enumbridge.languages.prose import wrapped
from enumbridge.languages.python.layout import bracketed
from enumbridge.model.enums import Enum, Value

# Room for the quotes, and for the indent of a method in a namespace.
_PROSE_WIDTH = 70
_GLUE = "\0"
# A comment line that began with one of these would be an instruction to a tool.
_DIRECTIVE = re.compile(r" (?=(type|fmt|noqa|ruff|isort|yapf|pyright)\b)", re.IGNORECASE)


@cache
def string(text: str) -> str:
    if text.isascii() and text.isidentifier():
        return f'"{text}"'
    quote = "'" if text.count('"') > text.count("'") else '"'
    return quote + text.encode("unicode_escape").decode().replace(quote, f"\\{quote}") + quote


def strings(texts: Iterable[str]) -> str:
    return bracketed("[", map(string, texts), "]")


def literal(value: Value | float) -> str:
    if isinstance(value, str):
        return string(value)
    if isinstance(value, tuple):
        return f"{bracketed('(', map(str, value), ')')}"
    return repr(value).replace("e+", "e")


def raw_literal(enum: Enum, value: Value | float) -> str:
    if isinstance(value, int):
        return f"0x{value:X}" if enum.kind == "flags" and value >= 0 else str(value)
    return literal(value)


def docstring(text: str) -> str:
    """For the body of a class or function: lines after the first are indented by one level."""
    text = _visible(text.replace("\\", "\\\\").replace('"""', '\\"\\"\\"'))
    paragraphs = re.split(r"\n\s*\n", text.strip())
    blocks = [
        [row for line in each.split("\n") for row in wrapped(line, _PROSE_WIDTH)]
        for each in paragraphs
    ]
    body = "\n\n    ".join("\n    ".join(rows) for rows in blocks)
    start = " " if body.startswith('"') else ""
    end = "\n    " if "\n" in body else " " if body.endswith('"') else ""
    return f'"""{start}{body or " "}{end}"""'


def comment(text: str, width: int = _PROSE_WIDTH) -> list[str]:
    if not text:
        return []
    glued = _DIRECTIVE.sub(_GLUE, " ".join(_visible(text).split()))
    return [line.replace(_GLUE, " ") for line in wrapped(glued, width)]


def _visible(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char == "\n" else " " if char.isspace() else ascii(char)[1:-1]
        for char in text
    )
