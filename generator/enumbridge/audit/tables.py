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
    """What surrounds it in its row. Terms of one table with the same slot form a column."""

    @property
    def bare_name(self) -> str:
        """Without its quotes and its path, and folded."""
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
    """Several where labels share an arm, and none in an arm that is only the default."""
    results: tuple[Term, ...]
    """The terms of the arm that have a meaning or are amounts."""
    first_line: int
    last_line: int
    value: Term | None = None
    """The result, if the arm does no more than give one."""
    outline: str = ""
    """The signs of the arm, without its words. Arms that were copied from one another share it."""
    statements: int = 1
    is_default: bool = False
    comment: str = ""
    other_keys: tuple[Term, ...] = ()
    """Those that the arm handles in its own way, such as under a guard."""

    @property
    def is_brief(self) -> bool:
        return self.statements <= 3 and len(self.outline) <= _MOST_SIGNS_OF_A_BRIEF_ARM

    @property
    def admits_a_fault(self) -> bool:
        return "FIXME" in self.comment

    @property
    def is_shared(self) -> bool:
        """By labels that are not just names for one thing."""
        if all(key.form == "text" for key in self.keys):
            return len({key.sense.concepts for key in self.keys if key.sense.concepts}) > 1
        return len({key.sense.concepts or key.text for key in self.keys}) > 1

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.keys + self.results

    def is_like(self, other: Row) -> bool:
        """With fewer results, a row's would stand in other columns."""
        return self.outline == other.outline and len(self.results) >= len(other.results)


Shape = Literal["branches", "entries", "enum", "ordinals"]
"""A `switch` or `if` chain; a map or other repeated rows; an enum with written values; without."""


def title_of(name: str, function: str, *, is_branching: bool) -> str:
    """What a message calls a table. A `switch` goes by its function, and a map by its own name."""
    known_as = (function if is_branching else name) or name
    return f"`{known_as}`" if known_as else "a table"


class Table(NamedTuple):
    file: str
    language: str
    name: str
    """Of the enum, or of the function or variable that holds it. It may be empty."""
    shape: Shape
    rows: tuple[Row, ...]
    first_line: int
    last_line: int
    """These two span the whole of what `name` names."""
    comment: str
    """The one above all that."""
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
        """All that it has an arm for."""
        return [key for row in self.rows for key in row.keys + row.other_keys]

    def terms(self) -> Iterator[Term]:
        return (term for row in self.rows for term in row.terms)
