"""The files of an output, and what their templates are given."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath

from enumbridge.languages import Page
from enumbridge.languages.typescript import literals, numbers
from enumbridge.languages.typescript.enums import EnumView, asserted_values
from enumbridge.languages.typescript.functions import FunctionView, binding_views
from enumbridge.languages.typescript.imports import Imports
from enumbridge.languages.typescript.names import (
    INDEX,
    SUPPORT,
    TEST_RUNNER,
    Names,
    compiled,
    field_name,
    is_relative,
    runtime_identifier,
)
from enumbridge.languages.typescript.records import RecordView
from enumbridge.languages.typescript.spelling import Spelling
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Place, Plan

_FOR_EVERY_TEMPLATE = {
    "numbers": numbers,
    "field_name": field_name,
    "comment": literals.comment,
    "quoted": literals.quoted,
    "asserted_values": asserted_values,
}


def pages(plan: Plan) -> Iterator[Page]:
    names = Names(plan)
    # An enum that has no generated type is checked in the first whole file that has functions.
    loose = [enum for enum in plan.asserted if enum not in plan.enums]
    for place, contents in names.places.items():
        asserted = [enum for enum in contents.enums if enum in plan.asserted]
        if contents.functions and not place.region:
            asserted, loose = asserted + loose, []
        spell = _spelling(names, place)
        context = {
            **_context(spell, contents.functions),
            "enums": [EnumView(enum, spell) for enum in contents.enums],
            "records": [
                (RecordView(one, spell), binding_views(one, spell)) for one in contents.records
            ],
            "asserted": asserted,
        }
        template = "region" if place.region else "module"
        yield Page(place.file, f"typescript/{template}.ts.jinja", context, place.region)
    if names.is_package:
        yield from _package_pages(names)
    if plan.output.tests:
        yield test_page(names, names.test)


def _spelling(names: Names, place: Place, reserved: Iterable[str] = ()) -> Spelling:
    declared = [one.identifier for one in names.declared_in(place.file)]
    declared += [function.signature.parameter for function in names.plan.functions.values()]
    imports = Imports(place.file, [*declared, *reserved], is_region=bool(place.region))
    return Spelling(names, imports)


def _context(spell: Spelling, functions: Iterable[Function]) -> dict[str, object]:
    views = [FunctionView(function, spell) for function in functions]
    return {**_FOR_EVERY_TEMPLATE, "plan": spell.names.plan, "spell": spell, "views": views}


def test_page(names: Names, path: str) -> Page:
    from enumbridge.languages.typescript.suite import SuiteView

    private = [one for one in names.plan.functions.values() if one.signature.visibility]
    spell = _spelling(names, Place(names.test), TEST_RUNNER)
    context = {**_context(spell, private), "suite": SuiteView(spell)}
    return Page(path, "typescript/tests/suite.ts.jinja", context)


def _package_pages(names: Names) -> Iterator[Page]:
    plan = names.plan
    files = sorted({place.file for place in names.places})
    runtimes = [runtime_identifier(runtime.name) for runtime in plan.runtimes]
    context: Mapping[str, object] = {
        **_FOR_EVERY_TEMPLATE,
        "plan": plan,
        "package": plan.model.package,
        "modules": sorted(runtimes + (["mappings"] if names.main in files else [])),
        "exports": {".": compiled(INDEX), **{_subpath(file): compiled(file) for file in files}},
        "json": partial(json.dumps, ensure_ascii=False),
        "peers": _peers(plan),
        "test": compiled(names.test),
    }
    yield Page("package.json", "typescript/package.json.jinja", context)
    yield Page("tsconfig.json", "typescript/tsconfig.json.jinja", context)
    yield Page(INDEX, "typescript/index.ts.jinja", context)
    if plan.needs.convert or plan.needs.sizes:
        yield Page(SUPPORT, "typescript/support.ts.jinja", context)


def _subpath(file: str) -> str:
    return "./" + file.removeprefix("src/").removesuffix(".ts")


def _peers(plan: Plan) -> dict[str, str]:
    """The npm packages that the code imports. A space between ranges asks for all of them."""
    natives = [declared.natives[plan.output.native_key] for declared in plan.natives]
    wanted = [(native.origin, native.version) for native in natives]
    wanted += [(host.needs, host.version) for t in plan.host_tables for _, host in t.types]
    wanted += [(m, "") for f in plan.functions.values() for m in f.signature.modules.values()]
    ranges: dict[str, dict[str, None]] = {}
    for module, version in sorted(wanted):
        if module and not is_relative(module):
            package = "/".join(PurePosixPath(module).parts[: 1 + module.startswith("@")])
            ranges.setdefault(package, {})[version.replace(",", " ")] = None
    return {package: " ".join(own).strip() or "*" for package, own in ranges.items()}
