"""How Python writes tables."""

from __future__ import annotations

from enumbridge.source.tables.syntax import Syntax

SYNTAX = Syntax(
    arms=("case_clause",),
    pairs=("pair", "keyword_argument"),
    entries=("tuple", "list", "call", "expression_statement"),
    binds_bare_names=True,
)
