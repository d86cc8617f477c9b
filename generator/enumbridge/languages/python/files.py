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
from enumbridge.languages.python.spelling import DropInSpelling, Spelling
from enumbridge.model import Runtime
from enumbridge.model.records import Record
from enumbridge.plan.outline import Place, Plan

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
    spell: Spelling
    items: list[Item]
    doc: str = ""


def pages(plan: Plan) -> Iterator[Page]:
    names = Names(plan)
    if names.has_namespaces:
        yield _single_module(names)
    else:
        yield from _package_pages(names) if names.is_package else map(_page, drop_in_modules(names))
    if plan.output.tests:
        from enumbridge.languages.python.suite import test_page

        yield test_page(names)


def _package_pages(names: Names) -> Iterator[Page]:
    package, modules = names.package, []
    for runtime in names.plan.runtimes:
        file = f"{package}/{names.runtime(runtime.name)}.py"
        spell = Spelling(names, file, runtime.name)
        doc = f"The types of the runtime `{runtime.name}`."
        modules.append(Module(Place(file), spell, _types(runtime, spell), doc))
    for place, functions in names.places.items():
        spell = Spelling(names, place.file)
        modules.append(Module(place, spell, _functions(functions, spell)[0], _MAPPINGS_DOC))
    public = [module_of(module.place.file) for module in modules]
    for part in _support_for(names, (module.spell for module in modules)):
        place, doc = Place(f"{package}/_{part}.py"), SUPPORT[part][0]
        modules.append(Module(place, Spelling(names), [Item(f"support/{part}")], doc))
    for module in modules:
        here, homes = module_of(module.place.file), module.spell.imports.homes
        support = {part: seen_from(here, f"{package}._{part}") for part in SUPPORT}
        homes |= {name: support[part] for name, part in GIVEN_BY.items()}
        yield _page(module)
    yield _init_page(names, public)
    yield Page(f"{package}/py.typed", "python/py.typed.jinja", {})
    yield pyproject_page(names, public)


def _single_module(names: Names) -> Page:
    """Each runtime, and the mappings, become a class that is only a namespace."""
    spell, plan = Spelling(names), names.plan
    items = [Item("namespace", (names.runtime(r.name), _types(r, spell))) for r in plan.runtimes]
    if plan.functions:
        inside, tables = _functions(plan.functions.values(), spell)
        items += [Item("namespace", ("mappings", inside)), *tables]
    support = [Item(f"support/{part}") for part in _support_for(names, [spell])]
    return _page(Module(Place(names.file), spell, support + items, _package_doc(names)))


def drop_in_modules(names: Names) -> Iterable[Module]:
    """The usual file also has the generated types, which other files import from it."""
    plan, modules = names.plan, {}
    for place, functions in names.places.items():
        spell: Spelling = DropInSpelling(names)
        modules[place] = Module(place, spell, _functions(functions, spell)[0])
    has_error = any("Unsupported" in each.spell.imports.helpers for each in modules.values())
    if names.plan.generated or has_error or not modules:
        home = next((place for place in modules if place.file == names.file), Place(names.file))
        _, spell, items, _ = modules.setdefault(home, Module(home, DropInSpelling(names), []))
        spell.function = None
        types = [Item("enums", bare_enum_view(e, spell), names.class_name(e)) for e in plan.enums]
        types += _records(plan.records, spell)
        items[:0] = (
            [Item("support/unsupported", name="Unsupported"), *types] if has_error else types
        )
    defined: set[tuple[str, str]] = set()
    for place, spell, items, _ in modules.values():
        for name in ("_cast", "_runs_on"):
            if name in spell.imports.helpers and (place.file, name) not in defined:
                items.insert(0, Item(f"support/{GIVEN_BY[name]}", name=name))
                defined.add((place.file, name))
        if place.file != names.file:
            shared = ["Unsupported", *map(names.class_name, names.plan.generated)]
            source = seen_from(module_of(place.file), module_of(names.file))
            spell.imports.homes |= dict.fromkeys(shared, source)
    return modules.values()


def _support_for(names: Names, spellings: Iterable[Spelling]) -> list[str]:
    used = {GIVEN_BY.get(name) for spell in spellings for name in spell.imports.helpers}
    used |= {"core", "arrays"} if names.plan.needs.arrays else {"core"}
    return [part for part in SUPPORT if part in used]


def _types(runtime: Runtime, spell: Spelling) -> list[Item]:
    items = []
    for enum in runtime.enums:
        view = enum_view(enum, spell)
        items.append(Item("enums", view))
        if view.builder:
            items.append(Item("builder", view))
    return items + _records(runtime.records, spell)


def _records(records: Sequence[Record], spell: Spelling) -> list[Item]:
    if not records:
        return []
    from enumbridge.languages.python.records import record_view

    views = (record_view(record, spell) for record in records)
    return [Item("records", view, view.name) for view in views]


def _functions(functions: Iterable[Function], spell: Spelling) -> tuple[list[Item], list[Item]]:
    """The definitions, and the private tables that must follow the namespace `mappings`."""
    from enumbridge.languages.python.functions import FunctionView

    items: list[Item] = []
    after: list[Item] = []
    methods: dict[str, list[Item]] = {}
    for function in functions:
        signature, row = function.signature, function.generated_row
        spelled = FunctionView(function, spell)
        if row:
            columns = [(column_name(name), spell.type(t)) for name, t in row.columns.items()]
            items.append(Item("row", (row.name, spell.need("NamedTuple"), columns), row.name))
        if spelled.table:
            is_after = spell.names.has_namespaces and not signature.constant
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
    place, spell, names = module.place, module.spell, module.spell.names
    context = {
        **_context(names, module.doc),
        "items": module.items,
        "imports": spell.imports,
        "use": spell.imports.use,
        "is_region": bool(place.region),
        # What a library finds in a table or imports late has no type that mypy can know.
        "returns_any": not names.is_drop_in and (not spell.runtime or names.output.annotations),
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
    exports = ["Unsupported", *children]
    if needs.convert:
        exports += ["convert", "converter"]
    if needs.arrays:
        exports.append("convert_array")
    context = {
        **_context(names, _package_doc(names)),
        "modules": from_line(".", children) if children else "",
        "exports": strings(sorted(sorted(exports), key=import_order)),
    }
    return Page(f"{names.package}/__init__.py", "python/init.py.jinja", context)


def _package_doc(names: Names) -> str:
    return f"The enums of `{names.model.name}`, and exact conversions between them."
