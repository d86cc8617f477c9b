"""C# sources."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from enumbridge.source.csharp.lookup import CSharpEnums
from enumbridge.source.natives import Reader, Search, UnreadableError, Wanted

# What builds and package managers write holds no upstream source, and can be large.
_SKIPPED = ("bin", "obj", "node_modules", "target")


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    groups = [files for folder in search.folders if (files := files_below(folder))]
    if not groups:
        raise UnreadableError("cannot find a .cs file; give their folder with -I")
    surveyed = search.surveyed
    own = [] if not surveyed else [surveyed] if surveyed.is_file() else files_below(surveyed)
    return CSharpEnums([own, *groups], search.defines)


def files_below(folder: Path) -> list[Path]:
    files = []
    for here, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in _SKIPPED and name[0] != "."]
        files += [Path(here, name) for name in names if name.endswith(".cs")]
    return sorted(files)
