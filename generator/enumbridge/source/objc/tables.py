"""How Objective-C writes tables."""

from __future__ import annotations

from enumbridge.source.cpp import tables as cpp


def _prepare(code: bytes) -> bytes:
    """The grammar knows no C++, but takes `a__b` for one name."""
    return cpp.prepare(code).replace(b"::", b"__")


SYNTAX = cpp.SYNTAX._replace(pairs=(*cpp.SYNTAX.pairs, "dictionary_pair"), prepare=_prepare)
