"""An enum as the text of its class."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.python.literals import (
    condition,
    docstring,
    listing,
    raw_literal,
    string,
    strings,
)
from enumbridge.languages.python.names import (
    LANGUAGE,
    Names,
    alias_names,
    builder_method,
    composite_fields,
    form_methods,
    member_name,
    type_name,
)
from enumbridge.model.enums import Enum, Member, Native

_BASES = {"int": "_IntEnum", "string": "_StrEnum", "flags": "_Flags", "composite": "_Enum"}


class EnumView(NamedTuple):
    name: str
    path: str
    """How its own methods refer to it."""
    doc: str
    bases: str
    declare: str
    declaration: str
    binding: str
    members: list[tuple[str, str, str, list[str]]]
    """Identifier, arguments of its row, docstring, aliases."""
    fields: list[str]
    forms: list[tuple[str, str]]
    builder: list[tuple[str, str]]
    """Method and flag."""


class Rows:
    """The keyword arguments that say what the spec knows of each member of one enum."""

    def __init__(self, enum: Enum, names: Names) -> None:
        self.enum = enum
        self.output = names.output
        self.is_bound = enum.full_name in names.output.bind
        self.is_hosted = any(trait.enum is enum for trait in names.output.host_types)
        self.domain = names.model.domains[enum.domain]

    def keywords(self, member: Member) -> list[str]:
        """Those that the library and its tests have in common."""
        found = []
        if member.meaning:
            found.append(f"means={string(member.meaning)}")
            if not member.preferred:
                found.append("preferred=False")
        if member.size:
            found.append(f"bits={member.size.bits}")
            if member.size.block != 1:
                found.append(f"block={member.size.block}")
        if member.aliases or member.name != member.label:
            found.append(f"spellings={strings(member.spellings[1:])}")
        if self.enum.string_forms:
            found.append(f"strings={strings(member.strings[f] for f in self.enum.string_forms)}")
        if member.when and (available := condition(member.when, self.output)) is not True:
            found.append(f"available={available}")
        if self.is_bound and LANGUAGE in member.symbols:
            found.append(f"native={string(member.symbols[LANGUAGE])}")
        if self.is_hosted and (host := self._host_type(member)):
            found.append(f"host={string(host)}")
        return found

    def _host_type(self, member: Member) -> str:
        host = self.domain.host_type(self.enum, member, LANGUAGE)
        if host is None:
            return ""
        return host.type if "." in host.type else f"{host.needs or 'builtins'}.{host.type}"


def enum_view(enum: Enum, names: Names, needs: set[str]) -> EnumView:
    rows = Rows(enum, names)
    native = names.output.native(enum)
    is_flags = enum.kind == "flags"
    conditions = [member.when for member in enum.members + enum.presets if member.when]
    bases = [
        *(["_Bound"] if native else []),
        *(["_Hosted"] if rows.is_hosted else []),
        *(["_Conditional"] if conditions else []),
        *(["_Sized"] if names.model.domains[enum.domain].has_sizes and not is_flags else []),
        _BASES[enum.kind],
    ]
    if len(bases) > 1 and enum.kind == "composite":
        bases.pop()
    declare = "_declare_flags" if is_flags else "_declare"
    needs.update(bases, ("_Row", declare))
    needs.update(["_bind"] if native else [], ["_Builder", "Self"] if is_flags else [])
    needs.update(["_form_text", "_parse_form", "Self"] if enum.string_forms else [])
    needs.update("_runs_on" for when in conditions if when.target)
    return EnumView(
        name=type_name(enum),
        path=names.path(enum, within=enum.runtime),
        doc=docstring(enum.doc or f"`{enum.full_name}`, in the domain `{enum.domain}`."),
        bases=", ".join(bases),
        declare=declare,
        declaration=_declaration(enum),
        binding=_binding(enum, native) if native else "",
        members=[_member(member, rows) for member in enum.members + enum.presets],
        fields=composite_fields(enum),
        forms=form_methods(enum),
        builder=[(builder_method(m.identifier), member_name(m)) for m in enum.members if is_flags],
    )


def _member(member: Member, rows: Rows) -> tuple[str, str, str, list[str]]:
    name = member_name(member)
    row = [raw_literal(rows.enum, member.value), *rows.keywords(member)]
    if member.label != name:
        row.append(f"label={string(member.label)}")
    if member.unmapped:
        row.append(f"unmapped={string(member.unmapped)}")
    return name, ", ".join(row), member.doc and docstring(member.doc), alias_names(member)


def _declaration(enum: Enum) -> str:
    arguments = [string(enum.full_name), f"domain={string(enum.domain)}"]
    if enum.kind in ("int", "flags"):
        arguments.append(f'width="{"" if enum.repr.signed else "u"}int{enum.repr.bits}"')
    if enum.excludes:
        pairs = (f'("{member_name(one)}", "{member_name(other)}")' for one, other in enum.excludes)
        arguments.append(f"excludes={listing(pairs)}")
    return ", ".join(arguments)


def _binding(enum: Enum, native: Native) -> str:
    arguments = [string(native.origin), f"style={string(native.style)}"]
    if native.type and native.style not in ("int", "tuple"):
        arguments.append(f"type={string(native.type)}")
    if native.scope and native.style in ("enum", "int", "object"):
        arguments.append(f"scope={string(native.scope)}")
    if native.style == "struct":
        arguments.append(f"fields={strings(field.name for field in enum.fields)}")
    if native.optional_imports:
        arguments.append(f"optional_imports={strings(native.optional_imports)}")
    return ", ".join(arguments)
