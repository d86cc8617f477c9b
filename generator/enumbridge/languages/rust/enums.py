"""Views of domains and enums."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.names import Scope, aliases, identifier, variant
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.naming import camel, distinct, snake, upper_snake


class DomainView(NamedTuple):
    """A trait with a constant for each meaning. An enum sets those that it has."""

    name: str
    trait: str
    is_flags: bool
    has_sizes: bool
    constants: Mapping[str, str]
    """By meaning."""


class MemberView(NamedTuple):
    name: str
    value: str
    label: str
    size: str
    constant: str
    """Its meaning's constant in the domain's trait."""
    doc: list[str]
    unmapped: list[str]
    cfg: list[str]
    cfg_when_missing: list[str]


class Spelling(NamedTuple):
    text: str
    member: str


class StringForm(NamedTuple):
    name: str
    spellings: list[Spelling]
    """What parses."""
    printed: list[Spelling]


class EnumView(NamedTuple):
    name: str
    full_name: str
    kind: str
    raw_type: str
    doc: list[str]
    domain: DomainView
    members: list[MemberView]
    presets: list[MemberView]
    targets: list[MemberView]
    """The members at which conversions arrive."""
    conditional: list[MemberView]
    paths: list[str]
    aliases: list[tuple[str, str]]
    labels: StringForm
    forms: list[StringForm]
    fields: list[tuple[str, str]]
    """A composite's names and types."""
    read_fields: str
    """The tuple of the fields of `value`."""
    filled_fields: list[str]
    """Each field, filled from the tuple `fields`."""
    excludes: list[tuple[str, str]]
    builder: str
    setters: list[tuple[str, MemberView]]
    """A flag builder's methods."""
    try_from: str
    """The raw types that `TryFrom` takes. Empty where a mapping provides it."""


def domain_views(model: Model) -> dict[str, DomainView]:
    traits = distinct((identifier(camel(name)) for name in model.domains), reserved=("Option",))
    views = {}
    for trait, domain in zip(traits, model.domains.values(), strict=True):
        meanings = [meaning.name for meaning in domain.used_meanings]
        names = distinct((identifier(upper_snake(name)) for name in meanings), reserved=("NAME",))
        constants = dict(zip(meanings, names, strict=True))
        is_flags = domain.enums[0].kind == "flags"
        views[domain.name] = DomainView(domain.name, trait, is_flags, domain.has_sizes, constants)
    return views


def setter(flag: Member) -> str:
    return f"with_{snake(flag.identifier)}"


def field_name(name: str) -> str:
    return identifier(snake(name))


def enum_view(enum: Enum, domain: DomainView, scope: Scope, *, has_try_from: bool) -> EnumView:
    members = [_member_view(enum, member, domain) for member in enum.members]
    presets = [_member_view(enum, preset, domain) for preset in enum.presets]
    pairs = list(zip(enum.members + enum.presets, members + presets, strict=True))
    # A set of several flags is printed flag by flag.
    printed = pairs[: len(members)] + [pair for pair in pairs[len(members) :] if not pair[0].value]
    labels = StringForm(
        "",
        [Spelling(text.string(one), view.name) for m, view in pairs for one in m.spellings],
        [Spelling(view.label, view.name) for _, view in printed],
    )
    forms = [
        StringForm(
            snake(form),
            [Spelling(text.string(member.strings[form]), view.name) for member, view in pairs],
            [Spelling(text.string(member.strings[form]), view.name) for member, view in printed],
        )
        for form in enum.string_forms
    ]
    fields = [(field_name(field.name), field.repr.name) for field in enum.fields]
    try_from = {"string": "&str", "composite": scope.raw_type(enum)}.get(enum.kind, "any integer")
    return EnumView(
        name=identifier(enum.name),
        full_name=enum.full_name,
        kind=enum.kind,
        raw_type=scope.raw_type(enum),
        doc=text.doc(enum.doc or f"A value in the domain `{enum.domain}`."),
        domain=domain,
        members=members,
        presets=presets,
        targets=[view for member, view in pairs if member.meaning and member.preferred],
        conditional=[view for view in members if view.cfg],
        paths=[f"Self::{view.name}" for view in members],
        aliases=[(alias, view.name) for m, view in pairs if m.aliases for alias in aliases(m)],
        labels=labels,
        forms=forms,
        fields=fields,
        read_fields=text.tuple_of([f"value.{name}" for name, _ in fields]),
        filled_fields=[f"{name}: fields.{index}" for index, (name, _) in enumerate(fields)],
        builder=f"{enum.name}Builder",
        excludes=[(variant(first), variant(second)) for first, second in enum.excludes],
        setters=[(setter(m), view) for m, view in pairs[: len(members)] if enum.kind == "flags"],
        try_from=try_from if has_try_from else "",
    )


def _member_view(enum: Enum, member: Member, domain: DomainView) -> MemberView:
    size, when = member.size, member.when
    about = f"Means `{member.meaning}`." if member.meaning else "A named set of flags."
    return MemberView(
        variant(member),
        text.raw_value(enum, member.value),
        text.string(member.label),
        f"Some(({size.bits}, {size.block}))" if size else "None",
        domain.constants.get(member.meaning or "", ""),
        text.doc(member.doc or member.unmapped) or [f"/// {about}"],
        text.comment(f"Unmapped: {member.unmapped}") if member.unmapped else [],
        text.cfg(when) if when else [],
        text.cfg(text.negation(when)) if when else [],
    )
