"""Which files an audit reads."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from enumbridge.audit.findings import Unread
from enumbridge.diagnostics import failure


class _Rules(NamedTuple):
    folder: str
    """Absolute, with a separator at its end. The patterns are relative to it."""
    patterns: GitIgnoreSpec


def source_files(
    paths: Sequence[str], excluded: Sequence[str], suffixes: Collection[str]
) -> Iterator[str | Unread]:
    """Each file once, as reached from its argument. A file that is named is read even where
    `.gitignore` lists it."""
    try:
        patterns = GitIgnoreSpec.from_lines(excluded)
    except ValueError as error:
        raise failure(f"--exclude has a pattern that is not valid: {error}") from None
    seen = set()
    for path in paths:
        if not os.path.exists(path):
            raise failure("there is no such file or folder", file=path)
        whole = os.path.abspath(path)
        # A pattern counts from the current folder, and from the folder that is audited.
        tops = dict.fromkeys((os.getcwd(), whole) if os.path.isdir(path) else (os.getcwd(),))
        exclusions = [_Rules(os.path.join(top, ""), patterns) for top in tops if excluded]
        found: Iterator[str | Unread]
        if os.path.isdir(path):
            found = _walk(path, _inherited(Path(whole)), exclusions, suffixes)
        elif _is_ignored(whole, exclusions) or patterns.match_file(path):
            continue
        elif os.path.splitext(path)[1] in suffixes:
            found = iter([path])
        else:
            found = iter([Unread(path, "its name does not end like a language that can be read")])
        for file in found:
            identity = os.path.abspath(file) if isinstance(file, str) else file
            if identity not in seen:
                seen.add(identity)
                yield file


def _walk(
    top: str, inherited: list[_Rules], exclusions: list[_Rules], suffixes: Collection[str]
) -> Iterator[str | Unread]:
    waiting = [(top, inherited)]
    while waiting:
        folder, rules = waiting.pop()
        whole = os.path.join(os.path.abspath(folder), "")
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            rules = rules + _rules_in(whole)
        except OSError as error:
            yield Unread(folder, error.strerror or str(error))
            continue
        # A virtual environment holds other people's code, and older ones do not ignore themselves.
        if folder != top and any(entry.name == "pyvenv.cfg" for entry in entries):
            continue
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            is_source = os.path.splitext(entry.name)[1] in suffixes
            if not (is_folder or (is_source and entry.is_file(follow_symlinks=False))):
                continue
            name = whole + entry.name + os.sep * is_folder
            if entry.name == ".git" or _is_ignored(name, rules) or _is_ignored(name, exclusions):
                continue
            path = entry.name if folder == os.curdir else entry.path
            if is_folder:
                waiting.append((path, rules))
            else:
                yield path


def _inherited(folder: Path) -> list[_Rules]:
    """The rules of the folders above, up to the top of the repository."""
    rules: list[_Rules] = []
    for above in (folder, *folder.parents):
        if above != folder:
            rules = _rules_in(os.path.join(above, "")) + rules
        if (above / ".git").exists():
            # Whoever names an ignored folder wants it read.
            return [] if _is_ignored(os.path.join(folder, ""), rules) else rules
    return []


def _rules_in(folder: str) -> list[_Rules]:
    file = Path(folder, ".gitignore")
    if not file.is_file():
        return []
    lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    return [_Rules(folder, GitIgnoreSpec.from_lines(filter(_is_pattern, lines)))]


def _is_pattern(line: str) -> bool:
    """Git passes over a pattern that is not valid."""
    try:
        GitIgnoreSpec.from_lines([line])
    except ValueError:
        return False
    return True


def _is_ignored(path: str, rules: Sequence[_Rules]) -> bool:
    """The deepest file with a pattern that matches decides."""
    for folder, patterns in reversed(rules):
        if path.startswith(folder):
            verdict = patterns.check_file(path[len(folder) :]).include
            if verdict is not None:
                return verdict
    return False
