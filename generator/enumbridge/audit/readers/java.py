"""Java."""

from __future__ import annotations

import tree_sitter_java

from enumbridge.audit.readers.grammar import Grammar

_PRIMITIVES = {
    "boolean": "bool",
    "byte": "int8 uint8",
    "short": "int16",
    "int": "int32",
    "long": "int64",
    "float": "float32",
    "double": "float64",
}

GRAMMAR = Grammar(
    name="java",
    suffixes=(".java",),
    load=tree_sitter_java.language,
    host={
        **_PRIMITIVES,
        **{name.title(): meanings for name, meanings in _PRIMITIVES.items()},
        "Integer": "int32",
        "String": "string",
        "char": "",
    },
    arms=("switch_block_statement_group", "switch_rule"),
    entries=(
        *("expression_statement", "method_invocation", "object_creation_expression"),
        *("array_initializer", "field_declaration", "constant_declaration"),
    ),
    enums=("enum_body",),
)
