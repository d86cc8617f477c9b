"""The generated tests of enum mappings and bindings: a table of raw values for each function."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.cpp import literals
from enumbridge.languages.cpp.arms import guarded_arms
from enumbridge.languages.cpp.bindings import mappings_of
from enumbridge.languages.cpp.functions import Function
from enumbridge.languages.cpp.names import Names
from enumbridge.model.enums import Enum, Member, Value
from enumbridge.model.mappings import Arm, EnumMapping, ErrorStyle, Form
from enumbridge.plan.cases.non_members import non_members


class Case(NamedTuple):
    name: str
    given: str
    expected: str


class Table(NamedTuple):
    source: str
    target: str
    function: str
    error: ErrorStyle
    namespaces: list[str]
    """Those in which the error style's names are looked up."""
    arms: list[tuple[str, Case | None, bool]]
    """A preprocessor line, the case if it can be tested, and whether `#endif` follows."""


def adapter(form: Form, end: Enum | str, raw_type: str, names: Names) -> str:
    """The checks' class that makes and compares values of this form."""
    if form == "raw" or isinstance(end, str):
        return f"AsRaw<{raw_type}>"
    return f"As{form.capitalize()}<{names.mirror(end)}>"


def lookup_scopes(function: Function) -> list[str]:
    parts = function.namespace.split("::") if function.namespace else []
    is_named = function.error.kind in ("status", "throw")
    return ["::".join(parts[: i + 1]) for i in range(len(parts)) if is_named]


def binding_tables(enum: Enum, names: Names) -> list[Table]:
    tables = (mapping_table(one, Function(one, names)) for one in mappings_of(enum, names))
    return [table for table in tables if table]


def mapping_table(mapping: EnumMapping, function: Function) -> Table | None:
    signature, names = function.signature, function.names

    def case(name: str, given: Value, arm: Arm) -> Case | None:
        result = arm.result.value if isinstance(arm.result, Member) else arm.result
        if result is not None:
            return Case(name, literals.raw(given), f"To::Raw{_braced(result)}")
        # A macro does not come back, and what a hand-written function gives is not in the spec.
        is_known = function.error.kind not in ("macro", "call")
        return Case(name, literals.raw(given), "std::nullopt") if is_known else None

    arms = [
        (opens, case(member.name, member.value, arm), closes)
        for member, arm, opens, closes in guarded_arms(mapping, signature.takes)
    ]
    arms += [
        ("", case("no member", value, arm), False) for value, arm in _others(mapping, function)
    ]
    if not any(found for _, found, _ in arms):
        return None
    return Table(
        adapter(signature.takes, mapping.source, function.source_type, names),
        adapter(signature.returns, mapping.target, function.target_type, names),
        function.path,
        function.error,
        lookup_scopes(function),
        arms,
    )


def _braced(value: Value) -> str:
    return literals.raw(value) if isinstance(value, tuple) else f"{{{literals.raw(value)}}}"


def _others(mapping: EnumMapping, function: Function) -> Iterator[tuple[Value, Arm]]:
    """Inputs that are no member, where the parameter can be given one."""
    source, signature = mapping.source, function.signature
    if not signature.open_input:
        return
    is_number = source.kind in ("int", "flags")
    is_enumerator = signature.takes == "mirror" or (
        signature.takes == "native" and source.natives["cpp"].style == "enum"
    )
    if is_enumerator and not is_number:
        return
    known = source.known_bits if source.kind == "flags" else 0
    for value in non_members(source, signature.takes_repr):
        if not (known and isinstance(value, int) and value & known):
            yield value, mapping.unknown
        elif not value & ~known:
            yield value, Arm(None, "refused", None)
