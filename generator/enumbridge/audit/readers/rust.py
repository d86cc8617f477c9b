"""Rust."""

from __future__ import annotations

import tree_sitter_rust
from tree_sitter import Node

from enumbridge.audit.readers.grammar import Grammar, sized

_BEGINS_CODE = ("match", "impl", "fn", "if")


def _is_macro_code(node: Node) -> bool:
    return node.type == "token_tree" and any(child.type in _BEGINS_CODE for child in node.children)


GRAMMAR = Grammar(
    name="rust",
    suffixes=(".rs",),
    load=tree_sitter_rust.language,
    host={
        **sized("i{}", "u{}"),
        "bool": "bool",
        "char": "",
        "f16": "float16",
        "bf16": "bfloat16",
        "half.f16": "float16",
        "half.bf16": "bfloat16",
        "f32": "float32",
        "f64": "float64",
        "str": "string",
        "String": "string",
        # The crate num-complex counts the bits of one part.
        "Complex32": "complex32 complex64",
        "Complex64": "complex64 complex128",
        **{f"{crate}.Complex32": "complex64" for crate in ("num_complex", "num.complex")},
        **{f"{crate}.Complex64": "complex128" for crate in ("num_complex", "num.complex")},
    },
    arms=("match_arm",),
    entries=(
        *("tuple_expression", "struct_expression", "call_expression", "expression_statement"),
        *("macro_invocation", "token_tree", "const_item"),
    ),
    definitions=("impl_item",),
    enums=("enum_variant_list",),
    falls_through=False,
    widest_gap=1500,
    is_macro_code=_is_macro_code,
)
