"""Domains, enums and their members."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from enumbridge.diagnostics import NOWHERE, Location

Kind = Literal["int", "string", "flags", "composite"]
Value = int | str | tuple[int, ...]

UNDEFINED = "undefined"
"""The meaning that every domain has. It has no size."""
LABEL = "label"
"""The text that every member has, beside its enum's string forms."""


class Repr(NamedTuple):
    """An integer type."""

    signed: bool
    bits: int

    @staticmethod
    def named(name: str) -> Repr:
        return Repr(name[0] == "i", int(name[1:]))

    @property
    def name(self) -> str:
        return f"{'i' if self.signed else 'u'}{self.bits}"

    @property
    def minimum(self) -> int:
        return -(1 << self.bits - 1) if self.signed else 0

    @property
    def maximum(self) -> int:
        return (1 << self.bits - self.signed) - 1

    def holds(self, value: int) -> bool:
        return self.minimum <= value <= self.maximum

    def wrapped(self, value: int) -> int:
        """The value as a C cast to this type would give it: only its lowest bits are kept."""
        return (value - self.minimum) % (1 << self.bits) + self.minimum


class Size(NamedTuple):
    """`block` elements take `bits` bits."""

    bits: int
    block: int = 1
    padded: bool = False
    """Elements that fill only part of the last block take all of it."""

    @property
    def in_words(self) -> str:
        bits = "1 bit" if self.bits == 1 else f"{self.bits} bits"
        return bits if self.block == 1 else f"{bits} for {self.block} elements"

    def byte_size(self, elements: int) -> int | None:
        """The size of so many elements, rounded up to whole bytes. None if they fill only part of a
        block, unless blocks are `padded`."""
        blocks, rest = divmod(elements, self.block)
        if rest and not self.padded:
            return None
        return ((blocks + bool(rest)) * self.bits + 7) // 8


class Condition(NamedTuple):
    """A `when`. It names either a target system, or a build switch, which has both a `macro` and a
    cargo `feature`."""

    target: str = ""
    macro: str = ""
    feature: str = ""
    negated: bool = False
    at_least: int | None = None
    """The macro is a version number, and the switch is on from this one."""

    @property
    def switch(self) -> str:
        """The switch's name in the languages whose switches are only on or off, and so cannot
        compare a version number."""
        return self.macro if self.at_least is None else f"{self.macro}_{self.at_least}_OR_GREATER"

    @property
    def opposite(self) -> Condition:
        return self._replace(negated=not self.negated)

    def __str__(self) -> str:
        version = "" if self.at_least is None else f" >= {self.at_least}"
        return f"{'not ' if self.negated else ''}{self.target or self.macro}{version}"


class HostType(NamedTuple):
    """A language's own type for a meaning."""

    type: str
    needs: str = ""
    """The crate (also the name of its cargo feature), header or module that defines it."""
    version: str = ""


class Meaning(NamedTuple):
    name: str
    kind: str = ""
    size: Size | None = None
    exponent: int | None = None
    mantissa: int | None = None
    doc: str = ""
    host: Mapping[str, HostType] = {}
    """By language."""
    location: Location = NOWHERE

    def host_fits(self, stored: Size | None) -> bool:
        """Whether this meaning's host types can read elements that are stored in this size.

        A host type takes at least a byte, so a narrower meaning also fits when it is stored in one.
        """
        is_narrow = self.size is not None and self.size.byte_size(1) == 1
        return stored == self.size or (is_narrow and stored == Size(8))


class Native(NamedTuple):
    """Upstream's own type, in one language or in a `proto` or `fbs` file."""

    type: str
    style: str
    """The schema lists each language's styles. A composite or a record is a `struct` by default."""
    origin: str = ""
    """The header, crate, module, package or file that defines it; "" for the user's own code."""
    prefix: str = ""
    version: str = ""
    """The version requirement of `origin`."""
    scope: str = ""
    """The dotted name within the module that holds the members; "" is the module."""
    optional_imports: tuple[str, ...] = ()
    """Modules that add members when they are installed."""
    enum_fields: tuple[str, ...] = ()
    """The fields of a composite that have their enum's native type, not an integer."""
    location: Location = NOWHERE
    by_name: bool = False
    """The type is bound by its members' names alone, and its numbers need not be the spec's."""
    non_exhaustive: bool = False
    """The type forbids a match without a default arm."""
    value: str = ""
    """The field or `method()` that gives a constant's raw value."""
    is_tagged: bool = False
    """It has no typedef, so C must write `enum` or `struct` before it."""


class Upstream(NamedTuple):
    """Where an enum's values were read."""

    project: str
    file: str
    version: str


class Member(NamedTuple):
    name: str
    value: Value
    identifier: str
    """The name from which each language derives its identifier: `rename`, or else the name."""
    label: str
    meaning: str | None = None
    """A meaning's name. None for an unmapped member, a counter and a preset."""
    unmapped: str = ""
    preferred: bool = False
    """Conversions of this meaning give this member. It is also true if no other member of the enum
    has the meaning."""
    size: Size | None = None
    """The size of its meaning, unless the member has its own `stored_bits`."""
    aliases: tuple[str, ...] = ()
    strings: Mapping[str, str] = {}
    """Its text in each of the enum's `string_forms`."""
    renames: Mapping[str, str] = {}
    """By language: an identifier to use exactly as written."""
    symbols: Mapping[str, str] = {}
    """By native: upstream's name with its prefix. Missing where upstream has none."""
    when: Condition | None = None
    """In a build where this condition is false, the member keeps its name, value and text. But no
    conversion gives it, and the code does not mention its native symbol."""
    doc: str = ""
    location: Location = NOWHERE
    bit_order: Literal["lsb", "msb"] = "lsb"
    """The end of a byte that the first of several packed elements fills."""
    near: str = ""
    """A meaning that it comes close to but does not have. No conversion is derived from it."""

    def text(self, form: str) -> str:
        """Its label, or its text in a string form."""
        return self.label if form == LABEL else self.strings[form]

    def size_in(self, unit: int) -> int | None:
        """The size of one element in units of `unit` bits, or None if that is no whole number."""
        size = self.size
        return size.bits // unit if size and size.block == 1 and size.bits % unit == 0 else None

    def repacking(self, other: Member) -> str:
        """How `other` stores the same type differently; "" if it does not."""
        ours, theirs = self.size, other.size
        if ours is None or theirs is None:
            return ""
        if ours != theirs:
            return f"{ours.in_words} here, {theirs.in_words} there"
        if self.bit_order != other.bit_order and ours.bits % (8 * ours.block):
            return f"{self.bit_order} first here, {other.bit_order} first there"
        return ""

    @property
    def bits(self) -> int:
        """The value of a flag or a preset."""
        assert isinstance(self.value, int)
        return self.value

    @property
    def spellings(self) -> tuple[str, ...]:
        """The texts that the generated `parse` accepts for this member."""
        if self.label == self.name and not self.aliases:
            return (self.label,)
        return tuple(dict.fromkeys((self.label, self.name, *self.aliases)))

    def accepted(self, form: str) -> tuple[str, ...]:
        """The texts that parse as this member in one form. A string form has just one."""
        return self.spellings if form == LABEL else (self.strings[form],)

    def is_always_native(self, language: str) -> bool:
        """Whether upstream's type has it in every build."""
        return language in self.symbols and not self.when


class CompositeField(NamedTuple):
    name: str
    repr: Repr
    enum: Enum | None = None
    """The int enum that names this field's values."""


@dataclass(frozen=True, eq=False, repr=False)
class Enum:
    runtime: str
    name: str
    kind: Kind
    domain: str
    """A domain's name. An enum that is its own domain has its own `full_name` here."""
    members: tuple[Member, ...]
    """In the spec's order, never empty. For flags, the single bits, lowest first."""
    repr: Repr = Repr(True, 32)  # noqa: RUF009 (immutable)
    fields: tuple[CompositeField, ...] = ()
    counters: tuple[Member, ...] = ()
    """Upstream names that are not values. They are not generated."""
    presets: tuple[Member, ...] = ()
    """Flags: names for the empty set or for several bits."""
    excludes: tuple[tuple[Member, Member], ...] = ()
    """Flags: pairs that no set may hold together."""
    string_forms: tuple[str, ...] = ()
    natives: Mapping[str, Native] = field(default_factory=dict)
    upstream: Upstream | None = None
    doc: str = ""
    location: Location = NOWHERE

    def __repr__(self) -> str:
        return f"<Enum {self.full_name}>"

    @cached_property
    def full_name(self) -> str:
        return f"{self.runtime}.{self.name}"

    @property
    def named(self) -> tuple[Member, ...]:
        """Everything that becomes a constant: the members, and then the presets."""
        return self.members + self.presets

    @property
    def has_numbers(self) -> bool:
        """Whether its raw values are integers, and not texts or composites."""
        return self.kind in ("int", "flags")

    @cached_property
    def has_conditions(self) -> bool:
        """Whether some member has a `when`."""
        return any(member.when for member in self.members)

    @cached_property
    def by_meaning(self) -> Mapping[str, Member]:
        """For each meaning, the member that a conversion to this enum gives."""
        return {m.meaning: m for m in self.members if m.meaning and m.preferred}

    @cached_property
    def by_value(self) -> Mapping[Value, Member]:
        return {member.value: member for member in self.members}

    @cached_property
    def by_name(self) -> Mapping[str, Member]:
        """Members and presets, by name and by alias."""
        return {name: member for member in self.named for name in (member.name, *member.aliases)}

    @cached_property
    def largest_magnitude(self) -> int:
        """Only for an enum whose values are integers."""
        return max(abs(member.bits) for member in self.members)

    @property
    def known_bits(self) -> int:
        """For flags: all of their bits together."""
        return sum(flag.bits for flag in self.members)

    def empty_text(self, form: str) -> str:
        """For flags: the text that is printed for the empty set."""
        return next((preset.text(form) for preset in self.presets if not preset.value), "")

    @property
    def held(self) -> list[Enum]:
        """The enums that name a composite's fields."""
        return [field.enum for field in self.fields if field.enum]

    def is_partly_native(self, language: str) -> bool:
        """Whether upstream's type lacks some member, in some or all builds, so that `to_native` can
        refuse."""
        has_all = all(member.is_always_native(language) for member in self.members)
        return language in self.natives and not has_all

    def clashes(self, bits: int) -> list[tuple[Member, Member]]:
        """The pairs of `excludes` that this set of flags holds."""
        return [
            (one, other) for one, other in self.excludes if bits & one.bits and bits & other.bits
        ]

    def counterpart(self, member: Member) -> Member | None:
        """The derived conversion of another enum's member to this enum. None is a refusal."""
        return self.by_meaning.get(member.meaning or "")


@dataclass(frozen=True, eq=False, repr=False)
class Domain:
    name: str
    meanings: Mapping[str, Meaning]
    """Every declared meaning, in the spec's order, and `undefined`."""
    enums: tuple[Enum, ...]
    """Sorted by full name. Either all are flags or none is."""
    location: Location = NOWHERE

    @cached_property
    def used_meanings(self) -> tuple[Meaning, ...]:
        """The meanings that at least one enum has. Generated conversions go through these."""
        used = {meaning for enum in self.enums for meaning in enum.by_meaning}
        return tuple(meaning for meaning in self.meanings.values() if meaning.name in used)

    def host_type(self, enum: Enum, member: Member, language: str) -> HostType | None:
        """The member's host type, if it has one.

        Going back from a host type gives the preferred member of that meaning. So the type must fit
        how that member is stored, as well as how this one is.
        """
        if member.meaning is None:
            return None
        meaning = self.meanings[member.meaning]
        sizes = member.size, enum.by_meaning.get(member.meaning, member).size
        host = meaning.host.get(language)
        # Two meanings can share a type, as bytes and text share C++'s `std::string`. If the enum
        # has both, the member that is only `near` the other goes without.
        if member.near in enum.by_meaning and self.meanings[member.near].host.get(language) == host:
            return None
        return host if all(map(meaning.host_fits, sizes)) else None

    def hosted(self, enum: Enum, language: str) -> list[tuple[Member, HostType]]:
        return [(m, host) for m in enum.members if (host := self.host_type(enum, m, language))]

    @cached_property
    def has_sizes(self) -> bool:
        """Whether its enums get `byte_size`."""
        return any(meaning.size for meaning in self.meanings.values()) or any(
            member.size for enum in self.enums for member in enum.members
        )
