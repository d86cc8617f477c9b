"""What the tests of `diff`, `explain` and `report` share."""

import contextlib
import io
import os
from typing import NamedTuple

from enumbridge import cli
from enumbridge.diagnostics import EnumbridgeError, Problems
from enumbridge.plan.profiles import PROFILES
from enumbridge.resolve import resolve
from enumbridge.spec.files import Disk
from enumbridge.spec.gathering import gather
from harness import ROOT, run

EVERYTHING = ROOT / "tests" / "review" / "everything.yaml"
DROP_INS = EVERYTHING.with_name("drop_ins.yaml")
ROWS = EVERYTHING.with_name("rows.yaml")

MARKUP = "</script><img src=x onerror=alert(1)> | a ``b` ::error::x\n::warning::y @all **z** %0A\\"
"""Text that would be markup in HTML, in Markdown or in a workflow command."""


class Done(NamedTuple):
    status: int
    out: str
    err: str


def command(*argv, cwd, status=0):
    """The command line, in this process: the tests run it hundreds of times."""
    out, err, before = io.StringIO(), io.StringIO(), os.getcwd()
    os.chdir(cwd)
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            done = Done(cli.run([str(arg) for arg in argv]), out.getvalue(), err.getvalue())
    finally:
        os.chdir(before)
    assert done.status == status, done
    return done


def resolved(path):
    """A model that no back end has checked: `diff` reads none, and the checks take most time."""
    problems = Problems()
    declared = gather(path, Disk(), problems)
    model = declared and resolve(declared, path.parent, PROFILES, problems)
    if problems.has_errors:
        raise EnumbridgeError(problems.found)
    return model


def edited(text, *edits):
    """`edits` alternate: text that must be there, and what replaces it."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def flattened(changes):
    return [each for change in changes for each in (change, *change.effects)]


def git(folder, *arguments):
    settings = ["user.name=Test", "user.email=test@example.com", "protocol.file.allow=always"]
    options = [part for setting in settings for part in ("-c", setting)]
    isolated = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    return run("git", *options, *arguments, cwd=folder, env=isolated).stdout


def commit(folder):
    if not (folder / ".git").exists():
        git(folder, "init", "-q", "-b", "main")
    git(folder, "add", "-A")
    git(folder, "commit", "-q", "--allow-empty", "-m", "A commit")
