import copy
import enum
import json
import pickle
import sys

import numpy
import pytest
from harness import imported, run
from python_packages import features_data, generate_data, with_vendor


def test_a_conversion_keeps_the_meaning_across_all_kinds(lib):
    member = lib.wire.Type.FP32
    assert lib.convert(member, lib.chip.Type) is lib.chip.Type.F32
    assert lib.convert(member, lib.arrays.DType).value == "float32"
    packed = lib.convert(member, lib.pack.Type)
    assert (packed.value, packed.code, packed.bits) == ((2, 32), 2, 32)
    assert lib.converter(lib.pack.Type, lib.wire.Type)((lib.pack.Code.FLOAT, 32)) is member


@pytest.mark.parametrize("name", ["BF16", "FLOAT8_E4M3FNUZ", "UNDEFINED"])
def test_a_near_miss_is_refused_naming_the_member_and_both_enums(lib, name):
    message = f"^wire.Type.{name} has no counterpart in chip.Type$"
    with pytest.raises(lib.Unsupported, match=message):
        lib.convert(lib.wire.Type[name], lib.chip.Type)
    assert issubclass(lib.Unsupported, ValueError)


def test_an_unmapped_member_is_refused_with_its_reason_even_by_its_own_enum(lib):
    with pytest.raises(lib.Unsupported, match="never written down"):
        lib.convert(lib.wire.Type.LEGACY, lib.wire.Type)


def test_conversions_arrive_at_the_preferred_member(lib):
    assert lib.convert(lib.chip.Type.HALF, lib.chip.Type) is lib.chip.Type.F16


def test_a_gap_in_the_values_stays(lib):
    assert lib.wire.Type.FP16 == 99
    assert lib.wire.Type(99) is lib.wire.Type.FP16


@pytest.mark.parametrize("raw", [-1, 3, 11, 999, 2**32 + 1])
def test_an_unknown_raw_value_or_a_counter_is_refused(lib, raw):
    for function in (lib.wire.Type, lib.converter(lib.wire.Type, lib.chip.Type)):
        with pytest.raises(lib.Unsupported, match=f"^{raw} is not a value of wire.Type"):
            function(raw)


def test_a_member_of_another_enum_is_a_type_error(lib):
    to_chip = lib.converter(lib.wire.Type, lib.chip.Type)
    assert to_chip(1) is to_chip(lib.wire.Type.FP32) is lib.chip.Type.F32
    for stranger in (lib.chip.Type.F16, enum.IntEnum("Other", "ONE").ONE):
        assert stranger == 1
        for function in (lib.wire.Type, to_chip, lib.mappings.for_chip):
            with pytest.raises(TypeError, match=r"wire\.Type"):
                function(stranger)
    with pytest.raises(TypeError, match=r"pack\.Pair\.FLOAT32 is not a member of pack\.Type"):
        lib.pack.Type(lib.pack.Pair.FLOAT32)


@pytest.mark.parametrize("value", [True, 1.0, numpy.True_, numpy.float32(1), "1", None, [1]])
def test_only_an_integer_passes_for_an_integer(lib, value):
    to_chip = lib.converter(lib.wire.Type, lib.chip.Type)
    assert to_chip(numpy.uint8(1)) is to_chip(1) is lib.chip.Type.F32
    with pytest.raises(ValueError, match="not a member or a raw value"):
        lib.wire.Type(value)
    with pytest.raises(TypeError):
        to_chip(value)


def test_converting_across_domains_or_from_a_raw_value_is_a_type_error(lib):
    with pytest.raises(TypeError, match="different domains"):
        lib.convert(lib.wire.Type.FP32, lib.wire.Device)
    with pytest.raises(TypeError, match="different domains"):
        lib.converter(lib.wire.Type, lib.wire.Device)
    with pytest.raises(TypeError, match="not an enum"):
        lib.convert(1, lib.wire.Type)


@pytest.mark.parametrize(
    ("name", "count", "size"),
    [
        ("INT4", 3, 2),
        ("FLOAT8_E4M3FN", 10, 10),
        ("FLOAT6", 5, 4),
        ("Q8_1", 64, 72),
        ("FP64", 0, 0),
        ("FP64", numpy.int64(2**62), 2**65),
    ],
)
def test_sizes_round_up_honour_blocks_and_never_wrap(lib, name, count, size):
    assert lib.wire.Type[name].byte_size(count) == size


def test_what_has_no_size_is_refused(lib):
    for name, count in [("STRING", 1), ("UNDEFINED", 0), ("Q8_1", 33)]:
        with pytest.raises(lib.Unsupported, match=name):
            lib.wire.Type[name].byte_size(count)
    with pytest.raises(ValueError, match="-1 is not a number of elements"):
        lib.wire.Type.FP32.byte_size(-1)
    with pytest.raises(TypeError):
        lib.wire.Type.FP32.byte_size(1.5)
    assert lib.chip.Type._4BIT.byte_size(3) == 3
    assert not hasattr(lib.wire.Device.CPU, "byte_size")


def test_parse_takes_the_label_the_name_and_the_aliases_only(lib):
    assert lib.chip.Type.parse("f32") is lib.chip.Type.parse("F32") is lib.chip.Type.F32
    assert lib.wire.Type.parse("FLOAT") is lib.wire.Type.FLOAT is lib.wire.Type.FP32
    for text in ("fp32", "TYPE_FP32", "COUNT", ""):
        with pytest.raises(ValueError, match=r"not a member of wire\.Type"):
            lib.wire.Type.parse(text)


def test_a_string_form_prints_and_parses_only_its_own_text(lib):
    assert lib.wire.Type.FP32.config_label == "TYPE_FP32"
    assert lib.wire.Type.parse_config("TYPE_FP32") is lib.wire.Type.FP32
    with pytest.raises(ValueError, match="FP32"):
        lib.wire.Type.parse_config("FP32")


def test_text_is_the_label_and_a_number_format_gives_the_value(lib):
    member = lib.chip.Type._4BIT
    assert f"{member} {member!s} {member:>5} {member:d} {member:#x}" == "4bit 4bit  4bit 255 0xff"
    assert repr(member) == "<Type._4BIT: 255>"
    assert f"{lib.arrays.DType.FLOAT6} {lib.pack.Type.INT4}" == "float6 INT4"
    assert repr(lib.arrays.DType.FLOAT32) == "<DType.FLOAT32: 'float32'>"
    assert json.dumps([member, lib.arrays.DType.FLOAT6]) == '[255, "no_such_dtype"]'


def test_in_takes_members_and_raw_values(lib):
    candidates = [lib.wire.Type.FP32, 99, 3, lib.chip.Type.F16, True, "FP32"]
    assert [each in lib.wire.Type for each in candidates] == [True] * 2 + [False] * 4


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickling_and_copying_keep_identity(lib, protocol):
    options = lib.wire.Options
    for member in (lib.wire.Type.FP32, lib.arrays.DType.FLOAT32, lib.pack.Type.INT4, options(5)):
        assert pickle.loads(pickle.dumps(member, protocol)) is member
        assert copy.deepcopy(member) is member


def test_no_conversion_arrives_at_a_member_that_the_build_lacks(lib):
    device = lib.chip.Device
    assert [member.is_available for member in device] == [True, False, False, True]
    with pytest.raises(lib.Unsupported):
        lib.convert(lib.wire.Device.GPU, device)
    assert lib.convert(device.GPU, lib.wire.Device) is lib.wire.Device.GPU
    assert lib.mappings.device_for_chip(lib.wire.Device.GPU) is device.CPU


def test_each_build_gives_its_own_answer(tmp_path, monkeypatch):
    folder = generate_data({**features_data(enable="WITH_GPU"), "name": "other"}, tmp_path)
    monkeypatch.setattr(sys, "getandroidapilevel", lambda: 30, raising=False)
    with with_vendor(folder, "other") as lib:
        results = [lib.mappings.device_for_chip(member).name for member in lib.wire.Device]
        assert results == ["CPU", "GPU", "NPU", "CPU"]
        assert [member.is_available for member in lib.chip.Device] == [True, True, True, False]


def test_a_runtime_loads_on_first_use_and_without_upstream_or_typing(feature_folders):
    script = """
import sys, features
def loaded(): return {name for name in sys.modules if name.startswith("features.")}
assert loaded() == {"features._core"}, loaded()
assert "chip" in dir(features) and not hasattr(features, "nonsense")
features.convert(features.pack.Type.FLOAT32, features.arrays.DType)
assert "features.chip" not in loaded()
assert not {"numpy", "vendor", "typing"} & set(sys.modules)
"""
    run(sys.executable, "-S", "-c", script, cwd=feature_folders["package"])


def test_the_package_works_inside_another(tmp_path):
    generate_data({**features_data(), "mappings": {}}, tmp_path / "sdk")
    with imported(tmp_path, "sdk"):
        from sdk.out import features

        assert features.convert(features.chip.Type.F32, features.wire.Type).name == "FP32"


@pytest.mark.parametrize("fields", [(2.0, 32), (False, 4), (2, numpy.float32(32)), ("2", 32)])
def test_only_integers_pass_for_a_composites_fields(lib, fields):
    to_wire = lib.converter(lib.pack.Pair, lib.wire.Type)
    assert [to_wire(good).name for good in [(numpy.uint8(2), 32), (0, 4)]] == ["FP32", "INT4"]
    with pytest.raises(ValueError, match="not a raw value"):
        lib.pack.Pair(fields)
    for function in (to_wire, lib.pack.Pair.from_native):
        with pytest.raises(TypeError):
            function(fields)
