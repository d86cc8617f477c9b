"""The traits that tie Rust's own types to an enum's members."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.names import identifier, variant
from enumbridge.languages.rust.spelling import Scope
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


def host_type(host: HostType, scope: Scope) -> str:
    if host.type in ALLOCATING:
        name, bracket, item = ALLOCATING[host.type].partition("<")
        return scope.alloc(name) + bracket + item
    return host.type if host.type in _ZEROS else scope.path(host.type)


class HostRow(NamedTuple):
    member: Member
    variant: str
    type: str
    when: When
    value: str = ""
    zero: str = ""


class HostView:
    def __init__(self, table: HostTable, scope: Scope) -> None:
        trait = self.written = table.trait
        self.trait, self.plain_trait, self.visitor = trait_names(trait)
        if trait.existing:
            self.trait = scope.path(trait.existing)
        self.item = identifier(trait.constant or trait.function or snake(trait.enum.name))
        self.macro = f"impl_{snake(self.trait)}"
        self.seal = f"{snake(self.trait)}_seal" * (scope.plan.is_drop_in and not trait.existing)
        """A module for the supertrait, where there is no `support`."""
        self.is_plain_trait_wide = len(self.trait + self.plain_trait) > text.LIST_WIDTH - 10
        gives = type_of(trait.enum, trait.returns)
        self.returns = scope.type(gives)
        self.impls = {}
        """By the host type."""
        is_wide = False
        for member, host in table.members:
            feature, type = feature_of(host, trait), host_type(host, scope)
            when = (Condition(feature=feature) if feature else None, member.when)
            value = member_value(gives, member, scope.plan.output)
            empty = f"{type.partition('<')[0]}::new()"
            zero = _ZEROS.get(host.type, empty if host.type in ALLOCATING else f"{type}::ZERO")
            row = HostRow(
                member, variant(member), type, (*filter(None, when),), scope.value(value), zero
            )
            self.impls[host.type] = row
            width = len(self.item + self.returns + row.value + self.trait + type)
            is_wide |= isinstance(value, Struct) or width > text.LIST_WIDTH + 15
        self.skip = scope.skip(is_wide)
        is_upstreams = gives.kind == "native" and not trait.enum.natives["rust"].by_name
        self.allowed = text.allow(["deprecated"] * is_upstreams)
        # A member that shares its meaning has a type only while the preferred one is available.
        self.arms = [
            self.impls[host.type]._replace(member=member, variant=variant(member))
            for member, host in table.types
            if host.type in self.impls
        ]
