"""Which code goes in which file, and what each file includes."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.cpp.enums import RuntimeView, enum_view
from enumbridge.languages.cpp.macros import hidden_names
from enumbridge.languages.cpp.names import LANGUAGE, Names, is_source_file
from enumbridge.model import Model, Runtime
from enumbridge.model.enums import Enum
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record

Section = tuple[str, object]
"""A template, and the `view` that it prints."""

_CORE_HEADERS = (
    *("array", "cstddef", "cstdint", "cstdlib"),
    *("optional", "string_view", "type_traits", "utility"),
)


class Unit(NamedTuple):
    """The code of one file. With `layout: module`, the library's own units share a file."""

    path: str
    sections: list[Section]
    needs: Iterable[str] = ()
    """The paths of other units."""
    headers: Iterable[str] = ()
    """Standard, upstream's and the user's."""
    hides_macros: bool = True


class Library:
    def __init__(self, model: Model, output: Output) -> None:
        self.model = model
        self.output = output
        self.names = Names(model)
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
            self._beside_runtimes(name) for name in ("records", "host_types", "mappings")
        )

    def _beside_runtimes(self, name: str) -> str:
        return f"{self.folder}/{name}{'_' if name == self.model.name.lower() else ''}.hpp"

    def runtime_header(self, runtime: str) -> str:
        is_taken = runtime.lower() in ("records", "host_types", "mappings", self.model.name.lower())
        return f"{self.folder}/{runtime}{'_enums' if is_taken else ''}.hpp"

    def header_of(self, declared: Enum | Record) -> str:
        return self.runtime_header(declared.runtime) if isinstance(declared, Enum) else self.records

    def own_units(self) -> Iterator[Unit]:
        """All but the mappings, each after those that it needs."""
        yield Unit(
            self.core,
            [
                ("cpp/core/number.jinja", None),
                ("cpp/core/index.jinja", None),
                ("cpp/core/tables.jinja", None),
                ("cpp/core/domains.jinja", self.names.hubs.values()),
                ("cpp/core/api.jinja", self.names.string_forms),
            ],
            headers=_CORE_HEADERS,
        )
        if any(enum.kind == "flags" for enum in self.model.enums.values()):
            yield Unit(self.flags, [("cpp/core/flags.jinja", None)], [self.core])
        yield from (self._runtime(runtime) for runtime in self.model.runtimes if runtime.enums)
        if self.model.records:
            yield self._records()
        if self.output.host_types:
            yield self._host_types()

    def _runtime(self, runtime: Runtime) -> Unit:
        views = [enum_view(enum, self.names) for enum in runtime.enums]
        sections: list[Section] = [
            ("cpp/enums.jinja", RuntimeView(self.names.namespaces[runtime.name], views))
        ]
        has_flags = any(enum.kind == "flags" for enum in runtime.enums)
        needs = [self.flags if has_flags else self.core]
        bound = [enum for enum in runtime.enums if self.output.native(enum)]
        if bound:
            from enumbridge.languages.cpp import bindings

            functions = [view for enum in bound for view in bindings.conversions(enum, self.names)]
            sections += bindings.sections(bound, functions, self.names)
            sections += bindings.assertion_sections(bound)
            # A composite is only right while the enums of its fields are.
            parts = [field.enum for enum in bound for field in enum.fields if field.enum]
            foreign = [p for p in parts if p.runtime != runtime.name and self.output.native(p)]
            bound += foreign
            sections += bindings.assertion_sections(foreign)
        return Unit(self.runtime_header(runtime.name), sections, needs, native_headers(bound))

    def _records(self) -> Unit:
        from enumbridge.languages.cpp import bindings, fields
        from enumbridge.languages.cpp.records import record_view

        records = list(self.model.records.values())
        sections: list[Section] = [
            ("cpp/records.jinja", [record_view(record, self.names) for record in records])
        ]
        bound = [record for record in records if self.output.native(record)]
        if bound:
            functions = [view for one in bound for view in fields.conversions(one, self.names)]
            sections += bindings.sections(bound, functions, self.names)
        held = [one for record in records for one in record.held if isinstance(one, Enum)]
        standard = ["string", "vector"] if any(record.allocates for record in records) else []
        needs = [self.core, *map(self.header_of, held)]
        return Unit(self.records, sections, needs, [*standard, *native_headers(bound)])

    def _host_types(self) -> Unit:
        from enumbridge.languages.cpp.host_types import host_table

        enums = [trait.enum for trait in self.output.host_types]
        tables = [host_table(enum, self.model, self.names) for enum in enums]
        headers = [host.needs for enum in enums for _, host in self.model.hosted(enum, LANGUAGE)]
        sections: list[Section] = [("cpp/host_types.jinja", tables)]
        return Unit(self.host_types, sections, [self.header_of(enum) for enum in enums], headers)

    @cached_property
    def mapping_units(self) -> list[Unit]:
        if not self.model.mappings_in(LANGUAGE):
            return []
        from enumbridge.languages.cpp.mapping_files import mapping_units

        return mapping_units(self)

    @cached_property
    def hidden(self) -> dict[str, None]:
        return dict.fromkeys(hidden_names(self.model, self.output, self.names))

    @cached_property
    def units(self) -> list[Unit]:
        """One for each file of the library, apart from the two that hide macros."""
        own = [*self.own_units(), *(u for u in self.mapping_units if u.path == self.mappings)]
        apart = [unit for unit in self.mapping_units if unit.path != self.mappings]
        if not self.is_module:
            paths = [unit.path for unit in own + apart if not is_source_file(unit.path)]
            public = [path for path in paths if path not in (self.core, self.flags)] or paths
            return [*own, *apart, Unit(self.umbrella, [], public, hides_macros=False)]
        inside = {unit.path for unit in own}
        module = Unit(
            self.module,
            [section for unit in own for section in unit.sections],
            [path for unit in own for path in unit.needs if path not in inside],
            [header for unit in own for header in unit.headers],
        )
        return [module] + [
            unit._replace(needs=[self.module if path in inside else path for path in unit.needs])
            for unit in apart
        ]

    def pages(self) -> Iterator[Page]:
        yield from map(self.page, self.units)
        if not self.is_module:
            yield Page(self.hide, "cpp/hide_macros.jinja", {"view": self.hidden})
            yield Page(self.restore, "cpp/restore_macros.jinja", {"view": self.hidden})

    def guard(self, path: str) -> str:
        inner = path.removeprefix(f"{self.folder}/")
        # The prefix keeps it apart from the guard of a user's header with the same name.
        guard = f"enumbridge_{self.model.name}_{inner}_".upper()
        return "".join(character if character.isalnum() else "_" for character in guard)

    def page(self, unit: Unit) -> Page:
        sections = unit.sections
        if unit.hides_macros and self.is_module:
            hide: Section = ("cpp/hide_macros.jinja", self.hidden)
            sections = [hide, *sections, ("cpp/restore_macros.jinja", self.hidden)]
        elif unit.hides_macros:
            hide = ("cpp/include.jinja", self._included(self.hide, unit))
            sections = [hide, *sections, ("cpp/include.jinja", self._included(self.restore, unit))]
        headers = [header for header in dict.fromkeys(unit.headers) if header]
        folder = posixpath.dirname(unit.path)
        paths = {other.path for other in self.units}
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
            "package": self.names.package,
            "guard": "" if is_source_file(unit.path) else self.guard(unit.path),
            "includes": [group for group in includes if group],
            "sections": sections,
        }
        return Page(unit.path, "cpp/file.jinja", context)

    def _included(self, path: str, unit: Unit) -> str:
        if self.is_module or path.startswith("tests/"):
            path = posixpath.relpath(f"/{path}", posixpath.dirname(f"/{unit.path}"))
        else:
            path = path.removeprefix("include/")
        return f'"{path}"'


def native_headers(bound: Iterable[Enum | Record]) -> list[str]:
    return [declared.natives[LANGUAGE].origin for declared in bound]
