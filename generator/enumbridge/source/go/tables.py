"""How Go writes tables."""

from __future__ import annotations

from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("expression_case", "type_case", "default_case"),
    pairs=("keyed_element",),
    entries=(
        *("literal_element", "const_spec", "var_spec"),
        *("expression_statement", "assignment_statement"),
    ),
)
