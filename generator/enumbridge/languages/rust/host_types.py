"""Views of the traits that tie Rust's own types to an enum's members."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.ends import End
from enumbridge.languages.rust.names import Scope, identifier, variant
from enumbridge.languages.rust.signatures import type_in_form
from enumbridge.model import Model
from enumbridge.model.enums import HostType
from enumbridge.model.outputs import HostTrait
from enumbridge.naming import snake

_STRINGS = ("String", "alloc::string::String", "std::string::String")
_SYSTEM_CRATES = ("", "core", "alloc", "std")


class HostRow(NamedTuple):
    type: str
    member: str
    value: str
    cfg: list[str]


class HostView(NamedTuple):
    trait: str
    function: str
    plain_trait: str
    visitor: str
    returns: str
    impls: list[HostRow]
    plain_impls: list[HostRow]
    arms: list[HostRow]

    @property
    def may_have_no_arm(self) -> bool:
        return all(arm.cfg for arm in self.arms)


def crate_of(host: HostType) -> str:
    """The optional dependency that defines it, which is also the name of a feature."""
    return "" if host.needs in _SYSTEM_CRATES else host.needs


def is_string(host: HostType) -> bool:
    return host.type in _STRINGS


def type_of(host: HostType, scope: Scope) -> str:
    return "support::String" if is_string(host) else scope.path(host.type)


def feature_cfg(host: HostType) -> list[str]:
    return [f'#[cfg(feature = "{crate_of(host)}")]'] if crate_of(host) else []


def trait_names(trait: HostTrait) -> tuple[str, str, str]:
    """The trait, the trait of types that have a size, and the visitor."""
    plain = identifier(trait.plain_trait) if trait.plain_trait else ""
    return identifier(trait.trait or f"{trait.enum.name}Host"), plain, f"{trait.enum.name}Visitor"


def host_view(trait: HostTrait, model: Model, scope: Scope) -> HostView:
    end = End(trait.enum, trait.returns, scope)
    rows = [
        (m, HostRow(type_of(host, scope), variant(m), "", feature_cfg(host) + text.cfg(m.when)))
        for m, host in model.hosted(trait.enum, "rust")
    ]
    impls = [(m, row._replace(value=end.value(m))) for m, row in rows if m.preferred]
    name, plain_trait, visitor = trait_names(trait)
    return HostView(
        trait=name,
        function=identifier(trait.function or snake(trait.enum.name)),
        plain_trait=plain_trait,
        visitor=visitor,
        returns=type_in_form(trait.enum, trait.returns, scope),
        impls=[row for _, row in impls],
        plain_impls=[row for member, row in impls if member.size],
        # A member that shares its meaning has a type only while the preferred one is available.
        arms=[
            row._replace(cfg=impl.cfg)
            for _, row in rows
            for _, impl in impls
            if impl.type == row.type
        ],
    )
