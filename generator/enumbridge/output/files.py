"""An output's files before they are written."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from enumbridge.model.outputs import Output


class Rendered(NamedTuple):
    output: Output
    files: Mapping[str, bytes]
    """By path within the output folder."""
    templates_read: frozenset[Path] = frozenset()
