"""Source code to tables. A language's module describes it; the other modules read them all."""

from __future__ import annotations

import os

from enumbridge.audit.readers import cpp, csharp, go, java, python, rust, typescript
from enumbridge.audit.readers.grammar import Grammar

_GRAMMARS = (
    *(module.GRAMMAR for module in (cpp, csharp, go, java, python, rust, typescript)),
    typescript.WITH_MARKUP,
)
BY_SUFFIX = {suffix: grammar for grammar in _GRAMMARS for suffix in grammar.suffixes}


def grammar_of(file: str) -> Grammar | None:
    return BY_SUFFIX.get(os.path.splitext(file)[1])
