"""Which classes, tables and functions go in which file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.python.enums import bare_enum_view, enum_view
from enumbridge.languages.python.imports import (
    GIVEN_BY,
    SUPPORT,
    from_line,
    import_order,
    seen_from,
)
from enumbridge.languages.python.layout import Fit, call, skip_marks
from enumbridge.languages.python.literals import strings
from enumbridge.languages.python.metadata import pyproject_page
from enumbridge.languages.python.names import Names, column_name, function_name, module_of
from enumbridge.languages.python.spelling import DropInSpeller, Speller
from enumbridge.model import Runtime
from enumbridge.model.records import Record
from enumbridge.plan.outline import Place

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function

_MAPPINGS_DOC = "Named mappings: the conversions that may be lossy or have a fallback."


class Item(NamedTuple):
    """One definition, and the template that prints it."""

    template: str
    view: object = None
    name: str = ""
    """What it is called, if a region can hold it."""


class Module(NamedTuple):
    place: Place
    speller: Speller
    items: list[Item]
    doc: str = ""


def package_pages(names: Names) -> Iterator[Page]:
    package, modules = names.package, []
    for runtime in names.plan.runtimes:
        file = f"{package}/{names.runtime(runtime.name)}.py"
        speller = Speller(names, file, runtime.name)
        doc = f"The types of the runtime `{runtime.name}`."
        modules.append(Module(Place(file), speller, _types(runtime, speller), doc))
    for place, functions in names.places.items():
        speller = Speller(names, place.file)
        modules.append(Module(place, speller, _functions(functions, speller)[0], _MAPPINGS_DOC))
    public = [module_of(module.place.file) for module in modules]
    for part in _support_for(names, (module.speller for module in modules)):
        place, doc = Place(f"{package}/_{part}.py"), SUPPORT[part][0]
        modules.append(Module(place, Speller(names), [Item(f"support/{part}")], doc))
    for module in modules:
        here, homes = module_of(module.place.file), module.speller.imports.homes
        support = {part: seen_from(here, f"{package}._{part}") for part in SUPPORT}
        homes |= {name: support[part] for name, part in GIVEN_BY.items()}
        yield _page(module)
    yield _init_page(names, public)
    yield Page(f"{package}/py.typed", "python/py.typed.jinja", {})
    yield pyproject_page(names, public)


def single_module(names: Names) -> Page:
    """Each runtime, and the mappings, become a class that is only a namespace."""
    speller, plan = Speller(names), names.plan
    items = [Item("namespace", (names.runtime(r.name), _types(r, speller))) for r in plan.runtimes]
    if plan.functions:
        inside, tables = _functions(plan.functions.values(), speller)
        items += [Item("namespace", ("mappings", inside)), *tables]
    support = [Item(f"support/{part}") for part in _support_for(names, [speller])]
    return _page(Module(Place(names.file), speller, support + items, _package_doc(names)))


def drop_in_modules(names: Names) -> Iterable[Module]:
    """The usual file also has the generated types, which other files import from it."""
    plan, modules = names.plan, {}
    for place, functions in names.places.items():
        speller: Speller = DropInSpeller(names)
        modules[place] = Module(place, speller, _functions(functions, speller)[0])
    has_error = any("Unsupported" in each.speller.imports.helpers for each in modules.values())
    if names.generated or has_error or not modules:
        home = next((place for place in modules if place.file == names.file), Place(names.file))
        _, speller, items, _ = modules.setdefault(home, Module(home, DropInSpeller(names), []))
        speller.function = None
        types = [Item("enums", bare_enum_view(e, speller), names.class_name(e)) for e in plan.enums]
        types += _records(plan.records, speller)
        items[:0] = (
            [Item("support/unsupported", name="Unsupported"), *types] if has_error else types
        )
    defined: set[tuple[str, str]] = set()
    for place, speller, items, _ in modules.values():
        for name in ("_cast", "_runs_on"):
            if name in speller.imports.helpers and (place.file, name) not in defined:
                items.insert(0, Item(f"support/{GIVEN_BY[name]}", name=name))
                defined.add((place.file, name))
        if place.file != names.file:
            shared = ["Unsupported", *map(names.class_name, names.generated)]
            source = seen_from(module_of(place.file), module_of(names.file))
            speller.imports.homes |= dict.fromkeys(shared, source)
    return modules.values()


def drop_in_pages(names: Names) -> Iterator[Page]:
    return map(_page, drop_in_modules(names))


def _support_for(names: Names, spellers: Iterable[Speller]) -> list[str]:
    used = {GIVEN_BY.get(name) for speller in spellers for name in speller.imports.helpers}
    used |= {"core", "arrays"} if names.plan.needs.arrays else {"core"}
    return [part for part in SUPPORT if part in used]


def _types(runtime: Runtime, speller: Speller) -> list[Item]:
    items = []
    for enum in runtime.enums:
        view = enum_view(enum, speller)
        items += [Item("enums", view), *[Item("builder", view)] * bool(view.builder)]
    return items + _records(runtime.records, speller)


def _records(records: Sequence[Record], speller: Speller) -> list[Item]:
    if not records:
        return []
    from enumbridge.languages.python.records import record_view

    views = (record_view(record, speller) for record in records)
    return [Item("records", view, view.name) for view in views]


def _functions(functions: Iterable[Function], speller: Speller) -> tuple[list[Item], list[Item]]:
    """The definitions, and the private tables that must follow the namespace `mappings`."""
    from enumbridge.languages.python.functions import FunctionView

    items: list[Item] = []
    after: list[Item] = []
    methods: dict[str, list[Item]] = {}
    for function in functions:
        signature, row = function.signature, function.row
        spelled = FunctionView(function, speller)
        if row and row.is_generated:
            columns = [(column_name(name), speller.type(t)) for name, t in row.columns.items()]
            items.append(Item("row", (row.name, speller.need("NamedTuple"), columns), row.name))
        if spelled.table:
            is_after = speller.names.has_namespaces and not signature.constant
            (after if is_after else items).append(Item("table", spelled.table, spelled.table.name))
        if not (spelled.table and signature.constant):
            scope = methods.setdefault(signature.owner, []) if signature.owner else items
            scope.append(Item("function", spelled, function_name(function)))
    return items + [Item("namespace", (name, own), name) for name, own in methods.items()], after


def _context(names: Names, doc: str) -> dict[str, object]:
    return {
        "doc": doc,
        "plan": names.plan,
        "needs": names.plan.needs,
        "fit": Fit(),
        "call": call,
        "unless_too_wide": skip_marks(names.output.format),
    }


def _page(module: Module) -> Page:
    place, speller, names = module.place, module.speller, module.speller.names
    context = {
        **_context(names, module.doc),
        "items": module.items,
        "imports": speller.imports,
        "use": speller.imports.use,
        "is_region": bool(place.region),
        # What a library finds in a table or imports late has no type that mypy can know.
        "returns_any": not names.is_drop_in and (not speller.runtime or names.output.annotations),
    }
    page = Page(place.file, "python/module.py.jinja", context, place.region)
    if not place.region:
        return page
    from enumbridge.languages.python.surroundings import problems_around

    check = partial(
        problems_around,
        defined={item.name for item in module.items},
        has_functions=any(item.template in ("function", "namespace") for item in module.items),
    )
    return page._replace(check_surroundings=check)


def _init_page(names: Names, modules: list[str]) -> Page:
    parts, needs = [module.split(".") for module in modules], names.plan.needs
    children = [part[1] for part in parts if len(part) == 2 and part[0] == names.package]
    exports = ["Unsupported", *children, *["convert", "converter"] * needs.convert]
    exports += ["convert_array"] * needs.arrays
    context = {
        **_context(names, _package_doc(names)),
        "modules": from_line(".", children) if children else "",
        "exports": strings(sorted(sorted(exports), key=import_order)),
    }
    return Page(f"{names.package}/__init__.py", "python/init.py.jinja", context)


def _package_doc(names: Names) -> str:
    return f"The enums of `{names.model.name}`, and exact conversions between them."
