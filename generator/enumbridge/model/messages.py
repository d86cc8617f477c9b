"""The templates of a user's error messages."""

from __future__ import annotations

from string import Formatter

PLACEHOLDERS = ("value", "name", "from", "to", "reason")


def template_parts(template: str) -> list[tuple[str, str | None]]:
    """Each text and the placeholder after it. Raises ValueError for a stray brace or a format."""
    parts = list(Formatter().parse(template))
    if any(spec or conversion for _, _, spec, conversion in parts):
        raise ValueError("a placeholder takes no format")
    return [(text, placeholder) for text, placeholder, _, _ in parts]
