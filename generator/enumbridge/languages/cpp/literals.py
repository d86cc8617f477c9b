"""Numbers, text, comments and conditions as C++ spells them."""

from __future__ import annotations

import re

from enumbridge.languages.prose import comment_lines
from enumbridge.model.enums import Condition, Repr, Value

_WIDTH = 100
_INT64_LIMIT = 1 << 63
# All but printable ASCII, and the `?` that could complete a trigraph.
_ESCAPED = re.compile(r'[^ -~]|["\\]|(?<=\?)\?')
_SHORT_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\", "?": r"\?"}

# As in Rust, Android is not Linux. Apple's compilers define these two without any header.
_TARGETS = {
    "android": "defined(__ANDROID__)",
    "ios": "defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__)",
    "linux": "(defined(__linux__) && !defined(__ANDROID__))",
    "macos": "defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)",
    "windows": "defined(_WIN32)",
}


def integer_type(repr: Repr) -> str:
    return f"std::{'' if repr.signed else 'u'}int{repr.bits}_t"


def integer(number: int) -> str:
    if number == -_INT64_LIMIT:
        return f"({number + 1} - 1)"
    return f"{number}u" if number >= _INT64_LIMIT else str(number)


def string(text: str) -> str:
    """In ASCII, so that no compiler's idea of the source encoding changes it."""
    return f'"{_ESCAPED.sub(_escape, text)}"'


def _escape(match: re.Match[str]) -> str:
    return _SHORT_ESCAPES.get(match[0]) or "".join(f"\\{byte:03o}" for byte in match[0].encode())


def raw(value: Value) -> str:
    if isinstance(value, int):
        return integer(value)
    if isinstance(value, tuple):
        return f"{{{', '.join(map(integer, value))}}}"
    return string(value)


def comment(text: str, lead: str) -> str:
    """Whole lines, each starting with `lead`; "" for no text."""
    lines = comment_lines(text, lead, _WIDTH)
    # A final backslash, or the trigraph for one, would swallow the next line.
    return "".join(f"{line} .\n" if line.endswith(("\\", "??/")) else f"{line}\n" for line in lines)


def condition(when: Condition | None, *, holds: bool = True) -> str:
    """For `#if`; "" for no condition."""
    if when is None:
        return ""
    test = _TARGETS[when.target] if when.target else f"defined({when.macro})"
    return f"!{test}" if when.negated == holds else test
