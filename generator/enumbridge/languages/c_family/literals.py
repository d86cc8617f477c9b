"""Numbers, text and comments as C and C++ spell them."""

from __future__ import annotations

import re

from enumbridge.escaping import without_continuation
from enumbridge.languages.prose import comment_lines
from enumbridge.plan.values import Plain

WIDTH = 100
_INT64_LIMIT = 1 << 63
# All but printable ASCII, and the `?` that could complete a trigraph.
_ESCAPED = re.compile(r'[^ -~]|["\\]|(?<=\?)\?')
_SHORT_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\", "?": r"\?"}


def scalar(plain: Plain) -> str:
    type, value = plain.type, plain.value
    if isinstance(value, str):
        return string(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) or type.name in ("f32", "f64"):
        return repr(float(value)) + ("f" if type.name == "f32" else "")
    return hex(value) if type.is_flags and value >= 0 else integer(value)


def integer(number: int) -> str:
    if number == -_INT64_LIMIT:
        return f"({number + 1} - 1)"
    return f"{number}u" if number >= _INT64_LIMIT else str(number)


def string(text: str) -> str:
    """In ASCII, so that no compiler's idea of the source encoding changes it."""
    return f'"{_ESCAPED.sub(_escape, text)}"'


def _escape(match: re.Match[str]) -> str:
    return _SHORT_ESCAPES.get(match[0]) or "".join(f"\\{byte:03o}" for byte in match[0].encode())


def comment(text: str, lead: str) -> str:
    """Whole lines, each starting with `lead`; "" for no text."""
    return "".join(f"{without_continuation(line)}\n" for line in comment_lines(text, lead, WIDTH))
