"""A hint that is followed gives a member its size, so none may name a type of another size."""

import re

import pytest
from harness import errors_of
from review_support import command

OTHER_SIZES = {
    "ComplexFloat32": "complex32",
    "ComplexFloat64": "complex64",
    "CFloat32": "float32",
    "cfloat16": "float16",
    "Float32x4": "float32",
    "Float12": "float",
    "INT24": "int",
    "UINT256": "uint",
    "LONG": "int",
    "LONG_DOUBLE": "float",
}
SPELLINGS = ["%s: 0", "A: {means: %s}", "INT8: {near: %s}"]


def hinted(tmp_path, member):
    [error] = errors_of(
        tmp_path, f"use: dtype\nenums: {{a.K: {{domain: dtype, members: {{{member}}}}}}}"
    )
    return "".join(re.findall("did you mean `(.*?)`", error))


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("name", OTHER_SIZES)
def test_no_hint_names_a_meaning_of_another_size(tmp_path, name, spelling):
    assert not hinted(tmp_path, spelling % name).startswith(OTHER_SIZES[name])


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("flaot16", "float16"),
        ("BFLOT16", "bfloat16"),
        ("ComplexFloat32", "complex64"),
        ("FP16", "float16"),
        ("HALF", "float16"),
    ],
)
def test_a_usual_spelling_or_a_slip_of_the_keys_gets_its_meaning(tmp_path, name, meant, spelling):
    assert hinted(tmp_path, spelling % name) == meant


def test_no_hint_names_a_member_of_another_size(tmp_path):
    spec = "use: onnx\nmappings: {m: {from: onnx.DataType, to: label, only: [ComplexFloat64]}}"
    assert "did you mean" not in errors_of(tmp_path, spec)[0]


@pytest.mark.parametrize("asked", ["ComplexFloat64", "onnx.DataType ComplexFloat64"])
def test_explain_hints_no_type_of_another_size(tmp_path, asked):
    errors = command("explain", *asked.split(), cwd=tmp_path, status=2).err
    assert "did you mean `complex64`" not in errors.lower()
