"""An enum as C declares it, and what its functions need."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from enumbridge.languages.c.functions import FunctionView
from enumbridge.languages.c.names import Names
from enumbridge.languages.c.spelling import SCALARS, Spelling
from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.types import NATIVE
from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.naming import upper_snake
from enumbridge.plan.conditions import When
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import Value, raw_value, type_of

_INT = Repr(True, 32)


class MemberView(NamedTuple):
    member: Member
    name: str
    number: str
    raw: Value
    when: When
    meaning: str
    """The enumerator of its meaning, such as `SDK_DTYPE_MEANS_INT8`; "" for none."""
    aliases: list[str]


class Assertion(NamedTuple):
    name: str
    actual: str
    expected: str
    when: When


class EnumView:
    def __init__(self, enum: Enum, plan: Plan, names: Names) -> None:
        self.enum, self.plan, self.names = enum, plan, names
        self.type = names.type(enum)
        self.is_flags = enum.kind == "flags"
        self.raw_type = Spelling(names).type(type_of(enum, "raw"))
        # `from_value` takes the widest integer, so that it refuses a large number. A narrow
        # parameter would cut it down to a member's value.
        self.any_integer = SCALARS["u64" if enum.repr.name == "u64" else "i64"]
        self.members = [self._member(member, place) for place, member in enumerate(enum.members)]
        self.presets = [self._member(preset, 0) for preset in enum.presets]
        self.forms = plan.forms(enum)

    @property
    def is_enumerated(self) -> bool:
        """Whether its members are enumerators, and not macros. In C an enumerator must fit an
        `int`, and in C++ two of them joined with `|` would no longer have the enum's type."""
        numbers = (member.bits for member in self.enum.members if self.enum.has_numbers)
        return not self.is_flags and all(map(_INT.holds, numbers))

    @property
    def has_width_of_int(self) -> bool:
        """C99 cannot give an enum type another width."""
        return not self.enum.has_numbers or self.enum.repr.bits == _INT.bits

    def _member(self, member: Member, place: int) -> MemberView:
        enum, names, output = self.enum, self.names, self.plan.output
        number = literals.integer(member.bits) if self.enum.has_numbers else str(place)
        aliases = alias_identifiers(member, self.plan.profile).values()
        return MemberView(
            member,
            names.member(enum, member),
            hex(member.bits) if self.is_flags else number,
            raw_value(type_of(enum, "raw"), member.value, output),
            self.plan.availability(member) or (),
            names.meaning(enum.domain, member.meaning) if member.meaning else "",
            [names.member(enum, member, alias) for alias in aliases],
        )

    @property
    def arrivals(self) -> list[MemberView]:
        return [view for view in self.members if view.meaning and view.member.preferred]

    def values(self) -> list[tuple[object, str]]:
        return [(view.member.value, view.name) for view in self.members]

    def texts(self, form: str) -> list[str]:
        return [member.text(form) for member in self.enum.members]

    def spellings(self, form: str) -> list[tuple[str, str]]:
        """Each text that is parsed, and the constant that it gives."""
        accepted = self.plan.accepted(self.enum, form)
        return [(text, self.names.member(self.enum, member)) for text, member in accepted]

    def flag_spellings(self, form: str) -> list[tuple[str, str]]:
        """Texts that start or end with a space come first, since the same text without the space
        would match their input too."""
        return sorted(self.spellings(form), key=lambda pair: pair[0] == pair[0].strip(" "))

    @property
    def text_size(self) -> int:
        """The bytes that hold any set's text in any form, with the final zero."""
        sets = ("|".join(flag.text(form) for flag in self.enum.members) for form in self.forms)
        empty = map(self.enum.empty_text, self.forms)
        return 1 + max(len(text.encode()) for text in (*sets, *empty))

    @cached_property
    def bindings(self) -> list[FunctionView]:
        functions = self.plan.bindings(self.enum)
        return [FunctionView(f, self.names, f"{self.type}_{f.mapping.name}") for f in functions]


def assertions(plan: Plan, names: Names) -> Iterator[Assertion]:
    for enum in plan.asserted:
        cast = SCALARS[enum.repr.name if enum.kind == "flags" else "i64"]
        for member, when in plan.in_upstream(enum.members if enum.has_numbers else ()):
            name = f"{names.type(enum)}_{upper_snake(member.name)}_has_another_value_upstream"
            ours = literals.integer(member.bits)
            yield Assertion(name, f"({cast}){member.symbols[NATIVE]}", f"({cast}){ours}", when)
