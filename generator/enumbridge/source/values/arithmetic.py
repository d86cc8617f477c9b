"""Integer arithmetic as compiled languages do it."""

from __future__ import annotations

import operator
from collections.abc import Callable

from enumbridge.model.enums import Repr


class UnknownValueError(Exception):
    """A value cannot be worked out for sure. It is then reported as unknown, and never guessed."""


def _quotient(left: int, right: int) -> int:
    """Divides as C does, rounding towards zero. Python's `//` rounds down."""
    if not right:
        raise UnknownValueError
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda left, right: left - right * _quotient(left, right),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}


def wrapped(value: int, integer: Repr) -> int:
    return (value - integer.minimum) % (1 << integer.bits) + integer.minimum
