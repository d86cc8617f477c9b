"""Reads a number however it is written, and writes a new one like its neighbour."""

from __future__ import annotations

import re

# `010` is not matched, because C reads it as 8 and Rust as 10.
_INTEGER = re.compile(
    r"(0x[0-9a-f_']{1,40}?|0b[01_']{1,90}?|0o[0-7_]{1,40}?|0|[1-9][0-9_']{0,40}?)"
    r"([ul]{1,3}|n|_?[ui](?:8|16|32|64|128|size))?",
    re.IGNORECASE,
)
_FLOAT = re.compile(r"([0-9]{1,400}(?:\.[0-9]+)?(?:e[-+]?[0-9]+)?)([fdl]|_?f32|_?f64)?", re.I)
_SHIFT = re.compile(r"(\(?\s*1[a-z]*[0-9]*\s*<<\s*)[0-9]+(\s*\)?)", re.IGNORECASE)
_WIDEST_SHIFT = 64


def number_at(keys: list[str], start: int) -> tuple[str, int] | None:
    """Reads the number at `start`, such as `0x10`, `-1` or `(1 << 4)`. Returns it in decimal with
    the index after it, or None."""
    # A short cut for plain decimals. Reading numbers takes much of the time of `--check`.
    word = keys[start]
    if word.isascii() and word.isdigit() and word[0] != "0" and keys[start + 1] != "<":
        return word, start + 1
    is_enclosed = keys[start] == "("
    index = start + is_enclosed
    is_negative = keys[index] == "-"
    index += is_negative
    number = _literal(keys[index])
    if isinstance(number, int) and keys[index + 1 : index + 3] == ["<", "<"]:
        index += 3
        shift = _literal(keys[index])
        number = number << shift if isinstance(shift, int) and shift <= _WIDEST_SHIFT else None
    if number is None or (is_enclosed and keys[index + 1] != ")"):
        return None
    return plain_number(str(-number if is_negative else number)), index + 1 + is_enclosed


def plain_number(text: str) -> str:
    return text.removesuffix(".0")


def _literal(word: str) -> int | float | None:
    if found := _INTEGER.fullmatch(word):
        digits = found[1].replace("_", "").replace("'", "")
        return int(digits, 0) if digits[-1] not in "xXoO" and digits.lower() != "0b" else None
    found = _FLOAT.fullmatch(word)
    return float(found[1]) if found and not word.isdigit() else None


def written_like(number: str, neighbour: str) -> str:
    """`16` is `0x10` beside `0x08`, `1 << 4` beside `1 << 3`, and `16u` beside `8u`."""
    if not number.isdigit():
        suffix = _FLOAT.fullmatch(neighbour.lstrip("-"))
        return number + (suffix[2] or "") if suffix and "." in number else number
    value = int(number)
    if (shift := _SHIFT.fullmatch(neighbour)) and value.bit_count() == 1:
        return f"{shift[1]}{value.bit_length() - 1}{shift[2]}"
    found = _INTEGER.fullmatch(neighbour)
    if not found:
        return number
    base, digits = found[1][:2], found[1][2:]
    if style := {"0x": "X" if digits.isupper() else "x", "0b": "b", "0o": "o"}.get(base.lower()):
        number = f"{base}{value:0{len(digits)}{style}}"
    return number + (found[2] or "")
