"""Errors for the functions and files that mappings ask for and C++ cannot have."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from enumbridge.diagnostics import Diagnostic, listed
from enumbridge.languages.cpp.functions import Function
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.mapping_files import called_by, file_of, functions_of
from enumbridge.languages.cpp.names import LANGUAGE
from enumbridge.languages.cpp.reserved import KEYWORDS
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import RecordMapping
from enumbridge.model.records import Record, RecordField
from enumbridge.naming import collisions


def signature_problems(library: Library) -> Iterator[Diagnostic]:
    functions = functions_of(library)
    taken = set(_library_names(library))
    for function in functions:
        yield from _function_problems(function, taken)
    overloads = (
        (f"{f.path}({f.source_type})", f.mapping.name, f.signature.location) for f in functions
    )
    yield from collisions(overloads, "C++", "give one of them another `name`")
    yield from _file_problems(functions, library)


def _library_names(library: Library) -> Iterator[str]:
    names, model = library.names, library.model
    yield f"::{names.package}"
    for name in (*names.api, *names.namespaces.values(), "mappings"):
        yield f"::{names.package}::{name}"
    yield from map(names.mirror, model.declarations)


def _function_problems(function: Function, taken: set[str]) -> Iterator[Diagnostic]:
    signature, mapping = function.signature, function.mapping
    at = signature.location
    for word in function.path.split("::"):
        if word in KEYWORDS:
            yield Diagnostic(at, f"C++ reserves `{word}`", "change `name`, `class` or `namespace`")
    if function.path in taken:
        message = f"the generated C++ already has a `{function.path}`"
        yield Diagnostic(at, message, "give the function another `name`")
    if signature.owner and not (function.in_source_file and signature.imports):
        message = (
            "a function with a `class` is declared by your header and defined in a source file"
        )
        yield Diagnostic(at, message, "give it `includes` and a `file` that ends in `.cpp`")
    if isinstance(mapping, RecordMapping) and signature.returns == "native":
        for rule in mapping.rules:
            for member in _defaults_without_symbol(rule.target) if rule.kind == "default" else ():
                message = f"the default `{member.name}` is not in every build of the native type"
                yield Diagnostic(rule.location, message, "change the default")


def _defaults_without_symbol(field: RecordField) -> Iterator[Member]:
    held, default = field.type, field.default
    if isinstance(held, Record) and not field.is_list:
        for inner in held.fields:
            yield from _defaults_without_symbol(inner)
    elif isinstance(held, Enum) and LANGUAGE in held.natives and isinstance(default, Member):
        yield from [] if default.is_always_native(LANGUAGE) else [default]


def _file_problems(functions: list[Function], library: Library) -> Iterator[Diagnostic]:
    places = {file_of(f, library): f.signature.location for f in functions}
    own = [library.module, library.module_test]
    if not library.is_module:
        own = [library.umbrella, library.core, library.flags, library.hide, library.restore]
        own += [library.records, library.host_types, library.mappings, "CMakeLists.txt"]
        own += [library.runtime_header(runtime.name) for runtime in library.model.runtimes]
    files = {library.guard(path): (path, library.model.location) for path in own}
    named = [(guard, path, place) for guard, (path, place) in files.items()]
    named += [(library.guard(f), f, at) for f, at in places.items() if f != library.mappings]
    yield from collisions(named, "C++", "change `file`")
    for file, at in places.items():
        if not library.is_module and file.lower().partition("/")[0] == "tests":
            yield Diagnostic(at, "the folder `tests` is for the generated tests", "change `file`")

    includes: dict[str, set[str]] = {}
    for function in functions:
        file = file_of(function, library)
        needed = {file_of(f, library) for f in called_by(function) if not f.in_source_file}
        # A module holds the generated types too.
        if library.is_module and "mirror" in (function.signature.takes, function.signature.returns):
            needed.add(library.mappings)
        includes.setdefault(file, set()).update(needed - {file})
    try:
        TopologicalSorter(includes).prepare()
    except CycleError as error:
        cycle = sorted(set(error.args[1]))
        shown = [
            library.module if library.is_module and f == library.mappings else f for f in cycle
        ]
        message = f"the headers {listed(shown)} would include each other"
        hint = "put a record mapping in the `file` of the mappings that it uses"
        yield Diagnostic(places[cycle[0]], message, hint)
