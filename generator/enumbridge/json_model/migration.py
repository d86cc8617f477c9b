"""Removes from a stored model what only earlier releases wrote, before the schema sees it."""

from __future__ import annotations

from enumbridge.json_model.entries import Entry


def drop_old_keys(root: Entry) -> None:
    enums = root.get("enums")
    for enum in enums if isinstance(enums, list) else ():
        if isinstance(enum, Entry):
            # 0.2 kept Rust's `|` on such flags. It is no longer generated.
            enum.pop("unchecked_or", None)
