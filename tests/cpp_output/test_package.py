import re
import shutil

import pytest
from cpp_builds import STRICT, assert_formatted, copy_of_kitchen, generate
from harness import ROOT, cli, run, write

SPEC = """
    package: {version: 1.2.3}
    enums: {host.Speed: {members: [LOW, HIGH]}}
    mappings:
      text: {from: host.Speed, to: label, cpp: {file: %s}}
"""
CALLER = """
    #include "demo/demo.hpp"
    namespace demo::mappings { %s }
    int main() { return demo::mappings::text(demo::host::Speed::kHigh) != "HIGH"; }
"""


def build(source, folder, *options):
    run("cmake", "-S", source, "-B", folder, "-GNinja", *options)
    run("cmake", "--build", folder)
    return folder


def consume(folder, how, target="demo::demo", declaration="", options=()):
    write(folder / "app/main.cpp", CALLER % declaration)
    lists = f"""
        cmake_minimum_required(VERSION 3.16)
        project(app LANGUAGES CXX)
        set(CMAKE_CXX_STANDARD 11)
        enable_testing()
        {how}
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE {target})
    """
    write(folder / "app/CMakeLists.txt", lists)
    run(build(folder / "app", folder / "build", *options) / "app")
    assert "Total Tests: 0" in run("ctest", "-N", cwd=folder / "build").stdout


@pytest.mark.parametrize(
    ("how", "target"),
    [
        ("add_subdirectory(../out demo)", "demo"),
        (
            "include(FetchContent)\n        FetchContent_Declare(demo SOURCE_DIR "
            '"${CMAKE_SOURCE_DIR}/../out")\n        FetchContent_MakeAvailable(demo)',
            "demo::demo",
        ),
    ],
    ids=["add_subdirectory", "FetchContent"],
)
def test_a_parent_project_gets_the_library_without_its_tests(tmp_path, how, target):
    generate(tmp_path / "a folder", SPEC % "extra/text.hpp")
    consume(tmp_path / "a folder", how, target)


@pytest.mark.parametrize(
    ("file", "declaration"),
    [("extra/text.hpp", ""), ("text.cpp", "std::string_view text(host::Speed);")],
)
def test_an_installed_package_is_found(tmp_path, file, declaration):
    out = generate(tmp_path, SPEC % file)
    library = build(out, tmp_path / "library", "-DDEMO_BUILD_TESTS=OFF")
    run("cmake", "--install", library, "--prefix", tmp_path / "prefix")
    shutil.rmtree(out)
    shutil.rmtree(library)
    options = [f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}"]
    consume(tmp_path, "find_package(demo 1.2 REQUIRED)", declaration=declaration, options=options)


def test_metadata_stays_text_and_a_name_that_cmake_reserves_works(tmp_path):
    copy_of_kitchen(tmp_path, ("name: kitchen", "name: test"))
    run("cmake", "-S", tmp_path / "out", "-B", tmp_path / "build", "-GNinja")
    cache = (tmp_path / "build/CMakeCache.txt").read_text()
    assert 'CMAKE_PROJECT_DESCRIPTION:STATIC=A "quoted" ${HOME}; text \\\n' in cache
    assert "CMAKE_PROJECT_VERSION:STATIC=1.2.3" in cache


@pytest.mark.slow
def test_a_module_is_one_header_beside_the_files_that_signatures_name(tmp_path):
    copy_of_kitchen(
        tmp_path,
        ("dir: out", "dir: out\n    layout: module\n    file: include/all.h"),
        (", cpp: {file: devices.h}", ""),
    )
    out = tmp_path / "out"
    files = {path.relative_to(out).as_posix() for path in out.rglob("[!.]*.*")}
    assert files == {"include/all.h", "include/all_test.cpp", "src/bridge.cpp", "src/tensors.cc"}
    done = cli("test", cwd=tmp_path, env={"CXXFLAGS": " ".join(STRICT)})
    assert "109 tests, 0 failed checks" in done.stdout


def test_format_uses_the_users_own_style(tmp_path):
    write(tmp_path / ".clang-format", "BasedOnStyle: WebKit\n")
    out = generate(tmp_path, f"{SPEC % 'text.cc'}    outputs: {{cpp: {{dir: out, format: true}}}}")
    assert "\n    kHigh = 1,\n" in (out / "include/demo/host.hpp").read_text()
    assert not (out / ".clang-format").exists()
    assert_formatted(out / "include")
    cli("test", cwd=tmp_path)


def test_the_library_grows_with_enums_not_pairs(tmp_path):
    def size(count):
        enums = ", ".join(f"r{n:02}.E: {{domain: d, members: [A, B, C]}}" for n in range(count))
        out = generate(tmp_path / str(count), f"domains: {{d: [a, b, c]}}\nenums: {{{enums}}}")
        return sum(path.stat().st_size for path in (out / "include").rglob("*.hpp"))

    small, middle, large = size(10), size(20), size(40)
    assert large - middle == 2 * (middle - small)


def test_the_nnrt_example_gives_upstreams_answers(tmp_path):
    example = ROOT / "examples/nnrt"
    cli("generate", "--check", "--strict", cwd=example)
    build(example, tmp_path, f"-DCMAKE_CXX_FLAGS={' '.join(STRICT)}")
    assert "same_answers_as_upstream" in run("ctest", cwd=tmp_path).stdout
    assert run(tmp_path / "caller").stdout == "image: driver type 42, 2 bytes an element\n"
    assert "cpp: passed" in cli("test", cwd=example).stdout
    upstream, *ours = map(int, re.findall(r"has (\d+) lines", (example / "README.md").read_text()))
    files = (example / "enumbridge.yaml", example / "generated/transform.cpp")
    assert ours == [len(path.read_text().splitlines()) for path in files]
    assert max(ours) < upstream


def test_a_template_block_can_be_overridden(kitchen, tmp_path):
    override = """
        {% extends "builtin/cpp/enums.jinja" %}
        {% block enum %}{{ super() }}// After {{ enum.name }}.
        {% endblock %}
    """
    write(tmp_path / "templates/enums.jinja", override)
    copy_of_kitchen(tmp_path, ("dir: out", "dir: out\n    overrides: templates"))
    header = "out/include/kitchen/vendor.hpp"
    overridden = (tmp_path / header).read_text()
    assert "};\n// After Device.\n" in overridden
    assert re.sub(r"// After \w+\.\n", "", overridden) == (kitchen / header).read_text()
