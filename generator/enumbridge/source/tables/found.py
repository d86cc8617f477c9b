"""A table as one of the readers finds it, before it is given its comments and its holder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from enumbridge.source.files import Span
from enumbridge.source.tables.model import Arm, Shape


class Found(NamedTuple):
    shape: Shape
    arms: Sequence[Arm]
    span: Span | None = None
    """None if the table runs just from its first arm to its last."""
    subject: str = ""
