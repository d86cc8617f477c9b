"""The traits that tie Rust's own types to an enum's members."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.names import identifier, variant
from enumbridge.languages.rust.spelling import Spelling
from enumbridge.model.enums import Condition, HostType, Member
from enumbridge.model.outputs import HostTrait
from enumbridge.model.records import INTEGERS
from enumbridge.naming import snake
from enumbridge.plan.conditions import When
from enumbridge.plan.outline import HostTable
from enumbridge.plan.values import Struct, member_value, type_of

ALLOCATING = {
    **dict.fromkeys(("String", "alloc::string::String", "std::string::String"), "String"),
    **dict.fromkeys(("Vec<u8>", "alloc::vec::Vec<u8>", "std::vec::Vec<u8>"), "Vec<u8>"),
}
"""The ways to write each host type that a `no_std` library takes from `alloc`."""
_ZEROS = {"bool": "false", "f32": "0.", "f64": "0.", **dict.fromkeys((*INTEGERS, "usize"), "0")}


def crate_of(host: HostType) -> str:
    return "" if host.needs in ("core", "alloc", "std") else host.needs


def feature_of(host: HostType, trait: HostTrait) -> str:
    """A type from another crate is behind a feature of that name, unless `only` asks for it."""
    return "" if trait.existing and trait.only else crate_of(host)


def trait_names(trait: HostTrait) -> tuple[str, str, str]:
    """The generated trait, the trait of types that have a size, and the visitor."""
    name = trait.trait or f"{trait.enum.name}Host"
    return identifier(name), identifier(trait.plain_trait), f"{trait.enum.name}Visitor"


def host_type(host: HostType, spell: Spelling) -> str:
    if host.type in ALLOCATING:
        name, bracket, item = ALLOCATING[host.type].partition("<")
        return spell.alloc(name) + bracket + item
    return host.type if host.type in _ZEROS else spell.path(host.type)


class HostRow(NamedTuple):
    member: Member
    variant: str
    type: str
    when: When
    value: str = ""
    zero: str = ""


class HostView:
    def __init__(self, table: HostTable, spell: Spelling) -> None:
        trait = self.written = table.trait
        self.trait, self.plain_trait, self.visitor = trait_names(trait)
        if trait.existing:
            self.trait = spell.path(trait.existing)
        self.item = identifier(trait.constant or trait.function or snake(trait.enum.name))
        self.macro = f"impl_{snake(self.trait)}"
        self.seal = (
            f"{snake(self.trait)}_seal" if spell.plan.is_drop_in and not trait.existing else ""
        )
        """In a drop-in, the name of the private module whose trait keeps other types from
        implementing this one. A library has that trait in `support`."""
        self.is_plain_trait_wide = len(self.trait + self.plain_trait) > literals.LIST_WIDTH - 10
        gives = type_of(trait.enum, trait.returns)
        self.returns = spell.type(gives)
        self.impls = {}
        """By the host type."""
        is_wide = False
        for member, host in table.members:
            feature, type = feature_of(host, trait), host_type(host, spell)
            when = (Condition(feature=feature) if feature else None, member.when)
            value = member_value(gives, member, spell.plan.output)
            empty = f"{type.partition('<')[0]}::new()"
            zero = _ZEROS.get(host.type, empty if host.type in ALLOCATING else f"{type}::ZERO")
            row = HostRow(
                member, variant(member), type, (*filter(None, when),), spell.value(value), zero
            )
            self.impls[host.type] = row
            width = len(self.item + self.returns + row.value + self.trait + type)
            is_wide |= isinstance(value, Struct) or width > literals.LIST_WIDTH + 15
        self.skip = spell.skip(is_wide)
        is_upstreams = gives.kind == "native" and not trait.enum.natives["rust"].by_name
        self.allowed = literals.allow(["deprecated"] if is_upstreams else [])
        # A member that shares its meaning has a type only while the preferred one is available.
        self.arms = [
            self.impls[host.type]._replace(member=member, variant=variant(member))
            for member, host in table.types
            if host.type in self.impls
        ]
