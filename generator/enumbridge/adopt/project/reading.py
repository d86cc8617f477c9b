"""What is read of one file. Only the parts that may hold a table are parsed."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from enumbridge.adopt.patterns.spelling import FEWEST_ROWS
from enumbridge.audit.reading.cutting import definitions_around
from enumbridge.audit.reading.sieve import Sieve
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.output.banner import is_generated
from enumbridge.source.declarations import Declaration, read_declarations
from enumbridge.source.files import SourceFile, Unread, UnreadableFileError, read_source
from enumbridge.source.ownership import is_made_by_a_tool
from enumbridge.source.tables.model import Table
from enumbridge.source.tables.parts import Focus
from enumbridge.source.tables.reading import read_tables

_ONLY_WORDS = re.sub(rb"\W", b" ", bytes(range(256)))
_WIDEST_GAP = 800  # in bytes, from one row's key to the next row's


class Found(NamedTuple):
    declarations: Sequence[Declaration] = ()
    tables: Sequence[Table] = ()
    is_made_by_a_tool: bool = False
    is_marked: bool = False
    unread: Unread | None = None


class FirstReading:
    """Finds the declarations and, in a file that may get marks, the tables that name meanings."""

    def __init__(
        self, vocabulary: Vocabulary, open_files: Collection[str], named: Collection[str]
    ) -> None:
        self.vocabulary = vocabulary
        self.open_files = open_files
        self.named = named
        self.sieves: dict[str, Sieve] = {}

    def __call__(self, file: str) -> Found:
        try:
            source = read_source(file)
        except UnreadableFileError as error:
            return Found(unread=Unread(file, str(error)))
        if is_generated(source.code[:1000]):
            return Found(is_made_by_a_tool=True)
        declarations, focus = read_declarations(source), self._focus(source)
        # The search for a generator's banner takes time, so skip it for a file with nothing in it.
        if (declarations or focus) and file not in self.named and is_made_by_a_tool(source):
            return Found(declarations, is_made_by_a_tool=True)
        is_marked = b"enumbridge:" in source.code.lower()
        return _tables_in(source, focus)._replace(declarations=declarations, is_marked=is_marked)

    def _focus(self, source: SourceFile) -> Focus | None:
        if source.path not in self.open_files:
            return None
        if source.path in self.named:
            return Focus()
        language = source.language
        if language not in self.sieves:
            self.sieves[language] = Sieve(language, Lexicon(language, self.vocabulary))
        return self.sieves[language].hits(source.code)


class SecondReading:
    """Finds the tables of enums that have no meanings, and so were not known at first."""

    def __init__(self, symbols: Sequence[Collection[str]]) -> None:
        """`symbols` has the members' symbols of each enum."""
        self.enums_of: dict[bytes, list[int]] = defaultdict(list)
        for enum, own in enumerate(symbols):
            for symbol in own:
                self.enums_of[symbol.encode()].append(enum)

    def __call__(self, file: str) -> Found:
        try:
            source = read_source(file)
        except UnreadableFileError as error:
            return Found(unread=Unread(file, str(error)))
        present: dict[int, set[bytes]] = defaultdict(set)
        for symbol in self.enums_of.keys() & source.code.translate(_ONLY_WORDS).split():
            for enum in self.enums_of[symbol]:
                present[enum].add(symbol)
        symbols = {symbol for own in present.values() if len(own) >= FEWEST_ROWS for symbol in own}
        if not symbols or is_made_by_a_tool(source):
            return Found()
        # A name in a comment is no key.
        either = b"|".join(map(re.escape, symbols))
        found = re.finditer(rb"(?://|^[ \t]*[*#] ).*|\b(%b)\b" % either, source.code, re.M)
        return _tables_in(source, _Around([word for word in found if word[1]]))


def _tables_in(source: SourceFile, focus: Focus | None) -> Found:
    if focus is None:
        return Found()
    reading = read_tables(source, focus)
    if reading.malformed_line:
        return Found(unread=Unread(source.path, "the file does not parse", reading.malformed_line))
    large = (one for one in reading.tables if sum(len(a.keys) for a in one.arms) >= FEWEST_ROWS)
    return Found(tables=list(map(_without_tokens, large)))


def _without_tokens(table: Table) -> Table:
    """Drops tokens and results. They are slow to send back from a worker, and spans are enough."""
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
