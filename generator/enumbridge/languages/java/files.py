"""The files of an output, and what their templates are given."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.java.bodies import BitsBody, SwitchBody
from enumbridge.languages.java.enums import EnumView, meaning_names
from enumbridge.languages.java.functions import FunctionView
from enumbridge.languages.java.names import Class, Holder, Names
from enumbridge.languages.java.records import RecordView, StepsBody, fields_of_row
from enumbridge.languages.java.spelling import Spelling
from enumbridge.model.enums import Domain, Enum
from enumbridge.model.records import Record
from enumbridge.naming import camel, kebab, snake
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan

_FOR_EVERY_TEMPLATE = {
    "camel": camel,
    "fields_of_row": fields_of_row,
    "SwitchBody": SwitchBody,
    "BitsBody": BitsBody,
    "StepsBody": StepsBody,
}


class Declaration(NamedTuple):
    """A class, the template that writes it, and what it is written from."""

    own: Class
    template: str
    subject: Enum | Record | Domain | None = None

    def view(self, spell: Spelling) -> object:
        if isinstance(self.subject, Enum):
            return EnumView(self.subject, spell)
        if isinstance(self.subject, Record):
            return RecordView(self.subject, spell)
        return self.subject and meaning_names(self.subject)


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
            yield _page(names, Holder(one.own, names.file(one.own), ""), "file", [], [one])
    elif declarations:
        main = Holder(names.main, names.main_file, "")
        yield _page(names, main, "holder", holders.pop(main, []), declarations)
    for holder, functions in holders.items():
        template = "region" if holder.region else "holder"
        yield _page(names, holder, template, functions, [])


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
    functions: Iterable[Function],
    declarations: Iterable[Declaration],
) -> Page:
    spell = Spelling(names, holder.owner, is_region=bool(holder.region))
    if names.is_module and holder.owner == names.main:
        spell.declare(names.classes)
    rows = (function.generated_row for function in names.holders.get(holder, ()))
    spell.declare(holder.owner.inner(row.name) for row in rows if row)
    context = {
        **_context(spell),
        "views": [FunctionView(spell, function, spell.own) for function in functions],
        "declarations": [(one, one.view(spell)) for one in declarations],
    }
    return Page(holder.file, f"java/{template}.java.jinja", context, holder.region)


def test_page(names: Names) -> Page:
    from enumbridge.languages.java.suite import SuiteView

    spell = Spelling(names, names.test)
    context = {**_context(spell), "suite": SuiteView(spell)}
    return Page(names.file(names.test, "test"), "java/tests.java.jinja", context)


def _context(spell: Spelling) -> dict[str, object]:
    is_nested = spell.names.is_module
    return {**_FOR_EVERY_TEMPLATE, "spell": spell, "plan": spell.plan, "is_nested": is_nested}


def dependencies(names: Names) -> list[Dependency]:
    packages = names.plan.packages.items()
    return [Dependency(*name.partition(":")[::2], version) for name, version in packages]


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
