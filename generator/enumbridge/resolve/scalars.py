"""A number, a boolean or a text that must fit a scalar type."""

from __future__ import annotations

import math

from enumbridge.model.enums import Repr
from enumbridge.model.floats import shortest_f32
from enumbridge.model.records import INTEGERS
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import TRUTH


def scalar_value(
    scalar: str, given: Node, scope: Scope, what: str = "value"
) -> bool | int | float | str | None:
    value: bool | int | float | str | None = None
    if given.is_list:
        pass
    elif scalar == "string":
        value = given.text
    elif scalar == "bool":
        value = TRUTH.get(given.text.lower())
    elif scalar in ("f32", "f64"):
        value = _float(given.text, scalar)
    elif (number := scope.number(given)) is None:
        return None
    # A usize can be as narrow as 32 bits.
    elif Repr.named(scalar if scalar in INTEGERS else "u32").holds(number):
        value = number
    if value is None:
        scope.error(given.at, f"this {what} does not fit the type `{scalar}`")
    return value


def _float(text: str, scalar: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    number = shortest_f32(number) if scalar == "f32" else number
    return number if math.isfinite(number) else None
