"""Where spec files come from."""

from __future__ import annotations

import errno
from pathlib import Path
from typing import Protocol

MAX_FILE_BYTES = 16 << 20
SUFFIXES = (".yaml", ".yml", ".json")


class Files(Protocol):
    def read(self, path: Path) -> bytes:
        """Reads at most one byte more than MAX_FILE_BYTES, which is enough to tell that a file is
        too large. Raises OSError."""

    def glob(self, folder: Path, pattern: str) -> list[Path]:
        """The files that match, each starting with `folder`."""


class Disk:
    def read(self, path: Path) -> bytes:
        # Opening a pipe or a device could block for ever.
        if path.exists() and not path.is_file():
            raise OSError(errno.EINVAL, "Not a regular file", str(path))
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)

    def glob(self, folder: Path, pattern: str) -> list[Path]:
        from glob import glob

        found = (folder / name for name in glob(pattern, root_dir=folder, recursive=True))
        return [path for path in found if path.is_file()]
