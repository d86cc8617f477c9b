"""Finds the member that each label names, and whether its row agrees with the spec."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from enumbridge.rows.code import Code
from enumbridge.rows.matching import Label, Row, find_rows
from enumbridge.rows.patterns import Pattern
from enumbridge.rows.tables import Table, Wanted, bad_place

_FINGERPRINT_DIGITS = 6
_CATCH_ALLS = ("_", "else", "default")


class Entry(NamedTuple):
    """One label of a row, compared with the spec."""

    row: Row
    label: Label
    wanted: Wanted | None
    """None if the label names no member."""
    verdict: Literal["right", "wrong", "surplus", "the user's"]
    """A `wrong` row is corrected, a `surplus` one is removed, and `the user's` is left alone."""

    @property
    def name(self) -> str:
        return self.wanted.member.name if self.wanted else " ".join(self.label.key)

    @property
    def fingerprint(self) -> str:
        """A hash of what fills the slots, with the key first: `A => B` differs from `B => A`."""
        caught, pattern = self.label.caught, self.label.pattern
        results = sorted(caught[slot].text for slot in pattern.slots if slot not in pattern.key)
        return fingerprint([*self.label.key, *results])


def fingerprint(words: Sequence[str]) -> str:
    digest = sha256("\0".join(words).encode(errors="surrogateescape"))
    return digest.hexdigest()[:_FINGERPRINT_DIGITS]


class Reader:
    def __init__(self, table: Table, patterns: Sequence[Pattern]) -> None:
        self.table = table
        self.patterns = patterns
        self.counts = table.counts
        self.members = {pattern: self._by_key(pattern) for pattern in patterns}

    def _by_key(self, pattern: Pattern) -> dict[tuple[str, ...], Wanted]:
        members: dict[tuple[str, ...], Wanted] = {}
        for wanted in sorted(self.table.wanted, key=lambda wanted: wanted.state != "row"):
            for key in pattern.keys_of(wanted):
                first = members.setdefault(key, wanted)
                if first is not wanted and wanted.state == "row":
                    names = f"`{first.member.name}` and `{wanted.member.name}`"
                    message = f"the rows of {names} would both have the key `{' '.join(key)}`"
                    raise bad_place(self.table.place, message, "list one under `without`")
        return members

    def _wanted(self, label: Label) -> Wanted | None:
        return self.members[label.pattern].get(label.key)

    def is_member(self, label: Label) -> bool:
        return label.key in self.members[label.pattern]

    def is_right(self, label: Label) -> bool:
        wanted, pattern = self._wanted(label), label.pattern
        results = (slot for slot in pattern.slots if slot not in pattern.key)
        return wanted is not None and all(
            label.caught[slot].text in slot.expected(wanted) for slot in results
        )

    def entries(self, code: Code, owned: Collection[str]) -> list[Entry]:
        rows = find_rows(code, self.patterns, self)
        known = [row for row in rows if any(map(self.is_member, row.labels))]
        guarded = _guarded(code, rows, known)
        for row in guarded:
            row.is_conditional = True
        # An indented match that names no member is ordinary code, such as `unit = 8` in a method of
        # a Python enum.
        others = guarded.difference(known)
        rows = [row for row in rows if row not in others]
        entries = [
            self._entry(row, label, owned)
            for row in rows
            for label in row.labels
            if not self._is_catch_all(label, row is rows[-1])
        ]
        if known:
            return entries
        # No match names a member, so these may not be rows at all: `derive(Debug, Clone)` fits
        # `$name,`. Trust only those in the same brackets as a row that an earlier run recorded.
        holders = {code.holder[entry.row.first] for entry in entries if entry.fingerprint in owned}
        return [entry for entry in entries if code.holder[entry.row.first] in holders]

    def _is_catch_all(self, label: Label, is_last: bool) -> bool:
        """`_ => 0` and `other => fail(other)` fit the pattern `$from => $to`, but are no rows."""
        key = label.key[0]
        if self._wanted(label) or label.pattern.pieces[0] not in label.pattern.key:
            return False
        if key in _CATCH_ALLS:
            return True
        members = self.members[label.pattern]
        is_binding = is_last and label.pattern.has_arrow and key[0].islower()
        return is_binding and not any(other[0][0].islower() for other in members)

    def _entry(self, row: Row, label: Label, owned: Collection[str]) -> Entry:
        wanted = self._wanted(label)
        if wanted is None:
            return Entry(row, label, None, "surplus")
        # A table may name a member by an alias. In a declaration, an alias's row is the user's.
        is_alias = wanted.member.aliases and label.key != next(label.pattern.keys_of(wanted))
        if wanted.member.name in self.counts and label.pattern.has_value and not is_alias:
            return self._count(Entry(row, label, wanted, "right"), owned)
        if wanted.state in ("left out", "undecided") or (is_alias and not self.table.mapping):
            return Entry(row, label, wanted, "the user's")
        if self.is_right(label):
            # A member that is left to the default may still have a row that gives the same result.
            # In a plain list of members, though, a row would wrongly include it.
            is_harmless = any(form.column is not None for form in self.table.forms.values())
            if wanted.state == "row" or is_harmless:
                return Entry(row, label, wanted, "right")
        return Entry(row, label, wanted, "wrong" if wanted.state == "row" else "surplus")

    def _count(self, entry: Entry, owned: Collection[str]) -> Entry:
        """`COUNT = 3` follows the spec once it has agreed with it. Any other number is the user's,
        since a copy with fewer members has its own count."""
        if self.is_right(entry.label):
            return entry
        return entry._replace(verdict="wrong" if entry.fingerprint in owned else "the user's")


def _guarded(code: Code, rows: list[Row], known: list[Row]) -> set[Row]:
    """The rows that are indented under an `if` without braces, as every `if` in Python is."""
    if code.syntax.is_indented:
        statements = [row for row in rows if code.holder[row.first] < 0]
    else:
        statements = [
            row
            for row in rows
            if code.keys[row.first - 1] in (")", "else") and code.keys[row.after - 1] == ";"
        ]
    if not (statements and known):
        return set()
    least = min(len(code.indentation(row.first)) for row in known)
    return {row for row in statements if len(code.indentation(row.first)) != least}
