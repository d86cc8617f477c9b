import re
import shutil

import pytest
from cpp_builds import assert_formatted, build_and_run, copy_of_kitchen, kitchen_sources
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.languages import language
from enumbridge.languages.c_family import toolchain
from enumbridge.loading import load
from harness import TINY, cli, run, slow


def failed_tests(folder, *sources):
    done = build_and_run(folder, "out/tests/tests.cpp", *sources, status=1)
    return set(re.findall(r"FAILED (\S+)", done.stdout))


def tiny_with(folder, old="", new=""):
    folder.mkdir(exist_ok=True)
    text = TINY.read_text().replace("out/cpp", "out")
    assert old in text
    (folder / "enumbridge.yaml").write_text(text.replace(old, new))
    cli("generate", "--only", "cpp", cwd=folder)
    return folder


def test_each_pair_is_a_ctest_test(tmp_path):
    flags = "-Wall -Wextra -Wpedantic -Wconversion -Werror -fno-exceptions -fno-rtti"
    done = cli("test", "--only", "cpp", cwd=tiny_with(tmp_path), env={"CXXFLAGS": flags})
    passed = set(re.findall(r"Test +#\d+: (\S+) \.* +Passed", done.stdout))
    enums = {"host.Element", "host.Speed", "npu.Element", "npu.Speed"}
    assert passed == {
        *(f"enum.{name}" for name in enums),
        *(f"pair.{name}.{name}" for name in enums),
        "pair.host.Element.npu.Element",
        "pair.host.Speed.npu.Speed",
        "mapping.element_for_npu",
    }


def test_a_missing_compiler_is_reported(tmp_path):
    environment = {"PATH": str(tmp_path), "CXX": ""}
    done = cli("test", "--only", "cpp", cwd=tiny_with(tmp_path), env=environment, status=2)
    assert "no C++ compiler" in done.stdout


def test_a_missing_cmake_is_reported_with_the_version_that_is_needed(tmp_path, monkeypatch):
    monkeypatch.setattr(toolchain, "find_program", lambda name: name != "cmake")
    model = load(TINY)
    with pytest.raises(EnumbridgeError, match=r"need CMake 3\.16 or later"):
        list(language("cpp").test_commands(model, model.outputs["cpp"], tmp_path))


@pytest.mark.parametrize(
    ("old", "new", "failing"),
    [
        (
            "{value: 0, means: float32}\n      F16: {value: 1, means: float16}",
            "{value: 0, means: float16}\n      F16: {value: 1, means: float32}",
            "pair.host.Element.npu.Element",
        ),
        ("I4: {value: 3,", "I4: {value: 7,", "enum.npu.Element"),
    ],
    ids=["two meanings swapped", "one value differs"],
)
def test_they_fail_with_a_library_from_another_spec(tmp_path, old, new, failing):
    right, wrong = tiny_with(tmp_path / "right"), tiny_with(tmp_path / "wrong", old, new)
    shutil.copytree(right / "out/tests", wrong / "out/tests", dirs_exist_ok=True)
    failed = failed_tests(wrong)
    assert failing in failed
    assert "pair.host.Speed.npu.Speed" not in failed


@pytest.mark.parametrize("flags", [["-DWITH_GPU", "-DNO_DRIVER"], *slow([])])
def test_they_pass_for_every_feature_in_each_build(kitchen, compiler, flags):
    sources = ["out/tests/tests.cpp", *kitchen_sources(kitchen)]
    done = build_and_run(kitchen, *sources, *flags, compiler=compiler)
    assert done.stdout == "109 tests, 0 failed checks\n"
    run(kitchen / "program", "no.such.test", status=1)


@pytest.mark.slow
def test_they_notice_a_change_in_every_feature(kitchen, tmp_path):
    copy_of_kitchen(
        tmp_path,
        ("BFLOAT16: {to: F32,", "BFLOAT16: {to: F16,"),
        ("prefix: TYPE_", "prefix: KIND_"),
        ("default: 4}", "default: 5}"),
        ("32, host: {cpp: float}", "32, host: {cpp: double}"),
        ("64, host: {cpp: double}", "64, host: {cpp: float}"),
        ("INT8: [0, 8, 1]", "INT8: [0, 8, 2]"),
        ("    excludes: [NO_CPU, ONLY_CPU]\n", ""),
        ("{factor: {because:", "{factor: {from: zeroPoint, because:"),
        ("  scale_for_host:\n", "  scale_for_host:\n    drop: [factor]\n"),
        ("float6: {bits: 6}", "float6: {bits: 8}"),
    )
    shutil.copytree(kitchen / "out/tests", tmp_path / "out/tests", dirs_exist_ok=True)
    assert failed_tests(tmp_path, *kitchen_sources(tmp_path)) >= {
        "mapping.for_vendor",
        "strings.host.Element",
        "record.host.Config",
        "host_types.host.Element",
        "binding.vendor.Packed",
        "builder.vendor.Options",
        "enum.vendor.Options",
        "mapping.scale_for_host",
        "enum.host.Element",
    }


def test_output_is_formatted(kitchen):
    assert_formatted(kitchen / "out")
