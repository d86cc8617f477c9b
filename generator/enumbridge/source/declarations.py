"""The enums that one file declares, in any language, read without running or compiling it."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from enumbridge.source.files import SourceFile, Span

if TYPE_CHECKING:
    from enumbridge.model.enums import Repr

Form = Literal["enum", "constants", "union", "object"]
"""`constants` is a class of constants or Go's `const` block. The last two are TypeScript's."""

Numbering = Literal["written", "implicit", "ordinals", "none"]
"""
written: every member states its value, which may be a string.
implicit: some member's value follows from its place, as in C, Rust and Go's `iota`.
ordinals: the members have no values, but the language numbers them from 0, as Java does.
none: they have no numbers at all, as in a Rust enum that holds data.
"""


class Member(NamedTuple):
    name: str
    """Without quotes, `r#`, `@` or backticks."""
    span: Span
    """The name, arguments and `= value`, without attributes, comments or the separator."""
    value: int | str | None
    """None if it has none, or if the file alone does not make it sure."""
    value_text: str = ""
    """The expression that gives the value. Empty if the member's position gives it."""
    arguments: tuple[str, ...] = ()
    """The `1` and `4` of `FLOAT(1, 4)` in Java or Kotlin, or the types that a Rust or Swift case
    holds."""
    doc: str = ""
    """The comments just above it, or else the one that ends its line, without their marks."""
    condition: str = ""
    """The `#if` lines or `#[cfg]` that guard this member, without those around its enum."""


class Declaration(NamedTuple):
    file: str
    language: str
    """As `grammars.language_of` names it, but "objc" for an `NS_ENUM` in any file."""
    name: str
    """Empty for an enum or a `const` block with no name or type."""
    scope: tuple[str, ...]
    """The package, namespaces, modules and classes around it, as far as the file states them."""
    form: Form
    span: Span
    body: Span
    """What lies between its brackets. In Java and Kotlin it ends with the last constant. Where
    there are no brackets, it runs from the first member to the last."""
    members: tuple[Member, ...]
    """All members in order, with aliases and counters. Branches of an `#if` may repeat a name."""
    numbering: Numbering
    is_flags: bool = False
    """True if the source marks it as flags, as with `[Flags]`, `NS_OPTIONS` or `enum.Flag`."""
    repr: Repr | None = None
    """The integer type, if the source states one."""
    accessor: str = ""
    """The field or `method()` of a Java or Kotlin enum that the values are read from."""
    doc: str = ""
    gap: str = ""
    """Why it may have members that are not listed: a macro, an `#include` or a syntax error."""

    @property
    def full_name(self) -> str:
        separator = "::" if self.language in ("cpp", "objc", "rust") else "."
        return separator.join(filter(None, (*self.scope, self.name)))


def read_declarations(source: SourceFile) -> list[Declaration]:
    """The file's enums, in the order in which they are written. No other file is read."""
    # Objective-C declares its enums as C does.
    language = "cpp" if source.language == "objc" else source.language
    if not language:
        return []
    found = import_module(f"enumbridge.source.{language}.enums").declarations(source)
    listed = (each for each in found if each.members or each.gap)
    return sorted(listed, key=lambda declaration: declaration.span.start)
