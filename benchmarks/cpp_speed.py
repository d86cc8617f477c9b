"""The catalog's generated C++ beside hand-written switches: run time and compile time."""

from __future__ import annotations

import math
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import jinja2
from assembly import instructions
from comparison import Comparison
from enumbridge.languages.cpp.names import enumerator
from enumbridge.loading import load
from enumbridge.model import Model

_HERE = Path(__file__).parent
_SPEC = _HERE.parent / "enumbridge.yaml"
_FLAGS = ("-std=c++17", "-O2")
_COMPILE_ROUNDS = 9

# speed.cpp's name for it: the work and the peer.
_WORK = {
    "convert": ("`convert`, ONNX to PyTorch", "hand-written `switch`"),
    "from_value": ("`from_value`, ggml", "hand-written `switch`"),
    "parse": ("`parse`, ONNX", "`if` chain"),
    "to_string": ("`to_string`, ONNX", "hand-written `switch`"),
}
# The same for drop_in.cpp.
_DROP_INS = {
    "for_npu": "enum to enum",
    "name": "enum to text",
    "named": "text to enum",
    "pack": "enum to composite",
    "unpack": "composite to enum",
    "width": "size",
    "is_float": "predicate",
    "options": "flags",
}

_OUR_CALLER = """
#include "mlenums/onnx.hpp"
#include "mlenums/torch.hpp"
auto f(mlenums::onnx::DataType x) { return mlenums::convert<mlenums::torch::ScalarType>(x); }
"""
_THEIR_CALLER = """
#include "{}"
auto f(by_hand::onnx::DataType x) {{ return by_hand::convert(x); }}
"""


def measure(scratch: Path) -> list[Comparison]:
    generate(_SPEC, scratch)
    generate(_HERE / "cpp" / "drop_in.yaml", scratch / "drop_in")
    model = load(_SPEC)
    headers = {
        "by_hand.hpp": _by_hand(model, ("onnx", "torch", "ggml"), with_text=True),
        "two.hpp": _by_hand(model, ("onnx", "torch"), with_text=True),
        "bare.hpp": _by_hand(model, ("onnx", "torch"), with_text=False),
    }
    for name, text in headers.items():
        (scratch / name).write_text(text)
    comparisons: list[Comparison] = []
    for compiler in ("g++", "clang++"):
        command = [compiler, *_FLAGS, f"-I{scratch}", f"-I{scratch / 'cpp' / 'include'}"]
        for name, ours, theirs in _run_times(command, "speed.cpp", scratch):
            work, peer = _WORK[name]
            comparisons.append(
                Comparison(f"C++ {work} ({compiler})", peer, ours, theirs, "ns", 1.0)
            )
        with_drop_in = [*command, f"-I{_HERE / 'cpp'}", f"-I{scratch / 'drop_in' / 'cpp'}"]
        for name, ours, theirs in _run_times(with_drop_in, "drop_in.cpp", scratch):
            work = f"C++ drop-in, {_DROP_INS[name]} ({compiler})"
            comparisons.append(Comparison(work, "the same by hand", ours, theirs, "ns", 1.05))
        comparisons.append(_code_size(command))
        comparisons += _compile_times(command, scratch)
    return comparisons


def generate(spec: Path, folder: Path) -> None:
    arguments = ("generate", str(spec), "--only", "cpp", "--out", str(folder))
    subprocess.run(
        [sys.executable, "-m", "enumbridge", *arguments], check=True, capture_output=True
    )


def _by_hand(model: Model, runtimes: tuple[str, ...], *, with_text: bool) -> str:
    environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True)
    environment.filters["enumerator"] = enumerator
    template = environment.from_string((_HERE / "cpp" / "by_hand.hpp.jinja").read_text())
    return template.render(
        enums=[enum for enum in model.enums.values() if enum.runtime in runtimes],
        source=model.enums["onnx.DataType"],
        target=model.enums["torch.ScalarType"],
        gapped=model.enums["ggml.Type"],
        with_text=with_text,
    )


def _run_times(
    command: list[str], source: str, scratch: Path
) -> Iterator[tuple[str, float, float]]:
    program = scratch / "speed"
    # Where a loop of a few instructions happens to lie can change its time by half.
    aligned = ("-falign-functions=64", "-falign-loops=64")
    subprocess.run([*command, *aligned, _HERE / "cpp" / source, "-o", program], check=True)
    for line in subprocess.check_output([program], text=True).splitlines():
        name, ours, theirs = line.split()
        yield name, float(ours), float(theirs)


def _code_size(command: list[str]) -> Comparison:
    counts = []
    for caller in (_OUR_CALLER, _THEIR_CALLER.format("bare.hpp")):
        argv = [*command, "-xc++", "-S", "-", "-o", "-"]
        assembly = subprocess.check_output(argv, input=caller, text=True)
        # `f`, whatever its parameter makes of its name.
        counts.append(instructions(assembly, r"_Z1f\w+"))
    ours, theirs = counts
    work = f"C++ `convert`, code size ({command[0]})"
    return Comparison(work, _WORK["convert"][1], ours, theirs, "instructions")


def _compile_times(command: list[str], scratch: Path) -> Iterator[Comparison]:
    callers = (_OUR_CALLER, _THEIR_CALLER.format("two.hpp"), _THEIR_CALLER.format("bare.hpp"))
    best = [math.inf] * len(callers)
    for _ in range(_COMPILE_ROUNDS):
        for position, caller in enumerate(callers):
            start = _children_seconds()
            argv = [*command, "-xc++", "-c", "-", "-o", str(scratch / "caller.o")]
            subprocess.run(argv, input=caller, text=True, check=True)
            best[position] = min(best[position], 1000 * (_children_seconds() - start))
    ours, same, bare = best
    work = f"Compiling C++ that converts ONNX to PyTorch ({command[0]})"
    yield Comparison(work, "the two by hand, with text for the dtypes", ours, same, "ms", 2.0)
    yield Comparison(work, "only the enums and one `switch`", ours, bare, "ms")


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
