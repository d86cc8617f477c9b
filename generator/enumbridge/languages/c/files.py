"""The files of an output, and what each holds."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from functools import cached_property

from enumbridge.languages import Page
from enumbridge.languages.c.enums import EnumView, assertions
from enumbridge.languages.c.functions import FunctionView
from enumbridge.languages.c.names import Names, field_name, is_source_file
from enumbridge.languages.c.records import RecordView, fillings
from enumbridge.languages.c.spelling import SCALARS, Spelling, declaration
from enumbridge.languages.c.suite import SuiteView
from enumbridge.languages.c_family import literals
from enumbridge.languages.c_family.cmake import package_view
from enumbridge.languages.c_family.preprocessor import directive, include_guard
from enumbridge.languages.c_family.types import NATIVE, is_text
from enumbridge.plan.outline import Place, Plan

_STANDARD_HEADERS = ("stdbool.h", "stddef.h", "stdint.h", "stdlib.h", "string.h")


def pages(plan: Plan) -> Iterator[Page]:
    library, output = Library(plan), plan.output
    yield from library.pages()
    if output.tests:
        yield test_page(library, library.test, is_in_output=True)
    if library.is_package:
        context = {"view": package_view(plan, library.files, is_source_file)}
        yield Page("CMakeLists.txt", "c/CMakeLists.txt.jinja", context)
        if output.tests:
            yield Page("tests/CMakeLists.txt", "c/tests_CMakeLists.txt.jinja", context)


def test_page(library: Library, path: str, *, is_in_output: bool) -> Page:
    # Source files are included too, so that their private functions can be called.
    files = unique(place.file for place in library.places)
    headers = [relative(file, path) if is_in_output else file for file in files]
    context = {**library.context, "headers": headers, "suite": SuiteView(library.names)}
    return Page(path, "c/tests.jinja", context)


class Library:
    def __init__(self, plan: Plan) -> None:
        self.plan, output = plan, plan.output
        self.names = Names(self.plan)
        self.is_package = output.layout == "package"
        name = plan.model.name
        self.main = f"include/{name}/{name}.h" if self.is_package else output.file or f"{name}.h"
        stem = posixpath.splitext(self.main)[0]
        self.test = "tests/tests.c" if self.is_package else f"{stem}_test.c"
        self.enums = [EnumView(enum, self.plan, self.names) for enum in self.plan.enums]
        self.records = [RecordView(one, self.plan, self.names) for one in self.plan.records]
        self.has_types = bool(self.enums or self.records or self.plan.host_tables)

    @cached_property
    def places(self) -> dict[Place, list[FunctionView]]:
        """The main file comes first, unless a drop-in has nothing to put in it."""
        places: dict[Place, list[FunctionView]] = {Place(self.main): []} if self.has_types else {}
        for place, functions in self.plan.places_with(self.main).items():
            places[place] = [FunctionView(one, self.names, file=place.file) for one in functions]
        return places

    @property
    def files(self) -> list[str]:
        """Those that are written whole."""
        return [place.file for place in self.places if not place.region]

    @cached_property
    def context(self) -> dict[str, object]:
        return {
            "plan": self.plan,
            "names": self.names,
            "spell": Spelling(self.names),
            "scalars": SCALARS,
            "comment": literals.comment,
            "string": literals.string,
            "declaration": declaration,
            "directive": directive,
            "field_name": field_name,
            "is_text": is_text,
            "fillings": fillings,
        }

    def pages(self) -> Iterator[Page]:
        for place, functions in self.places.items():
            context = {**self.context, "functions": functions}
            if place.region:
                yield Page(place.file, "c/functions.jinja", context, place.region)
            else:
                yield Page(place.file, "c/file.jinja", context | self._file(place.file, functions))

    def _file(self, path: str, functions: list[FunctionView]) -> dict[str, object]:
        plan, is_main = self.plan, path == self.main
        has_types = is_main and self.has_types
        standard = {header for function in functions for header in function.headers()}
        if has_types:
            standard |= (
                {"stdbool.h", "stddef.h", "stdint.h"} if plan.is_drop_in else {*_STANDARD_HEADERS}
            )
        hosts = (host.needs for table in plan.host_tables for _, host in table.types if is_main)
        own = [relative(self.main, path)] if self.has_types and not is_main else []
        theirs = [header for function in functions for header in function.signature.imports]
        is_first = path == self.files[0]
        return {
            "guard": "" if is_source_file(path) else include_guard(self.names.package, path),
            "standard_headers": sorted(standard | set(filter(None, hosts))),
            "headers": unique([*own, *self.native_headers(), *theirs]),
            "has_types": has_types,
            "enums": self.enums,
            "records": self.records,
            "assertions": list(assertions(plan, self.names)) if is_first else [],
            "declared": [view for view in self._elsewhere() if has_types],
        }

    def native_headers(self) -> list[str]:
        return sorted({declared.natives[NATIVE].origin for declared in self.plan.natives} - {""})

    def _elsewhere(self) -> Iterator[FunctionView]:
        """The functions that the main header must declare: those that a `.c` file defines, unless
        the user's own header declares them."""
        for place, functions in self.places.items():
            for view in functions if place.file != self.main else ():
                signature = view.signature
                is_own = signature.imports or signature.region or signature.visibility
                if view.in_source_file and not (is_own or signature.constant or view.function.row):
                    yield view


def relative(path: str, from_file: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(from_file)}")


def unique(items: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(items))
