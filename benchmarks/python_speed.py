"""The generated Python beside the same conversions written by hand."""

from __future__ import annotations

import compileall
import random
import subprocess
import sys
import time
import timeit
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy
from comparison import Comparison
from enumbridge.languages.python.names import member_name
from enumbridge.loading import load

SPEC = """\
enumbridge: 1
name: mlenums
use: [onnx, onnxruntime, torch]
mappings:
  for_runtime: {from: onnx.DataType, to: onnxruntime.TensorElementDataType, otherwise: refuse}
outputs:
  python: {dir: ., tests: false}
"""
DROP_IN = """\
enumbridge: 1
name: drop_in
use: [onnx.DataType, numpy.DType]
mappings:
  or_error:
    from: onnx.DataType
    to: numpy.DType
    only: [FLOAT, UINT8, INT32, FLOAT16, DOUBLE]
    otherwise: refuse
    python: {error: {raise: ValueError, message: "unknown type {value}"}}
  or_none: {from: onnx.DataType, to: numpy.DType, otherwise: refuse, python: {error: optional}}
  size_or_zero: {from: onnx.DataType, to: byte_size, otherwise: {to: 0, because: It has none.}}
  from_text: {from: numpy.DType.label, to: onnx.DataType, otherwise: refuse}
  traits: {from: onnx.DataType, columns: {dtype: numpy.DType, size: byte_size}, otherwise: refuse}
  is_float: {from: onnx.DataType, to: is_float, otherwise: {to: false}}
outputs:
  python: {dir: drop_in, emit: mappings, bind: [onnx, numpy]}
"""
KINDS = {
    "or_error": "mapping that raises",
    "or_none": "mapping that returns `None`",
    "size_or_zero": "size with a fallback",
    "from_text": "mapping from text",
    "traits": "look-up of rows",
    "is_float": "predicate",
}
IMPORTED = ("onnx", "torch")
ROUNDS = 25
CALL_ROUNDS = 100
CALLS = 20_000
CODES = 1_000_000

CHECKED = "a function that checks the type, around a dict"
# The work, our code, the peer with its code, and the target.
ONE_VALUE = [
    (
        "`converter(A, B)`",
        "converter(x) for x in members",
        (CHECKED, "checked(x) for x in plain"),
        1.05,
    ),
    (
        "`converter(A, B)`, raw values",
        "converter(x) for x in raws",
        (CHECKED, "checked(x) for x in raws"),
        1.05,
    ),
    ("named mapping", "mapping(x) for x in members", (CHECKED, "checked(x) for x in plain"), 1.05),
    (
        "named mapping",
        "mapping(x) for x in members",
        ("the same function without the check", "unchecked(x) for x in plain"),
        None,
    ),
    (
        "`convert(x, B)`",
        "convert(x, B) for x in members",
        ("`B[x.name]`", "PlainB[x.name] for x in plain"),
        1 / 3,
    ),
]


def measure(scratch: Path) -> list[Comparison]:
    spec = scratch / "enumbridge.yaml"
    spec.write_text(SPEC)
    subprocess.check_output([sys.executable, "-m", "enumbridge", "generate", spec])
    _write_by_hand(spec, scratch / "by_hand")
    compileall.compile_dir(scratch, quiet=1)
    sys.path.insert(0, str(scratch))
    library = import_module("mlenums")
    return [*_conversions(library), *_imports(scratch), *_drop_ins(scratch)]


def _write_by_hand(spec: Path, folder: Path) -> None:
    """Bare IntEnums, with no labels, sizes or conversions: the least that anyone would write."""
    folder.mkdir()
    (folder / "__init__.py").touch()
    for runtime in load(spec).runtimes:
        lines = ["import enum"]
        for declared in runtime.enums:
            base = "IntEnum" if declared.kind == "int" else "Enum"
            lines.append(f"class {declared.name}(enum.{base}):")
            lines += [f"    {member_name(m)} = {m.value!r}" for m in declared.members]
        (folder / f"{runtime.name}.py").write_text("\n".join(lines))


def _best_seconds(
    ours: str, theirs: str, scope: dict[str, Any], rounds: int = CALL_ROUNDS
) -> list[float]:
    if list(eval(ours, dict(scope))) != eval(theirs, dict(scope)):
        raise SystemExit(f"`{ours}` and `{theirs}` give different answers")
    # Copied into local variables, so that looking them up costs both sides next to nothing.
    setup = "; ".join(f"{name} = scope[{name!r}]" for name in scope)
    timers = [
        timeit.Timer(code, setup, time.process_time, {"scope": scope}) for code in (ours, theirs)
    ]
    times = [[timer.timeit(1) for timer in timers] for _ in range(rounds)]
    return [min(side) for side in zip(*times, strict=True)]


def _conversions(library: Any) -> Iterator[Comparison]:
    source, target = library.onnx.DataType, library.onnxruntime.TensorElementDataType
    plain_source = import_module("by_hand.onnx").DataType
    plain_target = import_module("by_hand.onnxruntime").TensorElementDataType
    table = {a: plain_target[a.name] for a in plain_source if a.name in plain_target.__members__}
    raw_table = {int(a): int(b) for a, b in table.items()}

    def checked(member: Any) -> Any:
        """Like ours, it refuses `True`, `1.0` and a member of another enum, which all equal 1."""
        if type(member) is not plain_source and type(member) is not int:
            raise TypeError(member)
        try:
            return table[member]
        except KeyError:
            raise ValueError(member) from None

    def unchecked(member: Any) -> Any:
        return table[member]

    codes = random.Random(1).choices(list(raw_table), k=CODES)
    scope = {
        "convert": library.convert,
        "convert_array": library.convert_array,
        "converter": library.converter(source, target),
        "mapping": library.mappings.for_runtime,
        "checked": checked,
        "unchecked": unchecked,
        "A": source,
        "B": target,
        "PlainB": plain_target,
        "members": [source(code) for code in codes[:CALLS]],
        "plain": [plain_source(code) for code in codes[:CALLS]],
        "raws": codes[:CALLS],
        "table": raw_table,
        "codes": codes,
        "array": numpy.array(codes, "int32"),
        "data": bytes(codes),
    }
    for work, ours, (peer, theirs), goal in ONE_VALUE:
        times = _best_seconds(f"[{ours}]", f"[{theirs}]", scope)
        our_ns, their_ns = (seconds * 1e9 / CALLS for seconds in times)
        yield Comparison(f"Python {work}", peer, our_ns, their_ns, "ns", goal)
    for kind, given in [("an int32 array", "array"), ("bytes, without numpy", "data")]:
        times = _best_seconds(
            f"convert_array({given}, A, B)", "[table[x] for x in codes]", scope, ROUNDS
        )
        work = f"Python `convert_array`, a million codes in {kind}"
        peer = "a list comprehension over a list"
        yield Comparison(work, peer, times[0] * 1e3, times[1] * 1e3, "ms", 1 / 20)


def _drop_ins(scratch: Path) -> Iterator[Comparison]:
    spec = scratch / "drop_in.yaml"
    spec.write_text(DROP_IN)
    generate = [sys.executable, "-m", "enumbridge", "generate", str(spec)]
    subprocess.run(generate, check=True, capture_output=True)
    generated, by_hand = import_module("drop_in.drop_in"), import_module("python_by_hand")
    for name, kind in KINDS.items():
        keys = by_hand.CODES if name == "from_text" else by_hand.DTYPES
        scope = {
            "ours": getattr(generated, name),
            "theirs": getattr(by_hand, name),
            "inputs": random.Random(1).choices(list(keys), k=CALLS),
        }
        times = _best_seconds("[ours(x) for x in inputs]", "[theirs(x) for x in inputs]", scope)
        ours, theirs = (seconds * 1e9 / CALLS for seconds in times)
        yield Comparison(f"Python drop-in, {kind}", "by hand", ours, theirs, "ns", 1.05)


def _imports(scratch: Path) -> Iterator[Comparison]:
    def milliseconds(package: str, before: str) -> float:
        modules = ", ".join(f"{package}.{runtime}" for runtime in IMPORTED)
        script = (
            f"import time, {before}; start = time.process_time(); import {modules}; "
            "print((time.process_time() - start) * 1e3)"
        )
        return float(subprocess.check_output([sys.executable, "-S", "-c", script], cwd=scratch))

    for when, before in [("in a new interpreter", "os"), ("once `enum` is loaded", "os, enum")]:
        times = [[milliseconds(p, before) for p in ("mlenums", "by_hand")] for _ in range(ROUNDS)]
        ours, theirs = map(min, zip(*times, strict=True))
        work = f"Python import of `onnx` and `torch`, {when}"
        yield Comparison(work, "bare `IntEnum` classes", ours, theirs, "ms", 2)
