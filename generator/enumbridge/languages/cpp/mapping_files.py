"""The files that hold named mappings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from enumbridge.languages.cpp.arms import enum_function
from enumbridge.languages.cpp.bindings import assertion_sections
from enumbridge.languages.cpp.functions import Function, FunctionView, by_namespace
from enumbridge.languages.cpp.library import Library, Section, Unit, native_headers
from enumbridge.languages.cpp.names import LANGUAGE
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.model.records import Record


def functions_of(library: Library) -> list[Function]:
    return [Function(mapping, library.names) for mapping in library.model.mappings_in(LANGUAGE)]


def file_of(function: Function, library: Library) -> str:
    file = function.signature.file
    return library.mappings if not file or (library.is_module and file == library.module) else file


def called_by(function: Function) -> Iterator[Function]:
    rules = function.mapping.rules if isinstance(function.mapping, RecordMapping) else ()
    return (Function(rule.via, function.names) for rule in rules if rule.via)


def declarations(functions: Iterable[Function]) -> list[FunctionView]:
    """Of those that a source file defines. The user's header declares the members of a class."""
    loose = {f.mapping.name: f for f in functions if f.in_source_file and not f.signature.owner}
    return [function.declaration() for function in loose.values()]


def mapping_units(library: Library) -> list[Unit]:
    files: dict[str, list[Function]] = {}
    for function in functions_of(library):
        files.setdefault(file_of(function, library), []).append(function)
    return [_unit(path, functions, library) for path, functions in sorted(files.items())]


def _unit(path: str, functions: list[Function], library: Library) -> Unit:
    elsewhere = [
        callee
        for function in functions
        for callee in called_by(function)
        if file_of(callee, library) != path
    ]
    needs = [file_of(callee, library) for callee in elsewhere if not callee.in_source_file]
    headers = [header for f in functions + elsewhere for header in f.signature.imports]
    natives: list[Enum | Record] = []
    has_mirrors = False
    for function in functions:
        mapping, signature = function.mapping, function.signature
        for form, end in ((signature.takes, mapping.source), (signature.returns, mapping.target)):
            if isinstance(end, str):
                continue
            if form == "native":
                natives += _with_held(end)
            elif form == "mirror" or (isinstance(end, Enum) and end.fields):
                needs.append(library.header_of(end))
                has_mirrors = True
    natives = [one for one in natives if library.output.native(one)]

    views = declarations(elsewhere) + [_definition(function) for function in functions]
    sections: list[Section] = [("cpp/functions.jinja", group) for group in by_namespace(views)]
    if has_mirrors or path == library.mappings:
        needs += [library.core, *map(library.header_of, natives)]
        return Unit(path, sections, needs, [*_record_headers(functions), *headers])
    # With upstream's types alone, the file stands without the rest of the library.
    enums = [one for one in natives if isinstance(one, Enum)]
    sections = [("cpp/core/number.jinja", None), *sections]
    sections += assertion_sections(enums)
    headers += [
        *_standard_headers(views, enums),
        *_record_headers(functions),
        *native_headers(natives),
    ]
    return Unit(path, sections, needs, headers, hides_macros=False)


def _definition(function: Function) -> FunctionView:
    if isinstance(function.mapping, EnumMapping):
        return enum_function(function.mapping, function)
    from enumbridge.languages.cpp.fields import record_function

    return record_function(function.mapping, function)


def _with_held(declared: Enum | Record) -> Iterator[Enum | Record]:
    yield declared
    for held in declared.held:
        yield from _with_held(held)


def _record_headers(functions: list[Function]) -> list[str]:
    mappings = [function.mapping for function in functions]
    of_records = [one for one in mappings if isinstance(one, RecordMapping)]
    headers = {"utility": bool(of_records), "vector": any(one.over_list for one in of_records)}
    return [header for header, is_needed in headers.items() if is_needed]


def _standard_headers(views: list[FunctionView], enums: list[Enum]) -> Iterator[str]:
    yield from ("cstddef", "cstdint", "cstdlib", "type_traits")
    if any("std::optional" in view.head for view in views):
        yield "optional"
    has_strings = any(enum.kind == "string" for enum in enums)
    if has_strings or any("std::string_view" in view.head for view in views):
        yield "string_view"
