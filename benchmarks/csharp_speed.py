"""Generated C# beside a hand-written `switch`, in one release build."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from comparison import Comparison
from enumbridge.languages.csharp.projects import QUIET
from enumbridge.loading import load
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import member_identifier
from enumbridge.render.rendering import environment

SOURCES = Path(__file__).parent / "csharp"
WAYS = {"convert": "C# `TryConvert`", "mapping": "C# named mapping"}
INPUTS = {"mixed": "random types", "same": "one type"}


def measure(scratch: Path) -> list[Comparison]:
    folder, env = _project(scratch / "csharp"), {**os.environ, **QUIET}
    build = ["dotnet", "build", "--configuration", "Release", "--output", "bin", "--source", "."]
    subprocess.check_output([*build, "--disable-build-servers"], cwd=folder, env=env)
    printed = subprocess.check_output(["dotnet", "bin/Speed.dll"], cwd=folder, env=env, text=True)
    times = {}
    for way, inputs, time, allocated in map(str.split, printed.splitlines()):
        if int(allocated):
            sys.exit(f"C#: `{way}` allocated {allocated} bytes")
        times[way, inputs] = float(time)
    return [
        Comparison(
            f"{work}, ONNX to PyTorch, {described}",
            "a hand-written `switch`",
            times[way, inputs],
            times["by_hand", inputs],
            "ns",
            1.05,
        )
        for way, work in WAYS.items()
        for inputs, described in INPUTS.items()
    ]


def _project(folder: Path) -> Path:
    shutil.copytree(SOURCES, folder)
    subprocess.check_output([sys.executable, "-m", "enumbridge", "generate"], cwd=folder)
    enums = load(folder / "enumbridge.yaml").enums
    template = environment().from_string((SOURCES / "ByHand.cs.jinja").read_text())
    by_hand = template.render(
        source=enums["onnx.DataType"],
        target=enums["torch.ScalarType"],
        name=lambda member: member_identifier(member, PROFILES["csharp"]),
    )
    (folder / "ByHand.cs").write_text(by_hand)
    return folder
