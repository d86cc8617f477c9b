"""The Python face of the SDK."""

import ctypes

from .npu_enums import DataType, element_for_npu

_core = ctypes.CDLL("libnpu_core.so")
_core.npu_buffer_size.argtypes = [ctypes.c_int32, ctypes.c_uint32]
_core.npu_buffer_size.restype = ctypes.c_int64


def buffer_size(data_type: DataType, count: int) -> int:
    """The bytes that the NPU needs for a tensor of this ONNX type."""
    return int(_core.npu_buffer_size(element_for_npu(data_type), count))
