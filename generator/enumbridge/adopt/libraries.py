"""Updates a spec's generated `outputs`, which change when `adopt` adds enums to it."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.output.files import FileChange, Rendered
from enumbridge.output.write_plan import plan_writing


class Libraries(NamedTuple):
    rendered: list[Rendered]
    """The outputs that were up to date, and that `adopt` therefore updates."""
    changes: list[FileChange]
    stale: list[str]
    """The outputs that are left for `generate`."""


def libraries_after(old: Model, new: Model) -> Libraries:
    """Plans the updates. An output is left for `generate` if it was out of date already, has a
    formatter or templates of the user's, or would change a region."""
    libraries = Libraries([], [], [])
    for name, output in new.outputs.items():
        from enumbridge.render.generation import render

        if (
            output.format
            or output.templates
            or plan_writing(old, [render(old, old.outputs[name])]).changes
        ):
            libraries.stale.append(name)
            continue
        rendered = render(new, output)
        plan = plan_writing(new, [rendered])
        if plan.regions.changes or plan.refusals:
            libraries.stale.append(name)
        elif plan.files:
            libraries.rendered.append(rendered)
            libraries.changes.extend(plan.files)
    return libraries
