"""What the reader of tables needs to know about one language."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Node


class Syntax(NamedTuple):
    """The texts are the names of tree-sitter's nodes."""

    arms: tuple[str, ...]
    pairs: tuple[str, ...] = ()
    """A key, a sign and a value, in a map."""
    entries: tuple[str, ...] = ()
    """What else a row can be: a tuple, a call, a statement or a constant."""
    definitions: tuple[str, ...] = ()
    """Rows that may be long, such as the implementations of a trait."""
    falls_through: bool = False
    """Whether an empty arm shares the next one's result."""
    binds_bare_names: bool = False
    """Whether a pattern such as `other` takes any value."""
    has_preprocessor: bool = False
    """If so, sound code often has parts that do not parse."""
    prepare: Callable[[bytes], bytes] = bytes
    """Makes text fit for the parser. Every byte keeps its offset, and tokens are read from the
    text as it was."""
    is_macro_code: Callable[[Node], bool] = lambda node: False
    """Whether brackets that the parser left as tokens hold code, which is then parsed in turn."""


@cache
def syntax_of(language: str) -> Syntax:
    syntax: Syntax = import_module(f"enumbridge.source.{language}.tables").SYNTAX
    return syntax
