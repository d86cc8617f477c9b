"""Tables whose names have been given their meanings."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from enumbridge.meanings.vocabulary import UNKNOWN, Sense, fold, segments

_MOST_SIGNS_OF_A_BRIEF_ARM = 16


class Amount(NamedTuple):
    """A number, or a factor by which a count of elements is multiplied."""

    value: float
    is_literal: bool = False
    rounds_down: bool = False


class Term(NamedTuple):
    """One name, text or amount, as it is written."""

    form: Literal["name", "text", "amount"]
    text: str
    line: int
    column: int
    sense: Sense = UNKNOWN
    amount: Amount | None = None
    slot: str = ""
    """The code that leads up to it in its row. Terms with the same slot form a column."""

    @property
    def bare_name(self) -> str:
        """The name without quotes, scope, case or underscores: `Kind::Float_32` gives "float32"."""
        return _bare_name(self.text)

    @property
    def states_width(self) -> bool:
        return any(map(str.isdigit, self.text))

    @property
    def number(self) -> int | None:
        return int(self.amount.value) if self.amount and self.amount.is_literal else None


@lru_cache(1 << 14)
def _bare_name(text: str) -> str:
    return fold(segments(text.strip("\"'`"))[-1])


class Row(NamedTuple):
    keys: tuple[Term, ...]
    """The arm's labels. There are several if they share the arm, and none for a bare default."""
    results: tuple[Term, ...]
    """The terms of the arm that have a meaning or are amounts."""
    first_line: int
    last_line: int
    value: Term | None = None
    """The result, if the arm does no more than give one."""
    outline: str = ""
    """The arm's punctuation without its words. Arms that were copied from one another share it."""
    statements: int = 1
    is_default: bool = False
    comment: str = ""
    other_keys: tuple[Term, ...] = ()
    """Keys that the arm handles only in part, such as the `A` of `A if x =>`."""

    @property
    def is_brief(self) -> bool:
        return self.statements <= 3 and len(self.outline) <= _MOST_SIGNS_OF_A_BRIEF_ARM

    @property
    def admits_a_fault(self) -> bool:
        return "FIXME" in self.comment

    @property
    def is_shared(self) -> bool:
        """Whether the arm has labels for different things, and not just several names for one."""
        if all(key.form == "text" for key in self.keys):
            return len({key.sense.concepts for key in self.keys if key.sense.concepts}) > 1
        return len({key.sense.concepts or key.text for key in self.keys}) > 1

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.keys + self.results

    def is_like(self, other: Row) -> bool:
        """Whether it is written like another row. It must not have fewer results, or they would
        fall into other columns."""
        return self.outline == other.outline and len(self.results) >= len(other.results)


Shape = Literal["branches", "entries", "enum", "ordinals"]
"""How a table is written.

branches: a `switch` or a chain of `if`.
entries: a map, or other repeated rows.
enum: an enum whose members mostly have written values or arguments.
ordinals: any other enum.
"""


def title_of(name: str, function: str, *, is_branching: bool) -> str:
    """What a message calls a table. A `switch` goes by its function, and a map by its own name."""
    known_as = (function if is_branching else name) or name
    return f"`{known_as}`" if known_as else "a table"


class Table(NamedTuple):
    file: str
    language: str
    name: str
    """The name of the enum, or of the function or variable that holds the table, if any."""
    shape: Shape
    rows: tuple[Row, ...]
    first_line: int
    last_line: int
    """`first_line` and `last_line` span the whole enum, function or variable."""
    comment: str
    """The comment above that enum, function or variable."""
    function: str = ""
    """The name of the function that it is in, if any."""
    code: str = ""
    """The text of the table and of what is near it in its function."""
    is_kept_by_hand: bool = True
    """False in tests, and in code that was generated or taken from another project."""

    @property
    def is_enum(self) -> bool:
        return self.shape in ("enum", "ordinals")

    @property
    def title(self) -> str:
        return title_of(self.name, self.function, is_branching=self.shape == "branches")

    @property
    def keys(self) -> list[Term]:
        """Every key that it has an arm for, even a guarded one."""
        return [key for row in self.rows for key in row.keys + row.other_keys]

    def terms(self) -> Iterator[Term]:
        return (term for row in self.rows for term in row.terms)
