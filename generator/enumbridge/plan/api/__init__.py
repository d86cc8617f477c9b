"""What callers of one output's code can depend on. `diff` compares two of these."""

from __future__ import annotations

from pathlib import Path

from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import DEFAULT_LANGUAGES

_REACH = {"private": 0, "super": 1, "": 3}
"""The other visibilities, such as `crate`, reach one package."""


def plans_of(model: Model) -> dict[str, Plan]:
    """By language. A spec that names none stands for those that `--out` writes, unless it
    only keeps rows."""
    outputs = [output for output in model.outputs.values() if output.language]
    has_functions = any(mapping.signatures for mapping in model.mappings.values())
    if model.places and not (outputs or has_functions):
        return {}
    outputs = outputs or [Output(name, Path(), language=name) for name in DEFAULT_LANGUAGES]
    return {output.language: Plan(model, output) for output in outputs}


def is_narrower(visibility: str, than: str) -> bool:
    return _REACH.get(visibility, 2) < _REACH.get(than, 2)
