"""Tells a macro that lists members from an enumerator, by the file's own `#define` lines."""

from __future__ import annotations

import re
from collections import defaultdict

from enumbridge.source.directives import Directive, Directives

_NAME = re.compile(r"\w*")
_ROW = re.compile(r"\w+\(.*,")


class Macros:
    def __init__(self, directives: Directives) -> None:
        self._directives = directives
        self._lines: dict[str, list[Directive]] = defaultdict(list)
        for line in directives.all:
            if line.word in ("define", "undef") and (name := _NAME.match(line.rest)):
                self._lines[name[0]].append(line)

    def stands_for_names(self, name: str, offset: int) -> bool:
        """Whether a name is replaced by others here, as after `#define COMMON A, B`.

        Headers also write `#define A A`, so that `#ifdef` can test for an enumerator.
        """
        earlier = [line for line in self._lines.get(name, ()) if line.start < offset]
        replacement = earlier[-1].rest.removeprefix(name).strip() if earlier else ""
        return replacement != name and replacement[:1].isidentifier()

    def has_row_before(self, offset: int) -> bool:
        """Whether a macro like `#define ROW(name) name,` was defined since the last statement.

        A list from another file then follows, which looks like a last member with no comma.
        """
        lines = self._directives.between(self._directives.bare.rfind(b";", 0, offset), offset)
        rows = set()
        for line in lines:
            if line.word == "define" and _ROW.fullmatch(line.rest):
                rows.add(line.rest.partition("(")[0])
            elif line.word == "undef":
                rows.discard(line.rest)
        return bool(rows)
