import sys
from textwrap import dedent

import numpy
import pytest
from harness import imported, run, write
from python_packages import FOLDER, generate_text


def test_each_style_goes_to_upstream_and_back(lib):
    vendor = sys.modules["vendor"]
    pairs = [
        (lib.wire.Type.FP16, 99),
        (lib.chip.Type.HALF, vendor.ChipType.CHIP_HALF),
        (lib.tensors.Scalar.FLOAT16, vendor.float16),
        (lib.arrays.DType.FLOAT32, numpy.dtype("float32")),
        (lib.pack.Pair.INT4, (0, 4)),
        (lib.wire.Options(5), 5),
        (lib.chip.Options(0x110), vendor.ChipOptions(0x110)),
    ]
    for member, native in pairs:
        assert (type(member.to_native()), member.to_native()) == (type(native), native)
        assert type(member).from_native(native) is member
    assert lib.pack.Type.from_native(vendor.PackedType(2, 16)) is lib.pack.Type.FLOAT16
    assert not hasattr(lib.wire.Device.CPU, "to_native")


def test_a_mutable_struct_is_made_anew_each_time(lib):
    lib.pack.Type.INT4.to_native().bits = 99
    assert bytes(lib.pack.Type.INT4.to_native()) == b"\0\4"


def test_what_upstream_appended_is_refused(lib):
    vendor = sys.modules["vendor"]
    for enum, native in [
        (lib.wire.Type, vendor.Wire.COUNT),
        (lib.chip.Type, vendor.ChipType.CHIP_APPENDED),
        (lib.tensors.Scalar, vendor.appended),
        (lib.arrays.DType, numpy.dtype("float32").newbyteorder()),
        (lib.pack.Type, vendor.PackedType(2, 64)),
    ]:
        with pytest.raises(lib.Unsupported, match="is not a value of"):
            enum.from_native(native)


def test_a_value_of_another_type_is_a_type_error(lib):
    for enum, stranger in [
        (lib.chip.Type, 1),
        (lib.wire.Type, lib.chip.Type.F16),
        (lib.arrays.DType, "float32"),
        (lib.pack.Type, lib.pack.Pair.FLOAT32),
    ]:
        with pytest.raises(TypeError):
            enum.from_native(stranger)


def test_a_member_that_upstream_lacks_is_refused(lib):
    with pytest.raises(lib.Unsupported, match=r"FLOAT6 .* installed numpy: .*no_such_dtype"):
        lib.arrays.DType.FLOAT6.to_native()
    with pytest.raises(lib.Unsupported, match="Q8_1"):
        lib.wire.Type.Q8_1.to_native()
    with pytest.raises(lib.Unsupported, match="Q8_1"):
        lib.wire.Type.from_native(9)


def with_changed_vendor(feature_folders, tmp_path, old, new, script):
    text = (FOLDER / "vendor.py").read_text("utf-8")
    assert old in text
    (tmp_path / "vendor.py").write_text(text.replace(old, new), "utf-8")
    env = {"PYTHONPATH": str(feature_folders["package"])}
    script = f"from features import chip, mappings, wire; {script}"
    return run(sys.executable, "-c", script, cwd=tmp_path, env=env, status=1)


@pytest.mark.parametrize(
    ("old", "new", "use", "message"),
    [
        (
            "BF16 = 4",
            "BF16 = 3",
            "wire.Type.FP32.to_native()",
            "wire.Type.BF16 is declared as 4, but BF16 is 3 in the installed vendor",
        ),
        (
            "CHIP_E4M3 = 3",
            "CHIP_E4M3 = 7",
            "mappings.for_wire(None)",
            "chip.Type.E4M3 is declared as 3, but CHIP_E4M3 is 7 in the installed vendor",
        ),
    ],
)
def test_a_changed_value_stops_the_first_use_and_is_named(
    feature_folders, tmp_path, old, new, use, message
):
    done = with_changed_vendor(feature_folders, tmp_path, old, new, use)
    assert done.stderr.endswith(f"RuntimeError: {message}\n")


def test_a_missing_symbol_fails_only_for_its_member(feature_folders, tmp_path):
    script = "print(wire.Type.FP16.to_native()); wire.Type.BF16.to_native()"
    done = with_changed_vendor(feature_folders, tmp_path, "BF16 = 4", "", script)
    assert done.stdout == "99\n"
    assert "Unsupported: wire.Type.BF16 has no counterpart in the installed vendor" in done.stderr


def test_host_types_are_looked_up_both_ways(lib):
    wire_type = lib.wire.Type
    assert (wire_type.FP32.host_type, wire_type.FP64.host_type) == (numpy.float32, float)
    assert wire_type.from_host_type(numpy.float32) is wire_type.FP32
    assert wire_type.from_host_type(float) is wire_type.FP64
    for other in (numpy.int8, None):
        with pytest.raises(lib.Unsupported):
            wire_type.from_host_type(other)
    with pytest.raises(lib.Unsupported, match=r"not_installed\.half is not installed"):
        _ = wire_type.FP16.host_type
    with pytest.raises(lib.Unsupported, match="STRING"):
        _ = wire_type.STRING.host_type


def test_every_numpy_integer_has_the_member_of_its_width(tmp_path):
    body = "use: onnx.DataType\noutputs: {python: {dir: out, host_types: onnx.DataType}}"
    with imported(generate_text(body, tmp_path), "demo") as demo:
        for code in numpy.typecodes["AllInteger"]:
            dtype = numpy.dtype(code)
            assert demo.onnx.DataType.from_host_type(dtype.type).name == dtype.name.upper()
        for other in (numpy.integer, numpy.timedelta64, numpy.dtype("int64")):
            with pytest.raises(demo.Unsupported):
                demo.onnx.DataType.from_host_type(other)


def test_a_deprecated_member_is_bound_without_a_warning(feature_folders, tmp_path):
    deprecation = """
        del float16
        def __getattr__(name):
            if name != "float16":
                raise AttributeError(name)
            import warnings
            warnings.warn("float16 is deprecated", DeprecationWarning)
            return Scalar()
    """
    write(tmp_path / "vendor.py", (FOLDER / "vendor.py").read_text("utf-8") + dedent(deprecation))
    script = "from features import mappings, tensors; tensors.Scalar.FLOAT32.to_native()"
    env = {"PYTHONPATH": str(feature_folders["package"])}
    run(sys.executable, "-W", "error", "-c", script, cwd=tmp_path, env=env)
