"""Brings the rows between two marks into line with the spec, and touches nothing else."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from enumbridge.diagnostics import EnumbridgeError
from enumbridge.rows.adding import add
from enumbridge.rows.code import Code
from enumbridge.rows.correcting import correct, detach, remove
from enumbridge.rows.counting import miscounted, number, out_of_order
from enumbridge.rows.entries import Entry, Reader
from enumbridge.rows.faults import faults_in
from enumbridge.rows.layout import spliced
from enumbridge.rows.patterns import Pattern
from enumbridge.rows.region import Fault, ParsedRegion
from enumbridge.rows.tables import Table, bad_place
from enumbridge.tokens import Syntax


class Edit(NamedTuple):
    """A change to one row, as it is reported to the user."""

    action: Literal["added", "replaced", "removed", "moved"]
    name: str
    """The member's name or, if the row names no member, its key."""
    line: int
    """Counted from 0 within the region: in the new text for an added row, otherwise in the old."""
    old: str
    new: str
    is_allowed: bool = True
    """False if no run has seen the old row agree with the spec. It may then be the user's work, so
    the edit needs `--force`."""
    hint: str = ""


class Seen(NamedTuple):
    """One label as it was found in the file, before any edit."""

    member: str | None
    verdict: Literal["right", "wrong", "surplus", "the user's"]
    line: int
    caught: Mapping[str, str]
    """What fills each placeholder. A number is in decimal, and a string has no quotes."""


class Kept(NamedTuple):
    text: str
    """The region's new text. If there are faults, it is the old text."""
    old: ParsedRegion
    faults: Sequence[Fault]
    edits: Sequence[Edit] = ()
    fingerprints: frozenset[str] = frozenset()
    """What to pass as `owned` next time."""

    @property
    def seen(self) -> list[Seen]:
        return [_seen(self.old, entry) for entry in self.old.entries]

    @property
    def undecided(self) -> list[tuple[str, int]]:
        """The member and the old line of each row that stays because the spec has no say on it."""
        return [
            (entry.name, self.old.line_of(entry.label.first))
            for entry in self.old.entries
            if entry.wanted and entry.wanted.state == "undecided"
        ]


def keep(
    table: Table,
    text: str,
    syntax: Syntax,
    owned: Collection[str] = (),
    indentation: str = "",
    line_end: str = "\n",
) -> Kept:
    """Returns the region's text with its rows corrected, and the edits that this took.

    `owned` holds the fingerprints from the last run, and `indentation` is that of the opening mark.
    A fault in the user's text is returned, and one in the spec raises EnumbridgeError.
    """
    reader = Reader(table, [Pattern(one, table, syntax) for one in table.place.patterns])
    code = Code(text, syntax)
    old = region = ParsedRegion(table, reader, code, owned, indentation, line_end)
    if faults := faults_in(old):
        return Kept(text, old, faults)
    if _is_right(old):
        return Kept(text, old, (), [], old.fingerprints())
    old_keys = {entry.label.key for entry in old.entries}
    # The text is parsed again after each step. New rows are copied from old ones, so `add` comes
    # before `remove`.
    for step in (correct, detach, add, remove, number):
        splices = list(step(region))
        if region.faults:
            return Kept(text, old, [_in_old_text(fault, old) for fault in region.faults])
        if splices:
            code = Code(spliced(code.text, splices), syntax)
            region = ParsedRegion(table, reader, code, owned, indentation, line_end)
            # If an edit has made other text look like a wrong row, stop before a later step changes
            # that text.
            if _disagreeing(region) - old_keys:
                raise _unwritable(region)
    if not _is_right(region) or faults_in(region):
        raise _unwritable(region)
    return Kept(code.text, old, (), list(_edits(old, region)), region.fingerprints())


def _is_right(region: ParsedRegion) -> bool:
    return region.has_right_rows and not any(miscounted(region))


def _disagreeing(region: ParsedRegion) -> set[tuple[str, ...]]:
    return {entry.label.key for entry in region.entries if entry.verdict in ("wrong", "surplus")}


def _seen(region: ParsedRegion, entry: Entry) -> Seen:
    code, caught = region.code, {}
    for slot, found in entry.label.caught.items():
        text = code.span(found.first, found.after) if slot.kind == "code" else found.text
        if len(slot.names) == 1:
            caught[slot.names[0]] = text.removeprefix(slot.parts[0]).removesuffix(slot.parts[2])
    name = entry.wanted.member.name if entry.wanted else None
    return Seen(name, entry.verdict, region.line_of(entry.label.first), caught)


def _in_old_text(fault: Fault, old: ParsedRegion) -> Fault:
    """Points the fault at its member's line in the user's file. Earlier steps may have moved it."""
    lines = (old.line_of(entry.label.first) for entry in old.entries if entry.name == fault.name)
    return fault._replace(line=next(lines, 0))


def _unwritable(region: ParsedRegion) -> EnumbridgeError:
    """The error for a new row that does not read back as itself. That happens when text from the
    spec breaks out of its slot, as a label with a space does outside quotes."""
    names = [wanted.member.name for wanted in region.missing]
    names += [entry.name for entry in region.entries if entry.verdict in ("wrong", "surplus")]
    subject = f"the row of `{names[0]}`" if names else "these rows"
    message = f"{subject} cannot be written with this pattern"
    hint = "outside quotes, a name or a label must be one word, and a symbol one whole expression"
    return bad_place(region.table.place, message, hint)


def _edits(old: ParsedRegion, new: ParsedRegion) -> Iterator[Edit]:
    def row_text(region: ParsedRegion, entry: Entry | None) -> str:
        if entry is None:
            return ""
        part = entry.row if len(entry.row.labels) == 1 else entry.label
        text = region.code.span(part.first, part.after)
        if part is entry.label and entry.label.pattern.tail:
            text += region.code.text[slice(*_tail(region.code, entry))]
        return " ".join(text.split())

    standing = {entry.fingerprint for entry in new.entries}
    moved, owned = {entry.label for entry in out_of_order(old)}, old.owned
    may_move = bool(moved) and old.order_fingerprint() in owned
    for entry in old.entries:
        now = new.by_member.get(entry.name) if entry.wanted else None
        line, texts = old.line_of(entry.label.first), (row_text(old, entry), row_text(new, now))
        if entry.label in moved:
            yield Edit("moved", entry.name, line, *texts, may_move)
        elif entry.verdict == "surplus":
            hint = old.how_to_keep(entry)
            yield Edit("removed", entry.name, line, texts[0], "", entry.fingerprint in owned, hint)
        elif entry.verdict == "wrong" or entry.fingerprint not in standing:
            hint = old.how_to_keep(entry)
            yield Edit("replaced", entry.name, line, *texts, entry.fingerprint in owned, hint)
    for wanted in old.missing:
        entry = new.by_member[wanted.member.name]
        yield Edit("added", entry.name, new.line_of(entry.label.first), "", row_text(new, entry))


def _tail(code: Code, entry: Entry) -> tuple[int, int]:
    """The offsets of the text after the row's last label, which all its labels share."""
    return code.tokens[entry.row.labels[-1].after - 1].end, code.tokens[entry.row.after - 1].end
