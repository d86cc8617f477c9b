"""Finds the parts of a file that are worth parsing. Most files have none.

A table names several meanings of one domain, close together and on lines that begin alike. A
language's own types, such as `int`, are not searched for: they are everywhere, and a table that can
be checked has other names too.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from enumbridge.audit.reading.cutting import definitions_around
from enumbridge.audit.reading.terms import LONGEST_ARM
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import DTYPE, UNKNOWN, Concept, Sense
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.parts import Focus

FEWEST_ROWS = 3
# A number, or a variable such as `s1` that happens to spell a type.
_VARIABLE = re.compile(r"\d\w*|(?:\w+_)?[a-z]_*[1-7]")
_CALL = re.compile(rb"\w+\((?!\))")
# The most bytes from one row's type to the next row's.
_USUAL_WIDEST_GAP = 800
_WIDEST_GAPS = {"python": 400, "rust": 1500}
# Rows may lie far apart only if their lines start with one of these words, or in a language whose
# arms start with no keyword.
_LONG_ROW_LEADS = (b"case", b"if", b"template", b"struct", b"static", b"return")
_HAVE_BARE_ARMS = ("rust", "kotlin")
_WIDEST_GAP_OF_ENTRIES = 200
_MOST_REPEATS = 8
_MOST_REMEMBERED = 400_000
_ONLY_WORDS = bytes(
    byte if byte < 128 and (chr(byte).isalnum() or chr(byte) in "_\"'") else 32
    for byte in range(256)
)
# A line's first word or sign. Every clause of an `if` chain begins with `if`.
_LEAD = re.compile(rb"[ \t]*(?:\}? *else +|el(?=if))?(\w+|//|.?)")
_COMMENT_LEADS = (b"//", b"*")
_SPACE = ord(" ")
Hit = tuple[int, Sense]


class Hits(Focus):
    """The words of a file that have meanings, by offset. It steers the table reader to them."""

    longest_result = LONGEST_ARM

    def __init__(self, hits: Sequence[Hit], parts: Sequence[tuple[int, int]]) -> None:
        self._offsets = [at for at, _ in hits]
        self._meanings = [sense.concepts for _, sense in hits]
        self._parts = parts

    def within(self, start: int, end: int) -> Sequence[frozenset[Concept]]:
        return self._meanings[bisect_left(self._offsets, start) : bisect_left(self._offsets, end)]

    def parts(self, source: SourceFile) -> Sequence[tuple[int, int]]:
        return self._parts

    def wants(self, start: int, end: int) -> bool:
        first = bisect_left(self._offsets, start)
        last = first + FEWEST_ROWS - 1
        if last >= len(self._offsets) or self._offsets[last] >= end:
            return False
        return may_be_table(self._meanings[first : bisect_left(self._offsets, end, last)])

    def wants_rows(self, rows: Sequence[tuple[int, int]]) -> bool:
        meanings = list(filter(None, (tuple(self.within(*row)) for row in rows)))
        different = len(set(meanings))
        is_varied = different > 1 and _MOST_REPEATS * different >= len(meanings)
        return is_varied and may_be_table(chain.from_iterable(meanings))


class Sieve:
    def __init__(self, language: str, lexicon: Lexicon) -> None:
        self._language = language
        self._lexicon = lexicon
        self._plain: set[bytes] = set()
        self._senses: dict[bytes, Sense] = {}

    def hits(self, source: bytes) -> Hits | None:
        """The file's words that have meanings, and the definitions to parse. None if nothing in the
        file looks like a table."""
        spaced = _spaced(source)
        every_word = spaced.split()
        words = self._words_with_meanings(every_word)
        related = self._varied_enough(self._in_families(words))
        if not related:
            return None
        hits = self._hits(spaced, every_word, set(related))
        if not (places := sorted(self._rows(source, spaced, hits))):
            return None
        hits += self._hits(spaced, every_word, set(words).difference(related))
        hits.sort(key=lambda hit: hit[0])
        return Hits(hits, definitions_around(places, source, self._language))

    def _rows(self, source: bytes, spaced: bytes, hits: Sequence[Hit]) -> Iterator[tuple[int, int]]:
        """The ranges in which a few words look like the keys of rows: they are close together,
        share a prefix, and are on lines that begin alike."""
        widest = _WIDEST_GAPS.get(self._language, _USUAL_WIDEST_GAP)
        recent: dict[object, deque[Hit]] = defaultdict(lambda: deque(maxlen=FEWEST_ROWS + 1))
        line_start = searched = 0
        for at, sense in hits:
            if len(sense.prefix) > 1 and sense.prefix != "is" and _CALL.match(source, at):
                continue
            line_start = max(line_start, source.rfind(b"\n", searched, at) + 1)
            searched = at
            lead = _LEAD.match(source, line_start)
            if not lead or lead[1] in _COMMENT_LEADS:
                continue
            word = b"" if lead.start(1) == at or lead[1].isdigit() else lead[1]
            if word in self._senses or word.decode("latin-1") in self._lexicon.host:
                word = b""
            before = source[max(at - 1, 0) : at].strip()
            alike = recent[word, before, sense.prefix]
            may_be_long = word in _LONG_ROW_LEADS or self._language in _HAVE_BARE_ARMS
            if alike and at - alike[-1][0] > (widest if may_be_long else _WIDEST_GAP_OF_ENTRIES):
                alike.clear()
            alike.append((at, sense))
            if len(alike) < FEWEST_ROWS:
                continue
            meanings = [sense.concepts for _, sense in alike]
            if is_varied(meanings) or (
                may_be_table(meanings) and is_varied(self._types_around(spaced, alike))
            ):
                yield alike[0][0], at

    def _types_around(self, spaced: bytes, hits: Sequence[Hit]) -> list[frozenset[Concept]]:
        """The meanings of all words near these hits, including the language's own types.

        Three rows that name only two meanings may still be a table, with one result copied by
        mistake. A third type nearby shows that.
        """
        first, gap = hits[0][0], hits[1][0] - hits[0][0]
        words = set(spaced[max(first - gap, 0) : hits[-1][0] + gap].decode().split())
        types = words.intersection(self._lexicon.host)
        types |= {word for word in words if word.encode() in self._senses}
        meanings = [self._lexicon.of_name(word).concepts for word in types]
        return meanings

    def _words_with_meanings(self, every_word: Sequence[bytes]) -> list[bytes]:
        if len(self._plain) > _MOST_REMEMBERED:
            self._plain.clear()
        words = set(every_word) - self._plain
        return [word for word in words if word in self._senses or self._has_meaning(word)]

    def _in_families(self, words: Sequence[bytes]) -> list[bytes]:
        """Keeps the words that share a prefix and quoting with a word of another meaning."""
        families = defaultdict(list)
        for word in words:
            families[self._senses[word].prefix, word[-1] in b"\"'"].append(word)
        return [
            word
            for family in families.values()
            if len({self._senses[word].concepts for word in family}) >= FEWEST_ROWS - 1
            for word in family
        ]

    def _varied_enough(self, words: Sequence[bytes]) -> list[bytes]:
        """Rows share a prefix, so only a prefix with enough meanings is worth a search."""
        meanings = defaultdict(set)
        for word in words:
            meanings[self._senses[word].prefix].add(self._senses[word].concepts)
        prefixes = {prefix for prefix, found in meanings.items() if _suffice_for_a_table(found)}
        return [word for word in words if self._senses[word].prefix in prefixes]

    def _hits(self, spaced: bytes, every_word: Sequence[bytes], wanted: set[bytes]) -> list[Hit]:
        places = _places(spaced, filter(wanted.__contains__, every_word))
        return [(at, self._senses[word]) for at, word in places]

    def _has_meaning(self, word: bytes) -> bool:
        written = word.decode()
        name = written.strip("\"'")
        vocabulary = self._lexicon.vocabulary
        sense = UNKNOWN
        if vocabulary.may_know(name):
            sense = vocabulary.sense(name)
            sense = sense if sense.concepts else self._lexicon.tested_by(name)
        if sense.concepts and self._stands_out(written, name):
            self._senses[word] = sense
            return True
        self._plain.add(word)
        return False

    def _stands_out(self, written: str, name: str) -> bool:
        if written[-1] in "\"'":
            return True
        if _VARIABLE.fullmatch(name):
            return False
        # `Int32` is a type of C# but also a member of many enums.
        return name not in self._lexicon.host or not name.islower()


def _spaced(source: bytes) -> bytes:
    """The source with a space for every byte that is not part of a word or a quote, and one more at
    each end."""
    return b" %b " % source.translate(_ONLY_WORDS)


def _places(spaced: bytes, words: Iterable[bytes]) -> Iterator[tuple[int, bytes]]:
    """The offset of each word in the source. `words` must list every use of each, in order."""
    end = 0
    for word in words:
        # Searching for the word with spaces around it would be slow, since most bytes are spaces.
        while True:
            at = spaced.index(word, end)
            end = spaced.index(b" ", at)
            if spaced[at - 1] == _SPACE and end - at == len(word):
                break
        yield at - 1, word


def may_be_table(meanings: Iterable[frozenset[Concept]]) -> bool:
    """Whether these meanings are varied enough for a table. Two element types will do, since a
    wrong row may repeat another's."""
    every = list(meanings)
    return len(every) >= FEWEST_ROWS and _suffice_for_a_table(set(every))


def _suffice_for_a_table(distinct: set[frozenset[Concept]]) -> bool:
    return sum(DTYPE in _domains(one) for one in distinct) >= FEWEST_ROWS - 1 or is_varied(distinct)


def is_varied(meanings: Iterable[frozenset[Concept]]) -> bool:
    distinct = set(meanings)
    if len(distinct) < FEWEST_ROWS:
        return False
    domains = [domain for one in distinct for domain in _domains(one)]
    return any(domains.count(domain) >= FEWEST_ROWS for domain in set(domains))


@cache
def _domains(concepts: frozenset[Concept]) -> frozenset[str]:
    return frozenset(concept.domain for concept in concepts)
