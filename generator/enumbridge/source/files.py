"""Which files are read, and their text."""

from __future__ import annotations

import json
import os
import re
import stat
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.diagnostics import failure
from enumbridge.source.git import git, names_in
from enumbridge.source.grammars import language_of

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

MOST_MEGABYTES = 2
_LONGEST_AVERAGE_LINE = 20_000
_MARKS_A_VIRTUAL_ENVIRONMENT = "pyvenv.cfg"


class Unread(NamedTuple):
    """A file, or a part of one, that could not be read."""

    file: str
    reason: str
    line: int = 0


class UnreadableFileError(Exception):
    """Its message is a clause that says why, such as "it is not text"."""


class Span(NamedTuple):
    """A range of `SourceFile.code`. Lines count from 1, and are the same in the file on disk."""

    start: int
    end: int
    line: int
    last_line: int


class SourceFile:
    """`data` is the file's own bytes. `code` is what parsers get: UTF-8 with no byte-order mark,
    and with a line feed for every line ending.

    Unless the file is UTF-16 or UTF-32, line n of `code` is `data.splitlines(True)[n - 1]`.
    """

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.language = language_of(path)
        self.data = data
        # Names and signs are ASCII, so a comment in Latin-1 or GBK may lose its letters.
        text = data.decode(json.detect_encoding(data), "replace")
        code = text.encode()
        self.code = code.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in code else code

    @cached_property
    def line_starts(self) -> list[int]:
        lengths = map(len, self.code.splitlines(keepends=True))
        starts = list(accumulate(lengths, initial=0))
        return starts if self.code.endswith(b"\n") else starts[:-1] or [0]

    def line_at(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def column_at(self, offset: int) -> int:
        """The column of an offset, counted in characters from 1."""
        start = self.line_starts[self.line_at(offset) - 1]
        later = self._later_bytes
        return offset - start - (bisect_left(later, offset) - bisect_left(later, start)) + 1

    @cached_property
    def _later_bytes(self) -> list[int]:
        """The offsets of UTF-8 continuation bytes, which take up no column."""
        if self.code.isascii():
            return []
        return [match.start() for match in re.finditer(rb"[\x80-\xbf]", self.code)]

    def span(self, start: int, end: int) -> Span:
        return Span(start, end, self.line_at(start), self.line_at(max(start, end - 1)))

    def text(self, start: int, end: int) -> str:
        return self.code[start:end].decode(errors="replace")


def read_source(path: str) -> SourceFile:
    try:
        with open(path, "rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            return source_from(path, stream.read(min(size, MOST_MEGABYTES << 20) + 1))
    except OSError as error:
        raise UnreadableFileError(error.strerror or str(error)) from None


def source_from(path: str, data: bytes) -> SourceFile:
    """Raises UnreadableFileError for a file that is huge, binary or minified."""
    if len(data) > MOST_MEGABYTES << 20:
        raise UnreadableFileError(f"it is larger than {MOST_MEGABYTES} MB")
    source = SourceFile(path, data)
    code = source.code
    if b"\0" in code:
        raise UnreadableFileError("it is not text")
    is_long = len(code) > _LONGEST_AVERAGE_LINE
    if is_long and len(code) > _LONGEST_AVERAGE_LINE * (code.count(b"\n") + 1):
        raise UnreadableFileError("it is minified")
    return source


def source_files(
    paths: Sequence[str], excluded: Sequence[str] = (), *, only_tracked: bool = False
) -> Iterator[str | Unread]:
    """Yields each source file once, with a path that starts as its argument does.

    A folder gives what git tracks or would track. A file or folder that is named directly is read
    even if git ignores it.
    """
    patterns = _patterns(excluded)
    seen = set()
    for path in paths:
        if not os.path.exists(path):
            raise failure("there is no such file or folder", file=path)
        found: Iterator[str | Unread]
        if os.path.isdir(path):
            found = _in_folder(path, only_tracked)
        elif language_of(path):
            found = iter([path])
        else:
            found = iter([Unread(path, "its name does not end like a language that can be read")])
        for file in found:
            name = file if isinstance(file, str) else file.file
            if patterns and _is_excluded(name, path, patterns):
                continue
            if (identity := os.path.abspath(name)) not in seen:
                seen.add(identity)
                yield file


def _patterns(lines: Sequence[str]) -> GitIgnoreSpec | None:
    if not lines:
        return None
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError as error:
        raise failure(f"--exclude has a pattern that is not valid: {error}") from None


def _is_excluded(file: str, argument: str, patterns: GitIgnoreSpec) -> bool:
    """Tries each pattern both from the current folder and from the folder that was named."""
    whole = os.path.abspath(file)
    tops = (os.path.join(os.path.abspath(top), "") for top in (os.curdir, argument))
    names = [whole.removeprefix(top) for top in tops if whole.startswith(top)]
    return any(map(patterns.match_file, names or [file]))


def _in_folder(folder: str, only_tracked: bool) -> Iterator[str | Unread]:
    untracked = () if only_tracked else ("--others", "--exclude-standard")
    listing = git(folder, "ls-files", "-z", "--cached", *untracked)
    is_ignored = listing == b"" and git(folder, "check-ignore", os.curdir) is not None
    if (listing is None or is_ignored) and not only_tracked:
        yield from _walk(folder, [])
        return
    names = names_in(listing)
    markers = (name for name in names if name.endswith(f"/{_MARKS_A_VIRTUAL_ENVIRONMENT}"))
    environments = tuple(name.removesuffix(_MARKS_A_VIRTUAL_ENVIRONMENT) for name in markers)
    for name in sorted(names):
        if name.startswith(environments):
            continue
        path = _below(folder, os.path.normpath(name))
        try:
            mode = os.lstat(path).st_mode
        except FileNotFoundError:
            # It was deleted, or a sparse checkout leaves it out.
            continue
        except OSError as error:
            yield Unread(path, error.strerror or str(error))
            continue
        # Git lists a submodule, or another repository within this one, as one name.
        if stat.S_ISDIR(mode) and os.path.exists(os.path.join(path, ".git")):
            yield from _in_folder(path, only_tracked)
        elif stat.S_ISREG(mode) and language_of(name):
            yield path


def _below(folder: str, name: str) -> str:
    return name if folder == os.curdir else os.path.join(folder, name)


def _walk(folder: str, rules: list[tuple[str, GitIgnoreSpec]]) -> Iterator[str | Unread]:
    """Lists a folder without git, as in an unpacked archive.

    `rules` has the patterns of each `.gitignore` in the folders above.
    """
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        if any(entry.name == ".gitignore" and entry.is_file() for entry in entries):
            rules = [*rules, (folder, _ignore_file(Path(folder, ".gitignore")))]
    except OSError as error:
        yield Unread(folder, error.strerror or str(error))
        return
    for entry in entries:
        path = _below(folder, entry.name)
        if entry.is_dir(follow_symlinks=False):
            if _is_ignored(path, "/", rules) or entry.name == ".git":
                continue
            if os.path.exists(os.path.join(path, ".git")):
                yield from _in_folder(path, only_tracked=False)
            elif not os.path.exists(os.path.join(path, _MARKS_A_VIRTUAL_ENVIRONMENT)):
                yield from _walk(path, rules)
        elif language_of(path) and entry.is_file(follow_symlinks=False):
            yield from () if _is_ignored(path, "", rules) else (path,)


def _ignore_file(file: Path) -> GitIgnoreSpec:
    """Reads a `.gitignore`, and skips invalid patterns as git does."""
    from pathspec import GitIgnoreSpec

    valid = []
    for line in SourceFile(file.name, file.read_bytes()).code.decode().splitlines():
        try:
            GitIgnoreSpec.from_lines([line])
        except ValueError:
            continue
        valid.append(line)
    return GitIgnoreSpec.from_lines(valid)


def _is_ignored(path: str, end: str, rules: Sequence[tuple[str, GitIgnoreSpec]]) -> bool:
    """As in git, the deepest `.gitignore` with a matching pattern decides."""
    verdicts = (
        patterns.check_file(os.path.relpath(path, folder) + end).include
        for folder, patterns in reversed(rules)
    )
    return next((verdict for verdict in verdicts if verdict is not None), False)
