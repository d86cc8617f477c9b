"""Building and running the generated tests with `dotnet`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from enumbridge.languages import Command, Page
from enumbridge.languages.csharp import projects
from enumbridge.languages.csharp.files import source_pages, test_page
from enumbridge.languages.csharp.names import Names
from enumbridge.plan.outline import Plan


def test_pages(plan: Plan, scratch: Path) -> Iterator[Page]:
    names, output = Names(plan), plan.output
    if not output.tests:
        yield test_page(names)
    if not projects.keeps_test_project(output):
        yield projects.test_project(names, source_pages(names), output.folder.resolve().as_posix())


def test_commands(plan: Plan, scratch: Path) -> list[Command]:
    home = plan.output.folder if projects.keeps_test_project(plan.output) else scratch
    project = home / projects.test_project_path(Names(plan))
    build = ["dotnet", "build", str(project.resolve()), "-warnaserror", "--verbosity", "quiet"]
    build += ["--disable-build-servers", "--artifacts-path", str(scratch / "artifacts")]
    build += ["--output", str(scratch / "bin")]
    if not plan.packages:
        # With nothing to download, NuGet need not reach any server.
        build += ["--source", str(scratch)]
    run = ("dotnet", str(scratch / "bin" / f"{project.stem}.dll"))
    return [Command(tuple(build), projects.BUILDING), Command(run, projects.QUIET)]


def format_command(path: Path) -> Command | None:
    """`dotnet format` works only on whole projects, so `check` refuses `format: true`."""
    return None
