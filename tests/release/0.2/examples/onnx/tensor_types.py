"""Stands for onnx's `_mapping.py`. Only the table between the marks is generated."""

from typing import NamedTuple

import ml_dtypes
import numpy as np
from onnx import TensorProto


class TensorDtypeMap(NamedTuple):
    np_dtype: np.dtype
    storage_dtype: int
    name: str


# enumbridge: begin types
TENSOR_TYPE_MAP: dict[int, TensorDtypeMap] = {
    TensorProto.FLOAT: TensorDtypeMap(
        np.dtype("float32"), TensorProto.FLOAT, "TensorProto.FLOAT"
    ),
    TensorProto.UINT8: TensorDtypeMap(
        np.dtype("uint8"), TensorProto.INT32, "TensorProto.UINT8"
    ),
    TensorProto.INT8: TensorDtypeMap(
        np.dtype("int8"), TensorProto.INT32, "TensorProto.INT8"
    ),
    TensorProto.UINT16: TensorDtypeMap(
        np.dtype("uint16"), TensorProto.INT32, "TensorProto.UINT16"
    ),
    TensorProto.INT16: TensorDtypeMap(
        np.dtype("int16"), TensorProto.INT32, "TensorProto.INT16"
    ),
    TensorProto.INT32: TensorDtypeMap(
        np.dtype("int32"), TensorProto.INT32, "TensorProto.INT32"
    ),
    TensorProto.INT64: TensorDtypeMap(
        np.dtype("int64"), TensorProto.INT64, "TensorProto.INT64"
    ),
    TensorProto.STRING: TensorDtypeMap(
        np.dtype("object"), TensorProto.STRING, "TensorProto.STRING"
    ),
    TensorProto.BOOL: TensorDtypeMap(
        np.dtype("bool"), TensorProto.INT32, "TensorProto.BOOL"
    ),
    TensorProto.FLOAT16: TensorDtypeMap(
        np.dtype("float16"), TensorProto.INT32, "TensorProto.FLOAT16"
    ),
    TensorProto.DOUBLE: TensorDtypeMap(
        np.dtype("float64"), TensorProto.DOUBLE, "TensorProto.DOUBLE"
    ),
    TensorProto.UINT32: TensorDtypeMap(
        np.dtype("uint32"), TensorProto.UINT64, "TensorProto.UINT32"
    ),
    TensorProto.UINT64: TensorDtypeMap(
        np.dtype("uint64"), TensorProto.UINT64, "TensorProto.UINT64"
    ),
    TensorProto.COMPLEX64: TensorDtypeMap(
        np.dtype("complex64"), TensorProto.FLOAT, "TensorProto.COMPLEX64"
    ),
    TensorProto.COMPLEX128: TensorDtypeMap(
        np.dtype("complex128"), TensorProto.DOUBLE, "TensorProto.COMPLEX128"
    ),
    TensorProto.BFLOAT16: TensorDtypeMap(
        np.dtype(ml_dtypes.bfloat16), TensorProto.INT32, "TensorProto.BFLOAT16"
    ),
    TensorProto.FLOAT8E4M3FN: TensorDtypeMap(
        np.dtype(ml_dtypes.float8_e4m3fn), TensorProto.INT32, "TensorProto.FLOAT8E4M3FN"
    ),
    TensorProto.FLOAT8E4M3FNUZ: TensorDtypeMap(
        np.dtype(ml_dtypes.float8_e4m3fnuz),
        TensorProto.INT32,
        "TensorProto.FLOAT8E4M3FNUZ",
    ),
    TensorProto.FLOAT8E5M2: TensorDtypeMap(
        np.dtype(ml_dtypes.float8_e5m2), TensorProto.INT32, "TensorProto.FLOAT8E5M2"
    ),
    TensorProto.FLOAT8E5M2FNUZ: TensorDtypeMap(
        np.dtype(ml_dtypes.float8_e5m2fnuz),
        TensorProto.INT32,
        "TensorProto.FLOAT8E5M2FNUZ",
    ),
    TensorProto.UINT4: TensorDtypeMap(
        np.dtype(ml_dtypes.uint4), TensorProto.INT32, "TensorProto.UINT4"
    ),
    TensorProto.INT4: TensorDtypeMap(
        np.dtype(ml_dtypes.int4), TensorProto.INT32, "TensorProto.INT4"
    ),
    TensorProto.FLOAT4E2M1: TensorDtypeMap(
        np.dtype(ml_dtypes.float4_e2m1fn), TensorProto.INT32, "TensorProto.FLOAT4E2M1"
    ),
    TensorProto.FLOAT8E8M0: TensorDtypeMap(
        np.dtype(ml_dtypes.float8_e8m0fnu), TensorProto.INT32, "TensorProto.FLOAT8E8M0"
    ),
    TensorProto.UINT2: TensorDtypeMap(
        np.dtype(ml_dtypes.uint2), TensorProto.INT32, "TensorProto.UINT2"
    ),
    TensorProto.INT2: TensorDtypeMap(
        np.dtype(ml_dtypes.int2), TensorProto.INT32, "TensorProto.INT2"
    ),
    TensorProto.FLOAT6E2M3: TensorDtypeMap(
        np.dtype(ml_dtypes.float6_e2m3fn), TensorProto.INT32, "TensorProto.FLOAT6E2M3"
    ),
    TensorProto.FLOAT6E3M2: TensorDtypeMap(
        np.dtype(ml_dtypes.float6_e3m2fn), TensorProto.INT32, "TensorProto.FLOAT6E3M2"
    ),
}
# enumbridge: end types
