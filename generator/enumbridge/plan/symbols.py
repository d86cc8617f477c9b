"""The names that an output declares, and their collisions."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.model.enums import Enum, Member
from enumbridge.model.profiles import Profile
from enumbridge.model.records import Record
from enumbridge.naming import CASES, collisions


class Declared(NamedTuple):
    identifier: str
    name: str
    """The name in the spec that gives it."""
    location: Location


def member_identifier(member: Member, profile: Profile, alias: str = "") -> str:
    """The identifier of a member or of its alias. The back end still has to escape keywords."""
    if not alias and profile.name in member.renames:
        return member.renames[profile.name]
    return _cased(alias or member.identifier, profile.member_case, profile.member_prefix)


@cache
def _cased(name: str, case: str, prefix: str) -> str:
    cased = prefix + CASES[case](name)
    return f"_{cased}" if cased[0].isdigit() else cased


def alias_identifiers(member: Member, profile: Profile) -> dict[str, str]:
    """Each alias by its identifier. One that gives the same identifier as the member, or as an
    earlier alias, is left out."""
    found: dict[str, str] = {}
    for alias in member.aliases:
        found.setdefault(member_identifier(member, profile, alias), alias)
    if found:
        found.pop(member_identifier(member, profile), None)
    return found


def field_identifier(name: str, profile: Profile) -> str:
    """Of a field of a generated struct, or a column of a generated row."""
    return CASES[profile.field_case](name)


def members_of(enum: Enum, profile: Profile, safe: Callable[[str], str]) -> Iterator[Declared]:
    for member in enum.named:
        yield Declared(safe(member_identifier(member, profile)), member.name, member.location)
        for identifier, alias in alias_identifiers(member, profile).items():
            yield Declared(safe(identifier), alias, member.location)


def fields_of(
    declared: Enum | Record, profile: Profile, safe: Callable[[str], str]
) -> Iterator[Declared]:
    for field in declared.fields:
        location = getattr(field, "location", declared.location)
        yield Declared(safe(field_identifier(field.name, profile)), field.name, location)


def clashes(
    declared: Iterable[Declared],
    profile: Profile,
    where: str,
    reserved: Collection[str] = (),
    hint: str = "rename it",
) -> Iterator[Diagnostic]:
    """Errors for the names of one scope that are alike, or that generated code needs itself."""
    free = []
    for one in declared:
        if one.identifier in reserved:
            use = f"which {profile.title} code already uses in {where}"
            yield Diagnostic(one.location, f"`{one.name}` becomes `{one.identifier}`, {use}", hint)
        else:
            free.append(one)
    yield from collisions(free, f"{profile.title}, in {where}", hint)
