"""The files of an output. `library.py` decides what code goes in each."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages import Page
from enumbridge.languages.c_family.cmake import package_view
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import is_source_file
from enumbridge.plan.outline import Plan


def pages(plan: Plan) -> Iterator[Page]:
    library = Library(plan)
    yield from library.pages()
    package = package_view(plan, [unit.path for unit in library.units], is_source_file)
    if not library.is_module:
        yield Page("CMakeLists.txt", "cpp/CMakeLists.txt.jinja", {"view": package})
        # Our style file would hide the user's own from the formatter.
        if not plan.output.format:
            yield Page(".clang-format", "cpp/clang-format.jinja", {})
    if plan.output.tests:
        from enumbridge.languages.cpp.suite import SuiteView

        suite = SuiteView(library)
        yield from (
            [suite.one_file(library.module_test)] if library.is_module else suite.folder(package)
        )
