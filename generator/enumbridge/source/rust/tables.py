"""How Rust writes tables."""

from __future__ import annotations

from tree_sitter import Node

from enumbridge.source.tables.syntax import Syntax

_BEGINS_CODE = ("match", "impl", "fn", "if")


def _is_macro_code(node: Node) -> bool:
    return node.type == "token_tree" and any(child.type in _BEGINS_CODE for child in node.children)


SYNTAX = Syntax(
    arms=("match_arm",),
    entries=(
        *("tuple_expression", "struct_expression", "call_expression", "expression_statement"),
        *("macro_invocation", "token_tree", "const_item"),
    ),
    definitions=("impl_item",),
    binds_bare_names=True,
    is_macro_code=_is_macro_code,
)
