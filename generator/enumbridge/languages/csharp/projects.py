"""The project files, and the settings with which `dotnet` builds them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path

from enumbridge.languages import Page
from enumbridge.languages.csharp.names import Names
from enumbridge.model.outputs import Output

QUIET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_NOLOGO": "1",
}

# The compiler runs for seconds, too short for the JIT's profiling to repay its cost.
BUILDING = {**QUIET, "DOTNET_TieredPGO": "0"}


def msbuild_text(text: str) -> str:
    """MSBuild reads `%XX` as a character, which keeps both its own syntax and XML's out."""
    visible = "".join(c if c.isprintable() else " " for c in text)
    return re.sub(r"""[%$@;?*'"<>&]""", lambda found: f"%{ord(found[0]):02X}", visible)


def suite_path(names: Names) -> str:
    output = names.plan.output
    if output.layout == "package":
        return "tests/GeneratedTests.cs"
    return f"{(output.file or names.package).removesuffix('.cs')}.Tests.cs"


def keeps_test_project(output: Output) -> bool:
    return output.tests and output.layout == "package"


def library_project(names: Names) -> Page:
    plan = names.plan
    context = {"names": names, "package": plan.model.package, "packages": plan.packages}
    path = f"{names.package}.csproj"
    return Page(path, "csharp/library.csproj.jinja", {**context, "text": msbuild_text})


def test_project(names: Names, library: Iterable[Page], folder: str) -> Page:
    """It compiles the library's files itself, so the tests can reach what is `internal`.

    `folder` is the way from the project to the output.
    """
    output = names.plan.output

    def reached(paths: list[str]) -> list[str]:
        return list(dict.fromkeys((Path(folder) / path).as_posix() for path in paths))

    sources = reached([*(page.path for page in library), *output.test_sources])
    context = {
        "sources": [*sources, f"{folder if output.tests else '..'}/{suite_path(names)}"],
        "libraries": reached(list(output.test_libraries)),
        "packages": names.plan.packages,
        "text": msbuild_text,
    }
    return Page(test_project_path(names), "csharp/tests/project.csproj.jinja", context)


def test_project_path(names: Names) -> str:
    return f"tests/{names.package}.Tests.csproj"
