"""What the catalog says, in the forms in which libraries answer."""

import ctypes

import ml_dtypes  # noqa: F401 (it adds its dtypes to NumPy)
import numpy as np
import pytest
from enumbridge.loading import load_catalog

CATALOG = load_catalog()
MEANINGS = CATALOG.domains["dtype"].meanings


def member(enum, name):
    return CATALOG.enums[enum].by_name[name]


def each_member(enum, *conditions):
    """Runs a test for each `source` member that meets the conditions."""
    chosen = [each for each in CATALOG.enums[enum].members if all(c(each) for c in conditions)]
    assert chosen, f"no member of {enum} would be tested"
    return pytest.mark.parametrize("source", chosen, ids=lambda each: each.name)


def converted(source, enum):
    """The raw value that a member converts to, or None for a refusal."""
    result = CATALOG.enums[enum].counterpart(source)
    return result and result.value


def results(mapping):
    """The members that a named mapping does not refuse, and where each arrives, by name."""
    return {arm.source.name: arm.result.name for arm in mapping.arms if arm.result}


def converts_to(enum):
    return lambda source: converted(source, enum) is not None


def of_kind(*kinds):
    return lambda source: source.meaning and MEANINGS[source.meaning].kind in kinds


def is_in_numpy_itself(source):
    return converted(source, "numpy.DType") in vars(np)


class _DLTensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
    )


def capsule_type(array):
    """The (code, bits, lanes) in the DLPack capsule that an array exports."""
    prototype = ctypes.PYFUNCTYPE(ctypes.POINTER(_DLTensor), ctypes.py_object, ctypes.c_char_p)
    capsule = array.__dlpack__()
    tensor = prototype(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor").contents
    return tensor.code, tensor.bits, tensor.lanes
