"""The user's items that have the name of a type or module that a region brings with it."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.surroundings import defined_twice, end_of_mark
from enumbridge.tokens import Syntax, Token, tokenise

_DEFINING = ("enum", "mod", "struct", "trait", "type", "union")
_HINT = (
    "rename yours, or give the region's mappings an `error` of your own; "
    "the regions of one spec share what they define"
)


def problems_around(mark: Location, *, defined: Collection[str]) -> Iterator[Diagnostic]:
    """`defined` holds the region's types and modules."""
    tokens = [one for one in tokenise(mark.source.text, Syntax("//")) if one.kind != "comment"]
    mark_end = end_of_mark(mark)
    blocks, home, is_import = [-1], -1, False
    items: list[tuple[Token, int]] = []
    texts = ["", *(token.text for token in tokens), ""]
    for before, token, after in zip(texts, tokens, texts[2:], strict=False):
        is_import = token.text == "use" or (is_import and token.text != ";")
        if token.text == "{" and not is_import:
            blocks.append(token.start)
        elif token.text == "}" and not is_import and len(blocks) > 1:
            blocks.pop()
        elif before in _DEFINING or (is_import and after in (",", "}", ";")):
            items.append((token, blocks[-1]))
        if token.start < mark_end:
            home = blocks[-1]
    for name, block in items:
        if block == home and name.text in defined:
            yield defined_twice(name, mark, _HINT)
