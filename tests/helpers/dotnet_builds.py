"""Runs the .NET SDK with no server, no telemetry and no package source."""

from enumbridge.languages.csharp.projects import BUILDING, QUIET
from harness import run, write


def offline(folder):
    """Projects below this folder take packages only from its `feed`."""
    (folder / "feed").mkdir(exist_ok=True)
    sources = '<packageSources><clear/><add key="own" value="feed"/></packageSources>'
    cache = '<config><add key="globalPackagesFolder" value="packages"/></config>'
    write(folder / "nuget.config", f"<configuration>{sources}{cache}</configuration>")


def project(path, items="", framework="net8.0"):
    kind = "Exe" if framework == "net8.0" else "Library"
    return write(
        path,
        f"""
        <Project Sdk="Microsoft.NET.Sdk">
          <PropertyGroup>
            <OutputType>{kind}</OutputType>
            <TargetFramework>{framework}</TargetFramework>
            <Nullable>enable</Nullable>
            <UseAppHost>false</UseAppHost>
          </PropertyGroup>
          <ItemGroup>{items}</ItemGroup>
        </Project>
        """,
    )


def dotnet(verb, path, *options, status=0):
    strict = ("-warnaserror", "--disable-build-servers", "--verbosity", "quiet")
    return run("dotnet", verb, path, *strict, *options, env=BUILDING, status=status).stdout


def built_and_run(path):
    dotnet("build", path, "--output", path.parent / "bin")
    return run("dotnet", path.parent / "bin" / f"{path.stem}.dll", env=QUIET).stdout
