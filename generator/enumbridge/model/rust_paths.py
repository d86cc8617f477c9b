"""Where a Rust path in a spec leads."""

from __future__ import annotations

OWN_ROOTS = ("crate", "super", "self")
"""A path that starts with one of these is in the user's crate."""


def root_of(path: str) -> str:
    """The first segment of a path that has several."""
    root, separator, _ = path.removeprefix("::").partition("::")
    return root if separator else ""
