"""What changed since the catalog of 0.1, and what a spec that relied on a wrong arm is told."""

import gzip
import json
from pathlib import Path

import pytest
from catalog_lookup import results
from harness import ROOT, cli, errors_of, model_of

RELEASED_MODEL = Path(__file__).with_name("mlenums-0.1.json.gz")
CORRECTED = """
    arrow.Type.BINARY arrow.Type.BINARY_VIEW arrow.Type.LARGE_BINARY coreml.ProviderFlags
    hdi.ActivationType.THRESHOLDRELU mindspore_lite.ActivationType.THRESHOLDRELU mnn.GpuMode
    nnapi.OperandCode.UINT32 nnapi.PreferenceCode.LOW_POWER onnxruntime.MemoryInfoDeviceType
    onnxruntime.TensorElementDataType openvino.CElementType.STRING openvino.ElementType.string
    openvino.CElementType.U1 openvino.ElementType.u1 safetensors.Dtype
    tensorflow.CDataType.STRING tensorflow.DataType.STRING tensorrt.ActivationType.GELU_ERF
    tensorrt.ActivationType.HARD_SIGMOID tensorrt.ActivationType.SELU
    tensorrt.ActivationType.SOFTPLUS tensorrt.DeviceType.GPU tflite.TensorType.STRING
    tflite.Type.String torch.DeviceType.IPU triton.DataType.BYTES
"""
TRITON_TO_ONNX = """
    use: [triton.DataType, onnx.DataType]
    mappings:
      to_onnx:
        from: triton.DataType
        to: onnx.DataType
"""
LINE = "BYTES: {to: STRING, because: ...}"


def test_the_catalog_has_only_additions_and_the_corrections_in_the_upgrade_steps(tmp_path):
    old = tmp_path / "mlenums.json"
    old.write_bytes(gzip.decompress(RELEASED_MODEL.read_bytes()))
    changes = json.loads(cli("diff", old, ROOT / "enumbridge.yaml", "--format=json").stdout)

    def is_harmless(change):
        is_new_host = change["kind"] == "MEANING_CHANGED" and "(was none)" in change["message"]
        is_addition = is_new_host or change["kind"].endswith(("_ADDED", "DOC_CHANGED"))
        return change["severity"] == "safe" and is_addition

    corrected = {change["subject"] for change in changes["changes"] if not is_harmless(change)}
    assert corrected == set(CORRECTED.split())
    steps = (ROOT / "docs" / "upgrading.md").read_text("utf-8").partition("## The catalog")[2]
    assert [name for name in corrected if f"{name.rpartition('.')[2]}`" not in steps] == []


def test_a_mapping_that_lost_an_arm_stops_with_the_line_to_add(tmp_path):
    (error,) = errors_of(tmp_path, TRITON_TO_ONNX)
    assert f"add `{LINE}` under `except`" in error
    model = model_of(tmp_path, f"{TRITON_TO_ONNX}        except:\n          {LINE}")
    assert results(model.mappings["to_onnx"])["BYTES"] == "STRING"
    assert model.notes == ()


def test_an_arm_that_falls_to_otherwise_gets_a_note_with_the_line(tmp_path):
    (note,) = model_of(tmp_path, f"{TRITON_TO_ONNX}        otherwise: refuse").notes
    assert LINE in note.hint


@pytest.mark.parametrize("decision", ["only: [FP32]", "except: {BYTES: {refuse: Not text.}}"])
def test_a_mapping_that_decides_against_a_near_arm_gets_no_note(tmp_path, decision):
    body = f"{TRITON_TO_ONNX}        {decision}\n        otherwise: refuse"
    assert [n for n in model_of(tmp_path, body).notes if "comes close" in n.message] == []


def test_the_line_is_also_given_towards_the_corrected_member(tmp_path):
    body = """
        use: [nnrt.DeviceType, tensorrt.DeviceType]
        mappings: {to_tensorrt: {from: nnrt.DeviceType, to: tensorrt.DeviceType}}
    """
    (error,) = errors_of(tmp_path, body)
    assert "add `GPU: {to: GPU, because: ...}` under" in error


def test_extend_gives_a_member_its_old_meaning_back(tmp_path):
    extension = "    enums: {triton.DataType: {extend: true, members: {BYTES: {means: string}}}}"
    model = model_of(tmp_path, TRITON_TO_ONNX + extension)
    assert results(model.mappings["to_onnx"])["BYTES"] == "STRING"


def test_near_must_name_a_meaning(tmp_path):
    body = "use: [dtype]\nenums: {a.E: {domain: dtype, members: {BYTES: {near: strnig}}}}"
    (error,) = errors_of(tmp_path, body)
    assert "`strnig` | did you mean `string`?" in error
