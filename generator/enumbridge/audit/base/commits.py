"""The files that differ from a commit's, and what they held then."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress

from enumbridge.diagnostics import failure
from enumbridge.source.files import SourceFile, UnreadableFileError, source_from
from enumbridge.source.git import git, names_in
from enumbridge.source.grammars import language_of


class Base:
    def __init__(self, revision: str, paths: Sequence[str], files: Sequence[str]) -> None:
        """`files` are the source files that are now below `paths`."""
        self.changed: set[str] = set()
        """The files that were added, edited or deleted."""
        self.before: list[SourceFile] = []
        """The old contents of the files that were edited or deleted."""
        by_identity = {os.path.abspath(file): file for file in files}
        seen = set()
        for path in paths:
            for file, data in _differences(revision, path):
                identity = os.path.abspath(file)
                is_left_out = identity not in by_identity and os.path.exists(file)
                if identity in seen or is_left_out:
                    continue
                seen.add(identity)
                file = by_identity.get(identity, file)
                self.changed.add(file)
                if data is not None:
                    with suppress(UnreadableFileError):
                        self.before.append(source_from(file, data))


def _differences(revision: str, path: str) -> Iterator[tuple[str, bytes | None]]:
    """Each file with its old bytes, or None if it is new."""
    folder, name = (path, os.curdir) if os.path.isdir(path) else os.path.split(path)
    folder = folder or os.curdir
    commit = _commit(revision, folder)
    within = ("--", f":(literal){name}")
    edited = git(folder, "diff", "--name-only", "-z", "--relative", "--no-renames", commit, *within)
    if edited is None:
        raise failure(f"git cannot compare it with `{revision}`", file=path)
    untracked = git(folder, "ls-files", "-z", "--others", "--exclude-standard", *within)
    names = [name for name in names_in(edited + (untracked or b"")) if language_of(name)]
    # `cat-file` reads one request a line, so a line feed in a name must not reach it.
    asked = "".join(f"{commit}:./{name.replace(chr(10), '?')}\n" for name in names)
    answers = io.BytesIO(git(folder, "cat-file", "--batch", stdin=os.fsencode(asked)) or b"")
    for name in names:
        size = answers.readline().rpartition(b" ")[2].strip()
        data = answers.read(int(size) + 1)[:-1] if size.isdigit() else None
        yield os.path.normpath(os.path.join(folder, name)), data


def _commit(revision: str, folder: str) -> str:
    if git(folder, "rev-parse", "--git-dir") is None:
        raise failure("--base needs git, and a repository that it can read", file=folder)
    commit = git(folder, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        hint = "a shallow clone may lack it; fetch it first"
        raise failure(f"--base names `{revision}`, but git knows no such commit", hint)
    return commit.decode().strip()
