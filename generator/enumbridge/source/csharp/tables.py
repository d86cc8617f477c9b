"""How C# writes tables."""

from __future__ import annotations

from enumbridge.source.directives import without_conditionals
from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("switch_section", "switch_expression_arm"),
    pairs=("assignment_expression",),
    entries=(
        *("initializer_expression", "tuple_expression", "object_creation_expression"),
        *("expression_statement", "field_declaration"),
    ),
    falls_through=True,
    prepare=without_conditionals,
)
