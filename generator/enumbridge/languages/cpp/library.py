"""Which code goes in which file, and what each file includes."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.preprocessor import directive, include_guard
from enumbridge.languages.c_family.types import is_text
from enumbridge.languages.cpp import names as naming
from enumbridge.languages.cpp.enums import EnumView, assertions
from enumbridge.languages.cpp.names import LANGUAGE, Names, is_source_file
from enumbridge.languages.cpp.spelling import SCALARS, Spelling
from enumbridge.model import Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.needs import with_held
from enumbridge.plan.outline import Plan
from enumbridge.plan.values import Type

if TYPE_CHECKING:
    from enumbridge.languages.cpp.functions import FunctionView
    from enumbridge.plan.functions import Function

Section = tuple[str, object]
"""A template, and the `view` that it prints."""

_CORE_HEADERS = ("array", "cstddef", "cstdint", "cstdlib", "optional", "string_view")
_TEMPLATE_HEADERS = ("type_traits", "utility")
_FOR_TEMPLATES = {
    "comment": literals.comment,
    "directive": directive,
    "naming": naming,
    "scalars": SCALARS,
    "is_text": is_text,
}


class Unit(NamedTuple):
    """The code of one file. With `layout: module`, the library's own units share a file."""

    path: str
    sections: list[Section]
    needs: Iterable[str] = ()
    """The paths of other units."""
    headers: Iterable[str] = ()
    """Standard, upstream's and the user's."""
    stands_alone: bool = False
    """It includes no other file of the library."""
    region: str = ""


class Library:
    def __init__(self, plan: Plan) -> None:
        model, output = plan.model, plan.output
        self.model, self.output, self.plan = model, output, plan
        self.names = Names(self.plan)
        self.spell = Spelling(self.names)
        self.is_module = output.layout == "module"
        self.folder = f"include/{model.name}"
        self.umbrella = f"{self.folder}/{model.name}.hpp"
        self.module = output.file or f"{model.name}.hpp"
        self.module_test = f"{posixpath.splitext(self.module)[0]}_test.cpp"
        self.core, self.flags, self.hide, self.restore = (
            f"{self.folder}/detail/{name}.hpp"
            for name in ("core", "flags", "hide_macros", "restore_macros")
        )
        self.records, self.host_types, self.mappings = (
            f"{self.folder}/{name}{'_' if name == model.name.lower() else ''}.hpp"
            for name in ("records", "host_types", "mappings")
        )
        usual = self.module if self.is_module else self.mappings
        self.functions = {
            name: self._view(function, function.signature.file or usual)
            for name, function in self.plan.functions.items()
        }

    def _view(self, function: Function, file: str = "") -> FunctionView:
        # A spec with only enums need not wait for the code that plans and spells functions.
        from enumbridge.languages.cpp.functions import FunctionView

        return FunctionView(function, self.names, file)

    def runtime_header(self, runtime: str) -> str:
        is_taken = runtime.lower() in ("records", "host_types", "mappings", self.model.name.lower())
        return f"{self.folder}/{runtime}{'_enums' if is_taken else ''}.hpp"

    def header_of(self, declared: Enum | Record) -> str:
        return self.runtime_header(declared.runtime) if isinstance(declared, Enum) else self.records

    def guard(self, path: str) -> str:
        return include_guard(self.model.name, path.removeprefix(f"{self.folder}/"))

    def called_by(self, view: FunctionView) -> list[FunctionView]:
        return [self.functions[name] for name in view.function.callees]

    def _own_units(self) -> Iterator[Unit]:
        """All but the mappings, each after those that it needs."""
        plan = self.plan
        if not plan.is_drop_in:
            # Without tables, `parse` compares every text in one expression, and compilers limit how
            # deep that can be.
            has_many_texts = any(len(enum.by_name) > 64 for enum in plan.enums)
            has_tables = plan.needs.large_enums or has_many_texts
            parts = ["number", "entries", *(["tables"] if has_tables else []), "rows", "api"]
            sections: list[Section] = [(f"cpp/core/{part}.jinja", has_tables) for part in parts]
            yield Unit(self.core, sections, headers=_CORE_HEADERS + _TEMPLATE_HEADERS)
            if plan.needs.flags:
                yield Unit(self.flags, [("cpp/core/flags.jinja", None)], [self.core])
        yield from (self._runtime(runtime) for runtime in plan.runtimes if runtime.enums)
        if plan.records:
            from enumbridge.languages.cpp.records import RecordView

            held = [one for record in plan.records for one in record.held]
            sections, headers = self._bindings(plan.records)
            headers += ["cstddef", "cstdint", "utility"]
            if any(record.allocates for record in plan.records):
                headers += ["string", "vector"]
            sections.insert(
                0, ("cpp/records.jinja", [RecordView(r, self.spell) for r in plan.records])
            )
            yield Unit(self.records, sections, [self.core, *map(self.header_of, held)], headers)
        if tables := plan.host_tables:
            needs = [self.header_of(table.trait.enum) for table in tables]
            headers = [
                "optional",
                *_TEMPLATE_HEADERS,
                *(h.needs for t in tables for _, h in t.types),
            ]
            yield Unit(self.host_types, [("cpp/host_types.jinja", tables)], needs, headers)

    def _runtime(self, runtime: Runtime) -> Unit:
        views = [EnumView(enum, self.spell) for enum in runtime.enums]
        sections, headers = self._bindings(runtime.enums)
        sections.insert(0, ("cpp/enums.jinja", (self.names.namespaces[runtime.name], views)))
        has_flags = any(enum.kind == "flags" for enum in runtime.enums)
        needs = [self.flags if has_flags else self.core]
        headers += ["cstdint"] if self.plan.is_drop_in else []
        return Unit(self.runtime_header(runtime.name), sections, needs, headers)

    def _bindings(self, declarations: Iterable[Enum | Record]) -> tuple[list[Section], list[str]]:
        """The code for those that are bound, and upstream's headers."""
        bound = [one for one in declarations if self.plan.is_bound(one)]
        if not bound:
            return [], []
        views = []
        for one in bound:
            there, back = self.plan.binding(one)
            specialized = f"from_native<{self.names.mirror(one)}>"
            for function, name in ((there, "to_native"), (back, specialized)):
                signature = function.signature._replace(name=name, namespace=self.names.package)
                views.append(self._view(function._replace(signature=signature)))
        types = [(self.names.mirror(one), self.spell.type(Type("native", one))) for one in bound]
        # A composite's values are made of its fields' enums, so upstream's values of those are
        # checked too.
        named = [*bound, *(held for one in bound if isinstance(one, Enum) for held in one.held)]
        sections = [("cpp/bindings.jinja", types), *self._grouped(views), *self._assertions(named)]
        return sections, self._origins(named)

    def _assertions(
        self, named: Iterable[Enum | Record], spell: Spelling | None = None
    ) -> list[Section]:
        enums = [enum for enum in self.plan.asserted if any(enum is one for one in named)]
        found = [one for enum in enums for one in assertions(enum, spell or self.spell)]
        return [("cpp/assertions.jinja", found)] if found else []

    def _origins(self, named: Iterable[Enum | Record]) -> list[str]:
        return [one.natives[LANGUAGE].origin for one in named if self.output.native(one)]

    def _grouped(self, views: Iterable[FunctionView]) -> list[Section]:
        """A region is already inside the user's namespace."""
        groups = groupby(views, lambda view: "" if view.signature.region else view.namespace)
        return [("cpp/functions.jinja", (namespace, list(own))) for namespace, own in groups]

    def declarations(self, views: Iterable[FunctionView]) -> list[Section]:
        """Declarations of the functions that a source file defines. A class's members are left to
        the user's header."""
        loose = (v for v in dict.fromkeys(views) if v.in_source_file and not v.signature.owner)
        groups = groupby(loose, lambda view: view.namespace)
        return [("cpp/declarations.jinja", (namespace, list(own))) for namespace, own in groups]

    def _mapping_unit(self, path: str, region: str, views: list[FunctionView]) -> Unit:
        types = [type for view in views for type in view.function.types()]
        natives = [t.declared for t in types if t.declared and t.kind == "native"]
        natives = [one for n in with_held(_unique(natives)) for one in (n, *n.held)]
        mirrors = [t.declared for t in types if t.declared and t.kind in ("mirror", "fields")]
        elsewhere = [
            other for view in views for other in self.called_by(view) if other.file != path
        ]
        needs = [other.file for other in elsewhere if not other.in_source_file]
        sections = [*self.declarations(elsewhere), *self._grouped(views)]
        headers = [header for view in views for header in view.standard_headers()]
        headers += [header for view in views + elsewhere for header in view.signature.imports]
        headers += self._origins(natives)
        needs += map(self.header_of, mirrors)
        if self.plan.is_drop_in:
            sections += self._assertions(natives, views[0].spell if region else None)
            return Unit(path, sections, needs, headers, stands_alone=True, region=region)
        if mirrors or path in (self.mappings, self.module):
            needs += [self.core, *(self.header_of(n) for n in natives if self.plan.is_bound(n))]
            sections += self._assertions([n for n in natives if not self.plan.is_bound(n)])
            return Unit(path, sections, needs, headers)
        sections = [("cpp/core/number.jinja", None), *sections, *self._assertions(natives)]
        headers += ["cstdint", "type_traits"]
        return Unit(path, sections, needs, headers, stands_alone=True)

    @cached_property
    def units(self) -> list[Unit]:
        """One for each file and region of the library, apart from the two that hide macros."""
        places: dict[tuple[str, str], list[FunctionView]] = {}
        for view in self.functions.values():
            places.setdefault((view.file, view.signature.region), []).append(view)
        mapped = [self._mapping_unit(*place, places[place]) for place in sorted(places)]
        units = [*self._own_units(), *mapped]
        if not self.is_module:
            paths = [u.path for u in units if not is_source_file(u.path)]
            public = [path for path in paths if path not in (self.core, self.flags)] or paths
            return [*units, Unit(self.umbrella, [], public, stands_alone=True)]
        apart = [unit for unit in mapped if unit.path != self.module or unit.region]
        own = [unit for unit in units if not any(unit is other for other in apart)]
        files = {unit.path for unit in apart}
        module = Unit(
            self.module,
            [section for unit in own for section in unit.sections],
            [path for unit in own for path in unit.needs if path in files],
            [header for unit in own for header in unit.headers],
            stands_alone=self.plan.is_drop_in,
        )
        apart = [
            unit._replace(needs=[path if path in files else self.module for path in unit.needs])
            for unit in apart
        ]
        return [module, *apart] if own else apart

    def pages(self) -> Iterator[Page]:
        yield from map(self.page, self.units)
        if not self.is_module:
            context = {"view": self.hidden, "plan": self.plan}
            yield Page(self.hide, "cpp/hide_macros.jinja", context)
            yield Page(self.restore, "cpp/restore_macros.jinja", context)

    @cached_property
    def hidden(self) -> list[str]:
        return self.names.hidden_macros()

    def page(self, unit: Unit) -> Page:
        sections, hidden = unit.sections, self.hidden
        if not (self.is_module or unit.stands_alone):
            hide, restore = (self._included(path, unit) for path in (self.hide, self.restore))
            sections = [("cpp/include.jinja", hide), *sections, ("cpp/include.jinja", restore)]
        elif sections and not (self.plan.is_drop_in and unit.stands_alone):
            sections = [("cpp/hide_macros.jinja", hidden), *sections]
            sections.append(("cpp/restore_macros.jinja", hidden))
        headers = [header for header in dict.fromkeys(unit.headers) if header]
        folder, paths = posixpath.dirname(unit.path), {other.path for other in self.units}
        includes = [
            sorted(f"<{header}>" for header in headers if "." not in header),
            # Quotes look beside this file first, where one of ours can have the same name.
            [
                f"<{header}>" if posixpath.join(folder, header) in paths else f'"{header}"'
                for header in headers
                if "." in header
            ],
            sorted({self._included(path, unit) for path in unit.needs if path != unit.path}),
        ]
        context = {
            **_FOR_TEMPLATES,
            "package": self.names.package,
            "plan": self.plan,
            "fillings": _fillings,
            "is_too_wide": self._is_too_wide,
            "spell": self.spell,
            "guard": "" if is_source_file(unit.path) or unit.region else self.guard(unit.path),
            "includes": [group for group in includes if group and not unit.region],
            "sections": sections,
            "region": unit.region,
        }
        return Page(unit.path, "cpp/file.jinja", context, unit.region)

    def _is_too_wide(self, line: str) -> bool:
        """A drop-in is read beside the user's code, so its long lines are broken if they can be."""
        return self.plan.is_drop_in and len(line) > literals.WIDTH

    def _included(self, path: str, unit: Unit) -> str:
        is_beside = self.is_module or path.startswith("tests/") or is_source_file(path)
        if is_beside:
            return f'"{posixpath.relpath(f"/{path}", posixpath.dirname(f"/{unit.path}"))}"'
        return f'"{path.removeprefix("include/")}"'


def _fillings(view: FunctionView) -> Iterator[object]:
    from enumbridge.languages.cpp.records import fillings

    return fillings(view)


def _unique(declarations: list[Enum | Record]) -> Iterable[Enum | Record]:
    return {declared.full_name: declared for declared in declarations}.values()
