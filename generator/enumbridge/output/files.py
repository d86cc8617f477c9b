"""An output's files before they are written, and the changes that writing them makes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from enumbridge.model import Model
from enumbridge.model.outputs import Output


class Region(NamedTuple):
    """Text for the lines between two marks, in a file that the user keeps."""

    path: str
    name: str
    text: bytes
    is_indented: bool = False
    """A formatter has laid it out, so it does not take the indentation of its mark."""


class Rendered(NamedTuple):
    output: Output
    files: Mapping[str, bytes]
    """By path within the output folder."""
    files_read: frozenset[Path] = frozenset()
    """Templates, and the user's files that were copied."""
    regions: tuple[Region, ...] = ()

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

    @property
    def action(self) -> Literal["create", "update", "remove"]:
        return "create" if self.old is None else "remove" if self.new is None else "update"


def inputs_of(model: Model, rendered: Iterable[Rendered]) -> list[Path]:
    """What a run reads, and must never change."""
    return [*model.files_read, *(path for one in rendered for path in sorted(one.files_read))]


def same_text(one: bytes, other: bytes) -> bool:
    """Git may check files out with CRLF line ends."""
    return one.replace(b"\r\n", b"\n") == other.replace(b"\r\n", b"\n")
