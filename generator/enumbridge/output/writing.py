"""Changes files atomically, in an order that a killed run cannot spoil."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath

from enumbridge.diagnostics import failure
from enumbridge.output.files import Rendered
from enumbridge.output.write_plan import (
    FileChange,
    by_folder,
    link_on_the_way,
    listing,
    partial_path,
    plan_folders,
)


def write(spec_name: str, rendered: Sequence[Rendered]) -> list[FileChange]:
    # A first look refuses before any folder is made, and lets a current read-only tree pass.
    if all(plan.is_current for plan in plan_folders(spec_name, rendered)):
        return []
    with ExitStack() as locks:
        for folder in by_folder(rendered):
            _lock(folder, locks)
        plans = plan_folders(spec_name, rendered)
        changes = [change for plan in plans for change in plan.changes]
        for plan in plans:
            for leftover in plan.leftovers:
                leftover.unlink()
        # The list goes first and names old and new files, so a killed run leaves none unlisted.
        _replace_all(listing(p, p.listed | p.to_list) for p in plans if p.to_list - p.listed)
        _replace_all(changes)
        for change in changes:
            if change.new is None:
                change.path.unlink()
        for plan in plans:
            for entry in plan.listed - plan.to_list:
                _remove_empty_parents(plan.folder, entry.path)
        _replace_all(listing(p, p.to_list) for p in plans if p.listed - p.to_list)
    return changes


def replace_file(path: Path, content: bytes) -> None:
    """For a single file that the user named, which may be a link or a device."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    if path.is_symlink():
        path = path.resolve()
    with ExitStack() as locks:
        _lock(path.parent, locks)
        _replace_all([FileChange(path, None, content)])


def _replace_all(changes: Iterable[FileChange]) -> None:
    """Writes every file beside its place first, so that a full disk changes nothing."""
    staged: list[tuple[Path, Path]] = []
    try:
        for path, _, content in changes:
            if content is not None:
                staged.append((partial_path(path), path))
                _stage(path, content)
        for partial, path in staged:
            os.replace(partial, path)
    except BaseException:
        for partial, _ in staged:
            with suppress(OSError):
                partial.unlink()
        raise


def _stage(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial_path(path).unlink(missing_ok=True)
        with partial_path(path).open("xb") as file:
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
    if not link_on_the_way(folder, name):
        with suppress(OSError):
            for parent in list(PurePosixPath(name).parents)[:-1]:
                (folder / parent).rmdir()
