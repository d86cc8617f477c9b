"""Places in the user's own files where an enum's or a mapping's rows are kept."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.diagnostics import NOWHERE, Location

ROWS = "rows"
"""The name under which `--only` selects all places."""


class Place(NamedTuple):
    """One entry under `rows`."""

    owner: str
    """An enum's full name, or a mapping's name, which has no dot."""
    file: str
    """From the spec's folder, with forward slashes."""
    region: str
    patterns: tuple[str, ...]
    without: frozenset[str] = frozenset()
    only: frozenset[str] | None = None
    by_name: bool = False
    location: Location = NOWHERE
    """The location of the value of `row`."""

    def includes(self, member: str) -> bool:
        """Whether this member's row is enumbridge's to keep."""
        return member not in self.without and (self.only is None or member in self.only)
