"""`enumbridge catalog`, and the examples on its page."""

import re
import shlex

import pytest
from catalog_lookup import results
from enumbridge.loading import load
from enumbridge.spec import catalog
from harness import ROOT, cli, write

PAGE = (ROOT / "docs" / "catalog.md").read_text("utf-8")
SPECS = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def rows(*arguments):
    """Each line of output after its first cell, by that cell."""
    lines = cli("catalog", *arguments).stdout.splitlines()
    return {cells[0]: cells[1:] for cells in (re.split(r"  +", line) for line in lines)}


def test_with_no_name_it_lists_every_runtime_domain_and_mapping():
    listed = rows()
    assert {*catalog.runtime_names(), *catalog.domain_names()} <= set(listed)
    assert listed["onnx_to_numpy"] == ["onnx.DataType", "numpy.DType"]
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


def test_a_mapping_lists_its_arms():
    listed = rows("onnx_to_numpy")
    assert listed["STRING"] == ["object", "lossy", "ONNX keeps each string in a Python object."]
    assert listed["UNDEFINED"] == ["refused"]


def test_an_unknown_name_gets_a_suggestion():
    assert "did you mean `onnx.DataType`?" in cli("catalog", "onnx.Dtype", status=2).stderr


@pytest.mark.parametrize("command", re.findall(r"^\$ enumbridge (.*?) *#", PAGE, re.MULTILINE))
def test_a_command_on_the_page_runs(command):
    assert cli(*shlex.split(command)).stdout


def test_the_spec_on_the_page_takes_pins_and_extends(tmp_path):
    enums = load(write(tmp_path / "enumbridge.yaml", SPECS[0]), strict=True).enums
    assert "tflite.Type" not in enums
    assert "FLOAT4E2M1" not in enums["onnx.DataType"].by_name
    assert enums["tflite.TensorType"].by_meaning["posit8"].value == 100


def test_the_spec_on_the_page_amends_the_catalogs_mappings(tmp_path):
    mappings = load(write(tmp_path / "enumbridge.yaml", SPECS[1]), pedantic=True).mappings
    assert results(mappings["device_for_ort"]) == {"CPU": "CPU", "CUDA": "GPU", "CUDAHost": "CPU"}
    assert results(mappings["operand_for_file"])["UINT8"] == "TENSOR_QUANT8_ASYMM"


def test_the_page_lists_every_mapping():
    section = PAGE.partition("## Ready-made mappings")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE) == catalog.mapping_names()


def test_the_page_says_how_every_runtime_is_checked():
    checks = PAGE.partition("## Checks")[2]
    assert re.findall(r"^\| `(\w+)` \|", checks, re.MULTILINE) == catalog.runtime_names()


def test_explain_shows_that_openvino_and_dlpack_pack_bits_in_opposite_orders():
    lines = cli("explain", "openvino.ElementType", "dlpack.DataType").stdout.splitlines()
    assert [line.split()[0] for line in lines if "msb first" in line] == ["u1"]
