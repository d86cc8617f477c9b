"""examples/ort-sdk: one spec in every language, and against ONNX Runtime's own packages."""

import shutil

import pytest
from harness import ROOT, cli


@pytest.fixture(scope="module")
def sdk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ort") / "ort-sdk"
    shutil.copytree(ROOT / "examples/ort-sdk", folder, ignore=shutil.ignore_patterns("generated"))
    cli("generate", "--strict", cwd=folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("language", ["python", "rust", "cpp", "c"])
def test_the_generated_tests_pass(sdk, language):
    assert cli("test", "--only", language, cwd=sdk).stdout.endswith(f"{language}: passed\n")


@pytest.mark.system
def test_the_unbound_csharp_passes_its_generated_tests(sdk):
    assert cli("test", "--only", "csharp", cwd=sdk).stdout.endswith("csharp: passed\n")
