"""Dependency files for Make and Ninja."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path


def depfile_text(targets: Iterable[Path], inputs: Iterable[Path]) -> str:
    """Targets stay as given, because Make and Ninja match them by their text."""
    names = sorted({_escaped(Path(os.path.abspath(path))) for path in inputs})
    needs = "".join(f" \\\n  {name}" for name in names)
    # As with GCC's -MP, an empty rule lets Make go on when an input has been deleted.
    empty_rules = "".join(f"{name}:\n" for name in names)
    return f"{' '.join(map(_escaped, targets))}:{needs}\n{empty_rules}"


def _escaped(path: Path) -> str:
    """As GCC writes names, which is what Make, Ninja and CMake all read."""
    name = re.sub(r"(\\*)([ \t])", r"\1\1\\\2", path.as_posix())
    return name.replace("#", "\\#").replace("$", "$$")
