"""Reads enums from a header that does not compile, if their own text gives every value."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from enumbridge.model.enums import Native
from enumbridge.source import trees
from enumbridge.source.cpp.enums import declarations
from enumbridge.source.declarations import Declaration
from enumbridge.source.natives import Definition


class HeaderText:
    def __init__(self, path: Path) -> None:
        every = [each for each in declarations(trees.source_at(path)) if each.name]
        self.names = Counter(each.full_name for each in every)
        # Two enums with one name are in different branches of an `#if`, so neither is sure.
        self._sure = {e.full_name: e for e in every if self.names[e.full_name] == 1 and _is_sure(e)}

    def find(self, native: Native, full_name: str) -> Definition | None:
        enum = self._sure.get(full_name)
        if enum is None:
            return None
        place = f"{enum.file}:{enum.span.line}".removeprefix(f"{Path.cwd().as_posix()}/")
        values = {member.name: member.value for member in enum.members}
        return Definition(native, place, values, repr=enum.repr, is_flags=enum.is_flags)


def _is_sure(enum: Declaration) -> bool:
    return not enum.gap and all(m.value is not None and not m.condition for m in enum.members)
