"""C and C++ headers: where they are, and how the user's compiler would see them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from enumbridge.source.natives import (
    Reader,
    Search,
    UnreadableError,
    Wanted,
    require_extra,
    run_tool,
)


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    if not origin:
        raise UnreadableError("the native names no `header`")
    system = _compiler_folders(search.compiler, search.compiler_flags)
    path = search.file(origin, system)
    require_extra("c", "C and C++ headers", "clang")
    from enumbridge.source.cpp.clang_header import Header
    from enumbridge.source.cpp.clang_parse import Parser

    arguments = [
        *(f"-I{folder}" for folder in search.folders),
        *(f"-isystem{folder}" for folder in system),
        *search.compiler_flags,
        *(f"-D{define}" for define in search.defines),
    ]
    own = [f for f in system if (f / "stdarg.h").is_file() or (f / "cstddef").is_file()]
    return Header(Parser(origin, path, arguments, own), wanted)


@cache
def _compiler_folders(compiler: tuple[str, ...], flags: tuple[str, ...]) -> tuple[Path, ...]:
    """Asks the compiler for its include folders, because libclang's wheel has no `stddef.h` and
    does not know where the standard library is."""
    try:
        done = run_tool(compiler[0], [*compiler, *flags, "-E", "-v", "-xc++", "-"])
    except UnreadableError:
        # A header that includes nothing can still be read, and any other says what it lacks.
        return ()
    # The headings around the list depend on the locale, so look for indented folder names instead.
    lines = (line.strip() for line in done.stderr.splitlines() if line.startswith(" "))
    return tuple(Path(os.path.normpath(line)) for line in lines if os.path.isdir(line))
