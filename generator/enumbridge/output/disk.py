"""What stands at a path, and whether it is enumbridge's to replace."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable
from pathlib import Path

from enumbridge.diagnostics import Location, Problems, Source

Identity = tuple[int, int] | str
_PARTIAL = ".enumbridge-partial"


def identity(path: Path | str) -> Identity:
    """A key that is equal for two paths of one file, even on a disk that ignores letter case."""
    try:
        found = os.stat(path)
    except OSError:
        return os.path.realpath(path)
    # Some network disks give every file the number 0.
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.realpath(path)


def partial_path(path: Path) -> Path:
    """Where a file's new content is written before it is renamed into place."""
    return path.with_name(f".{path.name}{_PARTIAL}")


def whole_file(path: Path) -> Location:
    return Location(Source(str(path)))


def link_on_the_way(folder: Path, name: str) -> Path | None:
    # Plain strings, since `Path` objects would take longer than the calls to the system.
    while name:
        if os.path.islink(os.path.join(folder, name)):
            return folder / name
        name = name.rpartition("/")[0]
    return None


def refuse_link(folder: Path, name: str, problems: Problems) -> bool:
    if link := link_on_the_way(folder, name):
        message = "this is a symbolic link, and enumbridge does not write through links"
        problems.error(whole_file(link), message, "remove it, or use another folder")
    return link is not None


def refuse_read_only(path: Path, problems: Problems) -> None:
    """Reports a user's file that is read-only. Writing would not always fail by itself: a rename
    replaces such a file, and root can write to it."""
    if not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        hint = "make it writable, or check it out for editing"
        problems.error(whole_file(path), "this file is read-only, and must change", hint)


def read_ours(
    folder: Path, name: str, is_ours: Callable[[bytes], bool], problems: Problems
) -> bytes | None:
    """Reads a file that is about to be replaced. Returns None if it is missing. If it is not ours
    to replace, reports an error and returns None too."""
    path = folder / name
    if refuse_link(folder, name, problems):
        return None
    try:
        content = path.read_bytes() if stat.S_ISREG(path.stat().st_mode) else None
    except FileNotFoundError:
        return None
    if content is not None and is_ours(content):
        return content
    problems.error(
        whole_file(path),
        "enumbridge did not generate this file, and will not overwrite it",
        "move it away, or use another folder or `layout: module`",
    )
    return None
