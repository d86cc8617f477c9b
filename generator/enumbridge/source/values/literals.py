"""Numbers, characters and strings, where every language reads them alike."""

from __future__ import annotations

import re

from enumbridge.source.values.arithmetic import UnknownValueError

_INTEGER = re.compile(r"(0x[\da-f]{1,40}|0b[01]{1,128}|0o[0-7]{1,50}|\d{1,40})([a-z]\w*)?")
_ESCAPE = re.compile(
    r"\\(?:x([0-7][\da-fA-F])|u([\da-fA-F]{4})|u\{([\da-fA-F]{1,5})\}|(0\d|.))", re.S
)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "0": "\0", "\\": "\\", "'": "'", '"': '"'}


def integer(written: str, *, zero_starts_octal: bool = False) -> tuple[int, str]:
    """The number, and its suffix in lower case: `0x10UL` gives 16 and "ul"."""
    found = _INTEGER.fullmatch(re.sub("[_']", "", written.lower()))
    if not found or (found[2] or "").startswith(("e", "f", "d", "m", "j")):
        raise UnknownValueError
    digits = found[1]
    base = 8 if zero_starts_octal and re.fullmatch("0[0-7]+", digits) else 10
    return int(digits, base if digits.isdigit() else 0), found[2] or ""


def string(written: str) -> str:
    """The text of a plainly quoted literal. Raises UnknownValueError for a prefix, for triple
    quotes, and for an escape that languages read differently."""
    if len(written) < 2 or written[0] not in "\"'`" or written[:3] == written[0] * 3:
        raise UnknownValueError
    joined = _ESCAPE.sub(_unescaped, written[1:-1])
    # Java and JavaScript write a character beyond U+FFFF as two escapes.
    meant = joined.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if "\ufffd" in meant:  # The file is not UTF-8, so the letter that stood here is lost.
        raise UnknownValueError
    return meant


def character(written: str) -> int:
    meant = string(written)
    if len(meant) != 1 or not meant.isascii():
        raise UnknownValueError
    return ord(meant)


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2] or escape[3]:
        return chr(int(code, 16))
    if escape[4] not in _ESCAPED:
        raise UnknownValueError
    return _ESCAPED[escape[4]]
