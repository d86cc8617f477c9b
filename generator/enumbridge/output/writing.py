"""Changes files atomically, in an order that a killed run cannot spoil."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from enumbridge.diagnostics import EnumbridgeError, failure
from enumbridge.model import Model
from enumbridge.output.disk import identity, link_on_the_way, partial_path
from enumbridge.output.files import FileChange, Rendered
from enumbridge.output.folders import Folder
from enumbridge.output.manifest import MANIFEST, Entry, manifest_of
from enumbridge.output.write_plan import WritePlan, plan_writing


def write(model: Model, rendered: Sequence[Rendered], *, force: bool = False) -> WritePlan:
    """Brings the disk up to date, and returns the plan that it carried out."""
    # Plan once without locks, because locking creates folders. A run that is refused or has nothing
    # to do then touches nothing, and works in a read-only tree.
    plan = _allowed_plan(model, rendered, force)
    if not (plan.changes or plan.folders or plan.leftovers):
        return plan
    folders = [one.output.folder for one in rendered] + [folder.path for folder in plan.folders]
    with locked([*folders, *(change.path.parent for change in plan.regions.changes)]):
        plan = _allowed_plan(model, rendered, force)
        for leftover in plan.leftovers:
            leftover.unlink(missing_ok=True)
        # First write manifests that name both the old files and the new. If the run is then killed,
        # no file is left unrecorded.
        growing = [folder for folder in plan.folders if folder.to_list - folder.listing.entries]
        apply([_listing(folder, folder.listing.entries | folder.to_list) for folder in growing])
        apply(plan.changes)
        final = [f for f in plan.folders if f not in growing or f.listing.entries - f.to_list]
        apply([_listing(folder, folder.to_list) for folder in final])
        for folder in plan.folders:
            _remove_empty_folders(folder)
    return plan


def _allowed_plan(model: Model, rendered: Sequence[Rendered], force: bool) -> WritePlan:
    plan = plan_writing(model, rendered, force=force)
    if plan.refusals:
        raise EnumbridgeError(plan.refusals)
    return plan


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
    """Writes one file that the user named. A link is followed, and a device such as `/dev/stdout`
    is written directly."""
    if path.exists() and not path.is_file():
        path.write_bytes(content)
        return
    if path.is_symlink():
        path = path.resolve()
    with locked([path.parent]):
        apply([FileChange(path, None, content)])


def _listing(folder: Folder, entries: set[Entry]) -> FileChange:
    return FileChange(folder.path / MANIFEST, folder.listing.content, manifest_of(entries))


def apply(changes: Sequence[FileChange]) -> None:
    """Makes the changes. Every new content goes to a temporary file before any file is replaced, so
    that a full disk changes nothing."""
    staged: list[Path] = []
    try:
        for change in changes:
            if change.new is not None:
                staged.append(change.path)
                _stage(change.path, change.new, is_update=change.old is not None)
        # Removals go first, since an old name may differ from a new one only in case.
        for change in sorted(changes, key=lambda change: change.new is not None):
            _commit(change)
    except BaseException:
        for path in staged:
            with suppress(OSError):
                partial_path(path).unlink()
        raise


def _commit(change: FileChange) -> None:
    path = change.path
    if change.new is None:
        path.unlink(missing_ok=True)
    elif change.is_the_users and change.old is not None and path.stat().st_nlink > 1:
        # Renaming would break the hard link, so write in place. The temporary file has shown that
        # the disk has room.
        partial_path(path).unlink()
        with path.open("r+b") as file:
            file.write(change.new)
            file.truncate()
    else:
        os.replace(partial_path(path), path)


def _stage(path: Path, content: bytes, *, is_update: bool) -> None:
    partial = partial_path(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        with partial.open("xb") as file:
            if is_update:
                _copy_rights(path, partial)
            file.write(content)
        # Copying the permissions also copied the old file's times, but build tools must see that
        # the file is new.
        os.utime(partial)
    except OSError as error:
        raise failure(f"cannot write: {error.strerror}", "no file was changed", file=path) from None


def _copy_rights(source: Path, target: Path) -> None:
    """Copies the owner, the mode and, on Linux, the extended attributes, which hold access
    lists."""
    import shutil

    if sys.platform != "win32":
        found = source.stat()
        # This matters where root runs in a container on the user's mounted files. Other users may
        # not change a file's owner, so failure is ignored.
        with suppress(OSError):
            os.chown(target, found.st_uid, found.st_gid)
    # Some disks, such as FAT, have no modes.
    with suppress(OSError):
        shutil.copystat(source, target)


@contextmanager
def locked(folders: Iterable[Path]) -> Iterator[None]:
    """Creates the folders and, except on Windows, locks them against other runs. Every run takes
    its locks in the same order, so that two cannot deadlock."""
    with ExitStack() as locks:
        held = set()
        for folder in sorted(folders, key=os.path.realpath):
            folder.mkdir(parents=True, exist_ok=True)
            if sys.platform != "win32" and identity(folder) not in held:
                import fcntl

                held.add(identity(folder))
                descriptor = os.open(folder, os.O_RDONLY)
                locks.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def _remove_empty_folders(folder: Folder) -> None:
    """Removes the subfolders whose last file has gone, and the folder itself if it is empty and no
    output uses it any more."""
    gone = {entry.path for entry in folder.replaced if entry.kind == "file"}
    for name in gone - {entry.path for entry in folder.to_list}:
        parents = list(PurePosixPath(name).parents)
        if not link_on_the_way(folder.path, name):
            with suppress(OSError):
                for parent in parents[:-1] if folder.rendered else parents:
                    (folder.path / parent).rmdir()
