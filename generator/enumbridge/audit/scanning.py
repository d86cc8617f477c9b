"""All that an audit needs of one file."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.audit.judge.judging import Judgement, judge
from enumbridge.audit.listings import Listing, declared_listing
from enumbridge.audit.reading.reader import Reader
from enumbridge.audit.tables import Table
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.output.banner import is_generated
from enumbridge.source.files import SourceFile, Unread, UnreadableFileError, read_source
from enumbridge.source.ownership import is_made_by_a_tool, is_test, is_vendored

_SILENCER = re.compile(rb"enumbridge: *ignore\b(?:\[([\w, ]*)\])?")
_COMMENT_MARK = re.compile(rb"//|#|/\*")


class Scanned(NamedTuple):
    file: str
    tables: Sequence[Table] = ()
    enums: Sequence[Listing] = ()
    unread: Unread | None = None
    silencers: Sequence[tuple[int, str]] = ()
    """(line, kinds) for each `enumbridge: ignore` comment. With no kinds, it silences all."""


class Scanner:
    def __init__(self, vocabulary: Vocabulary, paths: Sequence[str]) -> None:
        """`paths` are those that were asked for."""
        self.vocabulary = vocabulary
        self._tops = sorted((os.path.join(path, "") for path in paths), key=len, reverse=True)
        self._named = set(paths)
        self._readers: dict[str, Reader] = {}

    def __call__(self, file: str) -> Scanned:
        try:
            return self.scan(read_source(file))
        except UnreadableFileError as error:
            return Scanned(file, unread=Unread(file, str(error)))

    def scan(self, source: SourceFile) -> Scanned:
        file, language = source.path, source.language
        if is_generated(source.code[:1000]):
            return Scanned(file)
        if language not in self._readers:
            self._readers[language] = Reader(language, self.vocabulary)
        tables, declarations, line = self._readers[language].read(source)
        unread = Unread(file, "what may be a table does not parse", line) if line else None
        found = (declared_listing(one, source, self.vocabulary) for one in declarations)
        enums = list(filter(None, found))
        if (tables or enums) and not self.is_kept_by_hand(source):
            tables = [table._replace(is_kept_by_hand=False) for table in tables]
            enums = [enum._replace(is_kept_by_hand=False) for enum in enums]
        return Scanned(file, tables, enums, unread, list(_silencers_in(source)))

    def is_kept_by_hand(self, source: SourceFile) -> bool:
        """False for generated, test and vendored code. Tests or vendored code that the user named
        directly count as any other code."""
        path = source.path
        below = next((path.removeprefix(top) for top in self._tops if path.startswith(top)), path)
        is_aside = path not in self._named and (is_test(below) or is_vendored(below))
        return not (is_aside or is_made_by_a_tool(source))


def judge_all(scanned: Sequence[Scanned], vocabulary: Vocabulary) -> Judgement:
    tables = [table for one in scanned for table in one.tables]
    return judge(tables, [enum for one in scanned for enum in one.enums], vocabulary)


def _silencers_in(source: SourceFile) -> Iterator[tuple[int, str]]:
    """Finds each `enumbridge: ignore`. One on a line of its own applies to the next line."""
    if b"enumbridge:" not in source.code:
        return
    for number, line in enumerate(source.code.split(b"\n"), 1):
        match = _SILENCER.search(line)
        if match and (mark := _COMMENT_MARK.search(line, 0, match.start())):
            is_alone = not line[: mark.start()].strip()
            yield number + is_alone, (match[1] or b"").decode()
