"""The generated tests: which there are, and their files."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.cpp.cmake import escaped
from enumbridge.languages.cpp.functions import by_namespace
from enumbridge.languages.cpp.library import Library, Section, Unit
from enumbridge.languages.cpp.mapping_files import declarations, functions_of
from enumbridge.languages.cpp.names import is_source_file
from enumbridge.languages.cpp.suite_arms import binding_tables, mapping_table
from enumbridge.languages.cpp.suite_enums import (
    builder_steps,
    form_steps,
    host_steps,
    literals_view,
)
from enumbridge.languages.cpp.suite_records import record_mapping_steps, record_steps
from enumbridge.model.mappings import EnumMapping
from enumbridge.naming import distinct

_HEADERS = (
    *("cstdio", "cstdlib", "cstring", "initializer_list", "optional"),
    *("string", "string_view", "type_traits", "vector"),
)
_ARMS, _STEPS = "cpp/tests/arms.jinja", "cpp/tests/steps.jinja"


class Test(NamedTuple):
    name: str
    function: str
    template: str = ""
    """Of the function's body, unless it is one of the ready-made checks."""
    body: object = None


def test_pages(library: Library) -> Iterator[Page]:
    model, names = library.model, library.names
    tests = [*_ready_made(library), *_written_out(library)]
    functions = functions_of(library)
    checks: list[Section] = [("cpp/tests/checks.jinja", None)]
    views = [literals_view(enum, library) for enum in model.enums.values()]
    literals: list[Section] = [("cpp/tests/literals.jinja", views)]
    cases: list[Section] = [
        *(("cpp/functions.jinja", group) for group in by_namespace(declarations(functions))),
        ("cpp/tests/cases.jinja", tests),
    ]
    imports = [header for function in functions for header in function.signature.imports]
    if library.is_module:
        files = [u.path for u in library.mapping_units if u.path != library.mappings]
        needs = [library.module, *(path for path in files if not is_source_file(path))]
        sections = checks + literals + cases
        yield library.page(Unit(library.module_test, sections, needs, [*_HEADERS, *imports]))
        return
    yield library.page(Unit("tests/checks.hpp", checks, [library.umbrella], _HEADERS))
    yield library.page(Unit("tests/literals.hpp", literals, ["tests/checks.hpp"]))
    yield library.page(Unit("tests/tests.cpp", cases, ["tests/literals.hpp"], imports))
    sources = [escaped(posixpath.join("..", path)) for path in library.output.test_sources]
    context = {"name": model.name, "package": names.package, "tests": tests, "sources": sources}
    yield Page("tests/CMakeLists.txt", "cpp/tests/CMakeLists.txt.jinja", context)


def _ready_made(library: Library) -> Iterator[Test]:
    types = {name: library.names.mirror(enum) for name, enum in library.model.enums.items()}
    for name, type_name in types.items():
        yield Test(f"enum.{name}", f"check_enum<{type_name}>")
    for domain in library.model.domains.values():
        for one, other in combinations([enum.full_name for enum in domain.enums], 2):
            yield Test(f"pair.{one}.{other}", f"check_pair<{types[one]}, {types[other]}>")


def _written_out(library: Library) -> Iterator[Test]:
    # A function that leaves every arm to the user's own code has nothing to be tested for.
    found = [(name, template, body) for name, template, body in _bodies(library) if body]
    functions = distinct(f"test_{name.replace('.', '_')}" for name, _, _ in found)
    for function, (name, template, body) in zip(functions, found, strict=True):
        yield Test(name, function, template, body)


def _bodies(library: Library) -> Iterator[tuple[str, str, object]]:
    model, names, output = library.model, library.names, library.output
    for name, enum in model.enums.items():
        yield f"strings.{name}", _STEPS, list(form_steps(enum, names))
        yield f"builder.{name}", _STEPS, list(builder_steps(enum, names))
        if output.native(enum):
            yield f"binding.{name}", _ARMS, binding_tables(enum, names)
    for trait in output.host_types:
        yield f"host_types.{trait.enum.full_name}", _STEPS, list(host_steps(trait.enum, library))
    for name, record in model.records.items():
        yield f"record.{name}", _STEPS, list(record_steps(record, library))
    for function in functions_of(library):
        mapping = function.mapping
        if isinstance(mapping, EnumMapping):
            table = mapping_table(mapping, function)
            yield f"mapping.{mapping.name}", _ARMS, [table] if table else []
        else:
            yield f"mapping.{mapping.name}", _STEPS, list(record_mapping_steps(mapping, function))
