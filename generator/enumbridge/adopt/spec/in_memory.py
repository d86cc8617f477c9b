"""A version of the spec that is only in memory, and its model."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from enumbridge.adopt.spec.amending import amended, decoded
from enumbridge.adopt.spec.names import project_name
from enumbridge.diagnostics import failure
from enumbridge.loading import load
from enumbridge.model import Model
from enumbridge.spec.files import Disk
from enumbridge.spec.gathering import FORMAT_VERSION

_START = """\
# Add a member below, and `enumbridge generate` adds its rows between the marks in these files.
enumbridge: {version}
name: {name}
"""


class SpecFile(NamedTuple):
    path: Path
    text: bytes
    model: Model

    @staticmethod
    def of(path: Path, text: bytes) -> SpecFile:
        """Raises EnumbridgeError if the spec has errors."""
        return SpecFile(path, text, load(path, files=_InMemory(path, text)))

    @staticmethod
    def read(path: Path) -> SpecFile:
        """Loads the spec, or starts a new one if the file is missing or empty."""
        if path.suffix.lower() == ".json":
            raise failure("`adopt` writes YAML", "name a `.yaml` file with --spec", file=path)
        if path.exists() and not (path.is_file() and path.stat().st_size == 0):
            model = load(path)
            return SpecFile(path, path.read_bytes(), model)
        name = project_name(path.parent)
        text = _START.format(version=FORMAT_VERSION, name=name).encode()
        return SpecFile(path, text, Model(name, {}, {}))

    @property
    def decoded(self) -> str:
        return decoded(self.text).removeprefix("\ufeff")

    def text_with(self, changes: Mapping[str, Any]) -> bytes:
        return amended(self.text, changes) if changes else self.text


class _InMemory(Disk):
    def __init__(self, path: Path, text: bytes) -> None:
        self.path = path
        self.text = text

    def read(self, path: Path) -> bytes:
        return self.text if path == self.path else super().read(path)
