"""Java sources."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from enumbridge.upstream.definitions import Reader, Search, Wanted, require_extra
from enumbridge.upstream.java_files import SourcePath, not_found


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    path = SourcePath(search, [each.native for each in wanted])
    if not search.surveyed and not any(_is_at_hand(each, path) for each in wanted):
        raise not_found(wanted[0].native)
    require_extra("java", "Java source", "tree_sitter", "tree_sitter_java")
    from enumbridge.upstream.java_types import JavaTypes

    return JavaTypes(path)


def _is_at_hand(wanted: Wanted, path: SourcePath) -> bool:
    name = wanted.native.type.split(".")
    return any(path.candidates(name)) or any(path.package(list(takewhile(str.islower, name))))
