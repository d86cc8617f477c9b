"""Which classes and functions go in which file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.python.enums import enum_view
from enumbridge.languages.python.imports import (
    SUPPORT,
    import_order,
    package_imports,
    standard_imports,
    support_for,
    typing_imports,
)
from enumbridge.languages.python.layout import fit
from enumbridge.languages.python.literals import docstring, string
from enumbridge.languages.python.metadata import pyproject_page
from enumbridge.languages.python.names import LANGUAGE, Names, other_runtimes
from enumbridge.model import Runtime
from enumbridge.model.mappings import EnumMapping, RecordMapping

# The blank lines before a definition.
_TOP_LEVEL, _NESTED = "\n\n", "\n"
_MAPPINGS_DOC = "Named mappings: the conversions that may be lossy or have a fallback."


class Section(NamedTuple):
    """A template, and the views that it prints. Those of a `namespace` are sections."""

    template: str
    items: Sequence[object]
    gap: str = _TOP_LEVEL
    name: str = ""
    doc: str = ""
    static: bool = False


class Module(NamedTuple):
    doc: str
    imports: list[list[str]]
    typing_imports: list[list[str]]
    support: Sequence[str]
    sections: Sequence[Section]


def package_pages(names: Names) -> Iterator[Page]:
    package = names.package
    all_needs: set[str] = set()

    def page(
        module: str,
        doc: str,
        needs: set[str],
        runtimes: set[str],
        sections: Sequence[Section] = (),
        support: Sequence[str] = (),
    ) -> Page:
        all_needs.update(needs)
        own = package_imports(needs, runtimes, module, package)
        return _page(f"{module.replace('.', '/')}.py", doc, needs, own, support, sections)

    modules = []
    for runtime in names.model.runtimes:
        needs: set[str] = set()
        sections = _runtime_sections(runtime, names, needs, _TOP_LEVEL)
        modules.append(f"{package}.{names.runtime(runtime.name)}")
        runtimes = set(map(names.runtime, other_runtimes(runtime)))
        yield page(modules[-1], _runtime_doc(runtime), needs, runtimes, sections)
    for module in dict.fromkeys(map(names.module_of, names.mappings)):
        needs = set()
        mappings = [mapping for mapping in names.mappings if names.module_of(mapping) == module]
        functions, tables, runtimes = _mapping_sections(mappings, names, module, needs)
        modules.append(module)
        yield page(module, _MAPPINGS_DOC, needs, runtimes, [*functions, *tables])
    for part in support_for(all_needs):
        doc, _, needed = SUPPORT[part]
        yield page(f"{package}._{part}", doc, set(needed.split()), set(), support=[part])
    yield _init_page(names, modules)
    yield Page(f"{package}/py.typed", "python/py.typed.jinja", {})
    yield pyproject_page(names, modules)


def single_module(names: Names) -> Page:
    """Each runtime, and the mappings, become a class that is only a namespace."""
    needs: set[str] = set()
    sections = [
        _namespace(
            names.runtime(runtime.name),
            _runtime_doc(runtime),
            _runtime_sections(runtime, names, needs, _NESTED),
        )
        for runtime in names.model.runtimes
    ]
    if names.mappings:
        functions, tables, _ = _mapping_sections(names.mappings, names, "", needs)
        sections += [_namespace("mappings", _MAPPINGS_DOC, functions), *tables]
    support = support_for(needs)
    needs.update(name for part in support for name in SUPPORT[part].needs.split())
    return _page(names.file, _package_doc(names), needs, [], support, sections)


def _page(
    path: str,
    doc: str,
    needs: set[str],
    own_imports: list[str],
    support: Sequence[str],
    sections: Sequence[Section],
) -> Page:
    imports = [group for group in (*standard_imports(needs), own_imports) if group]
    module = Module(f'"""{doc}"""', imports, typing_imports(needs), support, sections)
    return Page(path, "python/module.py.jinja", {"module": module, "fit": fit})


def _init_page(names: Names, modules: list[str]) -> Page:
    parts = [module.split(".") for module in modules]
    children = sorted(part[1] for part in parts if len(part) == 2 and part[0] == names.package)
    exports = sorted(["Unsupported", "convert", "convert_array", "converter", *children])
    context = {
        "doc": f'"""{_package_doc(names)}"""',
        "modules": sorted(children, key=import_order),
        "exports": [string(name) for name in sorted(exports, key=import_order)],
        "fit": fit,
    }
    return Page(f"{names.package}/__init__.py", "python/init.py.jinja", context)


def _package_doc(names: Names) -> str:
    return f"The enums of `{names.model.name}`, and exact conversions between them."


def _runtime_doc(runtime: Runtime) -> str:
    return f"The types of the runtime `{runtime.name}`."


def _namespace(name: str, doc: str, sections: list[Section], gap: str = _TOP_LEVEL) -> Section:
    return Section("namespace", sections, gap, name, docstring(doc))


def _runtime_sections(runtime: Runtime, names: Names, needs: set[str], gap: str) -> list[Section]:
    sections = [Section("enums", [enum_view(enum, names, needs) for enum in runtime.enums], gap)]
    if runtime.records:
        from enumbridge.languages.python.records import record_view

        views = [record_view(record, names, needs) for record in runtime.records]
        sections.append(Section("records", views, gap))
    return sections


def _mapping_sections(
    mappings: list[EnumMapping | RecordMapping], names: Names, module: str, needs: set[str]
) -> tuple[list[Section], list[Section], set[str]]:
    """The functions, the tables of arms, and the runtimes that they mention."""
    from enumbridge.languages.python.mappings import MappingViews

    views = MappingViews(names, module, needs)
    gap = _NESTED if names.is_one_file else _TOP_LEVEL
    by_owner: dict[str, list[object]] = {}
    for mapping in mappings:
        by_owner.setdefault(mapping.signatures[LANGUAGE].owner, []).append(views.function(mapping))
    sections = [Section("functions", by_owner.pop("", []), gap, static=names.is_one_file)]
    for owner, functions in by_owner.items():
        methods = Section("functions", functions, _NESTED, static=True)
        sections.append(_namespace(owner, "Named mappings.", [methods], gap))
    tables = [views.table(mapping) for mapping in mappings if isinstance(mapping, EnumMapping)]
    return sections, [Section("tables", tables)], views.runtimes
