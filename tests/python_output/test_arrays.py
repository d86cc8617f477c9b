import array
import pickle
import sys

import numpy
import pytest
from harness import imported, run
from hypothesis import given, settings
from hypothesis import strategies as st
from python_packages import generate_text

SPEC = """
    enums:
      a.E: {repr: i64, members: {NEG: -100, ZERO: 0, ONE: 1, BYTE: 127, FAR: 1 << 40, LOST: 5}}
      b.E:
        domain: a.E
        repr: u64
        members: {NEG: 0, ZERO: 1, ONE: 1 << 63, BYTE: 3, FAR: 0xFFFFFFFFFFFFFFFF}
      b.Narrow: {domain: a.E, members: {NEG: 254, ZERO: 1, ONE: 0, BYTE: 32, FAR: 7}}
"""
CODES = [-100, 0, 1, 127, 2**40]
RESULTS = {"E": [0, 1, 2**63, 3, 2**64 - 1], "Narrow": [254, 1, 0, 32, 7]}


@pytest.fixture(scope="module", params=["package", "module"])
def wide(request, tmp_path_factory):
    spec = f"{SPEC}    outputs: {{python: {{dir: out, layout: {request.param}}}}}"
    with imported(generate_text(spec, tmp_path_factory.mktemp("wide")), "demo") as library:
        yield library


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*CODES, *CODES, 5, -1, 128, 156, 256, 2**32 + 1, 2**64 - 1]),
        max_size=4,
    ),
    st.sampled_from(["int8", "uint8", ">i2", "int32", "int64", "uint64"]),
    st.sampled_from(list(RESULTS)),
)
def test_an_array_gives_what_each_code_gives_or_the_first_bad_index(wide, codes, dtype, name):
    target, answers = getattr(wide.b, name), dict(zip(CODES, RESULTS[name], strict=True))
    limits = numpy.iinfo(dtype)
    codes = [code for code in codes if limits.min <= code <= limits.max]
    bad = [position for position, code in enumerate(codes) if code not in CODES]
    for container in (codes, numpy.array(codes, dtype)):
        if bad:
            with pytest.raises(wide.Unsupported, match=f"^at index {bad[0]}: ") as caught:
                wide.convert_array(container, wide.a.E, target)
            assert pickle.loads(pickle.dumps(caught.value)).index == bad[0]
        else:
            results = wide.convert_array(container, wide.a.E, target)
            assert [int(result) for result in results] == [answers[code] for code in codes]


@pytest.mark.parametrize("name", RESULTS)
def test_a_gap_between_two_good_codes_is_refused(wide, name):
    with pytest.raises(wide.Unsupported, match=r"^at index 1: a\.E\.LOST has no"):
        wide.convert_array(numpy.array([0, 5, 127]), wide.a.E, getattr(wide.b, name))


def test_a_long_array_is_not_converted_code_by_code(wide):
    calls = []
    sys.setprofile(lambda *event: calls.append(event))
    try:
        wide.convert_array(numpy.tile([-100, 0, 127], 20_000), wide.a.E, wide.b.Narrow)
        wide.convert_array(b"\0\1" * 20_000, wide.a.E, wide.b.Narrow)
    finally:
        sys.setprofile(None)
    assert len(calls) < 20_000


def test_an_array_keeps_its_shape_and_takes_the_targets_width(lib):
    codes = numpy.array([[1, 99, 8], [5, 1, 1]]).T
    results = lib.convert_array(codes, lib.wire.Type, lib.chip.Type)
    assert (results.dtype, results.tolist()) == ("uint8", [[0, 3], [1, 0], [255, 0]])


def test_a_bad_code_is_found_far_into_a_long_array(lib):
    codes = numpy.ones(100_000, "int32")
    assert not lib.convert_array(codes, lib.wire.Type, lib.chip.Type).any()
    codes[[70_000, 90_000]] = 4
    for container in (codes, codes.astype("uint8").tobytes()):
        with pytest.raises(lib.Unsupported, match=r"at index 70000: wire\.Type\.BF16 has no"):
            lib.convert_array(container, lib.wire.Type, lib.chip.Type)


def test_bytes_give_bytes_unless_a_result_is_too_wide(lib):
    assert lib.convert_array(bytearray([1, 99, 8]), lib.wire.Type, lib.chip.Type) == b"\0\1\xff"
    with pytest.raises(lib.Unsupported, match=r"at index 1: 256 of chip\.Options does not fit"):
        lib.convert_array(b"\4\1", lib.wire.Options, lib.chip.Options)


def test_flags_strings_and_composites_convert_too(lib):
    wire, chip = lib.wire, lib.chip
    assert lib.convert_array(numpy.array([0, 5]), wire.Options, chip.Options).tolist() == [0, 0x110]
    assert lib.convert_array(numpy.array([0x110]), chip.Options, wire.Options).tolist() == [5]
    assert lib.convert_array(numpy.array([1]), wire.Type, lib.pack.Type).tolist() == [(2, 32)]
    assert lib.convert_array(numpy.array(["float16"]), lib.arrays.DType, wire.Type).tolist() == [99]
    assert lib.convert_array(array.array("i", [1]), wire.Type, lib.arrays.DType) == ["float32"]


@pytest.mark.parametrize("dtype", ["float64", "bool"])
def test_an_array_of_another_kind_is_a_type_error(lib, dtype):
    with pytest.raises(TypeError):
        lib.convert_array(numpy.ones(3, dtype), lib.wire.Type, lib.chip.Type)


def test_numpy_is_optional(feature_folders):
    script = "import features as f; print(f.convert_array([0, 1], f.chip.Type, f.wire.Type))"
    done = run(sys.executable, "-S", "-c", script, cwd=feature_folders["package"])
    assert done.stdout == "[1, 99]\n"


@pytest.mark.parametrize("hidden", [1, 4, 999])
def test_masked_cells_stay_masked_whatever_lies_under_them(lib, hidden):
    codes = numpy.ma.array([[99, hidden], [hidden, 8]], mask=[[0, 1], [1, 0]])
    results = lib.convert_array(codes, lib.wire.Type, lib.chip.Type)
    assert (results.dtype, results.tolist()) == ("uint8", [[1, None], [None, 255]])
    results[0, 0] = numpy.ma.masked
    assert codes.count() == 2
    codes[1, 1] = 4
    with pytest.raises(lib.Unsupported, match=r"^at index 3: "):
        lib.convert_array(codes, lib.wire.Type, lib.chip.Type)
