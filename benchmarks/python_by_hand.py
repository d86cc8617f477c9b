"""One function of each kind that a drop-in has, as a person would write it."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from onnx import TensorProto


class Traits(NamedTuple):
    dtype: np.dtype[Any]
    size: int


DTYPES: dict[int, np.dtype[Any]] = {
    TensorProto.FLOAT: np.dtype("float32"),
    TensorProto.UINT8: np.dtype("uint8"),
    TensorProto.INT32: np.dtype("int32"),
    TensorProto.FLOAT16: np.dtype("float16"),
    TensorProto.DOUBLE: np.dtype("float64"),
}
SIZES = {code: dtype.itemsize for code, dtype in DTYPES.items()}
CODES = {dtype.name: code for code, dtype in DTYPES.items()}
TRAITS = {code: Traits(dtype, dtype.itemsize) for code, dtype in DTYPES.items()}
FLOATS = {TensorProto.FLOAT, TensorProto.FLOAT16, TensorProto.DOUBLE}


def or_error(code: int) -> np.dtype[Any]:
    try:
        return DTYPES[code]
    except KeyError:
        raise ValueError(f"unknown type {code}") from None


def or_none(code: int) -> np.dtype[Any] | None:
    return DTYPES.get(code)


def size_or_zero(code: int) -> int:
    return SIZES.get(code, 0)


def from_text(name: str) -> int:
    try:
        return CODES[name]
    except KeyError:
        raise ValueError(f"unknown type {name}") from None


def traits(code: int) -> Traits:
    try:
        return TRAITS[code]
    except KeyError:
        raise ValueError(f"unknown type {code}") from None


def is_float(code: int) -> bool:
    return code in FLOATS
