"""Dependency files for Make and Ninja."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path


def depfile_text(targets: Iterable[Path], inputs: Iterable[Path]) -> str:
    """One rule, with absolute paths so that it holds in any working folder."""
    needs = "".join(f" \\\n  {name}" for name in sorted(set(map(_escaped, inputs))))
    return f"{' '.join(map(_escaped, targets))}:{needs}\n"


def _escaped(path: Path) -> str:
    """As GCC writes names, which is what Make, Ninja and CMake all read."""
    name = Path(os.path.abspath(path)).as_posix()
    name = re.sub(r"(\\*)([ \t])", r"\1\1\\\2", name)
    return name.replace("#", "\\#").replace("$", "$$")
