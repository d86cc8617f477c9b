from cpp_builds import build_and_run
from harness import cli, code_blocks, write

NPU_HEADER = """
    #pragma once
    enum NpuType { NPU_FLOAT32, NPU_FLOAT16, NPU_INT8 = 5 };
    enum NpuStatus { NPU_OK, NPU_BAD_TYPE };
"""
MAIN = "int main() { return width_or_zero(NPU_FLOAT16) != 2 || width_or_zero(NpuType(4)) != 0; }\n"


def test_the_pages_examples_work(tmp_path):
    spec = code_blocks("docs/cpp.md", "yaml")[0]
    cli("generate", "--strict", write(tmp_path / "enumbridge.yaml", spec))
    write(tmp_path / "upstream/npu.h", NPU_HEADER)
    code = "".join(['#include "sdk/sdk.hpp"\n', *code_blocks("docs/cpp.md", "cpp"), MAIN])
    build_and_run(tmp_path, write(tmp_path / "main.cpp", code))


def test_the_pages_drop_in_is_what_its_spec_gives(tmp_path):
    spec = write(tmp_path / "enumbridge.yaml", code_blocks("docs/cpp.md", "yaml")[1])
    cli("generate", "--pedantic", spec)
    for part in code_blocks("docs/cpp.md", "c++")[0].split("  ...\n"):
        assert part in (tmp_path / "src/to_npu.hpp").read_text()
