"""Building and running the generated tests, and formatting."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.c.files import Library, test_page
from enumbridge.languages.c_family.toolchain import Toolchain, clang_format
from enumbridge.plan.outline import Plan

_TOOLCHAIN = Toolchain("C", "CC", "CFLAGS", ("cc", "gcc", "clang"), "c99")
_SCRATCH_TEST = "drop_in_test.c"


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    if not plan.output.tests:
        yield test_page(Library(plan), _SCRATCH_TEST, is_in_output=False)


def test_commands(plan: Plan, scratch: Path) -> Iterator[Command]:
    output = plan.output
    kept = output.folder.absolute() / Library(plan).test
    return _TOOLCHAIN.directly([kept if output.tests else scratch / _SCRATCH_TEST], output, scratch)


def format_command(path: Path) -> Command | None:
    return clang_format(path, (".h", ".c"))
