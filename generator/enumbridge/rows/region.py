"""A region's text at one step of editing: the rows that it has, and the members that lack one."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from enumbridge.rows.code import Code
from enumbridge.rows.entries import Entry, Reader, fingerprint
from enumbridge.rows.layout import Layout
from enumbridge.rows.matching import Row
from enumbridge.rows.patterns import Pattern
from enumbridge.rows.row_writer import RowWriter
from enumbridge.rows.tables import Table, Wanted
from enumbridge.tokens import Token


class Fault(NamedTuple):
    """Something in the user's text that stops its rows from being kept."""

    line: int
    """Counted from 0, at the first line after the opening mark."""
    message: str
    hint: str = ""
    name: str = ""
    """The member that it is about, if any."""


class ParsedRegion:
    """The text between two marks, compared with the spec. Each edit of the text makes a new one.

    `owned` holds the fingerprints that the last run recorded. A row or a comment that has one of
    them agreed with the spec then, so replacing it loses none of the user's work.
    """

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
    def writer(self) -> RowWriter:
        return RowWriter(self.code, self.rows, self.line_end)

    @property
    def has_right_rows(self) -> bool:
        is_agreed = all(entry.verdict in ("right", "the user's") for entry in self.entries)
        return is_agreed and not self.missing

    def line_of(self, index: int) -> int:
        return self.code.line_of(self.code.tokens[index].start)

    def pattern_for(self, wanted: Wanted) -> Pattern:
        """The pattern for a new row: the first that the member can fill, avoiding Go's `iota`."""
        usable = [one for one in self.patterns if one.can_fill(wanted)]
        return next((one for one in usable if not one.is_iota), usable[0])

    def fingerprints(self) -> frozenset[str]:
        """The fingerprints to record for the next run.

        They stand for each row that agrees with the spec or once did, for each comment that came
        from the spec and, where a row's position gives its value, for the order of the rows.
        """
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
        """The comments above a row that came from the spec, and so are not the user's."""
        above = self.code.comments_above(entry.row.first - self.layout.leads(entry.row))
        own = self.comments(entry.wanted, entry.row) if entry.wanted and above else []
        return [
            comment
            for comment in above
            if comment.text in own or self._comment_fingerprint(entry, comment) in self.owned
        ]

    def comments(self, wanted: Wanted, near: Row | None) -> list[str]:
        """The member's note as lines of comment, in a form that is safe beside the row `near`."""
        if not wanted.note:
            return []
        return self.writer.comments(wanted.note, near is not None and self.layout.is_in_macro(near))

    def how_to_keep(self, entry: Entry) -> str:
        """The hint for a user whose row would be replaced or removed."""
        place = self.table.place.location.file_and_line
        if entry.wanted:
            change = self.table.how_to_leave_out(entry.name)
            return f"to keep this row, correct the spec, or {change} at {place}"
        enum = self.table.enum
        where = f"`members` of `{enum.full_name}`"
        if enum.location.source.in_catalog:
            where += ", with `extend: true`"
        return f"to keep this row, add its member to the {where}, or run `enumbridge adopt`"
