"""The modules of a library, and the files that hold them."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.rust import enums, lints, literals, manifest
from enumbridge.languages.rust.host_types import HostView, feature_of, host_type
from enumbridge.languages.rust.names import TESTS_FILE, identifier, main_file, module_of
from enumbridge.languages.rust.spelling import Spelling
from enumbridge.model import Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.impls import with_replaced_try_from
from enumbridge.plan.outline import Plan


class Module(NamedTuple):
    name: str
    template: str
    view: object
    """The template's `module`."""
    spell: Spelling
    doc: str = ""
    file: str = ""
    """A file that the spec names."""


def shared_context(plan: Plan) -> dict[str, object]:
    """What every template can use."""
    return {
        "plan": plan,
        "needs": plan.needs,
        "serde": plan.serde,
        "allowed": lints.allowed(plan),
        "is_bare": "enums" not in plan.parts,
        "literals": literals,
        "lines": literals.lines,
    }


def library_pages(plan: Plan) -> Iterator[Page]:
    is_package, main = plan.output.layout == "package", main_file(plan)
    shared, spell = shared_context(plan), Spelling(plan, set(), root="super::")
    domains = enums.domain_views(plan)
    public = [runtime_module(runtime, spell, domains) for runtime in plan.runtimes]
    public = sorted([*public, *_mapping_modules(spell)], key=lambda module: module.name)
    private = [Module("support", "rust/support.rs.jinja", _sealed_types(spell), spell)]
    if domains:
        private.append(Module("domains", "rust/domains.rs.jinja", domains.values(), spell))
    tests = None
    if plan.output.tests:
        from enumbridge.languages.rust.suite import library_suite

        tests = Module("tests", "rust/tests.rs.jinja", library_suite(plan), spell)
    paths = {}
    for module in (*private, *public):
        if is_package or module.file:
            usual = f"src/{module.name}.rs"
            file = module.file or usual
            if not (is_package and file == usual):
                paths[module.name] = posixpath.relpath(file, posixpath.dirname(main) or ".")
            yield Page(
                file, module.template, {**shared, "module": module.view, "spell": module.spell}
            )
    root = {**shared, "private": private, "modules": public, "paths": paths, "tests": tests}
    root["spell"] = spell._replace(depth=0)
    yield Page(main, "rust/lib.rs.jinja" if is_package else "rust/module.rs.jinja", root)
    if is_package:
        yield Page("Cargo.toml", "rust/Cargo.toml.jinja", manifest.manifest_context(plan))
        if tests:
            yield Page(TESTS_FILE, tests.template, {**shared, "module": tests.view})


def runtime_module(
    runtime: Runtime, spell: Spelling, domains: dict[str, enums.DomainView]
) -> Module:
    plan = spell.plan
    hidden = frozenset(("support", "domains", *(one.name for one in runtime.declarations)))
    spell = spell._replace(runtime=runtime.name, hidden=hidden, root="super::", depth=1)
    tables = [] if plan.is_drop_in else plan.host_tables
    view = {
        "enums": [enums.EnumView(enum, spell, domains.get(enum.domain)) for enum in runtime.enums],
        "own_try_from": with_replaced_try_from(plan),
        "bindings": {enum: _binding(enum, spell) for enum in runtime.enums if plan.is_bound(enum)},
        "assertions": {
            enum: list(enums.assertions(enum, spell))
            for enum in runtime.enums
            if not plan.is_drop_in and plan.output.native(enum) and enum in plan.asserted
        },
        "hosts": {
            t.trait.enum: HostView(t, spell) for t in tables if t.trait.enum in runtime.enums
        },
        "records": [_record(record, spell) for record in runtime.records],
    }
    doc = f"The types of `{runtime.name}`."
    return Module(identifier(runtime.name), "rust/runtime.rs.jinja", view, spell, doc)


def _binding(enum: Enum, spell: Spelling) -> dict[str, object]:
    from enumbridge.languages.rust.functions import binding_views, blocks_of

    blocks = blocks_of(binding_views(enum, spell))
    native = spell.path(enum.natives["rust"].type)
    return {"blocks": blocks, "native": native, "aliases": list(enums.native_aliases(enum))}


def _record(record: Record, spell: Spelling) -> object:
    from enumbridge.languages.rust.records import RecordView

    return RecordView(record, spell)


def _mapping_modules(spell: Spelling) -> Iterator[Module]:
    plan = spell.plan
    names = [module_of(place.file) for place in plan.places] + [one.name for one in plan.runtimes]
    for place, functions in plan.places.items():
        from enumbridge.languages.rust.functions import FunctionView, blocks_of

        own = spell._replace(
            root="", file=place.file, hidden=frozenset((*names, "support", "domains"))
        )
        blocks = blocks_of(FunctionView(function, own) for function in functions)
        template, doc = "rust/mappings.rs.jinja", "Named mappings."
        yield Module(module_of(place.file), template, blocks, own, doc, place.file)


def _sealed_types(spell: Spelling) -> dict[str, str]:
    """Each type of a generated host trait, and the feature that it is behind."""
    return {
        host_type(host, spell).removeprefix("support::"): feature_of(host, table.trait)
        for table in spell.plan.host_tables
        if not table.trait.existing
        for _, host in table.types
    }
