"""The Java of examples/ort-sdk, built against ONNX Runtime's own package from Maven."""

import shutil

import pytest
from harness import ROOT, cli
from java_builds import compile_java, maven, run_generated_tests, run_java

pytestmark = pytest.mark.system
EXAMPLE = ROOT / "examples/ort-sdk"
PREFIX = "ONNX_TENSOR_ELEMENT_DATA_TYPE_"


def test_it_agrees_with_the_packages_own_converters(tmp_path):
    spec = shutil.copy(EXAMPLE / "enumbridge.yaml", tmp_path)
    cli("generate", "--strict", "--only", "java", spec)
    project, libraries = tmp_path / "generated/java", tmp_path / "libraries"
    fetch = ("dependency:copy-dependencies", f"-DoutputDirectory={libraries}")
    assert "checks passed" in maven(project, "package", *fetch).stdout
    run_generated_tests(spec)

    (tmp_path / "app").mkdir()
    shutil.copy(EXAMPLE / "AgainstOnnxRuntime.java", tmp_path / "app")
    jars = [project / "target/ort-sdk-0.1.0.jar", *libraries.iterdir()]
    compile_java(tmp_path / "app", *jars)
    assert run_java(tmp_path / "app", "AgainstOnnxRuntime", libraries=jars).stdout.splitlines() == [
        "size STRING: 4, not 0",
        f"mapFromInt of the C API's FLOAT: {PREFIX}UINT8, not {PREFIX}FLOAT",
    ]
