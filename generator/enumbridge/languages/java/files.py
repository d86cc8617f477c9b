"""The files of an output, and what their templates are given."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.java import enums, records
from enumbridge.languages.java.bodies import BitsBody, SwitchBody
from enumbridge.languages.java.functions import FunctionView
from enumbridge.languages.java.names import Class, Holder, Names
from enumbridge.languages.java.spelling import Spelling
from enumbridge.naming import camel, kebab, snake
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan

_VIEWS = {
    "camel": camel,
    "SwitchBody": SwitchBody,
    "BitsBody": BitsBody,
    "StepsBody": records.StepsBody,
    "EnumView": enums.EnumView,
    "fields_of_record": records.fields_of_record,
    "fields_of_row": records.fields_of_row,
    "meaning_names": enums.meaning_names,
}


class Declaration(NamedTuple):
    """A class, the template that writes it, and what it is written from."""

    own: Class
    template: str
    subject: object = None


class Dependency(NamedTuple):
    group: str
    artifact: str
    version: str


def pages(plan: Plan) -> Iterator[Page]:
    names = Names(plan)
    yield from library_pages(names)
    if not names.is_module:
        yield _pom_page(names)
    if plan.output.tests:
        yield test_page(names)


def library_pages(names: Names) -> Iterator[Page]:
    declarations, holders = list(_declarations(names)), dict(names.holders)
    if not names.is_module:
        for one in declarations:
            yield _page(names, Holder(one.own, names.file(one.own), ""), "file", declared=one)
    elif declarations:
        main = Holder(names.main, names.main_file, "")
        yield _page(names, main, "holder", holders.pop(main, []), nested=declarations)
    for holder, functions in holders.items():
        template = "region" if holder.region else "holder"
        yield _page(names, holder, template, functions, nested=[])


def _declarations(names: Names) -> Iterator[Declaration]:
    for enum in names.plan.enums:
        yield Declaration(names.of(enum), "flags" if enum.kind == "flags" else "enum", enum)
    for record in names.plan.records:
        yield Declaration(names.of(record), "record", record)
    for name, domain in names.domains.items():
        yield Declaration(names.interface(name), "domain", domain)
    for name in names.support:
        yield Declaration(names.shared(name), snake(name))


def _page(
    names: Names,
    holder: Holder,
    template: str,
    functions: Iterable[Function] = (),
    **context: object,
) -> Page:
    spell = Spelling(names, holder.owner, is_region=bool(holder.region))
    if names.is_module and holder.owner == names.main:
        spell.declare(names.classes)
    rows = (function.generated_row for function in names.holders.get(holder, ()))
    spell.declare(holder.owner.inner(row.name) for row in rows if row)
    context["views"] = [FunctionView(spell, function, spell.own) for function in functions]
    context |= {**_VIEWS, "spell": spell, "plan": names.plan, "is_nested": names.is_module}
    return Page(holder.file, f"java/{template}.java.jinja", context, holder.region)


def test_page(names: Names) -> Page:
    from enumbridge.languages.java.suite import SuiteView

    holder = Holder(names.test, names.file(names.test, "test"), "")
    return _page(names, holder, "tests", SuiteView=SuiteView)


def dependencies(names: Names) -> list[Dependency]:
    """Where natives ask for several versions of one artifact, the highest."""
    key = names.plan.output.native_key
    natives = [declared.natives[key] for declared in names.plan.natives]
    natives.sort(key=lambda native: [int(part) for part in re.findall(r"\d+", native.version)])
    versions = {native.origin: native.version for native in natives if native.origin}
    return [Dependency(*name.partition(":")[::2], versions[name]) for name in sorted(versions)]


def _pom_page(names: Names) -> Page:
    model = names.plan.model
    context = {
        "group": names.package,
        "artifact": kebab(model.name),
        "package": model.package,
        "dependencies": dependencies(names),
        "has_tests": names.plan.output.tests,
    }
    return Page("pom.xml", "java/pom.xml.jinja", context)
