"""What the readers that use tree-sitter share: parsing, and the text of nodes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tree_sitter import Language, Node, Parser

from enumbridge.source.natives import UnreadableError

_COMMENTS = ("comment", "line_comment", "block_comment")
_ESCAPES = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "s": " ", "t": "\t", "v": "\v"}


def contents(file: Path) -> bytes:
    try:
        return file.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise UnreadableError(f"cannot read {file}: {error.strerror}") from None


def parse(source: bytes, grammar: object) -> Node:
    return Parser(Language(grammar)).parse(source).root_node


def place(file: object, node: Node) -> str:
    return f"{file}:{node.start_point.row + 1}"


def text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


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


def dotted(node: Node | None) -> tuple[str, ...]:
    """The names in `a.b.C`, without C#'s `global::` and `@`."""
    return tuple(part.strip().lstrip("@") for part in text(node).split("::")[-1].split("."))


def string(literal: Node) -> str:
    joined = "".join(
        unescaped(text(part)) if part.type == "escape_sequence" else text(part)
        for part in parts(literal)
    )
    # Java and JavaScript write a character beyond U+FFFF as two escapes.
    return joined.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def unescaped(escape: str) -> str:
    if code := re.fullmatch(r"\\(?:x|u+)\{?([0-9a-fA-F_]+)\}?", escape):
        return chr(min(int(code[1].replace("_", ""), 16), 0x10FFFF))
    if re.fullmatch(r"\\[0-7]+", escape):
        return chr(int(escape[1:], 8))
    return "" if escape[1] in "\r\n" else _ESCAPES.get(escape[1], escape[1])


@contextmanager
def refusing_cycles() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise UnreadableError("it has a definition that never ends") from None
