"""Numbers, truth values and versions, as people write them."""

from __future__ import annotations

import re
from functools import cache

_LITERAL = r"(0x[0-9a-f_']{1,40}|0b[01_']{1,90}|0o[0-7_']{1,40}|[0-9][0-9_']{0,40})(?:[ul]{1,3})?"
_NUMBER = re.compile(rf"([-+]?) *{_LITERAL}(?: *<< *{_LITERAL})?", re.IGNORECASE | re.ASCII)
_WIDEST_SHIFT = 64

TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Version = tuple[int, ...]


class BadNumber(ValueError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


@cache
def parse_number(text: str) -> int:
    """Also takes C's suffixes and parentheses, since values are pasted from headers."""
    bare = text.strip()
    if bare.startswith("(") and bare.endswith(")"):
        bare = bare[1:-1].strip()
    match = _NUMBER.fullmatch(bare)
    if not match:
        raise _not_a_number(text)
    sign, digits, shift = match.groups()
    number = _literal(digits)
    if shift:
        if _literal(shift) > _WIDEST_SHIFT:
            raise BadNumber(f"`{text}` is wider than {_WIDEST_SHIFT} bits", "")
        number <<= _literal(shift)
    return -number if sign == "-" else number


def _literal(digits: str) -> int:
    plain = digits.replace("_", "").replace("'", "")
    if plain.isdigit() and plain[0] == "0" and len(plain) > 1:
        rest = plain.lstrip("0") or "0"
        raise BadNumber(
            f"`{digits}` has a leading zero: C reads it as octal, and people as decimal",
            f"write `{rest}` for decimal or `0o{rest}` for octal",
        )
    try:
        return int(plain, 0)
    except ValueError:
        raise _not_a_number(digits) from None


def _not_a_number(text: str) -> BadNumber:
    return BadNumber(
        f"`{text[:60]}` is not a whole number", "write decimal, `0x`, `0b`, `0o` or `1 << n`"
    )


def parse_version(text: str) -> Version:
    """A version's numbers, without final zeros or a suffix, so that 1.16 equals 1.16.0+cpu."""
    leading = re.match(r"[0-9]{1,9}(\.[0-9]{1,9})*", text)
    parts = [int(part) for part in leading[0].split(".")] if leading else []
    while parts and not parts[-1]:
        parts.pop()
    return tuple(parts)
