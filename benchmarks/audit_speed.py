"""`audit` beside ast-grep's search for `switch` statements, on a million lines of C++.

If AUDIT_CHECKOUT names a real repository, the two are timed on that too.
"""

from __future__ import annotations

import json
import os
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from comparison import Comparison

LINES, FUNCTIONS_IN_A_FILE, RUNS = 1_000_000, 14, 2
MEMORY_CEILING_MB = 500
# The shares of files that name element types, have a switch, and have a table of sizes.
WITH_TYPE_NAMES, WITH_SWITCH, WITH_TABLE = 0.4, 0.15, 0.04
TYPES = {"Float32": 4, "Float16": 2, "Float64": 8, "Int8": 1, "UInt8": 1, "Int32": 4, "Int64": 8}
WORDS = (
    *("input", "output", "weight", "shape", "stride", "offset", "scale", "kernel", "batch", "row"),
    *("graph", "node", "plan", "tile", "index", "cache", "pool", "layer", "state", "axis", "pad"),
)
FUNCTION = """
// Copies {b} into {a}, and scales each element on the way.
Status {name}(const Tensor& {a}, Tensor* {b}, const std::vector<int64_t>& {c}) {{
  if ({a}.rank() != {c}.size() || {check}) {{
    return InvalidArgument("{name} cannot take this {a}");
  }}
  const float* source = {a}.data<float>();
  auto* target = {b}->mutable_data<float>();
  int64_t count = 1;
  for (size_t axis = 0; axis < {c}.size(); ++axis) {{
    count *= std::max<int64_t>({c}[axis], {number});
  }}
  for (int64_t at = 0; at < count; ++at) {{
    target[at] = source[at] * static_cast<float>({number}) + {c}.front();
  }}
  return Status::Ok();
}}
"""


class Tree(NamedTuple):
    switches: int
    faults: int


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def switch(name: str, arms: dict[str, int]) -> str:
    cases = "".join(f"    case {key}:\n      return {value};\n" for key, value in arms.items())
    return f"\nint {name}(Kind kind) {{\n  switch (kind) {{\n{cases}  }}\n  return -1;\n}}\n"


def write_tree(folder: Path) -> Tree:
    chance = random.Random(0)
    lines = switches = faults = files = 0

    def name() -> str:
        return "_".join(chance.sample(WORDS, chance.randint(2, 4)))

    while lines < LINES:
        parts = ['#include "runtime/tensor.h"\n\nnamespace runtime {\n']
        names_types = chance.random() < WITH_TYPE_NAMES
        for _ in range(FUNCTIONS_IN_A_FILE):
            a, b, c = name(), name(), name()
            is_typed = names_types and chance.random() < 0.3
            check = f"{a}.kind() != Kind::{chance.choice(list(TYPES))}" if is_typed else f"!{b}"
            number = chance.randint(1, 99)
            parts.append(FUNCTION.format(name=name(), a=a, b=b, c=c, check=check, number=number))
        draw = chance.random()
        if draw < WITH_TABLE:
            sizes = {f"Kind::{type}": size for type, size in TYPES.items()}
            parts.append(switch("element_size", {**sizes, "Kind::Int16": 4}))
            faults += 1
        elif draw < WITH_SWITCH:
            parts.append(switch(name(), {f"Op::{name()}": n for n in range(6)}))
        switches += draw < WITH_SWITCH
        text = "".join(parts) + "\n}  // namespace runtime\n"
        file = folder / f"part{files // 50}" / f"file{files}.cc"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        lines, files = lines + text.count("\n"), files + 1
    return Tree(switches, faults)


def timed(folder: Path, argv: list[str]) -> Run:
    """The memory is that of the largest process."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *argv], cwd=folder, capture_output=True, text=True)
    return Run(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout)


def best_runs(folder: Path) -> tuple[Run, Run]:
    """Ours and the peer's."""
    ours = [sys.executable, "-m", "enumbridge", "audit", "--format=json"]
    program = shutil.which("ast-grep") or "ast-grep"
    theirs = [program, "run", "--lang=cpp", "--pattern=switch ($A) { $$$B }", "--json=stream", "."]
    runs = [(timed(folder, ours), timed(folder, theirs)) for _ in range(RUNS)]
    return min(audit for audit, _ in runs), min(search for _, search in runs)


def measure(scratch: Path) -> list[Comparison]:
    tree = write_tree(scratch)
    audit, search = best_runs(scratch)
    if len(json.loads(audit.output)["findings"]) != tree.faults:
        sys.exit("audit did not find the faults that were planted")
    if search.output.count("\n") != tree.switches:
        sys.exit("ast-grep did not find the switch statements")
    comparisons = compared("`audit`, a million lines", audit, search)
    if checkout := os.environ.get("AUDIT_CHECKOUT"):
        comparisons += compared("`audit`, a real repository", *best_runs(Path(checkout)))
    return comparisons


def compared(work: str, audit: Run, search: Run) -> list[Comparison]:
    memory = f"{work}, largest process"
    return [
        Comparison(work, "ast-grep finding `switch`", audit.seconds, search.seconds, "s", 1),
        Comparison(memory, "the ceiling", audit.megabytes, MEMORY_CEILING_MB, "MB", 1),
    ]
