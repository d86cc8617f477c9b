"""How the definition around a table is declared, so that a draft can take its place."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.audit.readers.reader import holder_of
from enumbridge.audit.readers.rows import Part
from enumbridge.audit.tables import Table

_NAME_FIELDS = ("name", "pattern", "declarator")
_CLASSES = ("impl_item", "class_declaration", "enum_declaration")


class Signature(NamedTuple):
    """Types are as they are written. What is not there is empty."""

    is_function: bool = False
    parameter: str = ""
    takes: str = ""
    returns: str = ""
    owner: str = ""
    """The type that it is a member of."""
    visibility: str = ""
    trait: str = ""
    """The one that it implements, without its path or arguments."""


class Implementation(NamedTuple):
    """One of the implementations of a Rust trait that make up a table."""

    trait: str
    is_unsafe: bool
    constant: str
    """Either this or `function` gives the table's result."""
    function: str
    zero: str
    """A constant of the implementing type itself."""


def signature_of(part: Part, table: Table) -> Signature:
    _, holder = holder_of(_first_key(part, table))
    if not holder:
        return Signature()
    lists = (node.child_by_field_name("parameters") for node in _nested(holder, "declarator"))
    parameters = next(filter(None, lists), None)
    first = parameters.named_children[0] if parameters and parameters.named_children else None
    owner = next((node for node in _ancestors(holder) if node.type in _CLASSES), None)
    returns = _field(holder, "return_type", "returns", "type")
    modifiers = (child for child in holder.children if "modifier" in child.type)
    return Signature(
        is_function=parameters is not None,
        parameter=_name(first) if first else "",
        takes=_text(_field(first, "type")) if first else "",
        returns=_text(returns),
        owner=_text(_field(owner, "type", "name")) if owner else "",
        visibility=" ".join(map(_text, modifiers)),
        trait=_text(owner and _field(owner, "trait")).partition("<")[0].rpartition(":")[2],
    )


def implementation_of(part: Part, table: Table) -> Implementation | None:
    around = _ancestors(_first_key(part, table))
    block = next((node for node in around if node.type == "impl_item"), None)
    trait, body = (_field(block, "trait"), _field(block, "body")) if block else (None, None)
    if not (block and trait and body):
        return None
    constant = function = zero = ""
    for item in body.named_children:
        if item.type == "function_item":
            function = function or _name(item)
        elif item.type == "const_item" and _text(_field(item, "type")) == "Self":
            zero = _name(item)
        elif item.type == "const_item":
            constant = constant or _name(item)
    is_unsafe = block.children[0].type == "unsafe"
    return Implementation(_text(trait), is_unsafe, constant, "" if constant else function, zero)


def _first_key(part: Part, table: Table) -> Node | None:
    key = next(key for row in table.rows for key in row.keys)
    point = key.line - 1, key.column - 1
    return part.root.descendant_for_point_range(point, point)


def _ancestors(node: Node | None) -> Iterator[Node]:
    while node := node and node.parent:
        yield node


def _nested(node: Node | None, *fields: str) -> Iterator[Node]:
    while node:
        yield node
        node = _field(node, *fields)


def _field(node: Node, *names: str) -> Node | None:
    return next(filter(None, map(node.child_by_field_name, names)), None)


def _name(node: Node) -> str:
    *_, innermost = _nested(node, *_NAME_FIELDS)
    name = re.search(r"\w+", _text(innermost))
    return name[0] if name else ""


def _text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""
