"""Building and running the generated tests with `tsc` and Node, and formatting with Prettier."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.typescript.files import test_page
from enumbridge.languages.typescript.names import Names, compiled
from enumbridge.plan.outline import Plan


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    """`scratch/source` and `scratch/built` mirror the file system, from its root.

    So relative imports lead where they did, and tests that the output lacks can stand beside it.
    """
    names, output, folder = Names(plan), plan.output, plan.output.folder.resolve()
    root, test = Path(folder.anchor), folder / names.test
    if not output.tests:
        test = scratch / "source" / test.relative_to(root)
        yield test_page(names, test.relative_to(scratch).as_posix())
    sources = [(folder / source).resolve() for source in output.test_sources]
    extra = [(folder / path).resolve() for path in output.test_paths]
    # Tests that stand in `scratch` cannot find the project's packages by themselves.
    homes = extra if output.tests else [folder, *folder.parents, *extra]
    moved = "" if output.tests else f"{(scratch / 'source').relative_to(root).as_posix()}/"
    context = {
        "root": root.as_posix(),
        "moved": moved,
        "files": [file.as_posix() for file in (test, *sources)],
        "lookups": [(home / "node_modules" / "*").as_posix() for home in homes] or ["./*"],
        "root_url": root.as_uri(),
        "moved_url": (root / moved).as_uri().removeprefix(root.as_uri()) + ("/" if moved else ""),
        "folder_urls": [f"{path.as_uri()}/" for path in extra],
        "test_url": compiled((scratch / "built" / test.relative_to(root)).as_uri()),
    }
    for name in ("package.json", "tsconfig.json", "run.mjs", "hooks.mjs"):
        yield Page(name, f"typescript/tests/{name}.jinja", context)


def test_commands(plan: Plan, scratch: Path) -> Iterator[Command]:
    yield Command((_program("tsc", plan.output.folder), "--project", str(scratch)))
    yield Command(("node", str(scratch / "run.mjs")))


def format_command(path: Path) -> Command | None:
    return Command((_program("prettier", path.parent), "--stdin-filepath", str(path)))


def _program(name: str, folder: Path) -> str:
    """The project's own copy if it has one, as in an npm script; else the one on the PATH."""
    file, folder = f"{name}.cmd" if os.name == "nt" else name, folder.resolve()
    installed = (parent / "node_modules" / ".bin" / file for parent in (folder, *folder.parents))
    return next((str(program) for program in installed if program.is_file()), name)
