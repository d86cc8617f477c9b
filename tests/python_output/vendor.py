"""Stands for an upstream package, with one type in each style that a binding can have."""

import ctypes
import enum
from dataclasses import dataclass, field
from typing import Any

OPTION_FP16, OPTION_NCHW, OPTION_NO_CPU, OPTION_ONLY_CPU = 1, 2, 4, 8


class Wire:
    UNDEFINED = 0
    FP32 = 1
    FP64 = 2
    FP16 = 99
    BF16 = 4
    FLOAT8_E4M3FN = 5
    FLOAT8_E4M3FNUZ = 6
    FLOAT6 = 7
    INT4 = 8
    STRING = 10
    LEGACY = -3
    COUNT = 12


class ChipType(enum.Enum):
    CHIP_F32 = 0
    CHIP_F16 = 1
    CHIP_HALF = 2
    CHIP_E4M3 = 3
    CHIP_4BIT = 255
    CHIP_APPENDED = 4


class ChipOptions(enum.Flag):
    ONLY_CPU = 1
    NO_CPU = 0x10
    FP16 = 0x100


class Scalar:
    pass


float32, float16, appended = Scalar(), Scalar(), Scalar()


class PackedType(ctypes.Structure):
    _fields_ = (("code", ctypes.c_uint8), ("bits", ctypes.c_uint8))


@dataclass
class WireQuant:
    scale: float
    numBits: int


@dataclass(init=False)
class WireTensor:
    buffer: bytes = field(default=b"")

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)


class Unsupported(Exception):
    pass


def odd_scalar(code: int) -> str:
    return f"by hand: {code}"


def buffer_size(tensor: WireTensor) -> int:
    return len(tensor.buffer)
