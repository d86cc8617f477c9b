"""Reads many files, on every core."""

from __future__ import annotations

import gc
import os
import re
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from enumbridge.audit.findings import Unread
from enumbridge.audit.readers import BY_SUFFIX
from enumbridge.audit.readers.reader import Reader
from enumbridge.audit.tables import Table
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.output.banner import is_generated

MOST_MEGABYTES = 2
_LONGEST_LINE = 20_000
_BATCH = 40
_REGION = re.compile(rb"^.*enumbridge: begin (\S+).*\n(?:.*\n)*?.*enumbridge: end \1.*", re.M)
_SILENCER = re.compile(rb"(?://|#|/\*)[^\n]*?enumbridge: *ignore\b(?:\[([\w, ]*)\])?")


class Scanned(NamedTuple):
    file: str
    tables: Sequence[Table] = ()
    unread: Unread | None = None
    silencers: Sequence[tuple[int, str]] = ()
    """(line, kinds). With no kinds, it silences any."""


class Scanner:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._readers: dict[tuple[str, ...], Reader] = {}

    def reader(self, file: str) -> Reader:
        grammar = BY_SUFFIX[os.path.splitext(file)[1]]
        if grammar.suffixes not in self._readers:
            self._readers[grammar.suffixes] = Reader(grammar, self._vocabulary)
        return self._readers[grammar.suffixes]

    def scan(self, file: str) -> Scanned:
        try:
            source = source_of(file)
        except UnreadableError as error:
            return Scanned(file, unread=Unread(file, str(error)))
        if is_generated(source):
            return Scanned(file)
        tables, line = self.reader(file).read(file, _without_regions(source))
        unread = Unread(file, "what may be a table does not parse", line) if line else None
        return Scanned(file, tables, unread, list(_silencers(source)) if tables else ())


class UnreadableError(Exception):
    """Says why, as the end of a sentence."""


def source_of(file: str) -> bytes:
    """UTF-8 without a byte-order mark or carriage returns."""
    try:
        with open(file, "rb") as stream:
            if os.fstat(stream.fileno()).st_size > MOST_MEGABYTES << 20:
                raise UnreadableError(f"it is larger than {MOST_MEGABYTES} MB")
            source = stream.read()
        if not source.isascii():
            source = source.decode("utf-8-sig").encode()
    except OSError as error:
        raise UnreadableError(error.strerror or str(error)) from None
    except UnicodeDecodeError:
        raise UnreadableError("it is not UTF-8") from None
    if b"\0" in source:
        raise UnreadableError("it is not UTF-8 text")
    if len(source) > _LONGEST_LINE and len(source) > _LONGEST_LINE * (source.count(b"\n") + 1):
        raise UnreadableError("it is minified")
    return source.replace(b"\r\n", b"\n") if b"\r" in source else source


def _without_regions(source: bytes) -> bytes:
    """What `generate` wrote into a file of the user's gives way to empty lines."""
    if b"enumbridge: begin" not in source:
        return source
    return _REGION.sub(lambda region: b"\n" * region[0].count(b"\n"), source)


def _silencers(source: bytes) -> Iterator[tuple[int, str]]:
    """A comment on a line of its own is about the next line."""
    if b"enumbridge:" not in source:
        return
    for number, line in enumerate(source.split(b"\n"), 1):
        if match := _SILENCER.search(line):
            is_alone = not line[: match.start()].strip()
            yield number + is_alone, (match[1] or b"").decode()


def scan(files: Sequence[str], vocabulary: Vocabulary) -> Iterator[Scanned]:
    """In the order of `files`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Windows takes no more than 61.
    workers = min(cores or 1, len(files) // _BATCH, 61)
    if workers < 2:
        yield from map(Scanner(vocabulary).scan, files)
        return
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(vocabulary,))
    try:
        yield from pool.map(_scan_in_worker, files, chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


_scanner: Scanner


def _start_worker(vocabulary: Vocabulary) -> None:
    global _scanner
    _scanner = Scanner(vocabulary)
    gc.disable()
    # Ctrl-C reaches every process, and the first one stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _scan_in_worker(file: str) -> Scanned:
    return _scanner.scan(file)
