"""An output's files before they are written, and the changes that writing them makes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from enumbridge.diagnostics import Diagnostic
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.model.rows import ROWS

if TYPE_CHECKING:
    from enumbridge.rows.tables import Table


class Region(NamedTuple):
    """Text for the lines between two marks, in a file that the user keeps."""

    path: str
    name: str
    text: bytes
    is_indented: bool = False
    """A formatter has laid it out, so it does not take the indentation of its mark."""


class Rows(NamedTuple):
    """A region whose text is the user's, but for its rows."""

    path: str
    name: str
    table: Table


class Rendered(NamedTuple):
    output: Output
    files: Mapping[str, bytes]
    """By path within the output folder."""
    files_read: frozenset[Path] = frozenset()
    """Templates, and the user's files that were copied."""
    regions: tuple[Region | Rows, ...] = ()
    undecided: tuple[Diagnostic, ...] = ()

    @property
    def paths(self) -> list[Path]:
        """Of the files that are written whole."""
        return [self.output.folder / name for name in self.files]

    @property
    def kept_paths(self) -> list[Path]:
        """Of the files that hold the regions."""
        return list(dict.fromkeys(self.output.folder / region.path for region in self.regions))


class FileChange(NamedTuple):
    path: Path
    old: bytes | None
    new: bytes | None
    is_the_users: bool = False

    @property
    def action(self) -> Literal["create", "update", "remove"]:
        return "create" if self.old is None else "remove" if self.new is None else "update"


class RegionPlan(NamedTuple):
    changes: list[FileChange]
    edits: list[str]
    """A line for each row that changes and each region that is emptied, with its place."""
    refusals: list[Diagnostic]
    unclaimed: list[Diagnostic]
    """Marks around rows that the spec no longer keeps."""
    warnings: list[Diagnostic]


def rows_output(model: Model) -> Output:
    """All of a spec's rows count as one output, in the spec's folder."""
    return Output(ROWS, home_of(model), tests=False, location=model.location)


def where_listed(home: Path, file: str) -> tuple[Path, str]:
    """The folder whose list has a file of rows, and the file's path from there.

    Another spec looks for claims only above a file, so one in `../src` is listed in `../src`.
    """
    folder, _, name = file.rpartition("/")
    return (home / folder, name) if file.startswith("../") else (home, file)


def by_listing_folder(rendered: Rendered) -> list[Rendered]:
    """Only rows can be outside their output's folder."""
    parts: dict[Path, list[Region | Rows]] = {rendered.output.folder: []}
    for region in rendered.regions:
        folder, path = where_listed(rendered.output.folder, region.path)
        parts.setdefault(folder, []).append(region._replace(path=path))
    return [
        rendered._replace(output=rendered.output._replace(folder=folder), regions=tuple(regions))
        for folder, regions in parts.items()
    ]


def is_rows(output: Output) -> bool:
    """An output of the user's own can have the same name."""
    return output.name == ROWS and not output.templates


def home_of(model: Model, output: Output | None = None) -> Path:
    """The folder that the spec gives an output, whatever `--out` says. Else the spec's own."""
    declared = model.outputs.get(output.name) if output and not is_rows(output) else None
    return declared.folder if declared else model.files_read[0].parent


def is_moved(model: Model, output: Output) -> bool:
    """Whether `--out` has chosen the output's folder."""
    is_declared = is_rows(output) or output.name in model.outputs
    return not is_declared or home_of(model, output).resolve() != output.folder.resolve()


def inputs_of(model: Model, rendered: Iterable[Rendered]) -> list[Path]:
    """What a run reads, and must never change."""
    return [*model.files_read, *(path for one in rendered for path in sorted(one.files_read))]


def same_text(one: bytes, other: bytes) -> bool:
    """Git may check files out with CRLF line ends."""
    return one.replace(b"\r\n", b"\n") == other.replace(b"\r\n", b"\n")
