"""What the reader of tables needs to know about one language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Node


class Syntax(NamedTuple):
    """How one language writes tables. The strings are tree-sitter's node types."""

    arms: tuple[str, ...]
    pairs: tuple[str, ...] = ()
    """The nodes of a map that hold a key and a value, such as `a: 1`."""
    entries: tuple[str, ...] = ()
    """What else a row can be: a tuple, a call, a statement or a constant."""
    definitions: tuple[str, ...] = ()
    """Rows that may be long, such as the implementations of a trait."""
    falls_through: bool = False
    """Whether an empty arm shares the next one's result."""
    binds_bare_names: bool = False
    """Whether a pattern such as `other` takes any value."""
    has_preprocessor: bool = False
    """Whether it has macros. If so, even valid code often has parts that do not parse."""
    prepare: Callable[[bytes], bytes] = bytes
    """Rewrites text so that it parses. Every byte must keep its offset, because tokens are read
    from the original text."""
    is_macro_code: Callable[[Node], bool] = lambda node: False
    """Whether brackets that the parser left as tokens hold code, which is then parsed in turn."""


@cache
def syntax_of(language: str) -> Syntax:
    syntax: Syntax = import_module(f"enumbridge.source.{language}.tables").SYNTAX
    return syntax
