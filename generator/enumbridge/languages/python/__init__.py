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
    from enumbridge.languages.python.modules import package_pages, single_module

    names = Names(model, output)
    yield from [single_module(names)] if names.is_one_file else package_pages(names)
    if output.tests:
        from enumbridge.languages.python.suite import suite_page

        yield suite_page(names)


def test_pages(model: Model, output: Output, scratch: Path) -> Iterator[Page]:
    yield from ()


def test_commands(model: Model, output: Output, scratch: Path) -> Iterator[Command]:
    folder = output.folder.absolute()
    # Settings of its own keep those of an enclosing project away from the run.
    settings = scratch / "pytest.ini"
    settings.touch()
    options = ("-q", "-p", "no:cacheprovider", "--noconftest", "--import-mode=importlib")
    places = ("-c", str(settings), f"--rootdir={folder}")
    names = Names(model, output)
    found = () if names.is_one_file else ("-o", f"pythonpath={_shell_word(folder)}")
    file = str(folder / names.test_file)
    yield Command((sys.executable, "-B", "-m", "pytest", *options, *places, *found, file))


def _shell_word(path: Path) -> str:
    from shlex import quote

    return quote(str(path))


def format_command(path: Path) -> Command | None:
    if path.suffix != ".py":
        return None
    return Command((sys.executable, "-m", "black", "-q", "--stdin-filename", str(path), "-"))
