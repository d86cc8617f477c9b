"""The generated tests' literals, and their steps for string forms, builders and host types."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import (
    LANGUAGE,
    Names,
    enumerator,
    field_name,
    native_symbol,
    native_type,
    rooted,
    setter,
)
from enumbridge.model.enums import Enum, Member
from enumbridge.naming import snake
from enumbridge.plan.cases.non_members import non_members


class Step(NamedTuple):
    """A statement or, with a subject, a condition that must hold."""

    code: str
    subject: str = ""
    what: str = ""


class LiteralsView(NamedTuple):
    name: str
    type: str
    traits: list[str]
    rows: list[tuple[str, str]]
    """The condition under which the member is available, and its columns."""
    tables: list[tuple[str, str, list[str]]]
    """Element type, name, elements."""
    native: str
    native_fields: list[tuple[str, str]]
    """Of a bound composite: upstream's name and ours."""
    native_symbols: list[tuple[str, str, str]]
    """Of strings that are bound to an enum: condition, raw value, enumerator."""


def literals_view(enum: Enum, library: Library) -> LiteralsView:
    traits = {"is_flags": enum.kind == "flags"}
    traits["has_sizes"] = library.model.domains[enum.domain].has_sizes
    spellings = [(m, text) for m in enum.members for text in m.spellings[1:]]
    spellings += [(preset, text) for preset in enum.presets for text in preset.spellings]
    native = library.output.native(enum)
    has_enumerators = native and enum.kind == "string" and native.style == "enum"
    return LiteralsView(
        name=enum.full_name,
        type=library.names.mirror(enum),
        traits=[trait for trait, holds in traits.items() if holds],
        rows=[(literals.condition(member.when), _columns(member)) for member in enum.members],
        tables=[
            ("Raw", "refused", [literals.raw(value) for value in non_members(enum)]),
            (
                "Text",
                "spellings",
                [f"{{{literals.raw(m.value)}, {literals.string(text)}}}" for m, text in spellings],
            ),
            ("std::uint64_t", "excludes", [f"{a.bits | b.bits:#x}" for a, b in enum.excludes]),
        ],
        native=native_type(enum) if native else "",
        native_fields=[(field.name, field_name(field.name)) for field in enum.fields if native],
        native_symbols=[
            (literals.condition(m.when), literals.raw(m.value), native_symbol(enum, m, "Type"))
            for m in enum.members
            if has_enumerators and LANGUAGE in m.symbols
        ],
    )


def _columns(member: Member) -> str:
    bits, block = member.size[:2] if member.size else (0, 1)
    facts = f'{literals.string(member.label)}, "{member.meaning or ""}"'
    facts += f", {'true' if member.preferred and member.meaning else 'false'}, {bits}, {block}"
    return f"{enumerator(member)}, {literals.raw(member.value)}, {{{facts}"


def _member(enum: Enum, member: Member, names: Names) -> str:
    return f"member<{names.mirror(enum)}>({literals.raw(member.value)})"


def form_steps(enum: Enum, names: Names) -> Iterator[Step]:
    for form in enum.string_forms:
        printer, parser = f"to_{snake(form)}_string", f"parse_{snake(form)}"
        for member in enum.members:
            text, value = literals.string(member.strings[form]), _member(enum, member, names)
            yield Step(f"lib::{printer}({value}) == {text}", member.name, printer)
            yield Step(
                f"lib::{parser}<{names.mirror(enum)}>({text}) == {value}", member.name, parser
            )


def builder_steps(enum: Enum, names: Names) -> Iterator[Step]:
    if enum.kind != "flags":
        return
    yield Step(f"using Builder = {names.mirror(enum)}Builder")
    for member in enum.members:
        method, value = setter(member.identifier), _member(enum, member, names)
        yield Step(f"Builder().{method}(true).build() == {value}", method, "on")
        yield Step(f"Builder({value}).{method}(false).build() == Builder().build()", method, "off")
    for first, second in enum.excludes:
        both = f"Builder().{setter(first.identifier)}(true).{setter(second.identifier)}(true)"
        yield Step(f"!{both}.build()", f"{first.name} with {second.name}", "is not refused")


def host_steps(enum: Enum, library: Library) -> Iterator[Step]:
    names = library.names
    hosts = {
        member.name: rooted(host.type) for member, host in library.model.hosted(enum, LANGUAGE)
    }
    yield Step(
        "const auto name_of = [](auto tag) { return &kUnique<typename decltype(tag)::type>; }"
    )
    for member in enum.members:
        value, host = _member(enum, member, names), hosts.get(member.name)
        expected = f"&kUnique<{host}>" if host else "std::nullopt"
        yield Step(f"lib::dispatch({value}, name_of) == {expected}", member.name, "dispatch")
        if host and member.preferred and not member.when:
            found = f"lib::member_of<{names.mirror(enum)}, {host}>"
            yield Step(f"{found} == {value}", member.name, "member_of")
