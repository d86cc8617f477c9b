"""Brings output folders up to date without ever touching a file that is not ours.

A file is ours if its first line has the mark. A list in each folder remembers which files the
last run wrote, so that a user's copy of a generated file is never taken for a stale one.
"""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from enumbridge.banner import MARK, is_generated
from enumbridge.diagnostics import EnumbridgeError, Location, Problems, Source, failure
from enumbridge.generation import Rendered
from enumbridge.model.outputs import LANGUAGES

MANIFEST = ".enumbridge-files"
_PARTIAL = ".enumbridge-partial"


class FileChange(NamedTuple):
    path: Path
    old: bytes | None
    new: bytes | None

    @property
    def action(self) -> Literal["create", "update", "remove"]:
        return "create" if self.old is None else "remove" if self.new is None else "update"


class _Entry(NamedTuple):
    """A line of the list. Several outputs and specs can share a folder."""

    spec: str
    output: str
    path: str


class _FolderPlan(NamedTuple):
    folder: Path
    changes: list[FileChange]
    listed: set[_Entry]
    to_list: set[_Entry]
    leftovers: list[Path]
    """Partial files of a run that was killed."""

    @property
    def is_current(self) -> bool:
        return not self.changes and not self.leftovers and self.listed == self.to_list


def stale_files(spec_name: str, rendered: Sequence[Rendered]) -> list[FileChange]:
    return [change for plan in _plans(spec_name, rendered) for change in plan.changes]


def write(spec_name: str, rendered: Sequence[Rendered]) -> list[FileChange]:
    # A first look refuses before any folder is made, and lets a current read-only tree pass.
    if all(plan.is_current for plan in _plans(spec_name, rendered)):
        return []
    with ExitStack() as locks:
        for folder in _by_folder(rendered):
            _lock(folder, locks)
        plans = _plans(spec_name, rendered)
        changes = [change for plan in plans for change in plan.changes]
        for plan in plans:
            for leftover in plan.leftovers:
                leftover.unlink()
        # The list goes first and names old and new files, so a killed run leaves none unlisted.
        _replace_all(_listing(p, p.listed | p.to_list) for p in plans if p.to_list - p.listed)
        _replace_all(changes)
        for change in changes:
            if change.new is None:
                change.path.unlink()
        for plan in plans:
            for entry in plan.listed - plan.to_list:
                _remove_empty_parents(plan.folder, entry.path)
        _replace_all(_listing(p, p.to_list) for p in plans if p.listed - p.to_list)
    return changes


def replace_file(path: Path, content: bytes) -> None:
    """For a single file that the user named."""
    with ExitStack() as locks:
        _lock(path.parent, locks)
        _replace_all([FileChange(path, None, content)])


def _replace_all(changes: Iterable[FileChange]) -> None:
    """Writes every file beside its place first, so that a full disk changes nothing."""
    staged: list[tuple[Path, Path]] = []
    try:
        for path, _, content in changes:
            if content is not None:
                staged.append((_partial(path), path))
                _stage(path, content)
        for partial, path in staged:
            os.replace(partial, path)
    except BaseException:
        for partial, _ in staged:
            with suppress(OSError):
                partial.unlink()
        raise


def _partial(path: Path) -> Path:
    return path.with_name(f".{path.name}{_PARTIAL}")


def _stage(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _partial(path).unlink(missing_ok=True)
        with _partial(path).open("xb") as file:
            file.write(content)
    except OSError as error:
        raise failure(f"cannot write: {error.strerror}", "no file was changed", file=path) from None


def _lock(folder: Path, locks: ExitStack) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform != "win32":
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        locks.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX)


def _remove_empty_parents(folder: Path, name: str) -> None:
    if not _link_on_the_way(folder, name):
        with suppress(OSError):
            for parent in list(PurePosixPath(name).parents)[:-1]:
                (folder / parent).rmdir()


def _by_folder(rendered: Sequence[Rendered]) -> dict[Path, list[Rendered]]:
    """In one order for every run, so that locks cannot cross."""
    groups: dict[str, list[Rendered]] = {}
    for one in rendered:
        groups.setdefault(os.path.realpath(one.output.folder), []).append(one)
    return {groups[real][0].output.folder: groups[real] for real in sorted(groups)}


def _plans(spec_name: str, rendered: Sequence[Rendered]) -> list[_FolderPlan]:
    problems = Problems()
    writers: dict[str, str] = {}
    for one in rendered:
        folder = os.path.realpath(one.output.folder)
        for name in one.files:
            if (
                first := writers.setdefault(f"{folder}/{name}", one.output.name)
            ) != one.output.name:
                message = f"outputs `{first}` and `{one.output.name}` both write `{name}`"
                problems.error(one.output.location, message, "give each its own folder")
    groups = _by_folder(rendered).items()
    plans = [_plan(folder, spec_name, group, problems) for folder, group in groups]
    if problems.found:
        raise EnumbridgeError(problems.found)
    return plans


def _plan(folder: Path, spec_name: str, group: list[Rendered], problems: Problems) -> _FolderPlan:
    listed = set(_read_listing(folder, problems))
    wanted = {name: content for one in group for name, content in one.files.items()}
    to_list = {_Entry(spec_name, one.output.name, name) for one in group for name in one.files}
    outputs = {one.output.name for one in group}
    # A package has its folder to itself, so it also clears what it wrote under an earlier name.
    packages = {o.name for o, _, _ in group if o.name in LANGUAGES and o.layout == "package"}
    mine = {e for e in listed if e.output in (outputs if e.spec == spec_name else packages)}
    listed_paths = {entry.path for entry in listed}
    changes = []
    for name, content in wanted.items():
        old = _read_ours(folder, name, problems, may_be_empty=name in listed_paths)
        # Git may check files out with CRLF line ends.
        if old is None or old.replace(b"\r\n", b"\n") != content.replace(b"\r\n", b"\n"):
            changes.append(FileChange(folder / name, old, content))
    others = listed - mine
    for name in sorted({e.path for e in mine} - set(wanted) - {e.path for e in others}):
        if old := _read_ours(folder, name, Problems()):
            changes.append(FileChange(folder / name, old, None))
    leftovers = [
        _partial(folder / name)
        for name in {MANIFEST, *listed_paths}
        if os.path.lexists(_partial(folder / name)) and not _link_on_the_way(folder, name)
    ]
    return _FolderPlan(folder, changes, listed, to_list | others, leftovers)


def _link_on_the_way(folder: Path, name: str) -> Path | None:
    steps = [PurePosixPath(name), *list(PurePosixPath(name).parents)[:-1]]
    return next((folder / step for step in steps if (folder / step).is_symlink()), None)


def _read_ours(
    folder: Path, name: str, problems: Problems, *, may_be_empty: bool = False
) -> bytes | None:
    """None if the file is missing or, with an error, if it is not ours to replace."""
    path = folder / name
    if link := _link_on_the_way(folder, name):
        message = "this is a symbolic link, and enumbridge does not write through links"
        problems.error(Location(Source(str(link))), message, "remove it, or use another folder")
        return None
    try:
        content = path.read_bytes() if stat.S_ISREG(path.stat().st_mode) else None
    except FileNotFoundError:
        return None
    # A crash of the machine can leave a renamed file empty.
    if content is not None and (is_generated(content) or (may_be_empty and not content)):
        return content
    problems.error(
        Location(Source(str(path))),
        "enumbridge did not generate this file, and will not overwrite it",
        "move it away, or use another folder or `layout: module`",
    )
    return None


def _read_listing(folder: Path, problems: Problems) -> Iterator[_Entry]:
    content = _read_ours(folder, MANIFEST, problems, may_be_empty=True) or b""
    for line in content.decode(errors="replace").splitlines()[1:]:
        parts = line.split(" ", 2)
        # The list arrives in pull requests too, so it must not lead out of the folder.
        steps = parts[-1].replace("\\", "/").split("/")
        if len(parts) == 3 and not {"", ".", ".."} & set(steps) and not {":", "\0"} & set(line):
            yield _Entry(*parts)


def _listing(plan: _FolderPlan, entries: set[_Entry]) -> FileChange:
    lines = [f"# {MARK} These files are removed once they are no longer generated."]
    lines += [" ".join(entry) for entry in sorted(entries)]
    return FileChange(plan.folder / MANIFEST, None, "".join(f"{line}\n" for line in lines).encode())
