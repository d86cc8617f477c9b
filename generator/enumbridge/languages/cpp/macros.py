"""The spec's names that a platform header may have made macros."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Location
from enumbridge.languages.cpp.names import LANGUAGE, Names, field_name, safe
from enumbridge.model import Model
from enumbridge.model.mappings import EnumMapping
from enumbridge.model.outputs import Output


def hidden_names(model: Model, output: Output, names: Names) -> list[str]:
    """Each name that is used as written, unless the code needs the macro of that name."""
    return sorted(set(names_as_written(model, names)) - set(_needed_macros(model, output)))


def names_as_written(model: Model, names: Names) -> Iterator[str]:
    yield names.package
    yield from names.namespaces.values()
    for enum in model.enums.values():
        yield safe(enum.name)
        yield from (field_name(field.name) for field in enum.fields)
        yield from (
            m.renames[LANGUAGE] for m in enum.members + enum.presets if LANGUAGE in m.renames
        )
    for record in model.records.values():
        yield safe(record.name)
        yield from (field_name(field.name) for field in record.fields)
    for mapping in model.mappings.values():
        if (signature := mapping.signatures.get(LANGUAGE)) and not signature.name:
            yield safe(mapping.name)


def switches(model: Model) -> Iterator[tuple[str, Location]]:
    """The macro of each `when`, which can be neither hidden nor used as a name."""
    for enum in model.enums.values():
        yield from ((m.when.macro, m.location) for m in enum.members + enum.presets if m.when)
    for mapping in model.mappings.values():
        arms = mapping.arms if isinstance(mapping, EnumMapping) else ()
        yield from ((arm.when.macro, arm.location) for arm in arms if arm.when)


def _needed_macros(model: Model, output: Output) -> Iterator[str]:
    for enum in model.enums.values():
        members = enum.members + enum.presets
        if (native := output.native(enum)) and native.style == "constants":
            yield native.type
            yield from (member.symbols.get(LANGUAGE, "") for member in members)
    for mapping in model.mappings.values():
        if signature := mapping.signatures.get(LANGUAGE):
            yield from (signature.error.symbol, signature.error.ok, signature.error.failed)
