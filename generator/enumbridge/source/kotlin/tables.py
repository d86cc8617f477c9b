"""How Kotlin writes tables."""

from __future__ import annotations

from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("when_entry",),
    pairs=("value_argument",),
    entries=("call_expression", "assignment", "property_declaration"),
)
