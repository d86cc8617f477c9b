"""How Swift writes tables."""

from __future__ import annotations

from enumbridge.source.directives import without_conditionals
from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("switch_entry",),
    entries=("tuple_expression", "call_expression", "assignment", "property_declaration"),
    prepare=without_conditionals,
)
