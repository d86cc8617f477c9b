"""What the readers need to know about one language."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tree_sitter import Node

_AFTER_CLOSING_BRACE = rb"\nINDENT\}[;)]* *(?://.*)?(?=\n)"


def _in_block_comment(source: bytes, at: int) -> bool:
    return source.rfind(b"/*", 0, at) > source.rfind(b"*/", 0, at)


class Grammar(NamedTuple):
    """Apart from `host`, the texts are the names of tree-sitter's nodes."""

    name: str
    suffixes: tuple[str, ...]
    load: Callable[[], object]
    host: Mapping[str, str]
    """The language's own types, each with all that it may mean. One with none is left alone."""
    arms: tuple[str, ...]
    entries: tuple[str, ...]
    """What a row of a map, or of other repeated definitions, can be."""
    definitions: tuple[str, ...] = ()
    """Entries that may be long, such as the implementations of a trait."""
    enums: tuple[str, ...] = ()
    """The lists of an enum's members."""
    falls_through: bool = True
    has_preprocessor: bool = False
    """If so, sound code often has parts that do not parse."""
    widest_gap: int = 800
    """The most bytes from one row's type to the next row's."""
    prepare: Callable[[bytes], bytes] = bytes
    """Makes text fit for the parser. What is kept stays on its line and in its column."""
    is_macro_code: Callable[[Node], bool] = lambda node: False
    """Whether brackets that the parser left as tokens hold code, which is then parsed in turn."""
    boundary: bytes = _AFTER_CLOSING_BRACE
    """A pattern that ends between two definitions. `INDENT` stands for their indentation."""
    may_be_in_prose: Callable[[bytes, int], bool] = _in_block_comment
    """Whether an offset may lie in a comment or a text of several lines."""


def sized(*patterns: str) -> dict[str, str]:
    """`sized("i{}", "u{}")` gives `i8` as int8, `u8` as uint8, and so on."""
    return {
        pattern.format(bits): f"{kind}{bits}"
        for pattern, kind in zip(patterns, ("int", "uint"), strict=True)
        for bits in (8, 16, 32, 64)
    }
