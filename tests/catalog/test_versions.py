"""Pinning a runtime to an older release. The expected values are those of that release's files."""

import pytest
import yaml
from enumbridge.loading import load
from enumbridge.spec import catalog
from harness import cli, write_spec


def pinned(folder, runtime, version):
    return load(write_spec(folder, f'use: {{{runtime}: "{version}"}}'))


def versions_named_in(runtime):
    enums = yaml.safe_load(catalog.runtime_file(runtime).read_text("utf-8"))["enums"].values()
    versions = {enum["upstream"]["oldest"] for enum in enums}
    for entry in (entry for enum in enums for entry in enum["members"].values()):
        if isinstance(entry, dict):
            versions |= {entry.get("since"), entry.get("until"), *entry.get("before", ())}
            versions |= {*entry.get("stored_before", ())}
    return versions - {None}


@pytest.mark.parametrize(
    "runtime", ["cudnn", "dlpack", "onnx", "onnxruntime", "opencv", "openvino", "torch"]
)
def test_every_version_at_which_a_runtime_changed_can_be_pinned(tmp_path, runtime):
    versions = versions_named_in(runtime)
    assert len(versions) > 1
    for version in versions:
        assert pinned(tmp_path, runtime, version).enums


@pytest.mark.parametrize(
    ("enum", "version", "count", "last"),
    [
        ("onnx.DataType", "1.13", 17, "BFLOAT16"),
        ("onnx.DataType", "1.16", 23, "INT4"),
        ("onnxruntime.TensorElementDataType", "1.18", 21, "FLOAT8E5M2FNUZ"),
        ("onnxruntime.TensorElementDataType", "1.23", 23, "INT4"),
        ("onnxruntime.TensorElementDataType", "1.24", 26, "INT2"),
        ("opencv.Depth", "4.6", 8, "CV_16F"),
        ("dlpack.DataTypeCode", "0.8", 7, "Bool"),
        ("dlpack.DeviceType", "1.0", 15, "MAIA"),
    ],
)
def test_a_pin_leaves_later_members_out(tmp_path, enum, version, count, last):
    members = pinned(tmp_path, enum, version).enums[enum].members
    assert (len(members), members[-1].name) == (count, last)


@pytest.mark.parametrize(("version", "value"), [("2.6", 44), ("2.13", 46), ("2.16", 48)])
def test_torchs_undefined_follows_its_last_dtype(tmp_path, version, value):
    enum = pinned(tmp_path, "torch", version).enums["torch.ScalarType"]
    assert (enum.by_name["Undefined"].value, len(enum.members)) == (value, value + 1)


def test_a_composite_loses_the_members_whose_code_came_later(tmp_path):
    assert "bool" not in pinned(tmp_path, "dlpack", "0.7").enums["dlpack.DataType"].by_name
    assert "bool" in pinned(tmp_path, "dlpack", "0.8").enums["dlpack.DataType"].by_name


@pytest.mark.parametrize(
    ("version", "f32", "zero"), [("2025.0", 5, "undefined"), ("2025.1", 4, "dynamic")]
)
def test_openvino_has_the_numbers_of_its_version(tmp_path, version, f32, zero):
    enum = pinned(tmp_path, "openvino", version).enums["openvino.ElementType"]
    assert (enum.by_name["f32"].value, enum.by_value[0].name) == (f32, zero)


def test_onnxruntime_1_24_names_in_rust_just_what_ort_sys_rc_12_has(tmp_path):
    enums = pinned(tmp_path, "onnxruntime", "1.24").enums

    def in_rust(name):
        return [each.value for each in enums[name].members if "rust" in each.symbols]

    assert in_rust("onnxruntime.TensorElementDataType") == list(range(23))
    assert in_rust("onnxruntime.MemoryInfoDeviceType") == [0, 1, 2]
    assert in_rust("onnxruntime.GraphOptimizationLevel") == [0, 1, 2, 3, 99]


@pytest.mark.parametrize(
    ("version", "u3", "u6"),
    [
        ("2026.0", [3, 3, 6], [3, 6, 9]),
        ("2026.4.1", [3, 3, 6], [3, 6, 9]),
        ("2026.5", [1, 3, 4], [1, 6, 7]),
    ],
)
def test_openvino_has_the_sizes_of_its_version(tmp_path, version, u3, u6):
    enums = pinned(tmp_path, "openvino", version).enums
    for name, sizes in (("u3", u3), ("u6", u6)):
        cpp, c = enums["openvino.ElementType"], enums["openvino.CElementType"]
        for member in (cpp.by_name[name], c.by_name[name.upper()]):
            assert [member.size.byte_size(count) for count in (1, 8, 9)] == sizes


@pytest.mark.parametrize(
    ("version", "crate"),
    [("1.30", "2.0.0-rc.12"), ("1.31", "2.0.0-rc.15"), ("latest", "2.0.0-rc.15")],
)
def test_a_bound_crate_asks_for_an_ort_sys_that_has_its_members(tmp_path, version, crate):
    outputs = "outputs: {rust: {dir: out, bind: onnxruntime}}"
    cli("generate", write_spec(tmp_path, f'use: {{onnxruntime: "{version}"}}\n{outputs}'))
    assert f'ort-sys = {{ version = "{crate}"' in (tmp_path / "out/Cargo.toml").read_text("utf-8")


@pytest.mark.parametrize(("version", "u2"), [("2025.2", "msb"), ("2025.3", "lsb")])
def test_openvino_has_the_bit_order_of_its_version(tmp_path, version, u2):
    members = pinned(tmp_path, "openvino", version).enums["openvino.ElementType"].by_name
    assert [members[name].bit_order for name in ("u1", "u2", "u4")] == ["msb", u2, "lsb"]
