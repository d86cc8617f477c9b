"""The file that a passing run leaves for a build tool: whole paths, one a line.

Until one of those files is missing, or newer than the stamp, another run would change nothing.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path


def stamp_text(paths: Iterable[Path]) -> str:
    return "".join(f"{path}\n" for path in sorted({os.path.abspath(path) for path in paths}))


def is_stamp(content: bytes) -> bool:
    """The project may have moved since, so a stamp is known by listing the spec's schema."""
    lines = os.fsdecode(content).splitlines()
    return all(map(os.path.isabs, lines)) and "spec.schema.json" in map(os.path.basename, lines)
