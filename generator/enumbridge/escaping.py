"""Rules that keep a user's text from changing the code around it, for more than one writer."""

from __future__ import annotations

import re


def without_continuation(comment: str) -> str:
    """In C and C++ a final backslash, or the trigraph for one, would swallow the next line."""
    return f"{comment} ." if comment.endswith(("\\", "??/")) else comment


def in_javas_ascii(text: str) -> str:
    """Before JDK 18, javac reads a file in the locale's encoding, which may be ASCII."""
    return re.sub(r"[^\x00-\x7f]+", lambda found: utf16_escapes(found[0]), text)


def utf16_escapes(text: str) -> str:
    units = text.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    return "".join(f"\\u{unit}" for unit in units)
