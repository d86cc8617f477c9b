"""`diff` of a change to every enum of the largest domain, beside loading both sides."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from comparison import Comparison

ENUMS, MEMBERS, RUNS = 256, 20, 2
FORMATS = ("text", "markdown", "json", "github")
LOAD_BOTH = (
    "import sys; from enumbridge.loading import load; both = [load(path) for path in sys.argv[1:]]"
)

Member = Callable[[int, int], tuple[int, int]]
"""From an enum's and a member's number to that member's value and meaning."""

SPECS: dict[str, Member] = {
    "old": lambda enum, member: (member, member),
    "values": lambda enum, member: (member + 1, member),
    "meanings": lambda enum, member: (member, (member + enum + 1) % MEMBERS),
}


def write_spec(path: Path, member: Member) -> None:
    lines = ["enumbridge: 1", "name: bench"]
    lines += [f"domains: {{kind: [{', '.join(f'meaning{n}' for n in range(MEMBERS))}]}}", "enums:"]
    for enum in range(ENUMS):
        lines += [f"  runtime{enum}.Kind:", "    domain: kind", "    members:"]
        for number in range(MEMBERS):
            value, meaning = member(enum, number)
            lines.append(f"      M{number}: {{value: {value}, means: meaning{meaning}}}")
    path.write_text("\n".join(lines))


def cost(folder: Path, *arguments: str, must_say: str = "") -> tuple[float, float]:
    """The least CPU time in milliseconds, and the most memory in megabytes."""
    argv = ["time", "-f", "%U %S %M", sys.executable, *arguments]
    times, sizes = [], []
    for _ in range(RUNS):
        done = subprocess.run(argv, cwd=folder, capture_output=True, text=True, check=True)
        if must_say not in done.stdout:
            sys.exit(f"`{' '.join(arguments)}` did not say {must_say}")
        user, system, kilobytes = map(float, done.stderr.split()[-3:])
        times.append((user + system) * 1000)
        sizes.append(kilobytes / 1024)
    return min(times), max(sizes)


def measure(scratch: Path) -> list[Comparison]:
    for name, member in SPECS.items():
        write_spec(scratch / f"{name}.yaml", member)
    peer = "loading both sides"
    time, memory = cost(scratch, "-c", LOAD_BOTH, "old.yaml", "values.yaml")
    found, peaks = [], []
    for change in ("values", "meanings"):
        for format in FORMATS:
            argv = ("-m", "enumbridge", "diff", "old.yaml", f"{change}.yaml", "--format", format)
            ours, peak = cost(scratch, *argv, must_say="breaking")
            work = f"`diff` of all {change} of {ENUMS} enums, as {format}"
            found.append(Comparison(work, peer, ours, time, "ms", 2))
            peaks.append(peak)
    return [
        *found,
        Comparison("`diff`, the most memory of these", peer, max(peaks), memory, "MB", 2),
    ]
