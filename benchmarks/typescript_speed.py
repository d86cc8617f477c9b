"""The generated TypeScript beside the same conversions written by hand, in Node."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from comparison import Comparison

SOURCES = Path(__file__).parent / "typescript"
WORK = {
    "mapping": "TypeScript mapping, ONNX to ONNX Runtime's JavaScript",
    "convert": "TypeScript `convert`, the same",
    "rawMapping": "TypeScript mapping, from a number",
}
ROUNDS = 3


def measure(scratch: Path) -> Iterator[Comparison]:
    shutil.copytree(SOURCES, scratch, dirs_exist_ok=True)
    generate = [sys.executable, "-m", "enumbridge", "generate"]
    subprocess.run(generate, cwd=scratch, check=True, capture_output=True)
    subprocess.run(["tsc", "--project", "generated"], cwd=scratch, check=True)
    allocated = 0.0
    for name, work in WORK.items():
        runs = [[_run(scratch, name, side) for side in ("ours", "theirs")] for _ in range(ROUNDS)]
        assert len({run["checksum"] for both in runs for run in both}) == 1, name
        ours, theirs = (min(both[side]["nanoseconds"] for both in runs) for side in (0, 1))
        allocated = max(allocated, min(both[0]["bytes"] for both in runs))
        yield Comparison(work, "hand-written `switch`", ours, theirs, "ns", 1.05)
    work = "TypeScript, the most that one of these allocates"
    yield Comparison(work, "the smallest object", round(allocated, 2), 16, "bytes", 0)


def _run(scratch: Path, name: str, side: str) -> dict[str, float]:
    """Each side has its own process, so that neither shapes how the other is optimised."""
    # The young generation is large enough to keep all that a short run could allocate.
    argv = ["node", "--min-semi-space-size=64", "--expose-gc", "timing.mjs", name, side]
    found: dict[str, float] = json.loads(subprocess.check_output(argv, cwd=scratch))
    return found
