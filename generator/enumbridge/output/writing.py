"""Changes files atomically, in an order that a killed run cannot spoil."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath

from enumbridge.diagnostics import failure
from enumbridge.model import Model
from enumbridge.output.files import FileChange, Rendered
from enumbridge.output.manifest import MANIFEST, Entry, manifest_of
from enumbridge.output.write_plan import identity, link_on_the_way, partial_path, plan_writing


def write(model: Model, rendered: Sequence[Rendered]) -> list[FileChange]:
    # A first look refuses before any folder is made, and lets a current read-only tree pass.
    if plan_writing(model, rendered).is_current:
        return []
    folders = [one.output.folder for one in rendered]
    folders += [path.parent for one in rendered for path in one.kept_paths]
    with ExitStack() as locks:
        _lock(folders, locks)
        whole = plan_writing(model, rendered)
        plans = whole.folders
        for plan in plans:
            for leftover in plan.leftovers:
                leftover.unlink(missing_ok=True)
        # The list goes first and names old and new files, so a killed run leaves none unlisted.
        _apply([_listing(p.folder, p.listed | p.to_list) for p in plans if p.to_list - p.listed])
        _apply(whole.changes)
        for plan in plans:
            for path in {e.path for e in plan.listed} - {e.path for e in plan.to_list}:
                _remove_empty_parents(plan.folder, path)
        _apply([_listing(p.folder, p.to_list) for p in plans if p.listed - p.to_list])
    return whole.changes


def check_replaceable(
    path: Path, flag: str, in_use: Iterable[Path], is_ours: Callable[[bytes], bool]
) -> None:
    """Refuses the file that a flag names, unless it is new, empty or from an earlier such run."""
    if identity(path) in map(identity, in_use):
        message = "this run reads or generates this file, and will not overwrite it"
    elif path.is_dir():
        message = "Not a regular file, but a folder"
    elif path.is_file() and (content := path.read_bytes()) and not is_ours(content):
        message = f"`{flag}` did not generate this file, and will not overwrite it"
    else:
        return
    raise failure(message, f"name another file with `{flag}`", file=path)


def replace_file(path: Path, content: bytes) -> None:
    """For a single file that the user named, which may be a link or a device."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    if path.is_symlink():
        path = path.resolve()
    with ExitStack() as locks:
        _lock([path.parent], locks)
        _apply([FileChange(path, None, content)])


def _listing(folder: Path, entries: set[Entry]) -> FileChange:
    return FileChange(folder / MANIFEST, None, manifest_of(entries) if entries else None)


def _apply(changes: Sequence[FileChange]) -> None:
    """Writes every file beside its place first, so that a full disk changes nothing."""
    staged: list[Path] = []
    try:
        for change in changes:
            if change.new is not None:
                staged.append(change.path)
                _stage(change.path, change.new, is_update=change.old is not None)
        # Before the new files arrive, since an old name may differ from a new one only in case.
        for change in changes:
            if change.new is None:
                change.path.unlink(missing_ok=True)
        for path in staged:
            os.replace(partial_path(path), path)
    except BaseException:
        for path in staged:
            with suppress(OSError):
                partial_path(path).unlink()
        raise


def _stage(path: Path, content: bytes, *, is_update: bool) -> None:
    partial = partial_path(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        with partial.open("xb") as file:
            if is_update:
                _copy_rights(path, partial)
            file.write(content)
    except OSError as error:
        raise failure(f"cannot write: {error.strerror}", "no file was changed", file=path) from None


def _copy_rights(source: Path, target: Path) -> None:
    found = source.stat()
    if sys.platform != "win32":
        # Only root may give a file away, as it must in a container that mounts the user's files.
        with suppress(OSError):
            os.chown(target, found.st_uid, found.st_gid)
    # Some disks, such as FAT, have no modes.
    with suppress(OSError):
        target.chmod(stat.S_IMODE(found.st_mode))


def _lock(folders: Iterable[Path], locks: ExitStack) -> None:
    """In one order for every run, so that locks cannot cross."""
    locked = set()
    for folder in sorted(folders, key=os.path.realpath):
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform != "win32" and identity(folder) not in locked:
            import fcntl

            locked.add(identity(folder))
            descriptor = os.open(folder, os.O_RDONLY)
            locks.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)


def _remove_empty_parents(folder: Path, name: str) -> None:
    if not link_on_the_way(folder, name):
        with suppress(OSError):
            for parent in list(PurePosixPath(name).parents)[:-1]:
                (folder / parent).rmdir()
