import importlib
import sys
from textwrap import dedent

import numpy
import pytest
from harness import imported
from python_packages import generate_text


def function(lib, module, name):
    """One file has no other modules."""
    if not hasattr(lib, "__path__"):
        return getattr(lib.mappings, name)
    return getattr(importlib.import_module(module), name)


def test_a_lossy_arm_exists_only_in_the_mapping_that_gives_its_reason(lib, feature_folders):
    assert lib.mappings.for_chip(lib.wire.Type.BF16) is lib.chip.Type.F32
    text = (feature_folders["package"] / "features" / "mappings.py").read_text("utf-8")
    assert (
        "    # Not exact: Single precision holds every bfloat16.\n"
        "    wire.Type.BF16: chip.Type.F32,\n"
    ) in text


def test_a_refusal_gives_its_reason(lib):
    message = r"wire\.Type\.STRING has no counterpart in chip\.Type: The chip has no text\."
    with pytest.raises(lib.Unsupported, match=message):
        lib.mappings.for_chip(lib.wire.Type.STRING)


def test_members_that_take_the_rest_are_not_listed_but_still_named(lib, feature_folders):
    text = (feature_folders["package"] / "features" / "mappings.py").read_text("utf-8")
    assert "member == wire.Type.FP64" not in text
    assert text.count("Callers test for zero.") == 1
    with pytest.raises(lib.Unsupported, match=r"^wire\.Type\.FP64 has no counterpart in chip"):
        lib.mappings.for_chip(lib.wire.Type.FP64)


def test_a_member_that_upstream_appended_takes_the_unknown_arm(lib):
    chip_type = sys.modules["vendor"].ChipType
    assert lib.mappings.for_wire(chip_type.CHIP_HALF) == 99
    assert lib.mappings.for_wire(chip_type.CHIP_APPENDED) == 0


@pytest.mark.parametrize("garbage", [None, "FP32", 1.0, True])
def test_a_fallback_does_not_hide_a_wrong_type(lib, garbage):
    assert lib.mappings.element_size(12345) == 0
    for mapping in (lib.mappings.element_size, lib.mappings.for_wire, lib.mappings.Compat.ToChip):
        with pytest.raises(TypeError):
            mapping(garbage)


def test_each_error_style_refuses_in_its_own_way(lib):
    vendor = sys.modules["vendor"]
    assert [lib.mappings.Compat.ToChip(raw) for raw in (99, 4, -7)] == [1, None, None]
    assert type(lib.mappings.Compat.ToChip(99)) is int
    assert [lib.mappings.or_by_hand(raw) for raw in (1, 2)] == [vendor.float32, "by hand: 2"]
    with pytest.raises(vendor.Unsupported, match=r"wire\.Type\.BF16"):
        function(lib, "features.compat.packing", "or_vendor_error")(4)
    or_key_error = function(lib, "loose", "or_key_error")
    assert or_key_error(2) == numpy.dtype("float64")
    with pytest.raises(KeyError, match="77 is not a value"):
        or_key_error(77)


def test_an_earlier_answer_is_not_given_for_a_struct_or_an_equal_stranger(lib):
    to_packed = function(lib, "features.compat.packing", "or_vendor_error")
    to_packed(1).bits = 99
    assert to_packed(1).bits == 32
    assert lib.mappings.for_chip(lib.wire.Type.FP32) is lib.mappings.for_chip(numpy.int8(1))
    with pytest.raises(TypeError):
        lib.mappings.for_chip(lib.chip.Type.F16)


def test_a_mapping_can_give_sizes_or_text(lib):
    assert [lib.mappings.element_size(raw) for raw in (1, 99, 8)] == [4, 2, 0]
    assert lib.mappings.config_name(99) == "TYPE_FP16"


def test_flags_take_one_arm_for_each_bit_and_one_for_the_unknown_bits(lib):
    native = sys.modules["vendor"].ChipOptions
    assert lib.mappings.options_for_chip(0x42) == native.FP16 | native.NO_CPU
    assert lib.mappings.options_for_chip(0) == native(0)
    for raw in (12, 9):
        with pytest.raises(lib.Unsupported, match="exclude each other"):
            lib.mappings.options_for_chip(raw)


def test_a_record_has_defaults_builders_and_required_fields(lib):
    tensor = lib.wire.Tensor(device=lib.wire.Device.GPU)
    assert (tensor.name, tensor.type, tensor.options, tensor.dims) == ("unnamed", 1, 5, [])
    assert tensor.with_from(True).with_name("x").from_ is True
    assert tensor.name == "unnamed"
    assert not hasattr(tensor, "buffer")
    with pytest.raises(TypeError, match="device"):
        lib.wire.Tensor()


def test_records_map_by_name_with_casts_and_hand_written_fields(lib):
    source = lib.wire.Tensor(
        device=lib.wire.Device.NPU,
        dims=[3, 257, -1],
        quant=[lib.wire.Quant(num_bits=200, scale=0.1)],
    ).to_native()
    source.buffer = b"12345"
    assert lib.mappings.tensor_for_chip(source) == lib.chip.Tensor(
        name="unnamed",
        type=lib.chip.Type.F32,
        origin=lib.wire.Device.NPU,
        dims=[3, 1, 255],
        quant=[lib.chip.Quant(scale=float(numpy.float32(0.1)), num_bits=-56)],
        size=5,
    )
    source.type = 4
    assert lib.mappings.tensor_for_chip(source) is None


def test_a_record_mapping_can_work_on_a_list(lib):
    quant = sys.modules["vendor"].WireQuant
    assert lib.mappings.quants_for_wire([(0.5, 8), (2, -1)]) == [quant(0.5, 8), quant(2, 2**32 - 1)]


def test_an_integer_is_rounded_to_a_float_once(tmp_path):
    body = """
        records: {a.Wide: {fields: {x: i64, y: u64}}, a.Narrow: {fields: {x: f32, y: f32}}}
        mappings:
          narrow: {from: a.Wide, to: a.Narrow, fields: {x: {because: b}, y: {because: b}}}
    """
    # Halfway between two floats, and just beside that, which a double cannot tell apart.
    numbers = [
        2**n + 2 ** (n - 24) * k + d for n in (30, 55, 62) for k in (1, 3) for d in (-1, 0, 1)
    ]
    with imported(generate_text(dedent(body), tmp_path), "demo") as demo:
        for number in numbers:
            found = demo.mappings.narrow(demo.a.Wide(x=-number, y=numpy.uint64(number)))
            as_in_c = float(numpy.array([number], "int64").astype("float32")[0])
            assert (found.x, found.y) == (-as_in_c, as_in_c)
