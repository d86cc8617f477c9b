"""Reads the rows between marks as `generate` does, to find those that the spec lacks."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from enumbridge.adopt.patterns.spelling import Forms
from enumbridge.adopt.patterns.words import number_in, reason_in
from enumbridge.adopt.tables.shapes import is_short_result
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import Column
from enumbridge.model.rows import Place
from enumbridge.output.manifest import MANIFEST, entries_in
from enumbridge.output.regions import KeptFile
from enumbridge.output.rewrites import kept_rows
from enumbridge.rows.keeping import Seen
from enumbridge.rows.tables import Table, table_of
from enumbridge.tokens import tokenise

_TRUTHS = {"true": True, "false": False}


class RowNotTakenError(Exception):
    """Says why the spec cannot take a row."""


class NoMemberError(RowNotTakenError):
    def __init__(self, enum: Enum, form: str, text: str) -> None:
        super().__init__(f"`{enum.full_name}` has no `{text}`")
        self.enum = enum
        self.form = form
        self.text = text


class MarkedRow(NamedTuple):
    place: Place
    table: Table
    """The place's table. If some rows are the user's, it ignores `only` and `without`."""
    file: str
    line: int
    seen: Seen
    after: str | None
    """The member of the row above it."""
    comment: str

    @property
    def is_new(self) -> bool:
        """Whether the row adds something to the spec. One that contradicts the spec does not, and
        is left for `generate` to show."""
        name, verdict, mapping = self.seen.member, self.seen.verdict, self.table.mapping
        if name is None:
            return True
        if verdict == "right":
            return not self.place.includes(name) and name not in self.table.counts
        return mapping is not None and (name in mapping.undecided or verdict == "surplus")

    def cells(self, model: Model) -> dict[str, object]:
        """The row's results, keyed by the name of their column. Raises RowNotTakenError."""
        cells = {}
        for placeholder, text in self.seen.caught.items():
            index = self.table.forms[placeholder].column
            if index is not None and self.table.mapping:
                column = self.table.mapping.gives[index]
                form = placeholder.removeprefix(f"to.{column.name}" if column.name else "to")
                cells[column.name] = self._cell(column, form.lstrip("."), text, model)
        if not cells:
            raise RowNotTakenError(f"the pattern cannot give it for `{self.seen.member}`")
        return cells

    def _cell(self, column: Column, form: str, text: str, model: Model) -> object:
        if isinstance(column.type, Enum):
            if member := Forms(column.type, model).members(form or column.form).get(text):
                return member.name
            raise NoMemberError(column.type, form, text)
        is_set_aside = not self.place.includes(self.seen.member or "")
        if column.kind == "symbol" and is_set_aside and not is_short_result(text):
            raise RowNotTakenError("its arm is the user's own")
        if column.kind in ("symbol", "text") or column.type == "string":
            return text
        return _TRUTHS[text] if text in _TRUTHS else number_in(text)


def rows_in(
    file: KeptFile, place: Place, model: Model, fingerprints: Collection[str] = ()
) -> Iterator[MarkedRow]:
    """The rows between a place's marks, except those that `generate` is about to edit."""
    try:
        kept = kept_rows(file, table := table_of(place, model), fingerprints)
    except EnumbridgeError:
        return
    due = {edit.line for edit in kept.edits if edit.old and edit.is_allowed}
    if any(row.verdict == "the user's" for row in kept.seen):
        with suppress(EnumbridgeError):
            opened = table_of(place._replace(without=frozenset(), only=None, by_name=True), model)
            kept, table = kept_rows(file, opened), opened
    lines, span = file.text_of(place.region).split("\n"), file.spans[place.region]
    twice = {fault.name for fault in kept.faults}
    after = None
    for seen in kept.seen:
        if seen.line not in due and seen.member not in twice:
            tokens = tokenise("".join(lines[seen.line : seen.line + 1]), span.syntax)
            comment = reason_in("\n".join(one.text for one in tokens if one.kind == "comment"))
            line = span.begin + 2 + seen.line
            yield MarkedRow(place, table, str(file.path), line, seen, after, comment)
        after = seen.member or after


class MarkedFiles:
    def __init__(self, home: Path, contents: Mapping[str, bytes]) -> None:
        """A file that is not in `contents`, or that has broken marks, gives no rows."""
        self._home = home
        self._files: dict[str, KeptFile] = {}
        for path, content in contents.items():
            with suppress(EnumbridgeError):
                self._files[os.path.abspath(path)] = KeptFile(Path(path), content)
        listing = home / MANIFEST
        entries = entries_in(listing.read_bytes()) if listing.is_file() else ()
        self._fingerprints = {(one.path, one.region): one.fingerprints for one in entries}

    def rows(self, place: Place, model: Model) -> Iterator[MarkedRow]:
        file = self._files.get(os.path.abspath(self._home / place.file))
        if file and place.region in file.spans:
            yield from rows_in(file, place, model, self._fingerprints.get(place[1:3], ()))
