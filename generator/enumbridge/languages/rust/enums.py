"""The table of an enum's members, and the checks of its upstream's values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.names import PROFILE, field_name, identifier, is_own, setter, variant
from enumbridge.languages.rust.spelling import Spelling
from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.naming import camel, distinct, snake, upper_snake
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import Type, type_of


class DomainView(NamedTuple):
    """A trait with a constant for each meaning. An enum sets those that it has."""

    name: str
    trait: str
    is_flags: bool
    constants: Mapping[str, str]
    """By meaning."""


def domain_views(plan: Plan) -> dict[str, DomainView]:
    traits = distinct(
        (identifier(camel(d.name)) for d in plan.domains), reserved=("Copy", "Option")
    )
    views = {}
    for trait, domain in zip(traits, plan.domains, strict=True):
        meanings = [meaning.name for meaning in domain.used_meanings]
        names = distinct((identifier(upper_snake(name)) for name in meanings), reserved=("NAME",))
        constants = dict(zip(meanings, names, strict=True))
        views[domain.name] = DomainView(
            domain.name, trait, domain.enums[0].kind == "flags", constants
        )
    return views


class MemberView(NamedTuple):
    member: Member
    name: str
    value: str
    doc: list[str]
    row: str
    """Its line in the macro `members!` or `flags!`, such as `F32 = 1, "f32", bits 32`."""


class EnumView:
    def __init__(self, enum: Enum, spell: Spelling, domain: DomainView | None) -> None:
        plan = spell.plan
        self.declared = enum
        self.name = identifier(enum.name)
        self.full_name = enum.full_name
        self.kind = enum.kind
        self.domain = domain
        self.doc = literals.doc(enum.doc or f"A value in the domain `{enum.domain}`.")
        self.raw_type = spell.type(type_of(enum, "raw"))
        self.has_sizes = plan.has_sizes(enum) and enum.kind != "flags"
        self.is_large = plan.is_large(enum)
        self.members = [self._member(member) for member in enum.members]
        self.presets = [self._member(preset, is_preset=True) for preset in enum.presets]
        self.conditional = [view for view in self.members if view.member.when]
        self.aliases = [
            (identifier(alias), view.name)
            for view in self.members + self.presets
            for alias in alias_identifiers(view.member, PROFILE)
        ]
        self.forms = {snake(form): form for form in enum.string_forms if "text" in plan.parts}
        self.fields = {field_name(field.name): field.repr.name for field in enum.fields}
        self.excludes = [(variant(one), variant(other)) for one, other in enum.excludes]
        names = (self.name, *self.fields, *(view.name for view in self.members))
        self.skip = spell.skip_long(names)

    @property
    def variants(self) -> Iterator[str]:
        """The lines within a Rust `enum`."""
        for view in self.members:
            yield from view.doc
            yield f"{view.name} = {view.value}," if self.kind == "int" else f"{view.name},"

    def _member(self, member: Member, *, is_preset: bool = False) -> MemberView:
        raw, size, name = member.value, member.size, variant(member)
        if isinstance(raw, int):
            value = hex(raw) if self.kind == "flags" else str(raw)
        else:
            value = (
                literals.string(raw) if isinstance(raw, str) else f"({', '.join(map(str, raw))})"
            )
        head = name if self.kind == "flags" else f"{name} = {value}"
        columns = [head, " | ".join(map(literals.string, member.spellings))]
        if self.kind == "flags" and not is_preset:
            columns.append(setter(member))
        if size and self.has_sizes:
            block = f" per {size.block}{' padded' if size.padded else ''}" if size.block > 1 else ""
            columns.append(f"bits {size.bits}{block}")
        if self.domain and member.meaning:
            when = (
                f" if {literals.predicate(member.when)}" if member.when and member.preferred else ""
            )
            verb = "means" if member.preferred else "like"
            columns.append(f"{verb} {self.domain.constants[member.meaning]}{when}")
        about = f"Means `{member.meaning}`." if member.meaning else "A named set of flags."
        written = "\n\n".join(filter(None, (member.doc, member.unmapped)))
        doc = literals.doc(written) if written else [f"/// {about}"]
        return MemberView(member, name, value, doc, ", ".join(columns))


class Assertion(NamedTuple):
    cfg: list[str]
    condition: str
    message: str


def assertions(enum: Enum, spell: Spelling) -> Iterator[Assertion]:
    for member, when in spell.plan.in_upstream(enum.named):
        if isinstance(member.value, int):
            # bindgen makes one C enum `i32` or `u32` by target; they differ only in the top bit.
            either_sign = enum.repr.bits == 32 and not Repr(False, 31).holds(member.value)
            number = spell.number(spell.symbol(enum, member), Type("native", enum))
            condition = f"{number} as {enum.repr.name if either_sign else 'i128'} == {member.value}"
            message = f"upstream's value of {enum.full_name}.{member.name} is not {member.value}"
            message = literals.string(literals.without_placeholders(message))
            yield Assertion(literals.cfg(when), condition, message)


def native_aliases(enum: Enum) -> Iterator[tuple[str, str, list[str]]]:
    """For a native type in the user's own crate: each alias, its symbol and its condition."""
    native = enum.natives["rust"]
    present = [member for member in enum.named if "rust" in member.symbols]
    taken = {member.symbols["rust"] for member in present}
    for member in present if is_own(native.type) and native.style in ("enum", "newtype") else ():
        for alias in member.aliases:
            name = identifier(alias if alias.isidentifier() else upper_snake(alias))
            if name not in taken:
                taken.add(name)
                yield name, identifier(member.symbols["rust"]), literals.cfg([member.when])
