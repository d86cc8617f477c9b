"""Numbers of the type `f32`, which Python holds in a double."""

from __future__ import annotations

import math
from array import array

_DOUBLE_BITS = 53
_MOST_DIGITS = 9


def nearest_f32(number: int | float) -> float:
    """Rounded once, as a cast in C does. Past the largest `f32` it is infinite."""
    if isinstance(number, int):
        # A double would round first. Here one set bit stands for all that it would drop.
        extra = max(number.bit_length() + 1 - _DOUBLE_BITS, 0)
        kept, dropped = divmod(number, 1 << extra)
        number = (kept | bool(dropped)) << extra
    return array("f", [number])[0]


def shortest_f32(number: float) -> float:
    """The number with the fewest digits that a compiler reads as the `f32` nearest to this one."""
    single = nearest_f32(number)
    for digits in range(1, _MOST_DIGITS):
        short = float(f"{single:.{digits}g}")
        # Halfway between two, it would matter whether the compiler rounds to a double first.
        neighbours = (math.nextafter(short, way) for way in (-math.inf, math.inf))
        if all(nearest_f32(one) == single for one in neighbours):
            return short
    return float(f"{single:.{_MOST_DIGITS}g}")
