"""Rust crates and single files."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.upstream.cargo import root_file
from enumbridge.upstream.definitions import Reader, Search, Wanted, require_extra


def read(origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    root = root_file(origin, search)
    require_extra("rust", "Rust source", "tree_sitter", "tree_sitter_rust")
    from enumbridge.upstream.rust_crate import Crate

    return Crate(origin, root, search)
