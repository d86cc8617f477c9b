"""Which declarations go in which source file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.csharp import projects
from enumbridge.languages.csharp.enums import EnumView, table_length
from enumbridge.languages.csharp.functions import FunctionView, binding_views
from enumbridge.languages.csharp.names import Names
from enumbridge.languages.csharp.records import RecordView, field_view
from enumbridge.languages.csharp.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.conditions import split_by
from enumbridge.plan.outline import Plan


class Block(NamedTuple):
    """What one template declares within a namespace."""

    file: str
    """In a package. A module has one file."""
    namespace: str
    template: str
    subject: object = None


def pages(plan: Plan) -> Iterator[Page]:
    names = Names(plan)
    sources = list(source_pages(names))
    yield from sources
    if plan.output.layout == "package":
        yield projects.library_project(names)
    if plan.output.tests:
        yield test_page(names)
    if projects.keeps_test_project(plan.output):
        yield projects.test_project(names, sources, "..")


def test_page(names: Names) -> Page:
    from enumbridge.languages.csharp.suite import SuiteView

    context = {**_context(names), "suite": SuiteView(names)}
    return Page(projects.suite_path(names), "csharp/tests/suite.cs.jinja", context)


def source_pages(names: Names) -> Iterator[Page]:
    plan = names.plan
    files: dict[str, dict[str, list[Block]]] = {}
    for block in _blocks(names):
        files.setdefault(_path(names, block.file), {}).setdefault(block.namespace, []).append(block)
    for place, functions in plan.places.items():
        methods = [FunctionView(names, names.home(function)[0], function) for function in functions]
        if place.region:
            context = {**_context(names), "methods": methods}
            yield Page(place.file, "csharp/members.cs.jinja", context, place.region)
            continue
        classes: dict[tuple[str, str], list[FunctionView]] = {}
        for method in methods:
            classes.setdefault(names.home(method.function), []).append(method)
        namespaces = files.setdefault(place.file or _path(names, "Mappings"), {})
        for (namespace, _), its_methods in classes.items():
            block = Block("", namespace, "mappings", its_methods)
            namespaces.setdefault(namespace, []).append(block)
    for path, namespaces in files.items():
        yield Page(path, "csharp/file.cs.jinja", {**_context(names), "namespaces": namespaces})


def _context(names: Names) -> Mapping[str, object]:
    return {
        "plan": names.plan,
        "names": names,
        "spelling_in": lambda namespace: Spelling(names, namespace),
        "split_by": split_by,
        "table_length": table_length,
    }


def _path(names: Names, stem: str) -> str:
    output = names.plan.output
    return f"src/{stem}.cs" if output.layout == "package" else output.file or f"{names.package}.cs"


def _blocks(names: Names) -> Iterator[Block]:
    plan = names.plan
    asserted = [enum for enum in plan.asserted if enum.has_numbers]
    for enum in plan.enums:
        yield _beside(enum, "enum", EnumView(enum, Spelling(names, names.namespace(enum))), names)
    for record in plan.records:
        view = RecordView(record, Spelling(names, names.namespace(record)))
        yield _beside(record, "record", (view, binding_views(record, names)), names)
    yield from (_beside(enum, "upstream_values", enum, names) for enum in asserted)
    for table in plan.host_tables:
        yield _beside(table.trait.enum, "host_types", table, names)
    for function in plan.functions.values():
        if row := function.generated_row:
            spell = Spelling(names, names.home(function)[0])
            fields = [field_view(name, type, spell) for name, type in row.columns.items()]
            yield Block("Mappings", spell.namespace, "row", (function, fields))
    if plan.domains:
        yield Block("Conversions", names.root, "conversions")
    if plan.needs.sizes:
        yield Block("ElementSize", names.root, "element_size")
    if plan.targets:
        yield Block("TargetSystem", names.root, "target_system")


def _beside(declared: Enum | Record, template: str, subject: object, names: Names) -> Block:
    """In the file and the namespace of its runtime."""
    file = f"{names.runtime(declared.runtime)}Types"
    return Block(file, names.namespace(declared), template, subject)
