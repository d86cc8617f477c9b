"""How Java writes tables."""

from __future__ import annotations

from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("switch_block_statement_group", "switch_rule"),
    entries=(
        *("expression_statement", "method_invocation", "object_creation_expression"),
        *("array_initializer", "field_declaration", "constant_declaration"),
    ),
    falls_through=True,
)
