"""The view of the CMake package."""

from __future__ import annotations

import posixpath
import re
from typing import NamedTuple

from enumbridge.diagnostics import printable
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.names import is_source_file
from enumbridge.languages.cpp.reserved import CMAKE_TARGETS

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


def escaped(text: str) -> str:
    """For use within double quotes."""
    return re.sub(r'[\\"$@]', r"\\\g<0>", printable(text))


def package_view(library: Library) -> PackageView:
    name, package = library.model.name, library.model.package
    files = [unit.path for unit in library.mapping_units]
    loose = [f for f in files if not is_source_file(f) and not f.startswith("include/")]
    folders = ["include", *(["."] if loose else []), *library.output.include_dirs]
    return PackageView(
        name=name,
        target=f"{name}_" if name in CMAKE_TARGETS else name,
        version=package.version,
        compatibility="SameMinorVersion"
        if package.version.startswith("0.")
        else "SameMajorVersion",
        description=package.description and f'"{escaped(package.description)}"',
        homepage=package.repository and f'"{escaped(package.repository)}"',
        license=package.spdx_license,
        authors=[printable(author) for author in package.authors],
        sources=[f"./{file}" for file in files if is_source_file(file)],
        loose_headers=[(path, posixpath.dirname(path)) for path in loose],
        include_dirs=[
            f"{_HERE}/{escaped(folder).replace('>', '$<ANGLE-R>')}" for folder in folders
        ],
        has_tests=library.output.tests,
    )
