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
    """A formatter has already indented the text, so the mark's indentation is not added."""


class Rows(NamedTuple):
    """A region in which enumbridge keeps only the rows. The rest of its text is the user's."""

    path: str
    name: str
    table: Table


class Rendered(NamedTuple):
    output: Output
    files: Mapping[str, bytes]
    """The content of each whole file, by its path within the output folder."""
    files_read: frozenset[Path] = frozenset()
    """Templates, and the user's files that were copied."""
    regions: tuple[Region | Rows, ...] = ()
    undecided: tuple[Diagnostic, ...] = ()

    @property
    def paths(self) -> list[Path]:
        """The paths of the files that are written whole."""
        return [self.output.folder / name for name in self.files]

    @property
    def kept_paths(self) -> list[Path]:
        """The paths of the user's files that hold the regions."""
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
    """A warning for each pair of marks whose rows the spec no longer keeps."""
    warnings: list[Diagnostic]


def rows_output(model: Model) -> Output:
    """All of a spec's rows count as one output, in the spec's folder."""
    return Output(ROWS, home_of(model), tests=False, location=model.location)


def where_listed(home: Path, file: str) -> tuple[Path, str]:
    """The folder whose manifest records a file of rows, and the file's path from that folder.

    That is usually the spec's folder, `home`. But other specs look for a file's owner only in the
    folders above it, so `../src/kind.h` is recorded in `../src`.
    """
    folder, _, name = file.rpartition("/")
    return (home / folder, name) if file.startswith("../") else (home, file)


def by_listing_folder(rendered: Rendered) -> list[Rendered]:
    """Splits an output into one part for each folder whose manifest records some of it. Only rows
    can be outside their output's folder, so other outputs stay whole."""
    parts: dict[Path, list[Region | Rows]] = {rendered.output.folder: []}
    for region in rendered.regions:
        folder, path = where_listed(rendered.output.folder, region.path)
        parts.setdefault(folder, []).append(region._replace(path=path))
    return [
        rendered._replace(output=rendered.output._replace(folder=folder), regions=tuple(regions))
        for folder, regions in parts.items()
    ]


def is_rows(output: Output) -> bool:
    """Whether this is the output that stands for the spec's rows. The name does not settle it,
    because an output with the user's own templates can be called `rows` too."""
    return output.name == ROWS and not output.templates


def home_of(model: Model, output: Output | None = None) -> Path:
    """The folder that the spec gives an output, whatever `--out` says. For rows, or an output that
    the spec does not declare, it is the spec's own folder."""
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
    """Compares without regard to CRLF, because git may check files out with those line ends."""
    return one.replace(b"\r\n", b"\n") == other.replace(b"\r\n", b"\n")
