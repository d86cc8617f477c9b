import shlex
import sys

from harness import ROOT, cli, run

EXAMPLE = ROOT / "examples" / "dlpack-bridge"
ENV = {"PYTHONPATH": str(EXAMPLE / "generated" / "python"), "PYTHONDONTWRITEBYTECODE": "1"}


def test_the_committed_output_is_current_and_the_readme_counts_the_spec():
    cli("generate", "--check", "--strict", cwd=EXAMPLE)
    lines = len((EXAMPLE / "enumbridge.yaml").read_text("utf-8").splitlines())
    assert f"(enumbridge.yaml) has {lines} lines" in (EXAMPLE / "README.md").read_text("utf-8")


def test_python_agrees_with_the_real_numpy_onnx_and_dlpack():
    pytest = (sys.executable, "-m", "pytest", "-p", "no:cacheprovider")
    run(*pytest, "test_bridge.py", cwd=EXAMPLE, env=ENV)
    assert "python: passed" in cli("test", "--only", "python", cwd=EXAMPLE).stdout
    done = run(sys.executable, "caller.py", cwd=EXAMPLE, env=ENV)
    assert done.stdout == "%image[FLOAT16, 1x3x224x224]\n"


def test_cpp_builds_against_the_real_header(tmp_path):
    headers = run(sys.executable, "-m", "tvm_ffi.config", "--dlpack-includedir").stdout.strip()
    run("cmake", "-S", EXAMPLE, "-B", tmp_path, "-G", "Ninja", f"-DDLPACK_INCLUDE_DIR={headers}")
    run("cmake", "--build", tmp_path)
    tested = run("ctest", "--test-dir", tmp_path).stdout
    assert "real_dlpack_types" in tested
    cli("test", "--only", "cpp", cwd=EXAMPLE, env={"CXXFLAGS": shlex.quote(f"-I{headers}")})
    assert run(tmp_path / "caller").stdout == "elem_type 22 on CUDA\n"
