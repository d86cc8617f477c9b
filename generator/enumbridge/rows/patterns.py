"""A row's pattern as tokens: which are fixed, which are filled in, and which labels can repeat."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from enumbridge.rows.code import CLOSERS, Code
from enumbridge.rows.numbers import plain_number, written_like
from enumbridge.rows.tables import RowTemplate, Table, Wanted, bad_place, has_value
from enumbridge.tokens import BRACKETS, Syntax

CHAIN_KEYWORDS = (("else", "if"), ("elif",), ("elseif",), ("elsif",), ("if",))
NEXT_CASE = (":", "case")
# While a pattern is split into tokens, a rare letter stands for each placeholder. `KIND_$name` then
# stays one word.
_FIRST_STAND_IN = 0x20000
_STAND_IN = re.compile("([\U00020000-\U00020fff])")
_MARKUP = re.compile(r"[\\|<]")
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t"})


@dataclass(frozen=True, eq=False)
class Slot:
    """A token of the pattern that holds placeholders, such as `KIND_$name` or `"$to"`."""

    kind: Literal["word", "quoted", "number", "truth", "code"]
    parts: Sequence[str]
    """Fixed text and placeholders' names, alternating: `["KIND_", "name", ""]`."""
    shape: re.Pattern[str]
    """What a word or a quoted text must look like."""
    syntax: Syntax

    @cached_property
    def names(self) -> Sequence[str]:
        return self.parts[1::2]

    def expected(self, wanted: Wanted) -> list[str]:
        """The texts that are right here in the member's row, in the form in which the matcher reads
        them. Empty if the member cannot fill the slot."""
        texts = self._filled(wanted)
        if self.kind == "code":
            codes = (Code(text, self.syntax) for text in texts)
            return [code.expression(0, code.count) for code in codes]
        return list(map(plain_number, texts)) if self.kind == "number" else texts

    def written(self, wanted: Wanted, neighbour: str) -> str:
        """The text to write for the member. It copies the style of `neighbour`, which is another
        row's text in this slot: its quotes, `True` or `true`, hexadecimal or decimal."""
        text = self._filled(wanted)[0]
        if self.kind == "quoted":
            quote = neighbour[0]
            return quote + text[1:-1].replace(quote, f"\\{quote}") + quote
        if self.kind == "truth":
            is_capital = neighbour[0] in "TF" if neighbour.isascii() else self.syntax.is_indented
            return text.upper() if neighbour.isupper() else text.title() if is_capital else text
        return written_like(text, neighbour) if self.kind == "number" else text

    def _filled(self, wanted: Wanted) -> list[str]:
        """The slot's text for each spelling of its placeholders. New rows use the first."""
        texts = [self.parts[0]]
        for index in range(1, len(self.parts), 2):
            spellings: Sequence[str] = wanted.spellings.get(self.parts[index], ())
            if self.kind == "quoted":
                spellings = [one.translate(_ESCAPES) for one in spellings]
            elif self.syntax.is_prose:
                spellings = [_MARKUP.sub(r"\\\g<0>", " ".join(one.split())) for one in spellings]
            texts = [text + one + self.parts[index + 1] for text in texts for one in spellings]
        return texts


Piece = str | Slot


class Sharing(NamedTuple):
    """The pieces that repeat where labels share a row, and what can stand between two labels."""

    first: int
    after: int
    joiners: tuple[tuple[str, ...], ...] = ()


class Pattern:
    """One `row` of the spec, split into `head`, `label` and `tail`.

    In `case K_$from: return $to;` these are `case`, `K_$from` and `: return $to;`. Only the label
    repeats where members share a row. If they cannot share one, the label is the whole row.
    """

    def __init__(self, text: str, table: Table, syntax: Syntax) -> None:
        self.has_value = has_value(text, table.forms)
        self._names = list(table.forms)
        stand_ins = {name: chr(_FIRST_STAND_IN + n) for n, name in enumerate(self._names)}
        self.code = code = Code(RowTemplate(text.strip()).substitute(stand_ins), syntax)
        if _STAND_IN.search(text) or any(token.kind == "unclosed" for token in code.tokens):
            raise bad_place(table.place, "a text or a comment in this pattern is never closed")
        keys = code.keys[: code.count]
        self.keyword = next((one for one in CHAIN_KEYWORDS if code.has(0, one)), ())
        """The `if` or `elif` that starts the pattern, if any. It matches any of CHAIN_KEYWORDS."""
        self.separator, first, after = _separator(keys, len(self.keyword))
        self.indexes = [
            index
            for index in range(first, after)
            if keys[index] != "," or code.keys[index + 1] not in CLOSERS
        ]
        """For each piece, the index of its token in `code`."""
        self.pieces = [self._piece(index, table) for index in self.indexes]
        self.slots = [piece for piece in self.pieces if isinstance(piece, Slot)]
        self.key = _key_slots(self.slots, table)
        if not self.key:
            raise bad_place(table.place, "this pattern names its member only in a comment")
        start, end, joiners = self._sharing()
        self.joiners = {joiner[0]: joiner for joiner in joiners}
        """The tokens that can join two labels, such as `|` or `: case`, by their first token."""
        self.head, self.label = self.pieces[:start], self.pieces[start:end]
        self.tail = self.pieces[end:]
        self.has_arrow = any(code.has(index, ("=", ">")) for index in self.indexes)
        self.is_case_arm = keys[0] == "case" and ":" in keys[:-1] and keys[-1] != ":"
        self.is_iota = "iota" in keys
        """The pattern is for the first constant of a Go block, and no later row may use it."""

    def can_fill(self, wanted: Wanted) -> bool:
        return all(name in wanted.spellings for slot in self.slots for name in slot.names)

    def keys_of(self, wanted: Wanted) -> Iterator[tuple[str, ...]]:
        """The member's key, and then those of its aliases."""
        return zip(*(slot.expected(wanted) for slot in self.key), strict=False)

    def _piece(self, index: int, table: Table) -> Piece:
        key, syntax = self.code.keys[index], self.code.syntax
        parts = _STAND_IN.split(key)
        if len(parts) == 1:
            return key
        shape = re.compile(".*".join(map(re.escape, (parts[0], parts[-1]))), re.DOTALL)
        parts[1::2] = [self._names[ord(letter) - _FIRST_STAND_IN] for letter in parts[1::2]]
        if self.code.tokens[index].kind == "quoted":
            if not key.startswith('"') or key.startswith('""'):
                raise bad_place(table.place, "a placeholder cannot stand in a raw or long text")
            return Slot("quoted", parts, shape, syntax)
        kind = table.forms[parts[1]].kind if len(key) == 1 else "name"
        if kind == "name" or kind == "text":
            is_cell = syntax.is_prose and len(key) == 1
            return Slot("code" if is_cell else "word", parts, shape, syntax)
        return Slot(kind, parts, shape, syntax)

    def _sharing(self) -> Sharing:
        """Finds how labels can share a row of this shape: `A | B => x`, `case A: case B: x`,
        Swift's `case a, b`, or `if k == A || k == B`."""
        pieces, whole = self.pieces, Sharing(0, len(self.pieces))
        if len(self.key) > 1 or self.code.syntax.is_prose:
            return whole
        first, after = _qualified(pieces, pieces.index(self.key[0]))
        before, rest = pieces[:first], pieces[after:]
        words = (("|",), ("or",)) if self.separator == "," else (("|",), ("or",), (",",))
        if rest[:2] in (["=", ">"], ["-", ">"]) and before in ([], ["case"]):
            return Sharing(first, after, words)
        if before == ["case"] and rest[:1] == [":"]:
            return Sharing(first, after, (NEXT_CASE, *words)) if rest[1:] else whole
        if before == ["case"] and not self.separator and ":" not in rest:
            return Sharing(1, len(pieces), ((",",),))
        is_only_test = not {"&", "|", "and", "or", "!", "not"} & set(before)
        if self.keyword and is_only_test and before[-2:] == ["=", "="] and rest[:1] != ["&"]:
            start = 1 if before[0] == "(" and rest[:1] == [")"] else 0
            if start or rest[:1] in ([":"], ["{"]):
                return Sharing(start, after, (("|", "|"), ("or",)))
        return whole


def _separator(keys: list[str], first: int) -> tuple[str, int, int]:
    """The `,` or `|` that stands between rows, and the span of the row itself."""
    starts, ends = keys[:1] == ["|"], keys[-1:] == ["|"]
    if starts != ends:
        return "|", first + starts, len(keys) - ends
    return (",", first, len(keys) - 1) if keys[-1:] == [","] else ("", first, len(keys))


def _key_slots(slots: list[Slot], table: Table) -> list[Slot]:
    """The slots that identify a row's member: the first that holds a name or a text of it. If there
    are only others, such as a composite's numbers, they identify it together."""
    own = [(slot, table.forms[name]) for slot in slots for name in slot.names]
    own = [(slot, form) for slot, form in own if form.column is None]
    named = [slot for slot, form in own if form.kind in ("name", "text")]
    return named[:1] or list(dict.fromkeys(slot for slot, _ in own))


def _qualified(pieces: list[Piece], index: int) -> tuple[int, int]:
    """The span of the whole name around a key: `ns::Kind::$from`, `.$from` or `Kind::$from(_)`."""
    first, after = index, index + 1
    while first and (pieces[first - 1] == "." or pieces[max(first - 2, 0) : first] == [":", ":"]):
        first -= 1 if pieces[first - 1] == "." else 2
        scope = pieces[first - 1] if first else ""
        if isinstance(scope, str) and scope.isidentifier() and scope != "case":
            first -= 1
    opener = pieces[after] if after < len(pieces) else ""
    if opener in ("(", "{") and (closer := BRACKETS[opener]) in pieces[after:]:
        end = pieces.index(closer, after) + 1
        after = end if pieces[end : end + 2] == ["=", ">"] else after
    return first, after
