"""How TypeScript or JavaScript writes tables."""

from __future__ import annotations

from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("switch_case", "switch_default"),
    pairs=("pair", "property_signature"),
    entries=("array", "object", "expression_statement", "lexical_declaration", "export_statement"),
    falls_through=True,
)
