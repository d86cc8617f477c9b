"""Upstream's real files: each import gives a spec that passes `verify`."""

import json
from importlib.metadata import distribution

from harness import run, write
from upstream_cases import import_and_verify, values, verify


def installed(package, file):
    return distribution(package).locate_file(file)


def test_dlpack_header(tmp_path):
    include = installed("apache-tvm-ffi", "tvm_ffi/include")
    enums = import_and_verify(tmp_path, "dlpack/dlpack.h", "-I", include)
    devices = enums["DLDeviceType"]
    assert devices["domain"] == "device_type"
    assert values(devices).items() >= {"CPU": 1, "CUDA": 2, "Vulkan": 7}.items()
    # A code is not a dtype: `kDLFloat` has no width.
    assert "domain" not in enums["DLDataTypeCode"]


def test_onnx_proto_file_and_module_agree(tmp_path):
    import onnx

    for source in (installed("onnx", "onnx/onnx.proto"), "onnx"):
        types = import_and_verify(tmp_path, source, "--enum", "TensorProto.DataType")["DataType"]
        assert values(types) == dict(onnx.TensorProto.DataType.items())
        assert types["members"]["FLOAT"] == {"value": 1, "means": "float32"}


def test_python_enum(tmp_path):
    status = import_and_verify(tmp_path, "http", "--enum", "HTTPStatus")["HTTPStatus"]
    assert values(status)["NOT_FOUND"] == 404


def test_pybind_enum(tmp_path):
    enums = import_and_verify(tmp_path, "onnx.defs", "--enum", "FormalParameterOption")
    assert values(enums["FormalParameterOption"]) == {"Single": 0, "Optional": 1, "Variadic": 2}


def test_bindgen_file_of_the_android_ndk(tmp_path):
    text = '[package]\nname = "user"\nedition = "2021"\n[lib]\npath = "lib.rs"\n'
    write(tmp_path / "Cargo.toml", text + '[dependencies]\nndk-sys = "0.6"')
    packages = json.loads(run("cargo", "metadata", "--format-version=1", cwd=tmp_path).stdout)
    [ndk] = [package for package in packages["packages"] if package["name"] == "ndk-sys"]
    source = ndk["manifest_path"].replace("Cargo.toml", "src/ffi_aarch64.rs")
    enums = import_and_verify(tmp_path, source)
    assert len(enums) > 150
    assert values(enums["FuseCode"]) == {"NONE": 0, "RELU": 1, "RELU1": 2, "RELU6": 3}


def test_cargo_fetches_a_crate_only_when_asked_or_bound(tmp_path):
    native = "rust: {type: ndk_sys::PaddingCode, crate: ndk-sys, version: '0.6', style: newtype, "
    native += "prefix: ANEURALNETWORKS_PADDING_}"
    members = "SAME: 1\nVALID: 2"
    assert "cannot find the crate" in verify(tmp_path, native, members, status=2).out
    verify(tmp_path, native, members, "--native", "rust")
    verify(tmp_path, native, members, rest="outputs: {rust: {dir: out, bind: npu}}")
