"""Conversions to and from upstream's own types, and the assertions that its values are ours."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.arms import enum_function
from enumbridge.languages.cpp.functions import Function, FunctionView, NamespaceView
from enumbridge.languages.cpp.names import LANGUAGE, Names, native_symbol, native_type
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import Arm, EnumMapping, Signature
from enumbridge.model.records import Record


class BindingView(NamedTuple):
    type: str
    native: str


class Assertion(NamedTuple):
    actual: str
    expected: str
    member: str
    condition: str


def sections(
    bound: Iterable[Enum | Record], functions: list[FunctionView], names: Names
) -> list[tuple[str, object]]:
    views = [BindingView(names.mirror(one), native_type(one)) for one in bound]
    return [
        ("cpp/bindings.jinja", views),
        ("cpp/functions.jinja", NamespaceView(names.package, functions)),
    ]


def signatures_of(declared: Enum | Record, names: Names) -> list[Signature]:
    is_partial = declared.is_partly_native(LANGUAGE)
    from_native = f"from_native<{names.mirror(declared)}>"
    return [
        Signature("mirror", "native", False, is_partial, name="to_native", namespace=names.package),
        Signature("native", "mirror", True, True, name=from_native, namespace=names.package),
    ]


def mappings_of(enum: Enum, names: Names) -> list[EnumMapping]:
    """`to_native` and `from_native`, as two mappings of the enum to itself."""
    arms = []
    for member in enum.members:
        if LANGUAGE in member.symbols:
            arms.append(Arm(member, "exact", member, when=member.when))
        if not member.is_always_native(LANGUAGE):
            arms.append(Arm(member, "refused", None))
    return [
        EnumMapping("", enum, enum, tuple(arms), Arm(None, "refused", None), {LANGUAGE: signature})
        for signature in signatures_of(enum, names)
    ]


def conversions(enum: Enum, names: Names) -> list[FunctionView]:
    return [enum_function(one, Function(one, names)) for one in mappings_of(enum, names)]


def assertion_sections(enums: Iterable[Enum]) -> list[tuple[str, object]]:
    groups = [found for enum in dict.fromkeys(enums) if (found := _assertions(enum))]
    return [("cpp/assertions.jinja", groups)] if groups else []


def _assertions(enum: Enum) -> list[Assertion]:
    # A composite has no symbols, and the enumerators that stand for strings have no declared value.
    if enum.fields or (enum.kind == "string" and enum.natives[LANGUAGE].style == "enum"):
        return []
    reader = {"int": "number", "flags": "bits_of", "string": "std::string_view"}[enum.kind]
    return [
        Assertion(
            f"{reader}({native_symbol(enum, member)})",
            literals.raw(member.value),
            f"{enum.full_name}.{member.name}",
            literals.condition(member.when),
        )
        for member in enum.members + enum.presets
        if LANGUAGE in member.symbols
    ]
