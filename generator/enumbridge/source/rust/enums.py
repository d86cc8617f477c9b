"""Rust's enums, from one file, for any target and features."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from tree_sitter import Node

from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.files import SourceFile
from enumbridge.source.natives import Found, UnreadableError
from enumbridge.source.rust import syntax
from enumbridge.source.rust.modules import Build, Item, Module
from enumbridge.source.rust.values import Evaluator, stated_repr


def _out_of_sight(wanted: object) -> NoReturn:
    raise UnreadableError(f"{wanted} is not in this file")


_ANY_BUILD = Build(
    _out_of_sight, _out_of_sight, lambda attributes: None if "cfg" in attributes else True
)


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"enum" not in source.code:
        return
    root, path, evaluator = trees.parse(source.code, "rust"), Path(source.path), Evaluator()
    # Each enum sees the names in its own block. Those of `super` and `crate` may be elsewhere.
    elsewhere = Module(path, path.parent, _ANY_BUILD)
    modules: dict[Node, Module] = {}
    attributes: dict[Node, dict[str, list[Node]]] = {}
    for node in trees.with_keyword(root, source.code, "enum"):
        block = node.parent
        if node.type != "enum_item" or block is None:
            continue
        if block not in modules:
            modules[block] = Module(path, path.parent, _ANY_BUILD, elsewhere, block)
            attributes.update(syntax.attributed(block))
        item = Item(modules[block], path, node, attributes[node])
        yield _declaration(source, item, {} if node.has_error else evaluator.variants(item))


def _declaration(source: SourceFile, enum: Item, values: dict[str, Found]) -> Declaration:
    body, integer = trees.field(enum.node, "body"), stated_repr(enum)
    members = [
        _member(source, node, attributes.get("cfg", []), values)
        for node, attributes in syntax.attributed(body)
        if node.type == "enum_variant"
    ]
    has_numbers = integer or not any(member.arguments for member in members)
    span = listing.span_of(source, enum.node)
    return Declaration(
        source.path,
        "rust",
        syntax.name(enum.node),
        tuple(map(syntax.name, trees.ancestors(enum.node, "mod_item"))),
        "enum",
        span,
        listing.inside(source, body),
        tuple(members),
        listing.numbering_of(members) if has_numbers else "none",
        repr=integer,
        doc=listing.doc_of(source, span),
        gap=listing.syntax_gap(source, enum.node),
    )


def _member(source: SourceFile, node: Node, cfgs: list[Node], values: dict[str, Found]) -> Member:
    name, span = syntax.name(node), listing.span_of(source, node)
    value = values.get(name)
    held = (each for each, _ in syntax.attributed(node.child_by_field_name("body")))
    return Member(
        name,
        span,
        value if isinstance(value, int) else None,
        trees.text(node.child_by_field_name("value")),
        tuple(map(trees.text, held)),
        listing.doc_of(source, span),
        "\n".join(f"#[cfg{trees.text(each)}]" for each in cfgs),
    )
