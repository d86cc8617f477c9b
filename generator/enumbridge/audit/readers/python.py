"""Python."""

from __future__ import annotations

import tree_sitter_python

from enumbridge.audit.readers.grammar import Grammar

_LONG_QUOTES = (b'"""', b"'''")
_NUMBERS = {"int": "int32 int64", "float": "float32 float64", "complex": "complex64 complex128"}

GRAMMAR = Grammar(
    name="python",
    suffixes=(".py", ".pyi"),
    load=tree_sitter_python.language,
    host={
        "bool": "bool",
        "str": "string",
        **_NUMBERS,
        # NumPy takes these for Python's own types, or for C's, whose widths vary.
        **{
            f"{module}.{name}{end}": meanings
            for module in ("np", "numpy")
            for name, meanings in (*_NUMBERS.items(), ("long", "int32 int64"), ("uint", ""))
            for end in ("", "_")
        },
    },
    arms=("case_clause",),
    entries=("pair", "tuple", "list", "call", "keyword_argument", "expression_statement"),
    falls_through=False,
    widest_gap=400,
    may_be_in_prose=lambda source, at: any(source.count(mark, 0, at) % 2 for mark in _LONG_QUOTES),
    boundary=rb"\n(?=\nINDENT(?:def |class |@))",
)
