"""One version of a region's text: its rows, the members that lack one, and whose text is ours."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from enumbridge.rows.code import Code
from enumbridge.rows.entries import Entry, Reader, fingerprint
from enumbridge.rows.layout import Layout
from enumbridge.rows.matching import Row
from enumbridge.rows.patterns import Pattern
from enumbridge.rows.spelling import Speller
from enumbridge.rows.tables import Table, Wanted
from enumbridge.tokens import Token


class Fault(NamedTuple):
    line: int
    """From 0 within the region."""
    message: str
    hint: str = ""
    name: str = ""
    """The member that it is about, if any."""


class Region:
    def __init__(
        self,
        table: Table,
        reader: Reader,
        code: Code,
        owned: Collection[str],
        indentation: str,
        line_end: str,
    ) -> None:
        self.table = table
        self.patterns = reader.patterns
        self.code = code
        self.owned = owned
        self.indentation = indentation
        self.line_end = line_end
        self.faults: list[Fault] = []
        self.entries = reader.entries(code, owned)
        self.by_row: dict[Row, list[Entry]] = {}
        for entry in self.entries:
            self.by_row.setdefault(entry.row, []).append(entry)
        self.rows = list(self.by_row)
        self.by_member = {
            entry.name: entry
            for entry in self.entries
            if entry.wanted and (entry.verdict != "the user's" or entry.wanted.state != "row")
        }
        self.missing = [
            one
            for one in table.wanted
            if one.state == "row" and one.member.name not in self.by_member
        ]

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.code, self.rows, self.line_end)

    @cached_property
    def speller(self) -> Speller:
        return Speller(self.code, self.rows, self.line_end)

    @property
    def has_right_rows(self) -> bool:
        is_agreed = all(entry.verdict in ("right", "the user's") for entry in self.entries)
        return is_agreed and not self.missing

    def line_of(self, index: int) -> int:
        return self.code.line_of(self.code.tokens[index].start)

    def pattern_for(self, wanted: Wanted) -> Pattern:
        usable = [one for one in self.patterns if one.can_fill(wanted)]
        return next((one for one in usable if not one.is_iota), usable[0])

    def fingerprints(self) -> frozenset[str]:
        """Of the rows and comments that agree with the spec, or did when they were last seen."""
        found = set()
        for entry in self.entries:
            if entry.verdict == "right" or entry.fingerprint in self.owned:
                found.add(entry.fingerprint)
            if self.code.comments:
                found.update(self._comment_fingerprint(entry, one) for one in self.notes(entry))
        if self.table.is_counted:
            found.add(self.order_fingerprint())
        return frozenset(found)

    def order_fingerprint(self) -> str:
        return fingerprint([" ".join(entry.label.key) for entry in self.entries])

    def _comment_fingerprint(self, entry: Entry, comment: Token) -> str:
        return fingerprint([*entry.label.key, *comment.text.split()])

    def notes(self, entry: Entry) -> list[Token]:
        """The comments above a row that come from the spec."""
        above = self.code.comments_above(entry.row.first - self.layout.leads(entry.row))
        own = self.comments(entry.wanted, entry.row) if entry.wanted and above else []
        return [
            comment
            for comment in above
            if comment.text in own or self._comment_fingerprint(entry, comment) in self.owned
        ]

    def comments(self, wanted: Wanted, near: Row | None) -> list[str]:
        if not wanted.note:
            return []
        return self.speller.comments(
            wanted.note, near is not None and self.layout.is_in_macro(near)
        )

    def how_to_keep(self, entry: Entry) -> str:
        place = self.table.place.location.file_and_line
        if entry.wanted:
            return (
                f"to keep this row, correct the spec, or add `without: [{entry.name}]` at {place}"
            )
        enum = self.table.enum
        where = f"`members` of `{enum.full_name}`"
        if enum.location.source.in_catalog:
            where += ", with `extend: true`"
        return f"to keep this row, add its member to the {where}, or run `enumbridge adopt`"
