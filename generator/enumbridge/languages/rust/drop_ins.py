"""Functions and impls for the user's own source tree, in files or in marked regions."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from functools import partial

from enumbridge.languages import Page
from enumbridge.languages.rust.enums import assertions
from enumbridge.languages.rust.functions import FunctionView, blocks_of
from enumbridge.languages.rust.host_types import HostView
from enumbridge.languages.rust.library import runtime_module, shared_context
from enumbridge.languages.rust.names import identifier, main_file, module_of
from enumbridge.languages.rust.spelling import Spelling
from enumbridge.languages.rust.surroundings import problems_around
from enumbridge.model.enums import Enum
from enumbridge.plan.outline import HostTable, Place, Plan


def place_of(table: HostTable) -> Place:
    return Place(table.trait.file, table.trait.region)


def place_naming(enum: Enum, plan: Plan) -> Place:
    """A file or region in which the enum's native type is in scope."""
    for place, functions in plan.places.items():
        if any(type.declared is enum for function in functions for type in function.types()):
            return place
    return next(iter(spellings_of(plan)))


def spellings_of(plan: Plan) -> dict[Place, Spelling]:
    """The first place holds the generated types. The others reach it as a sibling module."""
    places = sorted({*plan.places, *map(place_of, plan.host_tables)}) or [Place()]
    home = places[0].file or main_file(plan)
    spell = Spelling(plan, set(), depth=0, hidden=frozenset(one.name for one in plan.runtimes))
    # A host trait has no `spell` of its own, so it is written as the functions in its file are.
    spelled = {f.signature.file: f.spelled for f in plan.functions.values()}
    return {
        place: spell._replace(
            file=place.file,
            root="" if place.file == places[0].file else f"super::{module_of(home)}::",
            spelled=spelled.get(place.file, str),
        )
        for place in places
    }


def tests_module(place: Place, plan: Plan) -> str:
    return f"{module_of(place.region or place.file or main_file(plan))}_tests"


def drop_in_pages(plan: Plan) -> Iterator[Page]:
    shared = shared_context(plan)
    pages: list[Page] = []
    for place, spell in spellings_of(plan).items():
        file, is_home = place.file or main_file(plan), not pages
        asserted = [enum for enum in plan.asserted if place_naming(enum, plan) == place]
        context = {
            **shared,
            "spell": spell,
            "is_region": bool(place.region),
            "has_errors": is_home and plan.needs.unsupported,
            "modules": [runtime_module(runtime, spell, {}) for runtime in plan.runtimes if is_home],
            "assertions": [one for enum in asserted for one in assertions(enum, spell)],
            "module": blocks_of(FunctionView(one, spell) for one in plan.places.get(place, ())),
            "hosts": [HostView(t, spell) for t in plan.host_tables if place_of(t) == place],
            "tests": tests_module(place, plan) if plan.output.tests else "",
        }
        page = Page(file, "rust/drop_in.rs.jinja", context, place.region)
        if place.region and is_home:
            page = page._replace(check_surroundings=partial(problems_around, defined=_shared(plan)))
        pages.append(page)
    yield from pages
    if plan.output.tests:
        for place, page in tests_pages(plan).items():
            folder = posixpath.dirname(place.file or main_file(plan))
            yield page._replace(path=posixpath.join(folder, page.path))


def _shared(plan: Plan) -> list[str]:
    """The types and modules that the first place defines for all."""
    errors = ["Unsupported"] if plan.refuses_only_numbers else ["Unsupported", "Refused"]
    modules = [identifier(runtime.name) for runtime in plan.runtimes]
    return modules + errors if plan.needs.unsupported else modules


def tests_pages(plan: Plan) -> dict[Place, Page]:
    """The tests of each file or region. They become a module within it, so that they can call its
    private functions."""
    from enumbridge.languages.rust.suite import SuiteView
    from enumbridge.plan.cases.suite import Suite, suite_of
    from enumbridge.plan.cases.vectors import Table

    def place_for(table: Table) -> Place:
        if table.function:
            return Place(table.function.signature.file, table.function.signature.region)
        if table.probe == "native_value" and isinstance(table.declared, Enum):
            return place_naming(table.declared, plan)
        return next(place_of(t) for t in plan.host_tables if t.trait.enum is table.declared)

    tests, pages = suite_of(plan).tests, {}
    for place, spell in spellings_of(plan).items():
        own = Suite([test for test in tests if place_for(test.tables[0]) == place], [])
        inner = spell._replace(depth=1, root=spell.root and f"super::{spell.root}", is_test=True)
        context = {**shared_context(plan), "module": SuiteView(own, inner)}
        pages[place] = Page(f"{tests_module(place, plan)}.rs", "rust/tests.rs.jinja", context)
    return pages
