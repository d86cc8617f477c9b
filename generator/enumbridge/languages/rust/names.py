"""Identifiers, and how each module of the output spells a path."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from enumbridge.model.enums import Enum, Member
from enumbridge.model.records import Record
from enumbridge.model.rust_paths import root_of
from enumbridge.naming import camel

# Of every edition, since a module is compiled in its user's.
KEYWORDS = frozenset(
    """_ abstract as async await become box break const continue crate do dyn else enum extern false
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self
    Self static struct super trait true try type typeof unsafe unsized use virtual where while
    yield""".split()  # noqa: SIM905 (a list would take 53 lines)
)

PRELUDE = {
    "Default": "::core::default::Default",
    "Into": "::core::convert::Into",
    "Option": "::core::option::Option",
    "Result": "::core::result::Result",
}
"""The names of the prelude that a runtime's module uses, and that one of its types may hide."""


def identifier(name: str) -> str:
    if name[0].isdigit():
        return f"_{name}"
    return f"{name}_" if name in KEYWORDS else name


@cache
def _camel_identifier(name: str) -> str:
    return identifier(camel(name))


def variant(member: Member) -> str:
    exact = member.renames.get("rust")
    return identifier(exact) if exact else _camel_identifier(member.identifier)


def aliases(member: Member) -> dict[str, str]:
    """Identifier to the alias as the spec has it."""
    found = {_camel_identifier(alias): alias for alias in member.aliases}
    found.pop(variant(member), None)
    return found


class Scope(NamedTuple):
    """One module of the output. All are direct children of its root."""

    root: str = ""
    """What goes before a runtime's name."""
    runtime: str = ""
    local_names: frozenset[str] = frozenset()
    """Types and modules in scope, which hide a crate or a prelude type of their name."""

    def prelude(self, name: str) -> str:
        return PRELUDE[name] if name in self.local_names else name

    def item(self, runtime: str, name: str) -> str:
        if runtime == self.runtime:
            return identifier(name)
        return f"{self.root}{identifier(runtime)}::{identifier(name)}"

    def type_of(self, declared: Enum | Record) -> str:
        return self.item(declared.runtime, declared.name)

    def raw_type(self, enum: Enum) -> str:
        if enum.kind == "composite":
            return self.item(enum.runtime, f"{enum.name}Value")
        return "&'static str" if enum.kind == "string" else enum.repr.name

    def path(self, written: str) -> str:
        """A path from the spec, where `self` and `super` are seen from the output's root."""
        root = root_of(written)
        if root == "self":
            return f"super{written.removeprefix('self')}"
        if root == "super":
            return f"super::{written}"
        return f"::{written}" if root in self.local_names and written[0] != ":" else written
