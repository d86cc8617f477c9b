"""Go."""

from __future__ import annotations

import tree_sitter_go

from enumbridge.audit.readers.grammar import Grammar, sized

_SAME = ("bool", "string", "float32", "float64", "complex64", "complex128")

GRAMMAR = Grammar(
    name="go",
    suffixes=(".go",),
    load=tree_sitter_go.language,
    host={
        **sized("int{}", "uint{}"),
        **{name: name for name in _SAME},
        "byte": "uint8",
        **dict.fromkeys(("int", "reflect.Int"), "int32 int64"),
        **dict.fromkeys(("uint", "reflect.Uint"), "uint32 uint64"),
    },
    arms=("expression_case", "type_case", "default_case"),
    entries=(
        *("keyed_element", "literal_element", "const_spec", "var_spec"),
        *("expression_statement", "assignment_statement"),
    ),
    falls_through=False,
)
