"""What every benchmark reports."""

from __future__ import annotations

from typing import NamedTuple


class Comparison(NamedTuple):
    """One piece of work, done by enumbridge and by a peer in the same run. Less is better."""

    work: str
    peer: str
    ours: float
    theirs: float
    unit: str
    target: float | None = None
    """The highest acceptable `ours / theirs`."""
