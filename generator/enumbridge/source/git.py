"""Asks git about the repository that a folder is in."""

from __future__ import annotations

import os
import subprocess

# A hook sets these for its own repository, and they would hide a submodule's.
_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


def git(folder: str, *arguments: str, stdin: bytes = b"") -> bytes | None:
    """What it prints, or None if it fails or is not installed."""
    environment = {k: v for k, v in os.environ.items() if k not in _OF_ONE_REPOSITORY}
    # A file-system monitor is a program that the repository's own settings may name.
    command = ["git", "-C", folder, "-c", "core.fsmonitor=", *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment)
    except OSError:
        return None
    return None if done.returncode else done.stdout


def names_in(listing: bytes | None) -> list[str]:
    """Of a listing that was made with `-z`."""
    return os.fsdecode(listing or b"").split("\0")[:-1]
