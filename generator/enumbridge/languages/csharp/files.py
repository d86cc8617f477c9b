"""Which declarations go in which source file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.csharp.fields import binding_fills, mapping_fills
from enumbridge.languages.csharp.methods import Method
from enumbridge.languages.csharp.names import Names
from enumbridge.languages.csharp.spelling import Speller
from enumbridge.model.enums import Enum, Member
from enumbridge.plan.conditions import split_by
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.values import Type

_LONGEST_TABLE = 256


class Block(NamedTuple):
    """What one template declares within a namespace."""

    file: str
    """In a package. A module has one file."""
    namespace: str
    template: str
    subject: object = None


def source_pages(names: Names) -> Iterator[Page]:
    plan = names.plan
    files: dict[str, dict[str, list[Block]]] = {}
    for block in _blocks(names):
        files.setdefault(_path(names, block.file), {}).setdefault(block.namespace, []).append(block)
    for place, functions in plan.places.items():
        methods = [Method(names, names.home(function)[0], function) for function in functions]
        if place.region:
            context = {**shared_context(names), "methods": methods}
            yield Page(place.file, "csharp/members.cs.jinja", context, place.region)
            continue
        classes: dict[tuple[str, str], list[Method]] = {}
        for method in methods:
            classes.setdefault(names.home(method.function), []).append(method)
        namespaces = files.setdefault(place.file or _path(names, "Mappings"), {})
        for (namespace, _), its_methods in classes.items():
            block = Block("", namespace, "mappings", its_methods)
            namespaces.setdefault(namespace, []).append(block)
    for path, namespaces in files.items():
        yield Page(
            path, "csharp/file.cs.jinja", {**shared_context(names), "namespaces": namespaces}
        )


def shared_context(names: Names) -> Mapping[str, object]:
    return {
        "plan": names.plan,
        "names": names,
        "speller": lambda namespace: Speller(names, namespace),
        "Type": Type,
        "binding_methods": lambda enum: _binding_methods(names, enum),
        "binding_fills": binding_fills,
        "mapping_fills": mapping_fills,
        "runs": _runs,
        "split_by": split_by,
        "table_length": _table_length,
    }


def _path(names: Names, stem: str) -> str:
    output = names.plan.output
    return f"src/{stem}.cs" if output.layout == "package" else output.file or f"{names.package}.cs"


def _blocks(names: Names) -> Iterator[Block]:
    plan = names.plan
    for template, declarations in (
        ("enum", plan.enums),
        ("record", plan.records),
        ("upstream_values", [enum for enum in plan.asserted if enum.kind in ("int", "flags")]),
    ):
        for declared in declarations:
            file = f"{names.runtime(declared.runtime)}Types"
            yield Block(file, names.namespace(declared), template, declared)
    for table in plan.host_tables:
        enum = table.trait.enum
        yield Block(
            f"{names.runtime(enum.runtime)}Types", names.namespace(enum), "host_types", table
        )
    for function in plan.functions.values():
        if function.row and function.row.is_generated:
            yield Block("Mappings", names.home(function)[0], "row", function)
    if plan.domains:
        yield Block("Conversions", names.root, "conversions")
    if plan.needs.sizes:
        yield Block("ElementSize", names.root, "element_size")
    if targets := _targets(plan):
        yield Block("TargetSystem", names.root, "target_system", targets)


def _targets(plan: Plan) -> list[str]:
    enums = [*plan.enums, *(one for one in plan.natives if isinstance(one, Enum))]
    conditions = {member.when for enum in enums for member in enum.members}
    conditions.update(one for function in plan.functions.values() for one in function.conditions())
    return sorted({condition.target for condition in conditions if condition and condition.target})


def _binding_methods(names: Names, enum: Enum) -> list[Method]:
    def named(function: Function, name: str) -> Method:
        method = Method(names, names.namespace(enum), function)
        method.name = "Try" * method.is_try + name
        return method

    there, back = names.plan.binding(enum)
    return [named(there, "ToNative"), named(back, "FromNative")]


def _numbered(enum: Enum) -> dict[int, Member]:
    """By the number in the C# enum, which is a member's position where its value is no integer."""
    return {m.bits if enum.kind == "int" else place: m for place, m in enumerate(enum.members)}


def _runs(enum: Enum) -> list[tuple[Member, Member]]:
    """The first and the last member of each run of numbers without a gap."""
    members = _numbered(enum)
    firsts = [members[number] for number in sorted(members) if number - 1 not in members]
    lasts = [members[number] for number in sorted(members) if number + 1 not in members]
    return list(zip(firsts, lasts, strict=True))


def _table_length(enum: Enum) -> int:
    """How many of an enum's numbers, from zero, have their meaning in an array."""
    return max((n + 1 for n in _numbered(enum) if 0 <= n < _LONGEST_TABLE), default=0)
