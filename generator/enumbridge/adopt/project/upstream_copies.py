"""Recognises a copy of another project's file that lies outside any folder of vendored code."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePath

from enumbridge.adopt.patterns.spelling import FEWEST_ROWS, MOST
from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.naming import folded
from enumbridge.source.declarations import Declaration
from enumbridge.source.type_names import own_name


class UpstreamCopies:
    def __init__(self, catalog: Model, project: str) -> None:
        """A project that has upstream's name is taken to be upstream, and to own those files."""
        self._by_file_name: dict[str, list[Enum]] = defaultdict(list)
        for enum in catalog.enums.values():
            if upstream := enum.upstream:
                names = (enum.runtime, re.split("[/:]", upstream.project)[-1])
                if folded(project) not in map(folded, names):
                    self._by_file_name[PurePath(upstream.file).name].append(enum)

    def origin_of(self, file: str, declarations: Sequence[Declaration]) -> str:
        """The project whose file this is, or "". It must have the name of the file that the catalog
        read, and declare one of the same enums."""
        enums = self._by_file_name.get(PurePath(file).name, ())
        same = (enum for enum in enums for one in declarations if _is_same(one, enum))
        return next((enum.upstream.project for enum in same if enum.upstream), "")


def _is_same(declaration: Declaration, enum: Enum) -> bool:
    native = enum.natives.get(declaration.language)
    if native is None or own_name(native) != declaration.name:
        return False
    values = {one.symbols.get(declaration.language): one.value for one in enum.named}
    same = sum(one.name in values and values[one.name] == one.value for one in declaration.members)
    return same >= max(FEWEST_ROWS, MOST * len(declaration.members))
