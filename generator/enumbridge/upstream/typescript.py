"""TypeScript modules and packages."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.upstream.definitions import Reader, Search, UnreadableError, Wanted, require_extra
from enumbridge.upstream.typescript_files import module_file


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    file = module_file(origin, search.folders)
    if file is None:
        raise UnreadableError(f"cannot find the types of `{origin}`; install it, or use -I")
    require_extra("typescript", "TypeScript source", "tree_sitter", "tree_sitter_typescript")
    from enumbridge.upstream.typescript_enums import TypeScriptEnums

    return TypeScriptEnums(origin, file)
