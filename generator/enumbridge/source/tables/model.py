"""A table as it is written, in a form that is the same for every language."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.source.files import Span

Form = Literal["name", "text", "number", "sign"]
Shape = Literal["switch", "ifs", "entries", "assignments", "definitions"]
"""A `switch`, `match` or `when`. A chain of `if`. The pairs of a map, or rows of tuples, calls or
macros. A run of `NAME = value`. Specialisations of a template, or implementations of a trait."""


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
    """One for each label or alternative: `Kind::A`, `"a"`, `Some(A)`. A default may have none, and
    so has an `if` that tests anything other than what its subject is."""
    result: Piece | None
    """All that follows the keys: `return 4;`, `{ x = 1; break; }`, `Some(4)`, or the rest of an
    entry. None if there is nothing."""
    is_default: bool = False
    guard: Piece | None = None
    """The `x` of `A if x =>`, or the test of an `if` that has no keys."""
    condition: str = ""
    """The `#if` lines or `#[cfg]` under which only this arm is built, and not its whole table."""
    comment: str = ""
    """Those on its lines and on lines of their own just above, with their marks."""
    tokens: tuple[Token, ...] = ()
    """Of a whole entry, with what stands before its key: the `X(` of `X(A, 4)`."""
    is_outside: bool = False
    """It is the `return` after a `switch` or the last `if`, which serves as the default."""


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
    """The one above it."""


class Table(NamedTuple):
    file: str
    language: str
    shape: Shape
    span: Span
    """A whole `switch` or chain. Of entries, from the first to the last."""
    arms: tuple[Arm, ...]
    """Every one, in order, with the default."""
    subject: str = ""
    """What a `switch` or a chain looks at."""
    holder: Holder | None = None
    """The nearest definition around it that has a name."""
    function: Holder | None = None
    """The nearest that is a function. It may be the same one."""
    is_in_macro: bool = False
    """Its lines are the body of a `#define` or of a Rust macro."""

    @property
    def name(self) -> str:
        return self.holder.name if self.holder else ""

    @property
    def default(self) -> Arm | None:
        return next((arm for arm in self.arms if arm.is_default), None)
