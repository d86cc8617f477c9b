"""How Objective-C writes tables."""

from __future__ import annotations

from enumbridge.source.cpp import tables as cpp


def _prepare(code: bytes) -> bytes:
    """The Objective-C grammar cannot parse `a::b`, so it gets `a__b`, which is as long."""
    return cpp.prepare(code).replace(b"::", b"__")


SYNTAX = cpp.SYNTAX._replace(pairs=(*cpp.SYNTAX.pairs, "dictionary_pair"), prepare=_prepare)
