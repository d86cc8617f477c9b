"""The files of an output, and what their templates are given."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import PurePosixPath

from enumbridge.languages import Page
from enumbridge.languages.typescript import bodies, names, numbers, text
from enumbridge.languages.typescript.enums import EnumView, asserted_values
from enumbridge.languages.typescript.imports import Scope
from enumbridge.languages.typescript.layout import INDEX, SUPPORT, Layout, compiled, is_relative
from enumbridge.languages.typescript.spelling import Speller
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.plan.cases.records import has_opaque_fields
from enumbridge.plan.outline import Place, Plan
from enumbridge.plan.records import default_of
from enumbridge.plan.values import field_type, type_of

_FOR_EVERY_TEMPLATE = {
    "bodies": bodies,
    "names": names,
    "numbers": numbers,
    "comment": text.comment,
    "quoted": text.quoted,
    "view_of": EnumView,
    "asserted_values": asserted_values,
    "default_of": default_of,
    "field_type": field_type,
    "type_of": type_of,
    "has_opaque_fields": has_opaque_fields,
}


def pages(model: Model, output: Output) -> Iterator[Page]:
    layout = Layout(Plan(model, output))
    plan = layout.plan
    # An enum that has no generated type is checked in the first whole file that has functions.
    loose = [enum for enum in plan.asserted if enum not in plan.enums]
    for place, contents in layout.places.items():
        asserted = [enum for enum in contents.enums if enum in plan.asserted]
        if contents.functions and not place.region:
            asserted, loose = asserted + loose, []
        context = {**_context(layout, place), "contents": contents, "asserted": asserted}
        template = "region" if place.region else "module"
        yield Page(place.file, f"typescript/{template}.ts.jinja", context, place.region)
    if layout.is_package:
        yield from _package_pages(layout)
    if output.tests:
        yield test_page(layout, layout.test)


def _context(layout: Layout, place: Place, reserved: Iterable[str] = ()) -> dict[str, object]:
    declared = [one.identifier for one in layout.declared_in(place.file)]
    declared += [function.signature.parameter for function in layout.plan.functions.values()]
    scope = Scope(place.file, [*declared, *reserved], is_region=bool(place.region))
    return {**_FOR_EVERY_TEMPLATE, "plan": layout.plan, "spell": Speller(layout, scope)}


def test_page(layout: Layout, path: str) -> Page:
    from enumbridge.languages.typescript.suite import printed
    from enumbridge.plan.cases.suite import suite_of

    context = _context(layout, Place(layout.test), names.TEST_RUNNER)
    context |= {"suite": suite_of(layout.plan), "printed": printed}
    return Page(path, "typescript/tests/suite.ts.jinja", context)


def _package_pages(layout: Layout) -> Iterator[Page]:
    plan = layout.plan
    files = sorted({place.file for place in layout.places})
    runtimes = [names.runtime_identifier(runtime.name) for runtime in plan.runtimes]
    context: Mapping[str, object] = {
        **_FOR_EVERY_TEMPLATE,
        "plan": plan,
        "package": plan.model.package,
        "modules": sorted(runtimes + ["mappings"] * (layout.main in files)),
        "exports": {".": compiled(INDEX), **{_subpath(file): compiled(file) for file in files}},
        "json": partial(json.dumps, ensure_ascii=False),
        "peers": _peers(plan),
        "test": compiled(layout.test),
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
