"""Running the generated tests with pytest, and formatting with Black."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.python.names import Names
from enumbridge.languages.python.suite import test_page
from enumbridge.plan.outline import Plan


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    if not plan.output.tests:
        yield test_page(Names(plan), plan.output.folder.absolute())


def test_commands(plan: Plan, scratch: Path) -> Iterator[Command]:
    output, folder = plan.output, plan.output.folder.absolute()
    root = folder if output.tests else scratch
    file = str(root / Names(plan).test_file)
    if python := output.test_python:
        # The user's Python may have no pytest, so the file runs its own tests.
        yield Command((str(folder / python) if "/" in python else python, "-B", file))
        return
    # Settings of its own keep those of an enclosing project away from the run.
    settings = scratch / "pytest.ini"
    settings.touch()
    options = ("-q", "-p", "no:cacheprovider", "--noconftest", "--import-mode=importlib")
    places = ("-c", str(settings), f"--rootdir={root}")
    yield Command((sys.executable, "-B", "-m", "pytest", *options, "--tb=short", *places, file))


def format_command(path: Path) -> Command | None:
    if path.suffix != ".py":
        return None
    return Command((sys.executable, "-m", "black", "-q", "--stdin-filename", str(path), "-"))
