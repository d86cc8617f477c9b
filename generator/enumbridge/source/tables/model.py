"""A table as it is written, in a form that is the same for every language."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.source.files import Span

Form = Literal["name", "text", "number", "sign"]
Shape = Literal["switch", "ifs", "entries", "assignments", "definitions"]
"""How a table is written.

switch: a `switch`, `match` or `when`.
ifs: a chain of `if`.
entries: the pairs of a map, or rows of tuples, calls or macros.
assignments: a run of `NAME = value`.
definitions: specialisations of a template, or implementations of a trait.
"""


class Token(NamedTuple):
    form: Form
    text: str
    """A name has its whole path, as in `ns::Kind::kFloat`. A text has its quotes."""
    start: int
    end: int


class Piece(NamedTuple):
    """A stretch of code."""

    text: str
    """As it is written, from its first token to its last."""
    span: Span
    tokens: tuple[Token, ...]
    """Without comments."""


class Arm(NamedTuple):
    span: Span
    """From its first label to the end of its result. An entry's `,` is outside; a `;` is inside."""
    keys: tuple[Piece, ...]
    """One for each label or alternative, such as `Kind::A`, `"a"` or `Some(A)`. A default may have
    none. So has an `if` that does not simply compare the subject with keys."""
    result: Piece | None
    """All that follows the keys: `return 4;`, `{ x = 1; break; }`, `Some(4)`, or the rest of an
    entry. None if there is nothing."""
    is_default: bool = False
    guard: Piece | None = None
    """The `x` of `A if x =>`, or the test of an `if` that has no keys."""
    condition: str = ""
    """The `#if` lines or `#[cfg]` that guard this arm, without those around its table."""
    comment: str = ""
    """The comments on its lines and on lines of their own just above, with their `//` or `#`."""
    tokens: tuple[Token, ...] = ()
    """All tokens of an entry, even the `X(` of `X(A, 4)`. Empty in a `switch` or `if`."""
    is_outside: bool = False
    """True for a `return` after the `switch` or the last `if`, which serves as the default."""


class Parameter(NamedTuple):
    name: str
    type: str


class Holder(NamedTuple):
    """The function or variable that a table is in. Types are as written, or empty."""

    name: str
    span: Span
    parameters: tuple[Parameter, ...] = ()
    type: str = ""
    """What a function returns, or the type of a variable."""
    owner: str = ""
    """The class, enum or `impl` that it is a member of."""
    comment: str = ""
    """The comment above the definition."""


class Table(NamedTuple):
    file: str
    language: str
    shape: Shape
    span: Span
    """The whole `switch` or `if` chain. For other shapes, from the first arm to the last."""
    arms: tuple[Arm, ...]
    """All arms in order, with the default."""
    subject: str = ""
    """What a `switch` or an `if` chain tests: the `kind` of `switch (kind)`."""
    holder: Holder | None = None
    """The nearest definition around it that has a name."""
    function: Holder | None = None
    """The nearest function around it, which may be the same as `holder`."""
    is_in_macro: bool = False
    """True if it is in the body of a `#define` or of a Rust macro."""

    @property
    def name(self) -> str:
        return self.holder.name if self.holder else ""

    @property
    def default(self) -> Arm | None:
        return next((arm for arm in self.arms if arm.is_default), None)
