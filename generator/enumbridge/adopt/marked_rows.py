"""The rows that stand between a place's marks, as `generate` reads them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from enumbridge.adopt.words import reason_in
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.model import Model
from enumbridge.model.rows import Place
from enumbridge.output.manifest import MANIFEST, entries_in
from enumbridge.output.regions import KeptFile
from enumbridge.output.rewrites import kept_rows
from enumbridge.rows.keeping import Seen
from enumbridge.rows.tables import Table, table_of
from enumbridge.tokens import tokenise


class MarkedRow(NamedTuple):
    place: Place
    table: Table
    """As if the place left no member out."""
    file: str
    line: int
    seen: Seen
    after: str | None
    """The member of the row above it."""
    comment: str


class MarkedFiles:
    def __init__(self, home: Path, contents: Mapping[str, bytes]) -> None:
        """Places in other files are passed over."""
        self.home = home
        self._paths = {os.path.abspath(file): file for file in contents}
        self._contents = contents
        self._files: dict[str, KeptFile] = {}
        listing = home / MANIFEST
        entries = entries_in(listing.read_bytes()) if listing.is_file() else ()
        self._fingerprints = {(one.path, one.region): one.fingerprints for one in entries}

    def file_of(self, place: Place) -> KeptFile | None:
        """None also where the marks are unsound, which is for `generate` to report."""
        path = self._paths.get(os.path.abspath(self.home / place.file))
        if path and path not in self._files:
            try:
                self._files[path] = KeptFile(Path(path), self._contents[path])
            except EnumbridgeError:
                return None
        return self._files[path] if path and place.region in self._files[path].spans else None

    def is_clean(self, place: Place, model: Model) -> bool:
        file, table = self.file_of(place), table_of(place, model)
        kept = kept_rows(file, table) if file else None
        return not (kept and (kept.faults or kept.edits or table.undecided))

    def rows(self, place: Place, model: Model) -> Iterator[MarkedRow]:
        """Without those that `generate` wrote or has seen, and is about to change."""
        if not (file := self.file_of(place)):
            return
        known = self._fingerprints.get((place.file, place.region), ())
        try:
            kept = kept_rows(file, table := table_of(place, model), known)
            due = {edit.line for edit in kept.edits if edit.old and edit.is_allowed}
        except EnumbridgeError:
            return
        if place.without or place.only is not None:
            try:
                opened = table_of(
                    place._replace(without=frozenset(), only=None, by_name=True), model
                )
                kept, table = kept_rows(file, opened), opened
            except EnumbridgeError:
                pass
        lines, span = file.text_of(place.region).splitlines(), file.spans[place.region]
        twice = {fault.name for fault in kept.faults}
        after = None
        for seen in kept.seen:
            if seen.line not in due and seen.member not in twice:
                tokens = tokenise(lines[seen.line], span.syntax)
                comment = reason_in("\n".join(one.text for one in tokens if one.kind == "comment"))
                line = span.begin + 2 + seen.line
                yield MarkedRow(place, table, str(file.path), line, seen, after, comment)
            after = seen.member or after
