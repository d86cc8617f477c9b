"""The catalog's named mappings, which a spec takes with `like`."""

import numpy as np
import pytest
from catalog_lookup import results
from enumbridge.loading import load_catalog
from enumbridge.spec import catalog
from harness import errors_of, model_of
from onnx import helper

MODEL = load_catalog([], mappings=catalog.mapping_names())


def mapping_of(folder, keys, use=""):
    return model_of(folder, f"use: [{use}]\nmappings:\n  mine: {{{keys}}}").mappings["mine"]


def test_every_inexact_arm_is_decided_and_says_why():
    assert list(MODEL.mappings) == catalog.mapping_names()
    assert MODEL.warnings + MODEL.notes == ()


def test_tflite_goes_to_the_operand_types_of_its_nnapi_delegate():
    assert results(MODEL.mappings["tflite_to_nnapi"]) == {
        "Float32": "TENSOR_FLOAT32",
        "Float16": "TENSOR_FLOAT16",
        "Int32": "TENSOR_INT32",
        "Bool": "TENSOR_BOOL8",
        "UInt8": "TENSOR_QUANT8_ASYMM",
        "Int8": "TENSOR_QUANT8_ASYMM_SIGNED",
        "Int16": "TENSOR_QUANT16_SYMM",
    }


@pytest.mark.parametrize(
    ("name", "arms"),
    [
        ("dlpack_device_to_onnxruntime", {"CPU": "CPU", "CUDA": "GPU", "ROCM": "GPU"}),
        ("triton_device_to_onnxruntime", {"CPU": "CPU", "CPU_PINNED": "CPU", "GPU": "GPU"}),
    ],
)
def test_a_device_goes_to_its_class_in_onnxruntime(name, arms):
    assert results(MODEL.mappings[name]) == arms


def test_every_triton_type_goes_to_onnxruntime_and_back():
    there = results(MODEL.mappings["triton_to_onnxruntime"])
    assert set(there) == set(MODEL.enums["triton.DataType"].by_name)
    assert results(MODEL.mappings["onnxruntime_to_triton"]) == {v: k for k, v in there.items()}


def test_onnx_and_numpy_are_joined_as_the_onnx_package_joins_them():
    types = MODEL.enums["onnx.DataType"]
    to_numpy = results(MODEL.mappings["onnx_to_numpy"])
    assert to_numpy == {
        types.by_value[number].name: helper.tensor_dtype_to_np_dtype(number).name
        for number in helper.get_all_tensor_dtypes()
    }
    assert results(MODEL.mappings["numpy_to_onnx"]) == {
        name: types.by_value[helper.np_dtype_to_tensor_dtype(np.dtype(name))].name
        for name in (*to_numpy.values(), "str")
    }


def test_like_brings_only_the_two_enums(tmp_path):
    model = model_of(tmp_path, "mappings: {mine: {like: Tflite_To_Nnapi}}")
    assert list(model.enums) == ["nnapi.OperandCode", "tflite.Type"]


def test_the_specs_keys_and_arms_win_and_the_other_arms_stay(tmp_path):
    keys = "like: tflite_to_nnapi, doc: Ours., except: {INT8: {refuse: Old drivers lack it.}}"
    mapping = mapping_of(tmp_path, keys)
    assert mapping.doc == "Ours."
    assert "Int8" not in results(mapping)
    assert results(mapping)["UInt8"] == "TENSOR_QUANT8_ASYMM"


def test_amending_one_mapping_leaves_another_of_the_same_origin_alone(tmp_path):
    body = """
        mappings:
          first: {like: tflite_to_nnapi, except: {Int8: {refuse: Old drivers lack it.}}}
          second: {like: tflite_to_nnapi}
    """
    assert "Int8" in results(model_of(tmp_path, body).mappings["second"])


def test_every_mapping_holds_at_the_oldest_pins(tmp_path):
    use = 'use: {dlpack: "0.5", onnx: "1.4", onnxruntime: "1.14"}\n'
    taken = ", ".join(f"{name}: {{like: {name}}}" for name in catalog.mapping_names())
    mappings = model_of(tmp_path, f"{use}mappings: {{{taken}}}").mappings
    assert mappings["onnx_to_numpy"].source.members[-1].name == "BFLOAT16"


def test_an_unknown_name_gets_a_suggestion_and_no_other_error(tmp_path):
    assert errors_of(tmp_path, "mappings: {mine: {like: tflite_to_napi}}") == [
        "3:25: the catalog has no mapping `tflite_to_napi` | did you mean `tflite_to_nnapi`?"
    ]
