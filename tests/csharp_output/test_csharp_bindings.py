"""Upstream's types, the user's signatures, and the mistakes that must not compile."""

import re
import shutil
from pathlib import Path

import pytest
from dotnet_builds import dotnet, offline
from harness import cli, files_in, write

HERE = Path(__file__).parent


def generated(name, tmp_path):
    folder = shutil.copytree(HERE / name, tmp_path / name)
    cli("generate", cwd=folder)
    return folder


@pytest.mark.system
@pytest.mark.parametrize("switches", ["", "WITH_BF16"])
def test_bound_code_passes_its_tests_with_a_switch_off_and_on(tmp_path, switches):
    done = cli("test", cwd=generated("kitchen", tmp_path), env={"DefineConstants": switches})
    assert f"bfloat16 is available: {bool(switches)}\nnull is taken: False\n" in done.stdout
    assert done.stdout.endswith("csharp: passed\n")


@pytest.mark.system
def test_a_value_that_upstream_moves_stops_the_build_at_its_member(tmp_path):
    errors = library_errors(tmp_path, "Text = 7,", "Text = 9,")
    assert [(code, line.split()[0]) for code, line in errors] == [("CS0031", "String")]


@pytest.mark.system
def test_the_compiler_reports_only_an_exhaustive_mapping_and_a_wrong_domain(tmp_path):
    caller = "class C { bool F() => Kitchen.Conversions.TryConvert(Kitchen.Own.Unit.Bytes, "
    caller += "out Kitchen.Onnx.DataType _); }"
    errors = library_errors(tmp_path, "Count = 8,", "Count = 8, Appended,", caller)
    assert sorted(code for code, _ in errors) == ["CS1503", "CS8509"]


def library_errors(tmp_path, old, new, caller=""):
    """Each error's code and line of source, when the library is built with a changed upstream."""
    out = generated("kitchen", tmp_path) / "out"
    write(
        out / "Upstream.cs", (HERE / "kitchen/Upstream.cs").read_text().replace(old, new) + caller
    )
    offline(tmp_path)
    printed = dotnet("build", out / "Kitchen.csproj", "-p:NoWarn=CS1591", status=1)
    found = set(re.findall(r"^(.+)\((\d+),\d+\): error (CS\d+)", printed, re.MULTILINE))
    return [(code, Path(file).read_text().splitlines()[int(n) - 1]) for file, n, code in found]


def test_a_drop_in_is_only_its_methods(tmp_path):
    folder = generated("drop_in", tmp_path)
    assert {name for name in files_in(folder) if ".cs" in name} == {"DropIn.cs", "Elements.cs"}
    assert "case 1 /* FLOAT */: result = Element.Float32;" in (folder / "DropIn.cs").read_text()
    assert (
        "    public static int WidthOf(Element element)\n" in (folder / "Elements.cs").read_text()
    )


@pytest.mark.system
def test_a_drop_in_is_tested_within_the_users_class(tmp_path):
    assert cli("test", cwd=generated("drop_in", tmp_path)).stdout.endswith("csharp: passed\n")
