"""The table of back ends, and what each must provide."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol, cast

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.plan.outline import Plan


class Page(NamedTuple):
    """One file to render. The renderer puts the "do not edit" line and the header above it."""

    path: str
    """Within the output folder, with forward slashes."""
    template: str
    """Within `templates/`."""
    context: Mapping[str, object]
    region: str = ""
    """The name of a marked region, if `path` is a file that the user keeps."""
    check_surroundings: Callable[[Location], Iterable[Diagnostic]] | None = None
    """Errors for what would break the region where it stands. It is given the place of the begin
    mark, in the text of the user's file with the lines of this output's regions left blank."""


class Command(NamedTuple):
    argv: tuple[str, ...]
    """The program is a name on the PATH, or the whole path of one that an earlier command built."""
    env: Mapping[str, str] = {}
    """Added to the environment."""
    cwd: Path | None = None


class _Checks(Protocol):
    def problems(self, plan: Plan) -> Iterable[Diagnostic]:
        """Errors for what this language cannot hold. A spec that passes must compile."""


class _Files(Protocol):
    def pages(self, plan: Plan) -> Iterable[Page]: ...


class _Toolchain(Protocol):
    def test_pages(self, plan: Plan, scratch: Path) -> Iterable[Page]:
        """Files that `enumbridge test` needs and `pages` does not give. Paths are in `scratch`."""

    def test_commands(self, plan: Plan, scratch: Path) -> Iterable[Command]:
        """Commands that build and run the generated tests. They write only under `scratch`."""

    def format_command(self, path: Path) -> Command | None:
        """A formatter from standard input to output that finds the user's settings for `path`."""


class Language(NamedTuple):
    """The way into `languages/<name>/`. Each of its modules is imported when it is first needed."""

    name: str

    def check(self, model: Model, output: Output) -> Iterable[Diagnostic]:
        return cast(_Checks, self._module("checks")).problems(Plan(model, output))

    def pages(self, model: Model, output: Output) -> Iterable[Page]:
        return cast(_Files, self._module("files")).pages(Plan(model, output))

    def test_pages(self, model: Model, output: Output, scratch: Path) -> Iterable[Page]:
        return self._toolchain.test_pages(Plan(model, output), scratch)

    def test_commands(self, model: Model, output: Output, scratch: Path) -> Iterable[Command]:
        return self._toolchain.test_commands(Plan(model, output), scratch)

    def format_command(self, path: Path) -> Command | None:
        return self._toolchain.format_command(path)

    @property
    def _toolchain(self) -> _Toolchain:
        return cast(_Toolchain, self._module("toolchain"))

    def _module(self, role: str) -> object:
        return import_module(f"{__name__}.{self.name}.{role}")


def language(name: str) -> Language:
    return Language(name)
