"""Specs and callers written for 0.1, unchanged, against the code that is generated today."""

import shutil
import sys

import pytest
from cpp_builds import STRICT, build_and_run
from harness import ROOT, cli, run
from rust_crates import cargo

RELEASE = ROOT / "tests/release/0.1"
CARGO_OPTIONS = {
    "examples/mnn": ["--all-features", "--test", "backend"],
    "examples/mnn-sys": ["--test", "types"],
    "examples/nnapi": ["--test", "provider"],
    "examples/ort": ["--all-features", "--test", "against_ort"],
    "manual/rust": ["--lib"],
}


def generated(name, tmp_path, *options):
    folder = shutil.copytree(RELEASE / name, tmp_path / "project")
    cli("generate", "--strict", *options, cwd=folder)
    return folder


def built(folder, *options):
    run("cmake", "-S", folder, "-B", folder / "build", *options)
    return lambda *targets: run("cmake", "--build", folder / "build", "--target", *targets)


@pytest.mark.slow
@pytest.mark.parametrize("name", CARGO_OPTIONS)
def test_rust_callers_pass_their_tests(tmp_path, monkeypatch, name):
    # Cargo would take these crates for today's examples, which have the same names.
    monkeypatch.setenv("CARGO_TARGET_DIR", str(ROOT / "target/released"))
    output = cargo(generated(name, tmp_path), "test", *CARGO_OPTIONS[name])
    assert "test result: ok" in output and " 0 passed" not in output


def test_the_manuals_python_prints_the_same(tmp_path):
    folder = generated("manual/python", tmp_path)
    session = folder / "session.txt"
    done = run(sys.executable, "-m", "doctest", "-v", session, cwd=folder / "generated")
    assert f"\n{session.read_text().count('>>> ')} passed" in done.stdout


def test_the_readmes_python_runs(tmp_path):
    folder = generated("manual/readme", tmp_path, "--out", "out")
    assert sorted(path.name for path in (folder / "out").iterdir()) == ["cpp", "python", "rust"]
    run(sys.executable, "caller.py", cwd=folder, env={"PYTHONPATH": "out/python"})


def test_the_manuals_cpp_runs(tmp_path):
    build_and_run(generated("manual/cpp", tmp_path), "main.cpp")


@pytest.mark.parametrize("name", ["typescript", "c", "java", "csharp"])
def test_an_output_of_your_own_keeps_a_name_that_is_now_a_language(tmp_path, name):
    folder = shutil.copytree(RELEASE / "manual/own_output", tmp_path / "project")
    spec = folder / "enumbridge.yaml"
    spec.write_text(spec.read_text().replace("typescript:", f"{name}:"))
    cli("generate", "--pedantic", cwd=folder)
    assert (folder / "generated/ts/enums.ts").read_bytes() == (folder / "expected.ts").read_bytes()
    cli("generate", "--out", "out", cwd=folder)
    assert {path.name for path in (folder / "out").iterdir()} == {name, "cpp", "python", "rust"}


@pytest.mark.slow
def test_the_dlpack_bridge_gives_the_same_answers(tmp_path):
    folder = generated("examples/dlpack-bridge", tmp_path)
    env = {"PYTHONPATH": "generated/python"}
    run(sys.executable, "-m", "pytest", "test_bridge.py", cwd=folder, env=env)
    printed = run(sys.executable, "caller.py", cwd=folder, env=env).stdout
    assert printed == "%image[FLOAT16, 1x3x224x224]\n"
    headers = run(sys.executable, "-m", "tvm_ffi.config", "--dlpack-includedir").stdout.strip()
    built(folder, f"-DDLPACK_INCLUDE_DIR={headers}")("caller", "bridge_test")
    run(folder / "build/bridge_test")
    assert run(folder / "build/caller").stdout == "INT4 on CUDA: 2 bytes\n"


@pytest.mark.slow
def test_the_nnrt_callers_give_the_same_answers(tmp_path):
    folder = generated("examples/nnrt", tmp_path)
    built(folder, f"-DCMAKE_CXX_FLAGS={' '.join(STRICT)}")("transform_test")
    run(folder / "build/transform_test")
