"""tree-sitter's view of a Rust file: its nodes, attributes and `cfg` conditions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import tree_sitter
import tree_sitter_rust
from tree_sitter import Node

from enumbridge.upstream.definitions import UnreadableError, run_tool

_COMMENTS = ("line_comment", "block_comment")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "0": "\0"}


def parse(file: Path) -> Node:
    try:
        source = file.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise UnreadableError(f"cannot read {file}: {error.strerror}") from None
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_rust.language()))
    return parser.parse(source).root_node


def text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def name(node: Node) -> str:
    return text(node.child_by_field_name("name")).removeprefix("r#")


def field(node: Node, key: str) -> Node:
    found = node.child_by_field_name(key)
    if found is None:
        raise UnreadableError(f"cannot parse `{text(node)[:60]}`")
    return found


def parts(node: Node | None) -> list[Node]:
    return [part for part in (node.named_children if node else ()) if part.type not in _COMMENTS]


def segments(path: Node | str) -> list[str]:
    written = path if isinstance(path, str) else text(path)
    return [part.strip().removeprefix("r#") for part in written.split("::") if part.strip()]


def string(literal: Node) -> str:
    return "".join(
        unescaped(text(part)) if part.type == "escape_sequence" else text(part)
        for part in parts(literal)
    )


def unescaped(escape: str) -> str:
    code = re.fullmatch(r"\\(?:x(\w\w)|u\{(\w+)\})", escape)
    return chr(int(code[1] or code[2], 16)) if code else _ESCAPES.get(escape[1], escape[1])


def attributed(body: Node | None) -> Iterator[tuple[Node, dict[str, list[Node]]]]:
    """Each entry of a file or block, with the arguments of its attributes by name."""
    attributes: dict[str, list[Node]] = {}
    for node in parts(body):
        if node.type == "attribute_item":
            for attribute in parts(node):
                key, *arguments = parts(attribute)
                attributes.setdefault(text(key), []).extend(arguments)
        elif node.type != "visibility_modifier":
            yield node, attributes
            attributes = {}


def is_compiled(attributes: dict[str, list[Node]]) -> bool:
    """For this machine's target, with every feature on."""
    return all(all(_conditions(arguments)) for arguments in attributes.get("cfg", ()))


def _conditions(arguments: Node) -> Iterator[bool]:
    """The truth of each predicate in `(a, b = "c", not(d))`."""
    tokens = parts(arguments)
    for key, after in zip(tokens, [*tokens[1:], None], strict=False):
        if key.type in ("token_tree", "string_literal"):
            continue
        word = text(key)
        if after and after.type == "token_tree":
            inner = list(_conditions(after))
            yield {"all": all(inner), "any": any(inner), "not": not any(inner)}.get(word, False)
        elif after and after.type == "string_literal":
            yield word == "feature" or f"{word}={text(after)}" in _target_settings()
        else:
            yield word == "true" or word in _target_settings()


@cache
def _target_settings() -> frozenset[str]:
    return frozenset(run_tool("rustc", ["rustc", "--print", "cfg"]).stdout.splitlines())
