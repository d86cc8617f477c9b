"""Building and running the generated tests, and formatting."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.c_family.toolchain import Toolchain, clang_format
from enumbridge.languages.cpp.library import Library
from enumbridge.languages.cpp.suite import SuiteView
from enumbridge.plan.outline import Plan

_TOOLCHAIN = Toolchain("C++", "CXX", "CXXFLAGS", ("c++", "g++", "clang++"), "c++17")
_SCRATCH_TEST = "drop_in_test.cpp"


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    if not plan.output.tests:
        yield SuiteView(Library(plan)).one_file(_SCRATCH_TEST)


def test_commands(plan: Plan, scratch: Path) -> Iterator[Command]:
    library, output, folder = Library(plan), plan.output, plan.output.folder.absolute()
    if not library.is_module:
        return _TOOLCHAIN.with_cmake(output, scratch)
    test = folder / library.module_test if output.tests else scratch / _SCRATCH_TEST
    linked = [folder / path for path in SuiteView(library).linked]
    return _TOOLCHAIN.directly([test, *linked], output, scratch)


def format_command(path: Path) -> Command | None:
    return clang_format(path, (".hpp", ".h", ".cpp"))
