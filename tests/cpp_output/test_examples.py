import re
import shlex
import sys

import pytest
from cpp_builds import STRICT
from harness import ROOT, cli, run

PRINTED = {
    "triton": [
        *("FLOAT16 TYPE_FP16 10", "STRING TYPE_STRING 13", "UNDEFINED TYPE_INVALID 0"),
        *("COMPLEX128", "unsupported ONNX_TYPE_MAP"),
    ],
    "pytorch": [
        "4 bits, 2 lanes, device type 2, index 1",
        "QUInt/QInt types are not supported by dlpack",
        "Unsupported kUInt bits 4",
        "ATen does not support lanes != 1 for dtype code2",
        "Unsupported device_type: 7",
    ],
}


@pytest.mark.parametrize("name", PRINTED)
def test_the_drop_in_gives_upstreams_answers_in_the_lines_that_its_readme_counts(tmp_path, name):
    example = ROOT / "examples" / name
    dlpack = run(sys.executable, "-m", "tvm_ffi.config", "--dlpack-includedir").stdout.strip()
    flags = (*STRICT, "-isystem", dlpack)
    cli("generate", "--check", "--pedantic", cwd=example)
    assert "cpp: passed" in cli("test", cwd=example, env={"CXXFLAGS": shlex.join(flags)}).stdout
    sources = sorted(example.glob("src/*.c*"))
    run("g++", *flags, "-Istand_ins", *sources, "-o", tmp_path / "caller", cwd=example)
    assert run(tmp_path / "caller").stdout.splitlines() == PRINTED[name]

    text = "".join(source.read_text() for source in sources)
    regions = "".join(re.findall(r"(?s)// enumbridge: begin.*?// enumbridge: end.*?\n", text))
    counted = [(example / "enumbridge.yaml").read_text(), regions]
    _, *stated = map(int, re.findall(r"(\d+) lines", (example / "README.md").read_text()))
    assert stated == [len(one.splitlines()) for one in counted]
    assert max(len(line) for one in counted for line in one.splitlines()) <= 100
