"""What the readers of declarations share: parsing, and the text of nodes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tree_sitter import Node

from enumbridge.source.files import SourceFile
from enumbridge.source.grammars import parser
from enumbridge.source.natives import UnreadableError

_COMMENTS = ("comment", "line_comment", "block_comment", "multiline_comment")


def source_at(file: Path) -> SourceFile:
    """Reads a file with no limit on its size, since generated bindings can be very large."""
    try:
        return SourceFile(str(file), file.read_bytes())
    except OSError as error:
        raise UnreadableError(f"cannot read {file}: {error.strerror}") from None


def parse(code: bytes, grammar: str) -> Node:
    return parser(grammar).parse(code).root_node


def place(file: object, node: Node) -> str:
    return f"{file}:{node.start_point.row + 1}"


def text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def name_of(node: Node) -> str:
    return text(node.child_by_field_name("name"))


def field(node: Node, key: str) -> Node:
    found = node.child_by_field_name(key)
    if found is None:
        raise UnreadableError(f"cannot parse `{text(node)[:60]}`")
    return found


def parts(node: Node | None, *types: str) -> list[Node]:
    """Its named children without comments, or just those of the given types."""
    every = node.named_children if node else ()
    return [p for p in every if (p.type in types if types else p.type not in _COMMENTS)]


def descendants(node: Node, *types: str) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        each = waiting.pop()
        waiting += reversed(each.named_children)
        if each.type in types:
            yield each


def ancestors(node: Node, *types: str) -> list[Node]:
    """The nodes of these types that enclose a node, the outermost first."""
    found = []
    outer = node.parent
    while outer:
        if outer.type in types:
            found.append(outer)
        outer = outer.parent
    return found[::-1]


def with_keyword(root: Node, code: bytes, keyword: str) -> Iterator[Node]:
    """The nodes that have this keyword as a child. It is much quicker than visiting every node."""
    for found in re.finditer(rb"%b\b" % keyword.encode(), code):
        word = root.descendant_for_byte_range(*found.span())
        if word and word.type == keyword and word.parent:
            yield word.parent


def is_damaged(node: Node, language: str) -> bool:
    """Whether a node has a syntax error.

    The grammars of Go and Kotlin want a line's end before a closing bracket, as in
    `const ( A = 1; B = 2 )`. The languages do not, and the tree is right without it. Such a missing
    token sets `has_error`, but unlike a real error it has no node.
    """
    if language not in ("go", "kotlin"):
        return node.has_error
    waiting = [node]
    for each in waiting:
        if each.is_error or each.is_missing:
            return True
        waiting += [child for child in each.children if child.has_error]
    return False


def dotted(node: Node | None) -> tuple[str, ...]:
    """The names in `a.b.C`, without C#'s `global::` and `@`."""
    return tuple(part.strip().lstrip("@") for part in text(node).split("::")[-1].split("."))


def unquoted(literal: Node) -> str:
    """The text between the quotes of a path or a module's name. Escapes are not read."""
    return text(literal).lstrip("r#").rstrip("#")[1:-1]


@contextmanager
def refusing_cycles() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise UnreadableError("it has a definition that never ends") from None
