"""Which classes, tables and functions go in which file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.python.enums import bare_enum_view, enum_view
from enumbridge.languages.python.imports import (
    GIVEN_BY,
    SUPPORT,
    Import,
    from_line,
    import_groups,
    import_order,
    needs_of,
    seen_from,
)
from enumbridge.languages.python.layout import Fit, call, skip_marks
from enumbridge.languages.python.literals import strings
from enumbridge.languages.python.metadata import pyproject_page
from enumbridge.languages.python.names import Names, column_name, module_of
from enumbridge.languages.python.spelling import DropInSpeller, Speller
from enumbridge.model import Runtime
from enumbridge.model.records import Record
from enumbridge.plan.outline import Place

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function

_MAPPINGS_DOC = "Named mappings: the conversions that may be lossy or have a fallback."
_HELPERS = {"_runs_on": "runs_on", "_cast": "casts"}


class Item(NamedTuple):
    """One definition, and the template that prints it."""

    template: str
    view: object = None
    fit: Fit = Fit()


class Namespace(NamedTuple):
    name: str
    items: list[Item]


class RowView(NamedTuple):
    name: str
    base: str
    columns: list[tuple[str, str]]


class Module(NamedTuple):
    doc: str
    imports: list[list[str]]
    typing_imports: list[list[str]]
    items: Sequence[Item]
    returns_any: bool
    is_region: bool


def package_pages(names: Names) -> Iterator[Page]:
    package, plan = names.package, names.plan
    files: list[tuple[str, str, Speller, list[Item]]] = []
    for runtime in plan.runtimes:
        speller = Speller(names, runtime.name)
        file = f"{package}/{names.runtime(runtime.name)}.py"
        doc = f"The types of the runtime `{runtime.name}`."
        files.append((file, doc, speller, _types(runtime, speller, Fit())))
    by_file: dict[str, list[Function]] = {}
    for function in plan.functions.values():
        by_file.setdefault(names.file_of(function), []).append(function)
    for file, functions in by_file.items():
        speller = Speller(names)
        files.append((file, _MAPPINGS_DOC, speller, _functions(functions, speller)[0]))
    modules = [module_of(file) for file, *_ in files]
    for part in _support_for(names, (need for *_, speller, _ in files for need in speller.needs)):
        speller = Speller(names)
        speller.needs = needs_of(part, plan, names.extras)
        files.append((f"{package}/_{part}.py", SUPPORT[part].doc, speller, [_support(part)]))
    for file, doc, speller, items in files:
        module = module_of(file)
        speller.imports |= {Import(seen_from(module, package), name) for name in speller.runtimes}
        for name in speller.needs & GIVEN_BY.keys():
            home = seen_from(module, f"{package}._{GIVEN_BY[name]}")
            speller.imports.add(Import(home, name, speller.aliases.get(name, "")))
        yield _page(Place(file), doc, speller, items)
    yield _init_page(names, modules)
    yield Page(f"{package}/py.typed", "python/py.typed.jinja", {})
    yield pyproject_page(names, modules)


def single_module(names: Names) -> Page:
    """Each runtime, and the mappings, become a class that is only a namespace."""
    speller, plan = Speller(names), names.plan
    items = [
        _namespace(names.runtime(one.name), _types(one, speller, Fit(4))) for one in plan.runtimes
    ]
    if plan.functions:
        inside, tables = _functions(plan.functions.values(), speller)
        items += [_namespace("mappings", inside), *tables]
    support = _support_for(names, speller.needs)
    speller.needs.update(*(needs_of(part, plan, names.extras) for part in support))
    return _page(Place(names.file), _package_doc(names), speller, [*map(_support, support), *items])


def drop_in_files(names: Names) -> Iterator[tuple[Place, Speller, list[Item]]]:
    """The usual file also has the generated types, which other files import from it."""
    plan, usual = names.plan, Place(names.file)
    shared = {names.class_name(declared) for declared in names.generated}
    places: dict[Place, list[Function]] = {}
    for place, functions in plan.places.items():
        places.setdefault(place._replace(file=place.file or names.file), []).extend(functions)
    files = {}
    for place, functions in places.items():
        speller: Speller = DropInSpeller(names)
        files[place] = speller, _functions(functions, speller)[0]
    has_error = any("Unsupported" in speller.needs for speller, _ in files.values())
    if shared or has_error or not files:
        home = next((place for place in files if place.file == names.file), usual)
        speller, items = files.setdefault(home, (DropInSpeller(names), []))
        speller.function = None
        types = [Item("enums", bare_enum_view(enum, speller)) for enum in plan.enums]
        items[:0] = [_support("unsupported")] * has_error + types + _records(plan.records, speller)
    helpers: set[tuple[str, str]] = set()
    for place, (speller, items) in files.items():
        for name in sorted(speller.needs & _HELPERS.keys()):
            speller.needs |= needs_of(_HELPERS[name], plan, names.extras)
            items[:0] = [_support(_HELPERS[name])] * ((place.file, name) not in helpers)
            helpers.add((place.file, name))
        if place.file != names.file:
            source = seen_from(module_of(place.file), module_of(names.file))
            speller.imports |= {Import(source, n) for n in speller.needs & {*shared, "Unsupported"}}
        yield place, speller, items


def drop_in_pages(names: Names) -> Iterator[Page]:
    return (_page(place, "", speller, items) for place, speller, items in drop_in_files(names))


def _support_for(names: Names, needs: Iterable[str]) -> list[str]:
    parts = {"core", *(GIVEN_BY[name] for name in needs if name in GIVEN_BY)}
    parts |= {"arrays"} if names.plan.needs.arrays else set()
    return [part for part in SUPPORT if part in parts]


def _support(part: str) -> Item:
    return Item(f"support/{part}")


def _namespace(name: str, items: list[Item]) -> Item:
    return Item("namespace", Namespace(name, items))


def _types(runtime: Runtime, speller: Speller, fit: Fit) -> list[Item]:
    items = []
    for enum in runtime.enums:
        view = enum_view(enum, speller)
        items += [Item("enums", view, fit), *[Item("builder", view, fit)] * bool(view.builder)]
    return items + [item._replace(fit=fit) for item in _records(runtime.records, speller)]


def _records(records: Sequence[Record], speller: Speller) -> list[Item]:
    if not records:
        return []
    from enumbridge.languages.python.records import record_view

    return [Item("records", record_view(record, speller)) for record in records]


def _functions(functions: Iterable[Function], speller: Speller) -> tuple[list[Item], list[Item]]:
    """The definitions, and the private tables that must follow the namespace `mappings`."""
    from enumbridge.languages.python.functions import FunctionSpeller

    is_nested = speller.names.has_namespaces
    fit = Fit(4 * is_nested)
    items: list[Item] = []
    after: list[Item] = []
    methods: dict[str, list[Item]] = {}
    for function in functions:
        spelled, signature, row = (
            FunctionSpeller(function, speller),
            function.signature,
            function.row,
        )
        if row and row.is_generated:
            columns = [(column_name(name), speller.type(t)) for name, t in row.columns.items()]
            items.append(Item("row", RowView(row.name, speller.need("NamedTuple"), columns)))
        if spelled.table and signature.constant:
            items.append(Item("table", spelled.table.view(spelled.takes()), fit))
            continue
        if spelled.table:
            (after if is_nested else items).append(
                Item("table", spelled.table.view(spelled.takes()))
            )
        if signature.owner:
            method = Item("function", spelled.view(), Fit(fit.margin + 4))
            methods.setdefault(signature.owner, []).append(method)
        else:
            items.append(Item("function", spelled.view(), fit))
    items += [_namespace(owner, own) for owner, own in methods.items()]
    return items, after


def _context(names: Names) -> dict[str, object]:
    return {
        "plan": names.plan,
        "needs": names.plan.needs,
        "has": names.extras,
        "fit": Fit(),
        "call": call,
        "unless_too_wide": skip_marks(names.output.format),
    }


def _page(place: Place, doc: str, speller: Speller, items: Sequence[Item]) -> Page:
    names, needs = speller.names, speller.needs
    top, typing = import_groups(
        needs, speller.aliases, speller.imports, speller.annotated, is_drop_in=names.is_drop_in
    )
    if place.region:
        top, typing = [], []
    # What a library finds in a table or imports late has no type that mypy can know.
    returns_any = not names.is_drop_in and (not speller.runtime or names.output.annotations)
    module = Module(doc and f'"""{doc}"""', top, typing, items, returns_any, bool(place.region))
    context = {**_context(names), "module": module}
    return Page(place.file, "python/module.py.jinja", context, place.region)


def _init_page(names: Names, modules: list[str]) -> Page:
    parts, needs = [module.split(".") for module in modules], names.plan.needs
    children = [part[1] for part in parts if len(part) == 2 and part[0] == names.package]
    exports = ["Unsupported", *children, *["convert", "converter"] * needs.convert]
    exports += ["convert_array"] * needs.arrays
    context = {
        **_context(names),
        "doc": f'"""{_package_doc(names)}"""',
        "modules": from_line(".", children) if children else "",
        "exports": strings(sorted(sorted(exports), key=import_order)),
    }
    return Page(f"{names.package}/__init__.py", "python/init.py.jinja", context)


def _package_doc(names: Names) -> str:
    return f"The enums of `{names.model.name}`, and exact conversions between them."
