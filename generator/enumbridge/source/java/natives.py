"""Java sources."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from enumbridge.source.java.files import SourcePath, not_found
from enumbridge.source.java.lookup import JavaTypes
from enumbridge.source.natives import Reader, Search, Wanted


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    path = SourcePath(search, [each.native for each in wanted])
    if not search.surveyed and not any(_is_at_hand(each, path) for each in wanted):
        raise not_found(wanted[0].native)
    return JavaTypes(path)


def _is_at_hand(wanted: Wanted, path: SourcePath) -> bool:
    name = wanted.native.type.split(".")
    return any(path.candidates(name)) or any(path.package(list(takewhile(str.islower, name))))
