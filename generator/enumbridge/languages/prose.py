"""A spec's text as comments."""

from __future__ import annotations


def wrapped(paragraph: str, width: int) -> list[str]:
    """At least one line. A word is never split."""
    line = " ".join(paragraph.split())
    if len(line) <= width:
        return [line]
    # Most runs wrap nothing, and need not wait for this import.
    import textwrap

    return textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False)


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
