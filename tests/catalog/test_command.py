"""`enumbridge catalog`, and the examples on its page."""

import re
import shlex

import pytest
from enumbridge.loading import load
from enumbridge.spec import catalog
from harness import ROOT, cli, write

PAGE = (ROOT / "docs" / "catalog.md").read_text("utf-8")


def rows(*arguments):
    """Each line of output after its first cell, by that cell."""
    lines = cli("catalog", *arguments).stdout.splitlines()
    return {cells[0]: cells[1:] for cells in (re.split(r"  +", line) for line in lines)}


def test_with_no_name_it_lists_every_runtime_and_domain():
    listed = rows()
    assert {*catalog.runtime_names(), *catalog.domain_names()} <= set(listed)
    assert listed["halide"] == ["Type TypeCode"]
    assert listed["device_status"] == ["hdi nnrt"]


def test_a_runtime_lists_its_enums():
    assert rows("safetensors") == {
        "ENUM": ["KIND", "DOMAIN", "MEMBERS", "NATIVES", "READ FROM"],
        "safetensors.Dtype": ["string", "dtype", "22", "rust", "safetensors 0.8.0"],
    }


def test_an_enum_lists_values_sizes_meanings_and_reasons():
    listed = rows("halide.Type")
    assert listed["bool"] == ["(1, 1, 1)", "8 bits", "bool"]
    assert listed["handle"] == ["(3, 64, 1)", "64 bits", "unmapped: A pointer."]


def test_a_domain_lists_its_meanings_and_enums():
    listed = rows("dtype")
    assert listed["q8_1"] == ["36 bytes per 32"]
    assert "ggml.Type" in listed


def test_an_unknown_name_gets_a_suggestion():
    assert "did you mean `onnx.DataType`?" in cli("catalog", "onnx.Dtype", status=2).stderr


@pytest.mark.parametrize("command", re.findall(r"^\$ enumbridge (.*?) *#", PAGE, re.MULTILINE))
def test_a_command_on_the_page_runs(command):
    assert cli(*shlex.split(command)).stdout


def test_the_spec_on_the_page_takes_pins_and_extends(tmp_path):
    (text,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    enums = load(write(tmp_path / "enumbridge.yaml", text), strict=True).enums
    assert "tflite.Type" not in enums
    assert "FLOAT4E2M1" not in enums["onnx.DataType"].by_name
    assert enums["tflite.TensorType"].by_meaning["posit8"].value == 100


def test_the_page_says_how_every_runtime_is_checked():
    checks = PAGE.partition("## Checks")[2]
    assert re.findall(r"^\| `(\w+)` \|", checks, re.MULTILINE) == catalog.runtime_names()
