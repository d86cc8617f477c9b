"""The generated tests pass on their own library, and fail on that of a slightly different spec."""

import re
import shutil
import sys

import pytest
from harness import cli, run
from python_packages import FOLDER, features_data, generate_data


def results(folder, status):
    argv = (sys.executable, "-m", "pytest", "-rA", "--tb=no", "-p", "no:cacheprovider")
    env = {"PYTHONPATH": str(FOLDER), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = run(*argv, cwd=folder, env=env, status=status)
    return {name: verdict for verdict, name in re.findall(r"^(\w+) \S+::(\w+)", done.stdout, re.M)}


@pytest.mark.parametrize("layout", ["package", "module"])
def test_everything_has_one_named_test_that_passes(feature_folders, layout):
    found = results(feature_folders[layout], 0)
    assert len([name for name in found if "pairs_of_" in name]) == len(features_data()["enums"])
    assert {f"test_mapping_{name}" for name in features_data()["mappings"]} < set(found)
    others = {"enum_wire_type", "binding_wire_type", "host_types_wire_type", "record_wire_tensor"}
    assert {f"test_{name}" for name in others} < set(found)


def swap_meanings(data):
    members = data["enums"]["chip.Type"]["members"]
    members["F32"]["means"], members["E4M3"]["means"] = "float8_e4m3fn", "float32"


def change_a_value(data):
    data["enums"]["chip.Device"]["members"]["CPU"] = 11


def change_an_arm_a_field_and_a_default(data):
    data["mappings"]["for_chip"]["except"]["BF16"]["to"] = "F16"
    data["mappings"]["quant_for_chip"]["fields"]["scale"]["from"] = "numBits"
    data["mappings"]["quant_for_chip"]["drop"] = "scale"
    data["records"]["wire.Quant"]["fields"]["scale"]["default"] = 2.5


@pytest.mark.parametrize(
    ("change", "failing"),
    [
        (swap_meanings, {"pairs_of_chip_type", "pairs_of_arrays_dtype"}),
        (change_a_value, {"enum_chip_device"}),
        (
            change_an_arm_a_field_and_a_default,
            {"mapping_for_chip", "mapping_quant_for_chip", "record_wire_quant"},
        ),
    ],
)
def test_they_fail_on_another_library(feature_folders, tmp_path, change, failing):
    data = features_data(tests=False)
    change(data)
    folder = generate_data(data, tmp_path)
    shutil.copytree(feature_folders["package"] / "tests", folder / "tests")
    found = results(folder, 1)
    assert {found[f"test_{name}"] for name in failing} == {"FAILED"}
    assert found["test_enum_pack_pair"] == "PASSED"


def test_the_test_command_ignores_the_enclosing_project_and_leaves_no_files(tmp_path):
    project = tmp_path / "my project"
    generate_data(features_data(), project)
    (project / "conftest.py").write_text("raise SystemExit(3)")
    (project / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option")
    cli("generate", cwd=project)
    before = set(project.rglob("*"))
    done = cli("test", cwd=project, env={"PYTHONPATH": str(FOLDER)})
    assert "python: passed" in done.stdout
    assert set(project.rglob("*")) == before
