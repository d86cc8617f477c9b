"""Finds the declarations and tables of a project, and says which of them a run may take."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from enumbridge.adopt.patterns.sites import Left
from enumbridge.adopt.project.reading import FirstReading, Found, SecondReading
from enumbridge.adopt.project.upstream_copies import UpstreamCopies
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.source.declarations import Declaration
from enumbridge.source.files import (
    Span,
    Unread,
    read_source,
    source_files,
)
from enumbridge.source.ownership import is_test, is_vendored
from enumbridge.source.tables.model import Table
from enumbridge.source.workers import on_every_core

Progress = Callable[[int, int], None]
_WITH_LINE = re.compile(r"(.+?):([1-9]\d{0,8})(?::\d+)?:?")


class Target(NamedTuple):
    """A `PATH` of the command line."""

    path: str
    line: int = 0

    @staticmethod
    def parse(text: str) -> Target:
        """Reads `PATH` or `FILE:LINE`. A column may follow, as it does in a finding."""
        found = None if os.path.exists(text) else _WITH_LINE.fullmatch(text)
        return Target(found[1], int(found[2])) if found else Target(text)


class Survey:
    def __init__(
        self, targets: Sequence[Target], excluded: Sequence[str], home: Path, progress: Progress
    ) -> None:
        self.progress = progress
        self.left: list[Left] = []
        self.source = cache(read_source)
        self.lines: dict[str, list[int]] = {}
        """The lines that were asked for, in each file that was named only as `FILE:LINE`."""
        self.named = {_plain(target.path) for target in targets if os.path.isfile(target.path)}
        self.marked: set[str] = set()
        """The files that seem to have marks already."""
        self.made_by_tools: set[str] = set()
        self._tables: dict[tuple[str, Span], Table] = {}
        self._vendored: list[str] = []
        self.open: dict[str, None] = {}
        """The files that this run may put marks in."""
        for target in sorted(targets, key=lambda target: target.line):
            self._add(target, excluded)
        # A table's enum may be declared anywhere in the project, even where no mark is to go.
        is_within = all(Path(one.path).resolve().is_relative_to(home.resolve()) for one in targets)
        is_whole = any(os.path.abspath(one.path) == os.path.abspath(home) for one in targets)
        around = source_files([str(home)], excluded) if is_within and not is_whole else ()
        others = (_plain(file) for file in around if isinstance(file, str))
        known = (file for file in others if not is_test(os.path.relpath(file, home)))
        self.files = list(dict.fromkeys((*self.open, *self._vendored, *known)))

    def _add(self, target: Target, excluded: Sequence[str]) -> None:
        for found in source_files([target.path], excluded):
            if isinstance(found, Unread):
                below = os.path.relpath(found.file, target.path)
                if not (is_test(below) or is_vendored(below)):
                    self._leave(found)
                continue
            file, below = _plain(found), os.path.relpath(found, target.path)
            if target.line and (file in self.lines or file not in self.open):
                self.lines.setdefault(file, []).append(target.line)
            if file in self.named or not (is_test(below) or is_vendored(below)):
                self.open[file] = None
            elif not is_test(below):
                self._vendored.append(file)

    def _leave(self, unread: Unread) -> None:
        reason = unread.reason if unread.line else f"the file was not read: {unread.reason}"
        self.left.append(Left(unread.file, unread.line, reason))

    def read(self, vocabulary: Vocabulary, copies: UpstreamCopies) -> list[Declaration]:
        every: list[Declaration] = []
        reading = FirstReading(vocabulary, frozenset(self.open), self.named)
        for file, found in self._each(reading, self.files):
            every += (one for one in found.declarations if len(one.members) > 1)
            if found.is_marked:
                self.marked.add(file)
            if found.is_made_by_a_tool:
                self.made_by_tools.add(file)
                self.open.pop(file, None)
            is_chosen = file in self.named or found.is_marked
            if file in self.open and not is_chosen:
                self._leave_if_copied(file, copies.origin_of(file, found.declarations))
        return every

    def _leave_if_copied(self, file: str, origin: str) -> None:
        if origin:
            del self.open[file]
            reason = f"it seems to be copied from {origin}; to adopt it, name it"
            self.left.append(Left(file, 0, reason))

    def is_whole(self, file: str) -> bool:
        """Whether the run is about all of this file."""
        return file in self.open and file not in self.lines

    def tables(self, symbols: Sequence[Collection[str]]) -> list[Table]:
        """The tables that name meanings or one enum's `symbols`, and all tables of a named file."""
        if symbols:
            self._each(SecondReading(symbols), [one for one in self.open if one not in self.named])
        return [table for key, table in sorted(self._tables.items()) if key[0] in self.open]

    def _each(self, work: Callable[[str], Found], files: list[str]) -> list[tuple[str, Found]]:
        results = []
        for file, found in zip(files, on_every_core(work, files), strict=True):
            results.append((file, found))
            self.progress(len(results), len(files))
            for table in found.tables:
                self._tables.setdefault((file, table.span), table)
            if found.unread and file in self.open:
                del self.open[file]
                self._leave(found.unread)
        return results


def _plain(path: str) -> str:
    """One name for a file, however it was reached."""
    return os.path.normpath(os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), "")))
