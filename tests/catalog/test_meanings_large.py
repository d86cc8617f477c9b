"""The catalog's meanings and sizes against the large libraries."""

import numpy as np
import pytest
from catalog_lookup import (
    MEANINGS,
    capsule_type,
    converted,
    converts_to,
    each_member,
    is_in_numpy_itself,
    member,
    of_kind,
)
from onnx import helper

pytestmark = [pytest.mark.upstream, pytest.mark.filterwarnings("ignore::UserWarning")]


def is_exported_by_torch(source):
    """torch refuses BComplex32, and the small integers that it pads to a byte."""
    is_packed = source.meaning and source.size == MEANINGS[source.meaning].size
    return is_packed and converted(source, "dlpack.DataType") and source.name != "BComplex32"


def is_read_from_onnx_by_openvino(source):
    return source.size and converted(source, "onnx.DataType") and source.name != "u2"


def in_torch(source):
    import torch

    return getattr(torch, source.symbols["python"])


@each_member("torch.ScalarType", lambda source: source.size)
def test_a_torch_dtype_has_the_same_number_and_size(source):
    import torch

    dtype = in_torch(source)
    # An operator returns a dtype as its number.
    assert torch.ops.aten.promote_types(dtype, dtype) == source.value
    assert torch.empty(7, dtype=dtype).untyped_storage().nbytes() == source.size.byte_size(7)


def test_torch_is_wrong_about_the_nbytes_of_quint4x2():
    import torch

    tensor = torch.empty(8, dtype=torch.quint4x2)
    assert (tensor.nbytes, tensor.untyped_storage().nbytes()) == (8, 4)
    assert member("torch.ScalarType", "QUInt4x2").size.byte_size(8) == 4


@each_member("torch.ScalarType", is_in_numpy_itself)
def test_torch_from_numpy_gives_the_same_dtype(source):
    import torch

    array = np.zeros(1, converted(source, "numpy.DType"))
    assert torch.from_numpy(array).dtype == in_torch(source)


@each_member("torch.ScalarType", is_exported_by_torch)
def test_torch_exports_the_same_dlpack_type(source):
    import torch

    tensor = torch.empty(1, dtype=in_torch(source))
    assert capsule_type(tensor) == converted(source, "dlpack.DataType")


@each_member("torch.ScalarType", converts_to("safetensors.Dtype"))
def test_safetensors_saves_a_torch_tensor_under_the_same_dtype(source):
    import safetensors.torch
    import torch

    saved = safetensors.torch.save({"x": torch.empty(1, dtype=in_torch(source))})
    ((_, tensor),) = safetensors.deserialize(saved)
    assert tensor["dtype"] == converted(source, "safetensors.Dtype")


@each_member("torch.MemoryFormat", lambda source: source.meaning)
def test_a_torch_memory_format_orders_the_dimensions_as_its_meaning_spells_them(source):
    import torch

    indexed = "ncdhw" if "d" in source.meaning else "nchw"
    strides = torch.empty([2] * len(indexed), memory_format=in_torch(source)).stride()
    assert "".join(sorted(indexed, key=lambda d: -strides[indexed.index(d)])) == source.meaning


@each_member("tensorflow.DataType", converts_to("numpy.DType"))
def test_tensorflow_gives_the_same_numpy_dtype_and_size(source):
    import tensorflow as tf

    dtype = tf.as_dtype(source.value)
    assert np.dtype(dtype.as_numpy_dtype).name == converted(source, "numpy.DType")
    assert dtype.size == source.size.byte_size(1)


@each_member("tensorflow.DataType", of_kind("quantized"))
def test_tensorflow_has_the_same_quantised_types(source):
    import tensorflow as tf

    dtype = tf.as_dtype(source.value)
    assert (dtype.name, dtype.size) == (source.meaning, source.size.byte_size(1))


@each_member("tflite.TensorType", is_in_numpy_itself)
def test_the_litert_interpreter_gives_a_model_input_the_same_numpy_dtype(source):
    import flatbuffers
    from ai_edge_litert import schema_py_generated as schema
    from ai_edge_litert.interpreter import Interpreter

    tensor = schema.TensorT(shape=[1], type=source.value, name="x")
    graph = schema.SubGraphT(tensors=[tensor], inputs=[0], outputs=[0], operators=[])
    model = schema.ModelT(3, operatorCodes=[], subgraphs=[graph], buffers=[schema.BufferT()])
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    (details,) = Interpreter(model_content=bytes(builder.Output())).get_input_details()
    assert np.dtype(details["dtype"]).name == converted(source, "numpy.DType")


@each_member("openvino.ElementType", lambda source: source.size)
def test_an_openvino_tensor_takes_as_many_bytes(source):
    import openvino as ov

    assert ov.Tensor(getattr(ov.Type, source.name), [7]).byte_size == source.size.byte_size(7)


@each_member("openvino.ElementType", of_kind("int", "uint"), lambda source: source.size.bits < 8)
def test_openvino_fills_a_byte_from_the_same_end(source):
    import openvino as ov

    constant = ov.op.Constant(getattr(ov.Type, source.name), ov.Shape([8]), [1] + [0] * 7)
    shift = 8 - source.size.bits if source.bit_order == "msb" else 0
    assert constant.data.tobytes()[0] == 1 << shift


@each_member("openvino.ElementType", is_read_from_onnx_by_openvino)
def test_openvino_reads_an_onnx_input_as_the_same_type(source):
    import openvino as ov

    x = helper.make_tensor_value_info("x", converted(source, "onnx.DataType"), [8])
    model = helper.make_model(helper.make_graph([], "test", [x], [x]))
    read = ov.Core().read_model(model.SerializeToString())
    assert read.input().element_type == getattr(ov.Type, source.name)


@each_member("openvino.CElementType")
def test_openvino_numbers_a_meaning_alike_in_c_and_cpp(source):
    assert converted(source, "openvino.ElementType") == source.value


def test_openvino_is_wrong_about_the_name_f8e5m3():
    """Its C header says "f8e5m2 element type" beside the name."""
    assert member("openvino.CElementType", "F8E5M3").meaning == "float8_e5m2"


@each_member("arrow.Type", converts_to("numpy.DType"))
def test_arrow_gives_a_numpy_dtype_the_same_id_and_width(source):
    import pyarrow

    found = pyarrow.from_numpy_dtype(converted(source, "numpy.DType"))
    assert (found.id, found.bit_width) == (source.value, source.size.bits)


@each_member("halide.Type", is_in_numpy_itself)
def test_halide_gives_an_array_the_same_type_and_size(source):
    import halide

    name = converted(source, "numpy.DType")
    # Halide takes C's unsigned long long, but not the unsigned long that NumPy prefers.
    found = halide.Buffer(np.zeros(1, "Q" if name == "uint64" else name)).type()
    assert (found.code().value, found.bits(), found.lanes()) == source.value
    assert found.bytes() == source.size.byte_size(1)
