"""Compares the generated table with the one in the installed onnx."""

import pytest
from onnx import _mapping, helper

from tensor_types import TENSOR_TYPE_MAP


def answer(function, code):
    try:
        return function(code)
    except KeyError as error:
        return repr(error)


def test_the_tables_are_equal():
    assert TENSOR_TYPE_MAP == _mapping.TENSOR_TYPE_MAP


@pytest.mark.parametrize(
    "caller",
    [
        helper.tensor_dtype_to_np_dtype,
        helper.tensor_dtype_to_storage_tensor_dtype,
        helper.tensor_dtype_to_string,
    ],
)
def test_onnxs_callers_give_the_same_answers_and_errors(caller, monkeypatch):
    before = [answer(caller, code) for code in range(-1, 301)]
    monkeypatch.setattr(_mapping, "TENSOR_TYPE_MAP", TENSOR_TYPE_MAP)
    assert [answer(caller, code) for code in range(-1, 301)] == before
