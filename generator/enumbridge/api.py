"""The Python API, for build hooks and scripts."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.model import Model
from enumbridge.output.write_plan import stale_files
from enumbridge.output.writing import write
from enumbridge.render.generation import chosen_outputs, render
from enumbridge.review import Change, compare
from enumbridge.review.sides import model_in

__all__ = ["Change", "EnumbridgeError", "Model", "diff", "generate", "load"]


def generate(
    spec: Model | str | Path,
    *,
    only: str | Iterable[str] | None = None,
    out: str | Path | None = None,
    check: bool = False,
) -> list[Path]:
    """Returns the files that were written or removed; with `check`, those that would be."""
    model = spec if isinstance(spec, Model) else load(spec)
    names = [only] if isinstance(only, str) else only
    outputs = chosen_outputs(model, names, None if out is None else Path(out))
    rendered = [render(model, output) for output in outputs]
    update = stale_files if check else write
    return [change.path for change in update(model, rendered)]


def diff(old: Model | str | Path, new: Model | str | Path) -> list[Change]:
    """A path is a spec or a JSON model."""
    before, after = (
        side if isinstance(side, Model) else model_in(Path(side)) for side in (old, new)
    )
    return compare(before, after)
