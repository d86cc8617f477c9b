"""The manual's spec as a NuGet package, used from another project."""

import shutil
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from conformance_suite import conformance_spec, saved
from dotnet_builds import built_and_run, dotnet, offline, project
from harness import ROOT, cli, code_blocks, write, write_spec

DESCRIPTION = "100% <fast> & $(Safe); it's @(text)"


@pytest.mark.system
def test_the_manuals_examples_run_against_the_packed_library(tmp_path):
    package = f'package: {{version: 1.2.3, license: MIT, description: "{DESCRIPTION}"}}\n'
    write(tmp_path / "sdk/enumbridge.yaml", code_blocks("docs/csharp.md", "yaml")[0] + package)
    cli("generate", "--strict", cwd=tmp_path / "sdk")
    offline(tmp_path)
    dotnet("pack", tmp_path / "sdk/out/Sdk.csproj", "--output", tmp_path / "feed")
    shutil.rmtree(tmp_path / "sdk")
    with ZipFile(tmp_path / "feed/Sdk.1.2.3.nupkg") as packed:
        assert {"lib/netstandard2.1/Sdk.dll", "lib/netstandard2.1/Sdk.xml"} <= {*packed.namelist()}
        manifest = ElementTree.fromstring(packed.read("Sdk.nuspec"))
    assert manifest.findtext(".//{*}description") == DESCRIPTION
    assert manifest.find(".//{*}dependency") is None

    app = project(tmp_path / "app/App.csproj", '<PackageReference Include="Sdk" Version="1.2.3"/>')
    examples = "".join(code_blocks("docs/csharp.md", "csharp"))
    write(app.parent / "Program.cs", f"{examples}Edges.Check();\n")
    shutil.copy(Path(__file__).parent / "Edges.cs", app.parent)
    assert built_and_run(app).startswith("cannot convert 99 of npu.Precision to byte_size")


def test_the_project_references_the_highest_version_of_a_bound_package(tmp_path):
    spec = write_spec(
        tmp_path,
        """
        enums:
          a.One: {members: [X], native: {csharp: {type: V.One, package: V.Sdk, version: "1.10"}}}
          a.Two: {members: [X], native: {csharp: {type: V.Two, package: V.Sdk, version: "1.9"}}}
        outputs: {csharp: {dir: out, bind: a}}
        """,
    )
    cli("generate", spec)
    references = ElementTree.parse(tmp_path / "out/Demo.csproj").iter("PackageReference")
    assert [one.attrib for one in references] == [{"Include": "V.Sdk", "Version": "1.10"}]


@pytest.mark.system
def test_a_target_that_only_the_tests_ask_about_compiles(tmp_path):
    spec = write_spec(
        tmp_path,
        """
        enums: {a.Kind: {members: [X, Y]}}
        mappings:
          rank:
            from: a.Kind
            to: u8
            values: {X: 1}
            except: {Y: [{to: 0, when: {target: linux}}]}
            otherwise: {to: 0}
        outputs: {csharp: out}
        """,
    )
    cli("generate", spec)
    assert cli("test", spec).stdout.endswith("csharp: passed\n")


@pytest.mark.system
def test_the_catalogs_generated_tests_pass():
    assert cli("test", "--only", "csharp", cwd=ROOT).stdout.endswith("csharp: passed\n")


@pytest.mark.system
def test_every_feature_builds_for_netstandard_2_0(tmp_path):
    spec = conformance_spec("csharp")
    spec["domains"]["element"]["string"]["host"] = {"csharp": "string"}
    spec["outputs"]["csharp"] = {"dir": "out", "host_types": "host.Element"}
    cli("generate", saved(spec, tmp_path))
    offline(tmp_path)
    # NuGet has the framework's reference assembly. So has the SDK, for MSBuild's own use.
    write(
        tmp_path / "Directory.Build.props",
        """
        <Project>
          <PropertyGroup>
            <EnumbridgeFramework>netstandard2.0</EnumbridgeFramework>
            <DisableImplicitFrameworkReferences>true</DisableImplicitFrameworkReferences>
          </PropertyGroup>
          <ItemGroup><Reference Include="$(MSBuildToolsPath)/ref/netstandard.dll" /></ItemGroup>
        </Project>
        """,
    )
    dotnet("build", tmp_path / "out/Conformance.csproj")
    assert (tmp_path / "out/bin/Debug/netstandard2.0/Conformance.dll").is_file()
