"""Which language a file is in, and its parser. A grammar is imported when it is first used."""

from __future__ import annotations

import os
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Parser

_SUFFIXES = {
    "cpp": ".c .h .cc .cpp .cxx .c++ .cppm .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp "
    ".cu .cuh .hip",
    "csharp": ".cs",
    "go": ".go",
    "java": ".java",
    "kotlin": ".kt .kts",
    "objc": ".m .mm",
    "python": ".py .pyi",
    "rust": ".rs",
    "swift": ".swift",
    "typescript": ".ts .mts .cts .tsx .js .jsx .mjs .cjs",
}
_LANGUAGES = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
# JavaScript may hold markup, which only the grammar for TSX reads.
_WITH_MARKUP = (".tsx", ".js", ".jsx", ".mjs", ".cjs")
_GRAMMARS = {
    "csharp": ("tree_sitter_c_sharp", "language"),
    "typescript": ("tree_sitter_typescript", "language_typescript"),
    "tsx": ("tree_sitter_typescript", "language_tsx"),
}


def language_of(file: str) -> str:
    """The name of the language's package in `source`, or "". C counts as "cpp", and so does every
    `.h`, although it may be Objective-C."""
    return _LANGUAGES.get(_suffix(file), "")


def grammar_of(file: str) -> str:
    """The grammar to pass to `parser` for this file: its language, or "tsx"."""
    return "tsx" if _suffix(file) in _WITH_MARKUP else language_of(file)


@cache
def parser(grammar: str) -> Parser:
    from tree_sitter import Language, Parser

    module, function = _GRAMMARS.get(grammar, (f"tree_sitter_{grammar}", "language"))
    return Parser(Language(getattr(import_module(module), function)()))


def _suffix(file: str) -> str:
    """The suffix in lower case. That of `config.h.in`, which a build fills in, is `.h`."""
    return os.path.splitext(file.lower().removesuffix(".in"))[1]
