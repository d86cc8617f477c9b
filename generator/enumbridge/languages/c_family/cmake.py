"""What a generated CMakeLists.txt says of its package."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Callable
from typing import NamedTuple

from enumbridge.diagnostics import printable
from enumbridge.languages.c_family.reserved import CMAKE_TARGETS
from enumbridge.plan.outline import Plan

_HERE = "${CMAKE_CURRENT_SOURCE_DIR}"


class PackageView(NamedTuple):
    name: str
    target: str
    version: str
    compatibility: str
    description: str
    homepage: str
    license: str
    authors: list[str]
    sources: list[str]
    loose_headers: list[tuple[str, str]]
    """Mappings' headers outside `include`, each with its folder."""
    include_dirs: list[str]
    has_tests: bool
    test_sources: list[str]
    """As seen from the folder `tests`, like the libraries that are paths."""
    test_libraries: list[str]


def package_view(plan: Plan, files: list[str], is_source: Callable[[str], bool]) -> PackageView:
    name, package, output = plan.model.name, plan.model.package, plan.output
    loose = [path for path in files if not (is_source(path) or path.startswith("include/"))]
    folders = ["include", *(["."] if loose else []), *output.include_dirs]
    return PackageView(
        name=name,
        target=f"{name}_" if name in CMAKE_TARGETS else name,
        version=package.version,
        compatibility=f"Same{'Minor' if package.version.startswith('0.') else 'Major'}Version",
        description=package.description and f'"{_escaped(package.description)}"',
        homepage=package.repository and f'"{_escaped(package.repository)}"',
        license=package.spdx_license,
        authors=[printable(author) for author in package.authors],
        sources=[f"./{path}" for path in files if is_source(path)],
        loose_headers=[(path, posixpath.dirname(path)) for path in loose],
        include_dirs=[f"{_HERE}/{_escaped(path).replace('>', '$<ANGLE-R>')}" for path in folders],
        has_tests=output.tests,
        test_sources=[f"../{_escaped(path)}" for path in output.test_sources],
        test_libraries=[
            f"{_HERE}/../{_escaped(library)}" if "/" in library else _escaped(library)
            for library in output.test_libraries
        ],
    )


def _escaped(text: str) -> str:
    """For use within double quotes."""
    return re.sub(r'[\\"$@]', r"\\\g<0>", printable(text))
