"""Runs each benchmark beside its peers and prints one Markdown table."""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from comparison import Comparison

# Benchmark: the programs that it needs.
GROUPS = {
    "generate": ("time", "protoc", "flatc"),
    "members": (),
    "rows": ("time",),
    "diff": ("time",),
    "audit": ("time", "ast-grep"),
    "adopt": ("time",),
    "rust": ("cargo",),
    "cpp": ("g++", "clang++"),
    "cpp_tests": ("g++", "time"),
    "c": ("gcc", "clang"),
    "python": (),
    "java": ("javac", "java"),
    "typescript": ("tsc", "node"),
    "csharp": ("dotnet",),
}


def figure(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def row(comparison: Comparison) -> str:
    work, peer, ours, theirs, unit, target = comparison
    ratio = round(ours / theirs, 2)
    verdict = "" if target is None else f"{target:.2f}{'' if ratio <= target else ', missed'}"
    cells = (work, peer, figure(ours, unit), figure(theirs, unit), f"{ratio:.2f}", verdict)
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=GROUPS)
    groups = parser.parse_args().only or list(GROUPS)
    if missing := [tool for group in groups for tool in GROUPS[group] if not shutil.which(tool)]:
        sys.exit(f"not on the PATH: {', '.join(missing)}; see docs/performance.md")
    print("| Work | Peer | Ours | Peer's | Ratio | Target |\n|---|---|--:|--:|--:|---|")
    for group in groups:
        with tempfile.TemporaryDirectory() as scratch:
            for comparison in import_module(f"{group}_speed").measure(Path(scratch)):
                print(row(comparison), flush=True)


if __name__ == "__main__":
    main()
