"""The files of an output, and what their templates are given."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.java import classes
from enumbridge.languages.java.bodies import BitsBody, StepsBody, SwitchBody
from enumbridge.languages.java.methods import Method
from enumbridge.languages.java.names import Class, Holder, Layout
from enumbridge.languages.java.spelling import Spelling
from enumbridge.naming import camel, kebab, snake

_VIEWS = {
    "camel": camel,
    "Method": Method,
    "SwitchBody": SwitchBody,
    "BitsBody": BitsBody,
    "StepsBody": StepsBody,
    "EnumClass": classes.EnumClass,
    "fields_of_record": classes.fields_of_record,
    "fields_of_row": classes.fields_of_row,
    "meaning_names": classes.meaning_names,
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


def library_pages(layout: Layout) -> Iterator[Page]:
    declarations, holders = list(_declarations(layout)), dict(layout.holders)
    if not layout.is_module:
        for one in declarations:
            yield _page(layout, Holder(one.own, layout.file(one.own), ""), "file", declared=one)
    elif declarations:
        main = Holder(layout.main, layout.main_file, "")
        yield _page(layout, main, "holder", functions=holders.pop(main, []), nested=declarations)
    for holder, functions in holders.items():
        template = "region" if holder.region else "holder"
        yield _page(layout, holder, template, functions=functions, nested=[])


def _declarations(layout: Layout) -> Iterator[Declaration]:
    for enum in layout.plan.enums:
        yield Declaration(layout.of(enum), "flags" if enum.kind == "flags" else "enum", enum)
    for record in layout.plan.records:
        yield Declaration(layout.of(record), "record", record)
    for name, domain in layout.domains.items():
        yield Declaration(layout.interface(name), "domain", domain)
    for name in layout.support:
        yield Declaration(layout.shared(name), snake(name))


def _page(layout: Layout, holder: Holder, template: str, **context: object) -> Page:
    java = Spelling(layout, holder.owner, is_region=bool(holder.region))
    if layout.is_module and holder.owner == layout.main:
        java.declare(layout.classes)
    rows = (function.row for function in layout.holders.get(holder, ()))
    java.declare(holder.owner.inner(row.name) for row in rows if row and row.is_generated)
    context |= {**_VIEWS, "java": java, "plan": layout.plan, "is_nested": layout.is_module}
    return Page(holder.file, f"java/{template}.java.jinja", context, holder.region)


def test_page(layout: Layout) -> Page:
    from enumbridge.languages.java.suite import Suite

    holder = Holder(layout.test, layout.file(layout.test, "test"), "")
    return _page(layout, holder, "tests", Suite=Suite)


def dependencies(layout: Layout) -> list[Dependency]:
    """Where natives ask for several versions of one artifact, the highest."""
    key = layout.plan.output.native_key
    natives = [declared.natives[key] for declared in layout.plan.natives]
    natives.sort(key=lambda native: [int(part) for part in re.findall(r"\d+", native.version)])
    versions = {native.origin: native.version for native in natives if native.origin}
    return [Dependency(*name.partition(":")[::2], versions[name]) for name in sorted(versions)]


def pom_page(layout: Layout) -> Page:
    model = layout.plan.model
    context = {
        "group": layout.package,
        "artifact": kebab(model.name),
        "package": model.package,
        "dependencies": dependencies(layout),
        "has_tests": layout.plan.output.tests,
    }
    return Page("pom.xml", "java/pom.xml.jinja", context)
