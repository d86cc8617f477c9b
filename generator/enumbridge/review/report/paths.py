"""Paths as the report shows them. They start at the spec's folder, so that the page is the same on
every machine."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from enumbridge.diagnostics import Location


class Paths:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shown: dict[str, str] = {}

    def at(self, location: Location) -> str:
        name = location.source.name
        shown = name if location.source.in_catalog else self._relative(name)
        return f"{shown}:{location.line}" if location.line else shown

    def within(self, text: str) -> str:
        """Shortens the text if it is a path. Other text, such as a git ref, stays as it is."""
        return self._relative(text) if os.path.isabs(text) else text

    def _relative(self, name: str) -> str:
        """`name` is a path or, for a file at a git ref, `REF:PATH`."""
        if name not in self._shown:
            ref, colon, path = ("", "", name) if os.path.isabs(name) else name.rpartition(":")
            # On Windows no relative path leads to another drive.
            with suppress(ValueError):
                path = Path(os.path.relpath(path, self._folder)).as_posix()
            self._shown[name] = ref + colon + path
        return self._shown[name]
