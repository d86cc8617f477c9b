"""The catalog's meanings and sizes against the converters of onnx, NumPy and ml_dtypes."""

import pkgutil

import ml_dtypes
import numpy as np
import pytest
from catalog_lookup import (
    CATALOG,
    MEANINGS,
    capsule_type,
    converted,
    converts_to,
    each_member,
    is_in_numpy_itself,
    member,
    of_kind,
)
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator


@each_member("onnx.DataType", lambda source: source.size)
def test_onnx_gives_the_same_numpy_dtype(source):
    assert helper.tensor_dtype_to_np_dtype(source.value).name == converted(source, "numpy.DType")


def test_onnx_keeps_strings_in_object_arrays_which_the_catalog_refuses():
    string = member("onnx.DataType", "STRING")
    assert helper.tensor_dtype_to_np_dtype(string.value) == np.dtype(object)
    assert converted(string, "numpy.DType") is None


@each_member("onnx.DataType", lambda source: source.size)
def test_onnx_packs_seven_elements_into_as_many_bytes(source):
    tensor = numpy_helper.from_array(np.ones(7, converted(source, "numpy.DType")))
    assert (tensor.data_type, len(tensor.raw_data)) == (source.value, source.size.byte_size(7))


@each_member("onnx.PadMode")
def test_onnx_pads_as_the_meaning_says(source):
    pad = ReferenceEvaluator(helper.make_node("Pad", ["x", "pads"], ["y"], mode=source.value))
    (padded,) = pad.run(None, {"x": np.array([1, 2, 3]), "pads": np.array([0, 2])})
    example = CATALOG.domains["pad_fill"].meanings[source.meaning].doc
    assert " ".join("0abc"[number] for number in padded) == example


@each_member("numpy.DType", lambda source: source.size and not source.when)
def test_numpy_stores_as_many_bytes(source):
    assert np.zeros(7, source.value).nbytes == source.size.byte_size(7)


@each_member("numpy.DType", of_kind("float"))
def test_a_float_has_the_fields_that_finfo_gives(source):
    info, meaning = ml_dtypes.finfo(source.value), MEANINGS[source.meaning]
    assert (info.bits, info.nexp, info.nmant) == (
        meaning.size.bits,
        meaning.exponent,
        meaning.mantissa,
    )


@each_member("numpy.DType", of_kind("int", "uint"))
def test_an_integer_has_the_width_and_sign_that_iinfo_gives(source):
    info, meaning = ml_dtypes.iinfo(source.value), MEANINGS[source.meaning]
    assert (info.bits, info.min < 0) == (meaning.size.bits, meaning.kind == "int")


@each_member("numpy.DType", lambda source: source.meaning)
def test_the_python_host_type_has_that_dtype(source):
    host = pkgutil.resolve_name(MEANINGS[source.meaning].host["python"].type)
    assert np.dtype(host).name == source.value


@each_member("numpy.DType", is_in_numpy_itself)
def test_numpy_exports_the_same_dlpack_type(source):
    assert capsule_type(np.zeros(1, source.value)) == converted(source, "dlpack.DataType")


def test_numpy_exports_from_the_same_dlpack_device():
    assert np.zeros(1).__dlpack_device__()[0] == member("dlpack.DeviceType", "CPU").value


@each_member("numpy.TypeNumber", converts_to("numpy.DType"))
def test_a_type_number_has_the_same_name(source):
    names = {np.dtype(code).num: np.dtype(code).name for code in np.typecodes["All"]}
    assert names[source.value] == converted(source, "numpy.DType")


@pytest.mark.parametrize(
    ("code", "name"), [("l", "LONG"), ("L", "ULONG"), ("g", "LONGDOUBLE"), ("G", "CLONGDOUBLE")]
)
def test_a_c_type_whose_width_depends_on_the_platform_has_no_meaning_or_size(code, name):
    source = CATALOG.enums["numpy.TypeNumber"].by_value[np.dtype(code).num]
    assert (source.name, source.meaning, source.size) == (name, None, None)
    assert not any(enum.counterpart(source) for enum in CATALOG.domains["dtype"].enums)
