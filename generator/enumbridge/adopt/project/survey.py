"""Finds the declarations and tables of a project, and says which of them a run may take."""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from enumbridge.adopt.patterns.sites import Left
from enumbridge.adopt.patterns.spelling import FEWEST_ROWS
from enumbridge.audit.reading.cutting import definitions_around
from enumbridge.audit.reading.sieve import Sieve
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.output.banner import is_generated
from enumbridge.output.marks import WORDS
from enumbridge.source.declarations import Declaration, read_declarations
from enumbridge.source.files import (
    SourceFile,
    Span,
    Unread,
    UnreadableFileError,
    read_source,
    source_files,
)
from enumbridge.source.ownership import is_made_by_a_tool, is_test, is_vendored
from enumbridge.source.tables.model import Table
from enumbridge.source.tables.parts import Focus
from enumbridge.source.tables.reading import read_tables
from enumbridge.source.workers import on_every_core

Progress = Callable[[int, int], None]
_Found = TypeVar("_Found")
_WITH_LINE = re.compile(r"(.+?):([1-9]\d{0,8})(?::\d+)?:?")
_ONLY_WORDS = re.sub(rb"\W", b" ", bytes(range(256)))
_WIDEST_GAP = 800  # in bytes, from one row's key to the next row's


class Target(NamedTuple):
    """A `PATH` of the command line."""

    path: str
    line: int = 0

    @staticmethod
    def parse(text: str) -> Target:
        """A column may follow the line, as it does in a finding."""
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
        """Of the files that were named only with lines."""
        self.named = {_plain(target.path) for target in targets if os.path.isfile(target.path)}
        self.marked: set[str] = set()
        """The files that may have marks."""
        self.made_by_tools: set[str] = set()
        self._vendored: list[str] = []
        self.open: dict[str, None] = {}
        """The files that may get marks."""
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

    def declarations(self) -> list[Declaration]:
        every: list[Declaration] = []
        for file, found in self._each(_declarations_in, self.files):
            every += (one for one in found.declarations if len(one.members) > 1)
            if found.is_marked:
                self.marked.add(file)
            if found.is_made_by_a_tool and file not in self.named:
                self.made_by_tools.add(file)
                self.open.pop(file, None)
        return every

    def is_whole(self, file: str) -> bool:
        """Whether the run is about all of this file."""
        return file in self.open and file not in self.lines

    def tables(self, vocabulary: Vocabulary, symbols: Sequence[Collection[str]]) -> list[Table]:
        """Those that name meanings or one enum's `symbols`, and all of a file that was named."""
        finder = _TableFinder(vocabulary, symbols, self.named)
        every = []
        for _, (tables, unread) in self._each(finder, list(self.open)):
            every += tables
            if unread:
                self._leave(unread)
        return every

    def _each(
        self, work: Callable[[str], _Found | Unread], files: list[str]
    ) -> Iterator[tuple[str, _Found]]:
        for done, (file, found) in enumerate(zip(files, on_every_core(work, files), strict=True)):
            self.progress(done + 1, len(files))
            if not isinstance(found, Unread):
                yield file, found
            elif self.open.pop(file, False) is None:
                self._leave(found)


def _plain(path: str) -> str:
    """One name for a file, however it was reached."""
    return os.path.normpath(os.path.abspath(path).removeprefix(os.path.join(os.getcwd(), "")))


class _Declared(NamedTuple):
    declarations: list[Declaration]
    is_made_by_a_tool: bool
    is_marked: bool = False


def _declarations_in(file: str) -> _Declared | Unread:
    try:
        source = read_source(file)
    except UnreadableFileError as error:
        return Unread(file, str(error))
    if is_generated(source.code[:1000]):
        return _Declared([], True)
    declarations, is_marked = read_declarations(source), bool(WORDS.search(source.code))
    # For a file with neither, the question is put off until it is seen to have a table.
    is_by_a_tool = bool(declarations or is_marked) and is_made_by_a_tool(source)
    return _Declared(declarations, is_by_a_tool, is_marked)


def _without_tokens(table: Table) -> Table:
    """They are most of what a worker would send back, and only the spans are needed."""
    arms = (
        arm._replace(
            keys=tuple(key._replace(tokens=()) for key in arm.keys), result=None, tokens=()
        )
        for arm in table.arms
    )
    return table._replace(arms=tuple(arms))


class _Around(Focus):
    """The definitions in which different members of one enum stand close together."""

    longest_result = 0

    def __init__(self, words: Sequence[re.Match[bytes]]) -> None:
        self.offsets = [word.start() for word in words]
        runs = (words[at : at + FEWEST_ROWS] for at in range(len(words)))
        self.places = [
            (run[0].start(), run[-1].start())
            for run in runs
            if len({word[0] for word in run}) > 1 and len(run) == FEWEST_ROWS
            if run[-1].start() - run[0].start() < 2 * _WIDEST_GAP
        ]

    def parts(self, source: SourceFile) -> list[tuple[int, int]]:
        return definitions_around(self.places, source.code, source.language)

    def wants(self, start: int, end: int) -> bool:
        return bisect_left(self.offsets, end) - bisect_left(self.offsets, start) >= FEWEST_ROWS


class _TableFinder:
    def __init__(
        self, vocabulary: Vocabulary, symbols: Sequence[Collection[str]], named: Collection[str]
    ) -> None:
        self.vocabulary = vocabulary
        self.enums_of: dict[bytes, list[int]] = defaultdict(list)
        for enum, own in enumerate(symbols):
            for symbol in own:
                self.enums_of[symbol.encode()].append(enum)
        self.named = named
        self.sieves: dict[str, Sieve] = {}

    def __call__(self, file: str) -> tuple[list[Table], Unread | None] | Unread:
        try:
            source = read_source(file)
        except UnreadableFileError as error:
            return Unread(file, str(error))
        tables: dict[Span, Table] = {}
        focuses = list(self._focuses(source))
        if focuses and file not in self.named and is_made_by_a_tool(source):
            return [], None
        for focus in focuses:
            reading = read_tables(source, focus)
            if reading.malformed_line:
                return [], Unread(file, "the file does not parse", reading.malformed_line)
            for table in reading.tables:
                if sum(len(arm.keys) for arm in table.arms) >= FEWEST_ROWS:
                    tables.setdefault(table.span, _without_tokens(table))
        return sorted(tables.values(), key=lambda table: table.span), None

    def _focuses(self, source: SourceFile) -> Iterator[Focus]:
        if source.path in self.named:
            yield Focus()
            return
        language = source.language
        if language not in self.sieves:
            self.sieves[language] = Sieve(language, Lexicon(language, self.vocabulary))
        if hits := self.sieves[language].hits(source.code):
            yield hits
        words = source.code.translate(_ONLY_WORDS).split() if self.enums_of else ()
        present: dict[int, set[bytes]] = defaultdict(set)
        for symbol in self.enums_of.keys() & words:
            for enum in self.enums_of[symbol]:
                present[enum].add(symbol)
        if symbols := {s for own in present.values() if len(own) >= FEWEST_ROWS for s in own}:
            # A name in a comment is no key.
            either = b"|".join(map(re.escape, symbols))
            found = re.finditer(rb"(?://|^[ \t]*[*#] ).*|\b(%b)\b" % either, source.code, re.M)
            yield _Around([word for word in found if word[1]])
