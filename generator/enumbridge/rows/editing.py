"""The steps that correct one version of a region. Each gives the splices for the next version."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from enumbridge.rows.code import Code
from enumbridge.rows.entries import Entry, Reader, fingerprint
from enumbridge.rows.layout import Layout, NewRow, Splice
from enumbridge.rows.matching import Label, Row
from enumbridge.rows.patterns import NEXT_CASE, Pattern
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


class Editor:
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
        self.entries = reader.entries(code)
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
    def is_right(self) -> bool:
        is_agreed = all(entry.verdict in ("right", "the user's") for entry in self.entries)
        return is_agreed and not self.missing and not any(self._miscounted())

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
                found.update(self._comment_fingerprint(entry, one) for one in self._notes(entry))
        if self.table.is_counted:
            found.add(self.order_fingerprint())
        return frozenset(found)

    def order_fingerprint(self) -> str:
        return fingerprint([" ".join(entry.label.key) for entry in self.entries])

    def _comment_fingerprint(self, entry: Entry, comment: Token) -> str:
        return fingerprint([*entry.label.key, *comment.text.split()])

    def _notes(self, entry: Entry) -> list[Token]:
        """The comments above a row that come from the spec."""
        above = self.code.comments_above(entry.row.first - self.layout.leads(entry.row))
        own = self._comments(entry.wanted, entry.row) if entry.wanted and above else []
        return [
            comment
            for comment in above
            if comment.text in own or self._comment_fingerprint(entry, comment) in self.owned
        ]

    def _comments(self, wanted: Wanted, near: Row | None) -> list[str]:
        if not wanted.note:
            return []
        return self.speller.comments(
            wanted.note, near is not None and self.layout.is_in_macro(near)
        )

    def _without_notes(self, entry: Entry) -> Iterator[Splice]:
        for comment in self._notes(entry):
            yield Splice(self.code.line_start(comment.start), self.code.next_line(comment.end))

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

    def _by_hand(self, entry: Entry, why: str) -> None:
        message = f"the row of `{entry.name}` no longer agrees with the spec, but {why}"
        self.faults.append(Fault(0, message, "change it by hand", entry.name))

    def _is_entered(self, row: Row) -> bool:
        """Whether a case of the user's falls into this row."""
        before = self.code.keys[max(row.first - 4, 0) : row.first]
        is_case = row.pattern.is_case_arm and not self.code.syntax.is_indented
        return is_case and (before[-1:] == [":"] or "fallthrough" in before)

    def correct(self) -> Iterator[Splice]:
        """Gives a wrong row its result, where no label of the row still needs the old one."""
        for row, entries in self.by_row.items():
            wrong = [entry for entry in entries if entry.verdict == "wrong"]
            keeps_result = any(entry.verdict in ("right", "the user's") for entry in entries)
            is_shared = keeps_result or len(entries) < len(row.labels)
            for entry in wrong:
                label, wanted = entry.label, entry.wanted
                assert wanted
                if not label.pattern.can_fill(wanted):
                    self._by_hand(entry, "the member has nothing for its pattern")
                    continue
                for slot, caught in label.caught.items():
                    is_own = label.first <= caught.first < label.after
                    if caught.text in slot.expected(wanted) or (is_shared and not is_own):
                        continue
                    if self._is_entered(row):
                        self._by_hand(entry, "another case falls into it")
                    old = self.code.span(caught.first, caught.after)
                    yield Splice(*self.code.bounds(*caught[1:]), slot.written(wanted, old))
                if len(row.labels) == 1 and self.layout.has_own_line(row):
                    yield from self._renoted(entry, wanted)
                is_shared = True

    def _renoted(self, entry: Entry, wanted: Wanted) -> Iterator[Splice]:
        code, row = self.code, entry.row
        yield from self._without_notes(entry)
        start, end = code.line_start(code.tokens[row.first].start), self.line_end
        if self.layout.is_in_macro(row):
            end = f" \\{end}"
        lines = self._comments(wanted, row)
        yield Splice(
            start, start, "".join(code.indentation(row.first) + one + end for one in lines)
        )

    def detach(self) -> Iterator[Splice]:
        """Takes out the labels that share a row with another result, and rows that must move."""
        moving = self.out_of_order()
        for entry in moving:
            row, notes = entry.row, self._notes(entry)
            start, end = self.code.bounds(row.first, row.after)
            beside = self.code.comments_in(start, self.code.line_end(end))
            if beside or self.code.comments_above(row.first) != notes:
                self._by_hand(entry, "to move it would part it from its comment")
        return self._without([*moving, *(e for e in self.entries if e.verdict == "wrong")])

    def remove(self) -> Iterator[Splice]:
        return self._without([entry for entry in self.entries if entry.verdict == "surplus"])

    def _without(self, entries: Sequence[Entry]) -> Iterator[Splice]:
        code, going = self.code, {entry.label for entry in entries}
        runs: list[list[Row]] = []
        for row in dict.fromkeys(entry.row for entry in entries):
            entry = self.by_row[row][0]
            if not going.issuperset(row.labels):
                yield from self.layout.without_labels(row, going)
                continue
            if self._is_entered(row):
                self._by_hand(entry, "another case falls into it")
            elif code.before_attributes(row.first) != row.first:
                self._by_hand(entry, "its attribute would pass to the next row")
            yield from self._without_notes(entry)
            if runs and runs[-1][-1].after + bool(row.pattern.separator) >= row.first:
                runs[-1].append(row)
            else:
                runs.append([row])
        for run in runs:
            yield from self._without_chain(run) if run[0].keyword else self.layout.without(run)

    def _without_chain(self, run: list[Row]) -> Iterator[Splice]:
        """When an `if` goes, the `else if` after it takes its place."""
        code, following = self.code, run[-1].after
        start = next((row for row in reversed(run) if row.keyword == ("if",)), None)
        is_continued = code.keys[following] in ("else", "elif", "elseif", "elsif")
        if not (start and is_continued):
            yield from self.layout.without(run)
        elif code.keys[following] == "else" and code.keys[following + 1] != "if":
            self._by_hand(self.by_row[start][0], "its `else` would be left alone")
        else:
            yield from self.layout.without(run)
            end = code.tokens[following + (code.keys[following] == "else")].end
            yield Splice(code.tokens[following].start, end, "if")

    def add(self) -> Iterator[Splice]:
        """Each new row follows that of the member before it."""
        if not self.missing:
            return
        if not self.rows:
            yield self._filled()
            return
        missing = {wanted.member.name for wanted in self.missing}
        shared = self._shared_rows()
        groups: dict[Label | None, list[Wanted]] = {}
        previous: Label | None = None
        for wanted in self.table.wanted:
            name = wanted.member.name
            if name not in missing:
                entry = self.by_member.get(name)
                if entry and (self.table.is_counted or not entry.row.is_conditional):
                    previous = entry.label
            elif not wanted.note and (row := shared.get(self._result(wanted))):
                yield self._joined(row, row.labels[-1], wanted)
            else:
                groups.setdefault(previous, []).append(wanted)
        yield from self._placed(groups)

    def _placed(self, groups: dict[Label | None, list[Wanted]]) -> Iterator[Splice]:
        row_of = {entry.label: entry.row for entry in self.entries}
        plain = [row for row in self.rows if not row.is_conditional] or self.rows[-1:]
        anchored: dict[Row, list[Wanted]] = {}
        for label, members in groups.items():
            row = row_of[label] if label else self.rows[0] if self.table.is_counted else plain[0]
            if label and not row.pattern.tail and len(row.labels) > 1:
                yield from (self._joined(row, label, wanted) for wanted in members)
            elif label is None and self._can_precede(row):
                yield from self.layout.before(row, self._new_rows(members, row))
            else:
                anchored.setdefault(row, []).extend(members)
        for row, members in anchored.items():
            is_under_if = self.code.is_under_if(row.first)
            place = self.layout.after_endif if is_under_if else self.layout.after
            yield from place(row, self._new_rows(members, row))

    def _can_precede(self, row: Row) -> bool:
        """What stands above the first arm might fall into a new one."""
        is_first = self.code.keys[row.first - 1] in ("{", "")
        return not row.keyword and (is_first or not row.pattern.is_case_arm)

    def _result(self, wanted: Wanted) -> tuple[Pattern, tuple[str, ...]]:
        pattern = self.pattern_for(wanted)
        rest = (slot for slot in pattern.slots if slot not in pattern.label)
        return pattern, tuple(slot.expected(wanted)[0] for slot in rest)

    def _shared_rows(self) -> dict[tuple[Pattern, tuple[str, ...]], Row]:
        """Where the user has grouped the members with one result, a new member joins them."""
        shared = {}
        for row, entries in self.by_row.items():
            is_plain = not row.is_conditional and not self._notes(entries[0])
            if len(row.labels) > 1 and row.pattern.tail and is_plain:
                for entry in entries:
                    if entry.wanted and entry.verdict == "right" and entry.wanted.state == "row":
                        shared[self._result(entry.wanted)] = row
        return shared

    def _joined(self, row: Row, label: Label, wanted: Wanted) -> Splice:
        code = self.code
        text = self.speller.label(wanted, self.pattern_for(wanted), label)
        first, after = row.labels[-2].after, row.labels[-1].first
        joiner = self.speller.between(first, after)
        start, end = code.bounds(label.first, label.after)
        if code.has(first, NEXT_CASE):
            # The last label's line may hold the result too, and that line then stays as it is.
            return Splice(start, start, text + joiner)
        return Splice(end, end, joiner + text)

    def _new_rows(self, members: Sequence[Wanted], near: Row | None) -> list[NewRow]:
        indent = self.code.indentation(near.first) if near else self.indentation
        rows: list[NewRow] = []
        for wanted in members:
            pattern = self.pattern_for(wanted)
            text = self.speller.row(wanted, pattern, near, indent)
            if keyword := self._keyword(pattern, near, is_first=not near and not rows):
                text = f"{keyword} {text}"
            rows.append(NewRow(text, self._comments(wanted, near)))
        return rows

    def _keyword(self, pattern: Pattern, near: Row | None, is_first: bool) -> str:
        """An `if` put before an `else` would take that `else` for itself."""
        if is_first and pattern.keyword:
            return "if"
        if not (near and pattern.keyword):
            return " ".join(pattern.keyword)
        if near.keyword != ("if",):
            return " ".join(near.keyword)
        following = self.code.keys[near.after]
        if following == "else":
            return "elif" if self.code.syntax.is_indented else "else if"
        return following if following in ("elif", "elseif", "elsif") else "if"

    def _filled(self) -> Splice:
        """The rows of a region that has none."""
        separator, lines = self.patterns[0].separator, []
        for number, row in enumerate(self._new_rows(self.missing, None), 1):
            is_open = separator == "|" and number < len(self.missing)
            lines += [*row.comments, row.text + (" |" if is_open else separator.strip("|"))]
        end = len(self.code.text)
        return Splice(end, end, "".join(self.indentation + line + self.line_end for line in lines))

    def out_of_order(self) -> list[Entry]:
        """Where no pattern has a value, the fewest rows that must move for all to be in order."""
        if not self.table.is_counted or any(one.has_value for one in self.patterns):
            return []
        entries = [entry for entry in self.entries if entry.verdict == "right"]
        values = [entry.wanted.member.bits for entry in entries if entry.wanted]
        staying = _longest_rise(values)
        return [entry for index, entry in enumerate(entries) if index not in staying]

    def _miscounted(self) -> Iterator[tuple[Entry, int]]:
        """The rows without a value whose place gives them the wrong one, and that value."""
        if not self.table.is_counted:
            return
        value = -1
        for entry, skipped in zip(self.entries, self._skipped(), strict=True):
            value = value + 1 if skipped is None else skipped + 1
            pattern = entry.label.pattern
            if entry.wanted and entry.verdict == "right":
                is_misplaced = pattern.is_iota != (entry is self.entries[0] and self._has_iota)
                if is_misplaced or (not pattern.has_value and value != entry.wanted.member.bits):
                    yield entry, value
                value = entry.wanted.member.bits
            elif entry.wanted and pattern.has_value:
                value = entry.wanted.member.bits

    @property
    def _has_iota(self) -> bool:
        return any(pattern.is_iota for pattern in self.patterns)

    def _skipped(self) -> Iterator[int | None]:
        """For each row, the value of a member just above it that the user declares by hand."""
        by_hand = {
            key[0]: wanted.member.bits
            for wanted in self.table.wanted
            if wanted.state == "left out" and wanted.member.name not in self.by_member
            for key in self.patterns[0].keys_of(wanted)
        }
        code, after = self.code, 0
        for entry in self.entries:
            between = range(after, entry.row.first) if by_hand else ()
            own = (i for i in between if code.holder[i] == code.holder[entry.row.first])
            values = [by_hand[code.keys[i]] for i in own if code.keys[i] in by_hand]
            yield values[-1] if values else None
            after = entry.row.after

    def number(self) -> Iterator[Splice]:
        """Writes the value of a row that would otherwise count to another."""
        for entry, value in self._miscounted():
            wanted, label = entry.wanted, entry.label
            assert wanted
            needs_iota = entry is self.entries[0] and self._has_iota
            fitting = (
                pattern
                for pattern in self.patterns
                if pattern.is_iota == needs_iota
                and (pattern.has_value or value == wanted.member.bits)
            )
            pattern = next(fitting, None)
            start, end = self.code.bounds(label.first, label.after)
            if pattern is None or self.code.comments_in(start, end):
                message = f"`{entry.name}` counts as {value} here, and not as {wanted.member.bits}"
                hint = (
                    "add a pattern with `$value` or, if the numbers do not matter, `by_name: true`"
                )
                self.faults.append(Fault(0, message, hint, entry.name))
            else:
                yield Splice(start, end, self.speller.label(wanted, pattern, label))


def _longest_rise(values: Sequence[int]) -> set[int]:
    """The indexes of a longest run of rising values, which need not be neighbours."""
    ends: list[int] = []
    before = []
    for index, value in enumerate(values):
        length = bisect_left(ends, value, key=values.__getitem__)
        before.append(ends[length - 1] if length else -1)
        ends[length : length + 1] = [index]
    rise, index = set(), ends[-1] if ends else -1
    while index >= 0:
        rise.add(index)
        index = before[index]
    return rise
