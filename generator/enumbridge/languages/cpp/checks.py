"""Errors for the names and signatures that C++ cannot hold."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.macros import switches
from enumbridge.languages.cpp.names import (
    LANGUAGE,
    alias_enumerators,
    enumerator,
    field_name,
    is_source_file,
    safe,
    setter,
)
from enumbridge.languages.cpp.reserved import GLOBALS, KEYWORDS
from enumbridge.model import Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.naming import collisions, snake

_WHERE = "C++"


def problems(library: Library) -> Iterator[Diagnostic]:
    model = library.model
    if model.name in GLOBALS or model.name.endswith("_t"):
        message = f"a C++ namespace cannot be called `{model.name}`: the C library has that name"
        yield Diagnostic(model.location, message, "change `name`")
    if library.is_module and is_source_file(library.module):
        message = f"the module `{library.module}` is a header"
        yield Diagnostic(library.output.location, message, "end `file` in `.hpp`")
    for macro, location in switches(model):
        if macro in library.hidden:
            message = f"`{macro}` is both the macro of a `when` and a name in the generated C++"
            yield Diagnostic(location, message, "rename one")
    yield from _runtime_names(library)
    for runtime in model.runtimes:
        yield from _type_names(runtime)
    for enum in model.enums.values():
        yield from _enum_names(enum)
    for record in model.records.values():
        yield from _record_names(record)
    if model.mappings_in(LANGUAGE):
        from enumbridge.languages.cpp.signature_checks import signature_problems

        yield from signature_problems(library)


def _runtime_names(library: Library) -> Iterator[Diagnostic]:
    runtimes, hint = library.model.runtimes, "rename one of the runtimes"
    namespaces = ((library.names.namespaces[r.name], r.name, r.location) for r in runtimes)
    yield from collisions(namespaces, _WHERE, hint)
    if not library.is_module:
        fixed = (library.core, library.flags, library.records, library.host_types, library.mappings)
        files = [(path, path, library.model.location) for path in fixed]
        files += [(library.runtime_header(r.name), r.name, r.location) for r in runtimes if r.enums]
        # Equal guards also catch the file names that differ only in case.
        yield from collisions(((library.guard(f), name, at) for f, name, at in files), _WHERE, hint)


def _type_names(runtime: Runtime) -> Iterator[Diagnostic]:
    types = [(safe(one.name), one.full_name, one.location) for one in runtime.declarations]
    for enum in runtime.enums:
        if suffix := {"composite": "Value", "flags": "Builder"}.get(enum.kind):
            name = f"{enum.full_name}'s {suffix.lower()}"
            types.append((safe(enum.name) + suffix, name, enum.location))
    return collisions(types, _WHERE, "rename one")


def _enum_names(enum: Enum) -> Iterator[Diagnostic]:
    members = enum.members + enum.presets
    hint = "give one of them a `rename`"
    renamed = [member for member in members if member.renames]
    for member in renamed:
        name = enumerator(member)
        if name in KEYWORDS or name.startswith("__") or (name[0] == "_" and name[1:2].isupper()):
            yield Diagnostic(member.location, f"C++ reserves `{name}`", "change its `rename`")
    # Without exact identifiers, the resolver has checked these.
    if renamed:
        identifiers = (
            (identifier, name, m.location)
            for m in members
            for identifier, name in {enumerator(m): m.name, **alias_enumerators(m)}.items()
        )
        yield from collisions(identifiers, _WHERE, hint)
    if enum.kind == "flags":
        setters = ((setter(m.identifier), m.name, m.location) for m in enum.members)
        yield from collisions(setters, _WHERE, hint)
    fields = ((field_name(field.name), field.name, enum.location) for field in enum.fields)
    yield from collisions(fields, _WHERE, "rename one of the fields")
    forms = ((snake(form), form, enum.location) for form in enum.string_forms)
    yield from collisions(forms, _WHERE, "rename one of the string forms")


def _record_names(record: Record) -> Iterator[Diagnostic]:
    members = [(safe(record.name), record.full_name, record.location)]
    for field in record.fields:
        members.append((field_name(field.name), field.name, field.location))
        members.append((setter(field.name), f"{field.name}'s builder", field.location))
    return collisions(members, _WHERE, "rename one")
