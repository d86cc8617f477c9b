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
use: [{source}, {target}]
mappings:
  named:
    from: {source}
    to: {target}
    otherwise: refuse
outputs:
  java: {{dir: ., tests: false}}
"""
# The work, our expression, the peer's, and the input.
WORK = [
    ("`B.from(x)`", "{B}.from(x).get()", "convert(x)", "{A} x : members"),
    ("named mapping", "Mappings.named(x).get()", "convert(x)", "{A} x : members"),
    ("`fromValue`", "{A}.fromValue(x).get()", "fromValue(x)", "int x : values"),
    ("`parse`", "{A}.parse(x).get()", "parse(x)", "String x : labels"),
]
# A large pair and a small one.
PAIRS = [
    ("onnx.DataType", "onnxruntime.TensorElementDataType"),
    ("onnxruntime_java.OnnxJavaType", "onnxruntime_csharp.TensorElementType"),
]
PEER = "a hand-written `switch` that throws"


def measure(scratch: Path) -> list[Comparison]:
    return [one for pair in PAIRS for one in _measure(scratch / pair[0], *pair)]


def _measure(scratch: Path, source_name: str, target_name: str) -> list[Comparison]:
    scratch.mkdir()
    spec = scratch / "enumbridge.yaml"
    spec.write_text(SPEC.format(source=source_name, target=target_name))
    subprocess.check_output([sys.executable, "-m", "enumbridge", "generate", spec])
    enums = load(spec).enums
    source, target = enums[source_name], enums[target_name]
    code = [[text.format(A=source.name, B=target.name) for text in row] for row in WORK]
    template = (Path(__file__).parent / "java/Speed.java.jinja").read_text()
    context = {"source": source, "target": target, "name": member_name, "work": code}
    (scratch / "Speed.java").write_text(jinja2.Template(template, trim_blocks=True).render(context))
    subprocess.check_call(["javac", "-d", scratch, *scratch.rglob("*.java")])
    printed = subprocess.check_output(["java", "-Xbatch", "-cp", scratch, "Speed"], text=True)
    comparisons = []
    for (work, *_), line in zip(WORK, printed.splitlines(), strict=True):
        ours, theirs, allocated = map(float, line.split())
        if allocated:
            raise SystemExit(f"Java {work} allocated {allocated:,.0f} bytes")
        title = f"Java {work}, {len(source.members)} members"
        comparisons.append(Comparison(title, PEER, ours, theirs, "ns", 1.05))
    return comparisons
