"""Asks git about the repository that a folder is in."""

from __future__ import annotations

import os
import subprocess

# Git sets these when it runs a hook. Left in place, they would point every command at the outer
# repository, even within a submodule.
_OF_ONE_REPOSITORY = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


def git(folder: str, *arguments: str, stdin: bytes = b"") -> bytes | None:
    """Runs git in a folder. Returns its output, or None if it fails or is not installed."""
    environment = {k: v for k, v in os.environ.items() if k not in _OF_ONE_REPOSITORY}
    # `core.fsmonitor` is switched off, since through it a repository could make git run a program.
    command = ["git", "-C", folder, "-c", "core.fsmonitor=", *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment)
    except OSError:
        return None
    return None if done.returncode else done.stdout


def names_in(listing: bytes | None) -> list[str]:
    """The file names in the output of a git command that was run with `-z`."""
    return os.fsdecode(listing or b"").split("\0")[:-1]
