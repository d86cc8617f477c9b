"""TypeScript modules and packages."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.source.natives import Reader, Search, UnreadableError, Wanted
from enumbridge.source.typescript.exports import TypeScriptEnums
from enumbridge.source.typescript.files import module_file


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    file = module_file(origin, search.folders)
    if file is None:
        raise UnreadableError(f"cannot find the types of `{origin}`; install it, or use -I")
    return TypeScriptEnums(origin, file)
