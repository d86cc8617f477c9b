"""A spec's text as comments."""

from __future__ import annotations


def wrapped(paragraph: str, width: int) -> list[str]:
    """At least one line. A word is never split."""
    lines = [""]
    for word in paragraph.split():
        if lines[-1] and len(lines[-1]) + len(word) >= width:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    return lines


def comment_lines(text: str, lead: str, width: int) -> list[str]:
    """Each starts with `lead`. Indentation is dropped, since Markdown would make it code."""
    lines = []
    for paragraph in text.splitlines():
        # Compilers warn of the invisible characters that reorder text.
        visible = paragraph
        if not paragraph.isprintable():
            visible = "".join(c if c.isprintable() else " " for c in paragraph)
        lines += [f"{lead} {line}".rstrip() for line in wrapped(visible, width - len(lead) - 1)]
    return lines
