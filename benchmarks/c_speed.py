"""Generated C beside a hand-written switch."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator
from pathlib import Path

import enumbridge
import jinja2
from comparison import Comparison
from enumbridge.languages.c.names import Names
from enumbridge.plan.outline import Plan

_PROGRAM = Path(__file__).parent / "c" / "speed.c.jinja"
_SPEC = """
enumbridge: 1
name: bench
use: [onnx.DataType, torch.ScalarType]
mappings:
  for_torch: {from: onnx.DataType, to: torch.ScalarType, otherwise: refuse}
outputs:
  c: {dir: ., layout: module, tests: false}
"""


def measure(scratch: Path) -> Iterator[Comparison]:
    (scratch / "enumbridge.yaml").write_text(_SPEC)
    model = enumbridge.load(scratch / "enumbridge.yaml")
    enumbridge.generate(model)
    names = Names(Plan(model, model.outputs["c"]))
    source, target = model.enums["onnx.DataType"], model.enums["torch.ScalarType"]
    arms = [
        (names.member(source, member), names.member(target, result))
        for member in source.members
        if (result := target.counterpart(member))
    ]
    template = jinja2.Template(_PROGRAM.read_text(), trim_blocks=True)
    (scratch / "speed.c").write_text(template.render(arms=arms))
    for compiler in ("gcc", "clang"):
        subprocess.run(
            [compiler, "-std=c99", "-O2", "speed.c", "-o", "speed"], cwd=scratch, check=True
        )
        printed = subprocess.run([scratch / "speed"], check=True, capture_output=True, text=True)
        convert, mapping, by_hand = map(float, printed.stdout.split())
        peer = "hand-written `switch`"
        yield Comparison(
            f"C `CONVERT`, ONNX to PyTorch ({compiler})", peer, convert, by_hand, "ns", 1
        )
        yield Comparison(f"C named mapping ({compiler})", peer, mapping, by_hand, "ns", 1.05)
