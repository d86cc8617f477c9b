"""A formatter's work on a region is no edit, and no edit passes for a formatter's work."""

import shlex
import shutil
from pathlib import Path

import pytest
from enumbridge.output.fingerprints import has_the_same_code
from enumbridge.tokens import Syntax
from harness import ROOT, files_in, run
from sized_project import generate

PRETTIER = "prettier --write --print-width 30 --single-quote --no-semi"
CLANG_FORMAT = "clang-format -i --style='{BasedOnStyle: GNU, ColumnLimit: 50}'"


@pytest.mark.parametrize(
    ("project", "sources", "formatter"),
    [
        ("examples/onnx", "tensor_types.py", "black -q --line-length 30"),
        ("examples/candle", "src/*.rs", "rustfmt --config max_width=50,hard_tabs=true"),
        ("examples/triton", "src/*.cc", CLANG_FORMAT),
        pytest.param("examples/pytorch", "src/*.cpp", CLANG_FORMAT, marks=pytest.mark.slow),
        pytest.param(
            "tests/typescript_output/drop_in", "src/wire.ts", PRETTIER, marks=pytest.mark.system
        ),
    ],
)
def test_a_formatted_region_is_current_and_still_ours(
    tmp_path, monkeypatch, project, sources, formatter
):
    def lists():
        return {path: path.read_text() for path in Path().rglob(".enumbridge-files")}

    monkeypatch.chdir(shutil.copytree(ROOT / project, tmp_path / "project"))
    generate()
    before, fingerprints = files_in(Path()), lists()
    run(*shlex.split(formatter), *Path().glob(sources))
    assert files_in(Path()) != before
    generate("--check")
    assert ": 0 written" in generate()
    assert lists() == fingerprints


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x = (a | b) & c\n", "x = a | b & c\n"),
        ("x = f(a, g(b), c)\n", "x = f(a, g(b, c))\n"),
        ("x = [(a, b), (c, d)]\n", "x = [(a, b, c), (d)]\n"),
        ('x = ["a", "bc"]\n', 'x = ["ab", "c"]\n'),
        ('x = "a b"\n', 'x = "a  b"\n'),
        ("if a:\n    b()\nc()\n", "if a:\n    b()\n    c()\n"),
        ("x = 1\n", "    x = 1\n"),
    ],
)
def test_check_sees_a_change_of_meaning(one, other):
    assert not has_the_same_code(one, other, Syntax("#"))
