"""Files as a git commit has them, read with plumbing commands. Nothing is checked out."""

from __future__ import annotations

import errno
import os
import subprocess
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from enumbridge.diagnostics import failure
from enumbridge.spec.files import MAX_FILE_BYTES

_MOST_LINKS = 40
# A git hook sets these for its own repository, and they would override `-C`.
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


class _GitFailed(OSError):
    pass


def _git(folder: Path, *arguments: str, limit: int = -1) -> bytes:
    env = {key: value for key, value in os.environ.items() if key not in _REPOSITORY_VARIABLES}
    argv = ["git", "-C", str(folder), *arguments]
    pipe = subprocess.PIPE
    try:
        process = subprocess.Popen(argv, env=env, stdout=pipe, stderr=pipe)
    except FileNotFoundError:
        raise failure("`git` is not on the PATH", "install it, or compare two files") from None
    with process:
        assert process.stdout and process.stderr
        output = process.stdout.read(limit)
        if len(output) == limit:
            process.kill()
            return output
        complaint = process.stderr.read().decode(errors="replace").partition("\n")[0]
    if process.returncode:
        raise _GitFailed(errno.EIO, complaint.removeprefix("fatal: "))
    return output


def _line(folder: Path, *arguments: str) -> str:
    return os.fsdecode(_git(folder, *arguments)).removesuffix("\n")


def repository_root(folder: Path) -> Path:
    """The top of the repository that holds `folder`, which need not exist any more. Raises OSError
    if there is none."""
    folder = Path(os.path.abspath(folder))
    existing = next(path for path in (folder, *folder.parents) if path.is_dir())
    return Path(_line(existing, "rev-parse", "--show-toplevel"))


class _Blob(NamedTuple):
    repository: Path
    id: str
    is_link: bool

    def read(self, limit: int = -1) -> bytes:
        return _git(self.repository, "cat-file", "blob", self.id, limit=limit)


class _Commit:
    """The top folder of a repository or of a submodule, listed on first use."""

    def __init__(self, repository: Path, commit: str) -> None:
        self.repository, self.commit = repository, commit

    @cached_property
    def folder(self) -> _Folder:
        folders: dict[str, _Folder] = {"": {}}
        listing = _line(self.repository, "ls-tree", "-r", "-t", "-z", "--full-tree", self.commit)
        for row in filter(None, listing.split("\0")):
            about, _, path = row.partition("\t")
            mode, kind, object_id = about.split()
            parent, _, name = path.rpartition("/")
            if kind == "tree":
                folders[parent][name] = folders[path] = {}
            elif kind == "commit":
                folders[parent][name] = _Commit(self.repository / path, object_id)
            else:
                folders[parent][name] = _Blob(self.repository, object_id, mode == "120000")
        return folders[""]


_Folder = dict[str, "_Folder | _Blob | _Commit"]


class GitFiles:
    """The `Files` of the commit `ref`, in the repository that holds `folder`."""

    def __init__(self, ref: str, folder: Path) -> None:
        try:
            self.root = repository_root(folder)
        except _GitFailed as error:
            message = f"`{ref}` is no file, and cannot be a git ref here: {error.strerror}"
            raise failure(message, "run this in a git repository, or name a file") from None
        self.commit = self._commit(ref)
        self.is_incomplete = False
        """This clone lacks something that was asked for, such as a submodule. The commit itself may
        be fine."""
        self._top = _Commit(self.root, self.commit)
        self._anchor = os.path.abspath(folder)
        # The way to the repository may lead through a symbolic link.
        self._prefix = Path(os.path.relpath(os.path.realpath(folder), self.root)).parts

    def _commit(self, ref: str) -> str:
        try:
            verify = ("rev-parse", "--verify", "--quiet", "--end-of-options")
            found = _line(self.root, *verify, f"{ref}^{{commit}}")
            if found.isalnum():
                return found
        except _GitFailed:
            pass
        message = f"`{ref}` is neither a file nor a commit of this repository"
        if ".." in ref:
            hint = "give two refs; for `A...B` the first is `$(git merge-base A B)`"
        elif _line(self.root, "rev-parse", "--is-shallow-repository") == "true":
            message += ", which is a shallow clone"
            hint = "run `git fetch --unshallow`; for actions/checkout, set `fetch-depth: 0`"
        else:
            hint = "check its spelling, or `git fetch` it"
        raise failure(message, hint)

    def has(self, path: Path) -> bool:
        try:
            return isinstance(self._find(path), _Blob)
        except FileNotFoundError:
            return False

    def read(self, path: Path, limit: int = MAX_FILE_BYTES + 1) -> bytes:
        blob = self._find(path)
        if not isinstance(blob, _Blob):
            raise OSError(errno.EINVAL, "Not a regular file", str(path))
        return blob.read(limit)

    def gone(self, newer: GitFiles | None) -> dict[Path, Path | None]:
        """The files that `newer`, or else the working tree, lacks: each with its new path, where
        git sees a rename."""
        options = ("-r", "-z", "--name-status", "--find-renames", "-l0", "--diff-filter=DR")
        command, *more = ("diff-tree", newer.commit) if newer else ("diff-index",)
        fields = iter(_line(self.root, command, *options, self.commit, *more, "--").split("\0"))
        found: dict[Path, Path | None] = {}
        for status in filter(None, fields):
            old = self._from_top(next(fields))
            found[old] = self._from_top(next(fields)) if status.startswith("R") else None
        return found

    def _from_top(self, name: str) -> Path:
        within = os.path.relpath(self.root / name, self.root.joinpath(*self._prefix))
        return Path(os.path.relpath(os.path.join(self._anchor, within)))

    def glob(self, folder: Path, pattern: str) -> list[Path]:
        return list(dict.fromkeys(self._matches(folder, PurePosixPath(pattern).parts)))

    def _matches(self, path: Path, patterns: Sequence[str]) -> Iterator[Path]:
        """As `glob.glob(recursive=True)`, except that `**` enters no symbolic link."""
        try:
            found = self._find(path)
        except OSError:
            return
        if isinstance(found, _Blob):
            yield from [] if patterns else [path]
            return
        if not patterns:
            return
        pattern, *rest = patterns
        if not any(sign in pattern for sign in "*?["):
            yield from self._matches(path / pattern, rest)
            return
        if pattern == "**":
            yield from self._matches(path, rest or ["*"])
        for name, entry in found.items():
            if name.startswith(".") and not pattern.startswith("."):
                continue
            if pattern != "**" and fnmatchcase(name, pattern):
                yield from self._matches(path / name, rest)
            elif pattern == "**" and not isinstance(entry, _Blob):
                yield from self._matches(path / name, patterns)

    def _find(self, path: Path) -> _Folder | _Blob:
        # Resolve `..` as text first. The path is relative to a folder of the working tree, which
        # this commit may not have.
        way = os.path.join(*self._prefix, os.path.relpath(path, self._anchor))
        ahead = list(Path(os.path.normpath(way)).parts)
        trail: list[_Folder | _Blob] = [self._top.folder]
        links = 0
        while ahead:
            name, here = ahead.pop(0), trail[-1]
            if name == "..":
                trail.pop()
                if not trail:
                    raise self._beyond(path, "It is outside the git repository")
            elif isinstance(here, _Blob) or name not in here:
                raise FileNotFoundError(errno.ENOENT, "No such file at this ref", str(path))
            elif isinstance(entry := here[name], _Commit):
                trail.append(self._submodule(entry, path))
            elif isinstance(entry, _Blob) and entry.is_link:
                target = PurePosixPath(os.fsdecode(entry.read(MAX_FILE_BYTES)))
                links += 1
                if links > _MOST_LINKS:
                    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))
                if target.is_absolute():
                    raise self._beyond(path, "It is outside the git repository")
                ahead[:0] = target.parts
            else:
                trail.append(entry)
        return trail[-1]

    def _submodule(self, commit: _Commit, path: Path) -> _Folder:
        try:
            return commit.folder
        except _GitFailed:
            lack = f"Submodule {commit.repository.name} lacks commit {commit.commit[:12]}"
            raise self._beyond(path, f"{lack}; fetch it") from None

    def _beyond(self, path: Path, why: str) -> OSError:
        self.is_incomplete = True
        return OSError(errno.EIO, why, str(path))
