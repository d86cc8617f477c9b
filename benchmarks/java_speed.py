"""The generated Java beside the same conversions written by hand."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

import jinja2
from comparison import Comparison
from enumbridge.languages.java.names import member_name
from enumbridge.loading import load

SPEC = """\
enumbridge: 1
name: mlenums
use: [onnx.DataType, torch.ScalarType]
mappings:
  for_torch:
    from: onnx.DataType
    to: torch.ScalarType
    repacked: {because: Only the call is timed.}
    otherwise: refuse
outputs:
  java: {dir: ., tests: false}
"""
# The work, our expression, the peer's, and the input.
WORK = [
    ("`B.from(x)`", "ScalarType.from(x).get()", "convert(x)", "DataType x : members"),
    ("named mapping", "Mappings.forTorch(x).get()", "convert(x)", "DataType x : members"),
    ("`fromValue`", "DataType.fromValue(x).get()", "fromValue(x)", "int x : values"),
    ("`parse`", "DataType.parse(x).get()", "parse(x)", "String x : labels"),
]
PEER = "a hand-written `switch` that throws"


def measure(scratch: Path) -> list[Comparison]:
    spec = scratch / "enumbridge.yaml"
    spec.write_text(SPEC)
    subprocess.check_output([sys.executable, "-m", "enumbridge", "generate", spec])
    source, target = load(spec).enums.values()
    template = (Path(__file__).parent / "java/Speed.java.jinja").read_text()
    context = {"source": source, "target": target, "name": member_name, "work": WORK}
    (scratch / "Speed.java").write_text(jinja2.Template(template, trim_blocks=True).render(context))
    subprocess.check_call(["javac", "-d", scratch, *scratch.rglob("*.java")])
    printed = subprocess.check_output(["java", "-Xbatch", "-cp", scratch, "Speed"], text=True)
    comparisons = []
    for (work, *_), line in zip(WORK, printed.splitlines(), strict=True):
        ours, theirs, allocated = map(float, line.split())
        if allocated:
            raise SystemExit(f"Java {work} allocated {allocated:,.0f} bytes")
        comparisons.append(Comparison(f"Java {work}", PEER, ours, theirs, "ns", 1.05))
    return comparisons
