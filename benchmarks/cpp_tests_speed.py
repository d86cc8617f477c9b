"""Building the generated C++ tests of a large domain, beside those of a small one."""

from __future__ import annotations

import subprocess
from pathlib import Path

from comparison import Comparison
from cpp_speed import generate

_MEMBERS = 20


def measure(scratch: Path) -> list[Comparison]:
    (seconds, megabytes), (few_seconds, few_megabytes) = (_build(n, scratch) for n in (100, 10))
    work = "Building the C++ tests of 100 enums in one domain"
    return [
        Comparison(work, "10 enums", seconds, few_seconds, "s", 10.0),
        Comparison(f"{work}, memory", "10 enums", megabytes, few_megabytes, "MB", 10.0),
    ]


def _build(count: int, scratch: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    folder, meanings = scratch / str(count), [f"m{n}" for n in range(_MEMBERS)]
    folder.mkdir()
    lines = ["enumbridge: 1", "name: many", f"domains: {{d: [{', '.join(meanings)}]}}", "enums:"]
    for n in range(count):
        members = meanings[n % _MEMBERS :] + meanings[: n % _MEMBERS]
        lines.append(f"  r{n}.Type: {{domain: d, members: [{', '.join(members).upper()}]}}")
    (folder / "many.yaml").write_text("\n".join(lines))
    generate(folder / "many.yaml", folder)
    build = ("g++", "-std=c++17", "-Icpp/include", "cpp/tests/tests.cpp", "-o", "tests")
    subprocess.run(["time", "-f", "%U %S %M", "-o", "usage", *build], cwd=folder, check=True)
    subprocess.run([folder / "tests"], check=True, capture_output=True)
    user, system, kilobytes = map(float, (folder / "usage").read_text().split())
    return user + system, kilobytes / 1000
