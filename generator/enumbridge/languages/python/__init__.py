"""The Python back end."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages import Command, Page
from enumbridge.languages.python.checks import problems
from enumbridge.languages.python.names import Names
from enumbridge.model import Model
from enumbridge.model.outputs import Output


def check(model: Model, output: Output) -> Iterator[Diagnostic]:
    return problems(Names(model, output))


def pages(model: Model, output: Output) -> Iterator[Page]:
    from enumbridge.languages.python.modules import drop_in_pages, package_pages, single_module

    names = Names(model, output)
    if names.has_namespaces:
        yield single_module(names)
    else:
        yield from package_pages(names) if names.is_package else drop_in_pages(names)
    if output.tests:
        from enumbridge.languages.python.suite import suite_page

        yield suite_page(names, names.test_file)


def test_pages(model: Model, output: Output, scratch: Path) -> Iterator[Page]:
    from enumbridge.languages.python.suite import suite_page

    if not output.tests:
        names = Names(model, output)
        yield suite_page(names, names.test_file, output.folder.absolute())


def test_commands(model: Model, output: Output, scratch: Path) -> Iterator[Command]:
    folder = output.folder.absolute()
    root = folder if output.tests else scratch
    file = str(root / Names(model, output).test_file)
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
