"""An enum as the text of its class."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from enumbridge.languages.python.layout import call, prefixed
from enumbridge.languages.python.literals import docstring, raw_literal, string, strings
from enumbridge.languages.python.names import (
    LANGUAGE,
    PROFILE,
    builder_method,
    composite_fields,
    form_methods,
    member_name,
)
from enumbridge.languages.python.spelling import Spelling
from enumbridge.model.enums import Enum, HostType, Member, Native
from enumbridge.plan.symbols import alias_identifiers
from enumbridge.plan.values import Type

_BASES = {"int": "_IntEnum", "string": "_StrEnum", "flags": "_Flags", "composite": "_Enum"}
_BARE_BASES = {"int": "enum.IntEnum", "string": "str, enum.Enum", "flags": "enum.IntFlag"}

MemberView = tuple[str, str, str, Iterable[str]]
"""Identifier, value, docstring, aliases."""


class EnumView(NamedTuple):
    name: str
    path: str
    """How its own methods refer to it."""
    header: str
    doc: str
    members: list[MemberView]
    decorators: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    forms: tuple[tuple[str, str], ...] = ()
    builder: tuple[tuple[str, str], ...] = ()
    """Method and flag."""
    native_type: str = ""


def bare_enum_view(enum: Enum, spell: Spelling) -> EnumView:
    spell.need("enum")
    name = spell.names.class_name(enum)
    members = _members(enum, lambda member, _: raw_literal(enum, member.value))
    header = call(name, [_BARE_BASES.get(enum.kind, "enum.Enum")])
    return EnumView(name, name, header, enum.doc and docstring(enum.doc), members)


def enum_view(enum: Enum, spell: Spelling) -> EnumView:
    names, plan, is_flags = spell.names, spell.names.plan, enum.kind == "flags"
    native = names.output.native(enum) if enum in plan.natives else None
    hosts = {m.name: h for t in plan.host_tables if t.trait.enum is enum for m, h in t.types}
    features = {
        "_Bound": native,
        "_Hosted": hosts,
        "_Conditional": enum.has_conditions,
        "_Sized": plan.has_sizes(enum) and not is_flags,
    }
    bases = [base for base, is_used in features.items() if is_used]
    base = "_Enum" if plan.needs.only_ints else _BASES[enum.kind]
    bases += [base] if base != "_Enum" or not bases else []
    spell.imports.use("_Row", *bases)
    forms = tuple(form_methods(enum)) if plan.needs.text else ()
    flags = tuple((builder_method(m.identifier), member_name(m)) for m in enum.members if is_flags)
    native_type = spell.type(Type("native", enum)) if native and names.output.annotations else ""
    return EnumView(
        name=names.class_name(enum),
        path=spell.declared(enum),
        header=call(names.class_name(enum), bases),
        doc=enum.doc and docstring(enum.doc),
        members=_members(enum, partial(_row, enum, bool(native), hosts, spell)),
        decorators=(*([_binding(enum, native, spell)] if native else []), _table(enum, spell)),
        fields=tuple(composite_fields(enum)),
        forms=forms,
        builder=flags,
        native_type=native_type,
    )


def host_path(host: HostType) -> str:
    return host.type if "." in host.type else f"{host.needs or 'builtins'}.{host.type}"


def _members(enum: Enum, value: Callable[[Member, str], str]) -> list[MemberView]:
    views: list[MemberView] = []
    for member in enum.named:
        name, doc = member_name(member), member.doc and docstring(member.doc)
        aliases = alias_identifiers(member, PROFILE) if member.aliases else ()
        views.append((name, value(member, name), doc, aliases))
    return views


def _row(
    enum: Enum,
    is_bound: bool,
    hosts: dict[str, HostType],
    spell: Spelling,
    member: Member,
    name: str,
) -> str:
    """What the spec says of a member, without what `_Row` takes for granted."""
    plan, size = spell.names.plan, member.size
    needs = plan.needs
    row = [raw_literal(enum, member.value)]
    if member.meaning:
        row.append(f"means={string(member.meaning)}")
    if member.meaning and not member.preferred:
        row.append("preferred=False")
    if size and needs.sizes:
        row.append(f"bits={size.bits}")
        if size.block != 1:
            row.append(f"block={size.block}")
        if size.padded:
            row.append("padded=True")
    if member.label != (member.value if enum.kind == "string" else name):
        row.append(f"label={string(member.label)}")
    if plan.has_other_spellings and len(member.spellings) > 1:
        row.append(prefixed("spellings=", strings(member.spellings[1:])))
    if needs.text and enum.string_forms:
        row.append(prefixed("strings=", strings(member.strings[f] for f in enum.string_forms)))
    if member.when and (available := spell.condition(plan.availability(member))):
        row.append(f"available={available}")
    if is_bound and LANGUAGE in member.symbols:
        row.append(f"native={string(member.symbols[LANGUAGE])}")
    if member.name in hosts:
        row.append(f"host={string(host_path(hosts[member.name]))}")
    if member.unmapped:
        row.append(f"unmapped={string(member.unmapped)}")
    return call("_Row", row)


def _table(enum: Enum, spell: Spelling) -> str:
    arguments = [string(enum.full_name)]
    if enum.domain != enum.full_name:
        arguments.append(f"domain={string(enum.domain)}")
    if enum.has_numbers:
        arguments.append(f'width="{"" if enum.repr.signed else "u"}int{enum.repr.bits}"')
    if enum.excludes:
        pairs = (f"{member_name(one)} {member_name(other)}" for one, other in enum.excludes)
        arguments.append(prefixed("excludes=", strings(pairs)))
    return call(spell.need("_FlagTable" if enum.kind == "flags" else "_Table"), arguments)


def _binding(enum: Enum, native: Native, spell: Spelling) -> str:
    arguments = [string(native.origin), f"style={string(native.style)}"]
    if native.type and native.style not in ("int", "tuple"):
        arguments.append(f"type={string(native.type)}")
    if native.scope and native.style in ("enum", "int", "object"):
        arguments.append(f"scope={string(native.scope)}")
    if native.style == "struct":
        arguments.append(prefixed("fields=", strings(field.name for field in enum.fields)))
    if native.optional_imports:
        arguments.append(prefixed("optional_imports=", strings(native.optional_imports)))
    if native.by_name:
        arguments.append("by_name=True")
    return call(spell.need("_Binding"), arguments)
