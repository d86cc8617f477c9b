"""Compares the generated code with the real onnx, numpy and apache-tvm-ffi."""

import dlpack_bridge as bridge
import ml_dtypes
import numpy
import onnx
import pytest
import tvm_ffi

DEFINED = sorted(onnx.helper.get_all_tensor_dtypes())
EXPORTED = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64"


@pytest.mark.parametrize("code", DEFINED)
def test_both_directions_agree_with_onnx(code):
    dtype = onnx.helper.tensor_dtype_to_np_dtype(code)
    assert bridge.tensor_dtype_to_np_dtype(code) == dtype
    assert bridge.np_dtype_to_tensor_dtype(dtype) == onnx.helper.np_dtype_to_tensor_dtype(dtype)


@pytest.mark.parametrize("code", [onnx.TensorProto.UNDEFINED, -1, 999])
def test_other_codes_raise_what_onnx_raises(code):
    for function in (onnx.helper.tensor_dtype_to_np_dtype, bridge.tensor_dtype_to_np_dtype):
        with pytest.raises(KeyError):
            function(code)


@pytest.mark.parametrize("dtype", ["datetime64[s]", ">f4", ml_dtypes.float8_e3m4])
def test_other_dtypes_raise_what_onnx_raises(dtype):
    for function in (onnx.helper.np_dtype_to_tensor_dtype, bridge.np_dtype_to_tensor_dtype):
        with pytest.raises(ValueError):
            function(numpy.dtype(dtype))


def test_the_one_difference_is_text_of_a_fixed_width():
    assert onnx.helper.np_dtype_to_tensor_dtype(numpy.dtype("U5")) == onnx.TensorProto.STRING
    with pytest.raises(bridge.Unsupported):
        bridge.np_dtype_to_tensor_dtype(numpy.dtype("U5"))


@pytest.mark.parametrize("name", EXPORTED.split())
def test_the_dlpack_type_is_the_one_that_numpy_exports(name):
    array = numpy.zeros(3, name)
    exported = tvm_ffi.from_dlpack(array).dtype
    fields = (exported.type_code, exported.bits, exported.lanes)
    code = onnx.numpy_helper.from_array(array).data_type
    assert (bridge.to_dlpack(code), bridge.from_dlpack(fields)) == (fields, code)


@pytest.mark.parametrize("name", ["bfloat16", "float8_e4m3fn", "float8_e5m2fnuz", "int4"])
def test_types_that_numpy_cannot_export_agree_with_tvm_ffi(name):
    fields = bridge.to_dlpack(bridge.np_dtype_to_tensor_dtype(numpy.dtype(name)))
    assert tvm_ffi.dtype.from_dlpack_data_type(fields) == name


def test_a_vector_type_is_refused():
    with pytest.raises(bridge.Unsupported):
        bridge.from_dlpack((2, 32, 4))
