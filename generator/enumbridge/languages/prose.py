"""A spec's text as line comments."""

from __future__ import annotations


def comment_lines(text: str, lead: str, width: int) -> list[str]:
    """Each starts with `lead`. Indentation is dropped, since Markdown would make it code."""
    lines = []
    for paragraph in text.splitlines():
        line = lead
        # Compilers warn of the invisible characters that reorder text.
        for word in "".join(c if c.isprintable() else " " for c in paragraph).split():
            if line != lead and len(line) + len(word) >= width:
                lines.append(line)
                line = lead
            line += f" {word}"
        lines.append(line)
    return lines
