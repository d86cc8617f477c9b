"""The stamp file that a passing run leaves for a build tool. It holds one absolute path a line.

Until one of those files is missing, or newer than the stamp, another run would change nothing.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path


def stamp_text(paths: Iterable[Path]) -> str:
    return "".join(f"{path}\n" for path in sorted({os.path.abspath(path) for path in paths}))


def is_stamp(content: bytes) -> bool:
    """Whether a file is an earlier run's stamp. The project may have moved since, so the paths are
    not compared: it is enough that all are absolute and one is the spec's schema."""
    lines = os.fsdecode(content).splitlines()
    return all(map(os.path.isabs, lines)) and "spec.schema.json" in map(os.path.basename, lines)
