"""The catalog's meanings and sizes against the small libraries that CI installs."""

import json
import runpy
import struct
from importlib.metadata import distribution

import numpy as np
import pytest
from catalog_lookup import (
    CATALOG,
    converted,
    converts_to,
    each_member,
    is_in_numpy_itself,
    member,
    of_kind,
)

pytestmark = pytest.mark.upstream


def is_whole_bytes(source):
    return source.size and source.size.bits % 8 == 0


@each_member("safetensors.Dtype", is_whole_bytes)
def test_safetensors_writes_the_same_dtype_and_size(source):
    import safetensors.numpy

    array = np.zeros(7, converted(source, "numpy.DType"))
    ((_, tensor),) = safetensors.deserialize(safetensors.numpy.save({"x": array}))
    assert (tensor["dtype"], len(tensor["data"])) == (source.value, source.size.byte_size(7))


@each_member("safetensors.Dtype", lambda source: not is_whole_bytes(source))
def test_safetensors_reads_a_packed_type_only_at_that_size(source):
    import safetensors

    def read(size):
        entry = {"dtype": source.value, "shape": [8], "data_offsets": [0, size]}
        header = json.dumps({"x": entry}).encode()
        return safetensors.deserialize(struct.pack("<Q", len(header)) + header + bytes(size))

    assert read(source.size.byte_size(8))
    with pytest.raises(safetensors.SafetensorError):
        read(source.size.byte_size(8) + 1)


@each_member("ggml.Type", lambda source: "python" in source.symbols and source.name != "Q8_1")
def test_gguf_has_the_same_block(source):
    import gguf

    assert gguf.GGML_QUANT_SIZES[source.value] == (source.size.block, source.size.bits // 8)


def test_gguf_is_wrong_about_q8_1():
    """ggml's block_q8_1 is two float16 and 32 bytes. gguf still counts two float32."""
    import gguf

    q8_1 = member("ggml.Type", "Q8_1")
    assert gguf.GGML_QUANT_SIZES[q8_1.value] == (32, 40)
    assert q8_1.size.byte_size(32) == 36


@each_member("ggml.Type", is_in_numpy_itself)
def test_gguf_writes_an_array_as_the_same_type(source):
    import gguf

    writer = gguf.GGUFWriter(None, "test")
    writer.add_tensor("x", np.zeros(1, converted(source, "numpy.DType")))
    assert writer.tensors[0]["x"].dtype == source.value


@each_member("dlpack.DataType", of_kind("bool", "int", "uint", "float"), converts_to("numpy.DType"))
def test_tvm_parses_a_numpy_name_to_the_same_dlpack_type(source):
    import tvm_ffi

    parsed = tvm_ffi.dtype(converted(source, "numpy.DType"))
    assert (parsed.type_code, parsed.bits, parsed.lanes) == source.value


@each_member("triton.DataType", converts_to("numpy.DType"))
def test_triton_sends_an_array_under_the_same_label(source):
    from tritonclient.utils import np_to_triton_dtype

    assert np_to_triton_dtype(np.dtype(converted(source, "numpy.DType"))) == source.label


@each_member("triton.DataType")
def test_a_triton_configuration_has_the_same_text(source):
    from tritonclient.grpc.model_config_pb2 import DataType

    assert DataType.Name(source.value) == source.strings["config"]


def test_onnxruntime_has_the_same_execution_providers():
    import onnxruntime

    names = CATALOG.enums["onnxruntime.ExecutionProvider"].by_value
    assert set(onnxruntime.get_all_providers()) == set(names)


@each_member("mlx.Dtype", is_in_numpy_itself)
def test_mlx_gives_an_array_the_same_numpy_dtype(source):
    import mlx.core

    array = mlx.core.zeros(7, getattr(mlx.core, source.symbols["python"]))
    assert np.array(array).dtype.name == converted(source, "numpy.DType")
    assert array.nbytes == source.size.byte_size(7)


@each_member("opencv.Depth", is_in_numpy_itself)
def test_opencv_fills_a_matrix_of_that_depth_with_the_same_numpy_dtype(source):
    import cv2

    assert cv2.UMat(1, 1, source.value).get().dtype.name == converted(source, "numpy.DType")


@each_member("opencv.BorderType", lambda source: source.meaning)
def test_opencv_makes_the_border_that_numpy_does(source):
    import cv2

    image = np.arange(1, 13, dtype=np.uint8).reshape(3, 4)
    bordered = cv2.copyMakeBorder(image, 2, 2, 2, 2, source.value)
    # The domain's meanings are NumPy's modes.
    assert np.array_equal(bordered, np.pad(image, 2, mode=source.meaning))


def test_executorchs_exporter_writes_the_schemas_numbers():
    # Importing the package would need torch.
    module = distribution("executorch").locate_file("executorch/exir/scalar_type.py")
    exported = runpy.run_path(str(module))["ScalarType"]
    assert set(exported) == set(CATALOG.enums["executorch.SchemaScalarType"].by_value)
