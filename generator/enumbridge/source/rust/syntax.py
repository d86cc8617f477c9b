"""tree-sitter's view of a Rust file: its nodes, attributes and `cfg` conditions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.natives import run_tool
from enumbridge.source.trees import parts, text


def parse(file: Path) -> Node:
    return trees.parse(trees.source_at(file).code, "rust")


def name(node: Node) -> str:
    return text(node.child_by_field_name("name")).removeprefix("r#")


def segments(path: Node | str) -> list[str]:
    written = path if isinstance(path, str) else text(path)
    return [part.strip().removeprefix("r#") for part in written.split("::") if part.strip()]


def attributed(body: Node | None) -> Iterator[tuple[Node, dict[str, list[Node]]]]:
    """Each entry of a file or block, with the arguments of its attributes by name."""
    attributes: dict[str, list[Node]] = {}
    for node in parts(body):
        if node.type == "attribute_item":
            for attribute in parts(node, "attribute"):
                key, *arguments = parts(attribute)
                attributes.setdefault(text(key), []).extend(arguments)
        elif node.type != "visibility_modifier":
            yield node, attributes
            attributes = {}


def is_compiled(attributes: dict[str, list[Node]]) -> bool:
    """Whether an item's `cfg` holds for this machine's target, with every feature on."""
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
