"""The SDK example under each build tool, in a folder whose name has a space."""

import shutil
import sys
import time

import pytest
from harness import ROOT, code_blocks, run


@pytest.fixture
def sdk(tmp_path):
    ignored = shutil.ignore_patterns("build", "target", "*.egg-info")
    return shutil.copytree(ROOT / "examples/sdk", tmp_path / "my sdk", ignore=ignored)


def edit_included_spec(sdk, old, new):
    spec = sdk / "spec/npu.yaml"
    assert old in spec.read_text()
    # File times are coarser than a build is quick.
    time.sleep(0.05)
    spec.write_text(spec.read_text().replace(old, new))


def printed(done):
    return done.stdout + done.stderr


def test_the_readmes_commands_build_all_three_and_they_agree(sdk):
    [commands] = code_blocks("examples/sdk/README.md", "sh")
    done = run("bash", "-ec", commands, cwd=sdk)
    assert "test the_core_understands_the_crates_values ... ok" in done.stdout
    assert done.stdout.splitlines()[-1] == "12"


@pytest.mark.parametrize(
    "generator", ["Ninja", pytest.param("Unix Makefiles", marks=pytest.mark.system)]
)
def test_cmake_builds_again_only_when_a_spec_changes(sdk, generator):
    def build(status=0):
        return run("cmake", "--build", sdk / "build", status=status)

    def size_of_three(raw):
        call = f"import ctypes; print(ctypes.CDLL('./libnpu_core.so').npu_buffer_size({raw}, 3))"
        return int(run(sys.executable, "-c", call, cwd=sdk / "build").stdout)

    run("cmake", "-S", sdk / "core", "-B", sdk / "build", "-G", generator)
    assert "Building" in build().stdout
    assert size_of_three(7) == -1
    second = build().stdout
    assert "Building" not in second
    assert "Configuring" not in second

    edit_included_spec(sdk, "value: 3", "value: 7")
    build()
    assert size_of_three(7) == 2
    assert "Configuring" not in build().stdout

    edit_included_spec(sdk, "means: int4", "means: itn4")
    for _ in range(2):
        failed = build(status=None)
        assert failed.returncode != 0
        assert "my sdk/spec/npu.yaml:11:29: error:" in printed(failed)

    edit_included_spec(sdk, "means: itn4", "means: int4")
    build()
    shutil.rmtree(sdk / "build/enumbridge")
    build()
    assert (sdk / "build/enumbridge/npu_enums/cpp/include/npu_enums/npu.hpp").exists()


def test_cargo_builds_again_only_when_a_spec_changes(sdk):
    def build(status=0):
        env = {"CARGO_TARGET_DIR": str(sdk / "target")}
        return run("cargo", "build", cwd=sdk / "rust", env=env, status=status).stderr

    assert "Compiling npu-sdk" in build()
    assert "Compiling" not in build()
    edit_included_spec(sdk, "value: 3", "value: 7")
    assert "warning" not in build()
    [module] = (sdk / "target").rglob("npu_enums.rs")
    assert "I4 = 7," in module.read_text()
    edit_included_spec(sdk, "means: int4", "means: itn4")
    assert "../spec/npu.yaml:11:29: error:" in build(status=101)


def test_a_cmake_library_holds_generated_source_files(tmp_path):
    spec = (ROOT / "tests/specs/tiny.yaml").read_text()
    signature = "    cpp: {file: src/to_npu.cpp, namespace: '::', takes: i32, returns: i32}\n"
    fallback = "    unknown: {to: I8, because: A test.}\n"
    (tmp_path / "tiny.yaml").write_text(
        spec.replace("    except:", f"{signature}{fallback}    except:")
    )
    (tmp_path / "main.cpp").write_text(
        "int element_for_npu(int);\nint main() { return element_for_npu(22); }\n"
    )
    recipe = code_blocks("docs/builds.md", "cmake")[0].replace("enumbridge.yaml", "tiny.yaml")
    opening = (
        "cmake_minimum_required(VERSION 3.16)\nproject(app CXX)\nadd_executable(app main.cpp)\n"
    )
    (tmp_path / "CMakeLists.txt").write_text(opening + recipe)
    run("cmake", "-S", tmp_path, "-B", tmp_path / "build", "-G", "Ninja")
    run("cmake", "--build", tmp_path / "build")
    run(tmp_path / "build/app", status=3)
