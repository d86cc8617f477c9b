"""Rust crates and single files."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.source.natives import Reader, Search, Wanted
from enumbridge.source.rust.cargo import root_file
from enumbridge.source.rust.crate import Crate


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    root = root_file(origin, search)
    return Crate(origin, root, search)
