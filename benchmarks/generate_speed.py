"""A cold `generate` beside protoc and flatc, on the same enums."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from comparison import Comparison

ROOT = Path(__file__).parent.parent
RUNTIMES, MEMBERS, RUNS = 12, 20, 7
MEMORY_CEILING_MB = 400
Enums = dict[str, dict[str, dict[str, int]]]
"""Runtime, enum, member, value."""

# Each prints {"runtime.Enum": {member: value}} from the Python that one tool wrote.
READ_BACK = {
    "ours": "{m.name: m.value for m in getattr(load(f'bench.{runtime}'), enum)}",
    "protoc": "{k.split('_', 1)[1]: v for k, v in getattr(load(f'{runtime}_pb2'), enum).items()}",
    "flatc": "{k: v for k, v in vars(vars(load(f'{runtime}.{enum}'))[enum]).items() if k < '_'}",
}


class Run(NamedTuple):
    milliseconds: float
    megabytes: float


def sample_enums(domains: int) -> Enums:
    """Every runtime numbers each domain's members in its own order."""
    return {
        f"runtime{r}": {
            f"Kind{d}": {f"MEMBER{(value + r + d) % MEMBERS}": value for value in range(MEMBERS)}
            for d in range(domains)
        }
        for r in range(RUNTIMES)
    }


def write_inputs(folder: Path, enums: Enums) -> None:
    folder.mkdir()
    meanings = ", ".join(f"member{n}" for n in range(MEMBERS))
    spec = ["enumbridge: 1", "name: bench", "outputs:"]
    spec += [f"  {name}: {{dir: out/{name}, tests: false}}" for name in ("python", "rust", "cpp")]
    spec += ["domains:", *(f"  {enum.lower()}: [{meanings}]" for enum in enums["runtime0"])]
    spec.append("enums:")
    for runtime, its_enums in enums.items():
        proto, fbs = ['syntax = "proto3";', f"package {runtime};"], [f"namespace {runtime};"]
        for enum, members in its_enums.items():
            spec += [f"  {runtime}.{enum}:", f"    domain: {enum.lower()}", "    members:"]
            spec += [f"      {name}: {value}" for name, value in members.items()]
            body = " ".join(f"{enum.upper()}_{name} = {value};" for name, value in members.items())
            proto.append(f"enum {enum} {{ {body} }}")
            body = ", ".join(f"{name} = {value}" for name, value in members.items())
            fbs.append(f"enum {enum} : int {{ {body} }}")
        (folder / f"{runtime}.proto").write_text("\n".join(proto))
        (folder / f"{runtime}.fbs").write_text("\n".join(fbs))
    (folder / "enumbridge.yaml").write_text("\n".join(spec))


def timed(folder: Path, argv: list[str]) -> Run:
    """A new process, writing into an empty folder."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "out").mkdir()
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", "%M", *argv], cwd=folder, capture_output=True, check=True)
    return Run((time.perf_counter() - start) * 1000, int(done.stderr.split()[-1]) / 1024)


def check_answers(tool: str, python_folder: Path, enums: Enums) -> None:
    script = (
        "import json, sys; from importlib import import_module as load\n"
        f"print(json.dumps({{runtime: {{enum: {READ_BACK[tool]} for enum in enums}}"
        " for runtime, enums in json.load(sys.stdin).items()}))"
    )
    text = subprocess.check_output(
        [sys.executable, "-c", script], cwd=python_folder, input=json.dumps(enums), text=True
    )
    if json.loads(text) != enums:
        sys.exit(f"{tool} did not generate the enums that it was given")


def install(scratch: Path) -> tuple[Path, Path]:
    """Installs a wheel of this checkout. Returns its interpreter and the package's folder."""
    dist, env = scratch / "dist", scratch / "env"
    python = env / "bin/python"

    def call(*arguments: str | Path) -> None:
        subprocess.run([sys.executable, "-m", *arguments], capture_output=True, check=True)

    call("build", "--no-isolation", "--outdir", dist, ROOT)
    call("venv", "--without-pip", env)
    call("pip", "--python", python, "install", "--no-deps", "--no-index", *dist.glob("*.whl"))
    [package] = env.glob("lib/*/site-packages/enumbridge")
    # Jinja and PyYAML come from this environment.
    package.with_name("dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return python, package


def measure(scratch: Path) -> list[Comparison]:
    python, package = install(scratch)
    unused = shutil.copytree(package, scratch / "unused")
    small, large = scratch / "small", scratch / "large"
    enums = sample_enums(10)
    write_inputs(small, enums)
    write_inputs(large, sample_enums(100))
    ours = [str(python), "-m", "enumbridge", "generate"]
    protoc = ["protoc", "--cpp_out=out", "--python_out=out", "--pyi_out=out"]
    protoc += [f"{runtime}.proto" for runtime in enums]
    flatc = ["flatc", "--cpp", "--rust", "--python", "-o", "out", *(f"{r}.fbs" for r in enums)]

    for tool, argv, python_folder in (
        ("ours", ours, "out/python"),
        ("protoc", protoc, "out"),
        ("flatc", flatc, "out"),
    ):
        timed(small, argv)
        check_answers(tool, small / python_folder, enums)

    def first_run() -> Run:
        shutil.rmtree(package)
        shutil.copytree(unused, package)
        return timed(small, ours)

    jobs: dict[str, Callable[[], Run]] = {
        "first": first_run,
        "ours": lambda: timed(small, ours),
        "protoc": lambda: timed(small, protoc),
        "flatc": lambda: timed(small, flatc),
        "large": lambda: timed(large, ours),
    }
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(RUNS)]
    best = {name: min(one[name].milliseconds for one in rounds) for name in jobs}
    peak = max(one["large"].megabytes for one in rounds)
    work = "`generate`, 120 enums"
    return [
        Comparison(work, "protoc", best["ours"], best["protoc"], "ms", 6),
        Comparison(work, "flatc", best["ours"], best["flatc"], "ms"),
        Comparison(
            f"{work}, first run after install", "protoc", best["first"], best["protoc"], "ms", 6
        ),
        Comparison("`generate`, 1,200 enums", "120 enums", best["large"], best["ours"], "ms", 11),
        Comparison(
            "`generate`, 1,200 enums, memory", "the ceiling", peak, MEMORY_CEILING_MB, "MB", 1
        ),
    ]
