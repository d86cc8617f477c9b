"""TypeScript, and JavaScript, which the grammar for TSX reads too."""

from __future__ import annotations

import tree_sitter_typescript

from enumbridge.audit.readers.grammar import Grammar

GRAMMAR = Grammar(
    name="typescript",
    suffixes=(".ts", ".mts", ".cts"),
    load=tree_sitter_typescript.language_typescript,
    host={"boolean": "bool", "string": "string", "String": "string", "Boolean": "bool"},
    arms=("switch_case", "switch_default"),
    entries=(
        *("pair", "array", "object", "property_signature", "expression_statement"),
        *("lexical_declaration", "export_statement"),
    ),
    enums=("enum_body",),
)
WITH_MARKUP = GRAMMAR._replace(
    suffixes=(".tsx", ".js", ".jsx", ".mjs", ".cjs"), load=tree_sitter_typescript.language_tsx
)
