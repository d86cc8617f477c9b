"""The Python API, for build hooks and scripts."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from enumbridge.diagnostics import EnumbridgeError
from enumbridge.loading import load
from enumbridge.model import Model
from enumbridge.output.write_plan import plan_writing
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
    force: bool = False,
) -> list[Path]:
    """Returns the files that were written or removed; with `check`, those that are not right.

    What only the user can put right, such as a member with no arm, is raised after writing.
    """
    model = spec if isinstance(spec, Model) else load(spec)
    names = [only] if isinstance(only, str) else only
    outputs = chosen_outputs(model, names, None if out is None else Path(out))
    rendered = [render(model, output) for output in outputs]
    if check:
        plan = plan_writing(model, rendered)
        paths = [change.path for change in plan.changes]
        paths += [Path(finding.location.source.name) for finding in plan.findings]
        return list(dict.fromkeys(paths))
    plan = write(model, rendered, force=force)
    if plan.findings:
        raise EnumbridgeError(plan.findings)
    return [change.path for change in plan.changes]


def diff(old: Model | str | Path, new: Model | str | Path) -> list[Change]:
    """A path is a spec or a JSON model."""
    before, after = (
        side if isinstance(side, Model) else model_in(Path(side)) for side in (old, new)
    )
    return compare(before, after)
