"""Sets up `.venv` on first use, then runs one job in it: python3 dev.py JOB [ARGS]."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PRODUCT = ["--editable", "."]
DEVELOPMENT = ["--editable", ".[c,proto,cmake]", "--requirement", "requirements-dev.txt"]
# Tests and benchmarks start enumbridge often. With PYTHONDONTWRITEBYTECODE each start compiles it.
COMPILE = ["python", "-m", "compileall", "-q", "generator", "templates"]

# Job: (what it needs installed, its commands). Further arguments go to the last command.
JOBS = {
    "generate": (PRODUCT, [["enumbridge", "generate"]]),
    "test": (DEVELOPMENT, [COMPILE, ["pytest", "--numprocesses=auto", "--dist=loadfile"]]),
    "lint": (
        DEVELOPMENT,
        [["ruff", "check"], ["ruff", "format", "--check"], ["lint-imports"], ["mypy"]],
    ),
    "benchmark": (DEVELOPMENT, [COMPILE, ["python", "benchmarks/run.py"]]),
}
TOOLCHAIN = {
    os.environ.get("CXX", "c++"): "a C++17 compiler, such as g++",
    "cargo": "Rust, with rustup",
    "rustfmt": "it with `rustup component add rustfmt`",
    "cargo-clippy": "it with `rustup component add clippy`",
}


def call(argv: list[str]) -> None:
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    if status := subprocess.call(argv, cwd=ROOT, env=env):
        sys.exit(status)


def install(packages: list[str]) -> None:
    """Does nothing when the same lists were installed before."""
    stamp = VENV / ("installed-product" if packages is PRODUCT else "installed-development")
    lists = ("pyproject.toml", "setup.py", "requirements-dev.txt")
    wanted = b"".join((ROOT / name).read_bytes() for name in lists)
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    if not shutil.which("pip", path=BIN):
        call([sys.executable, "-m", "venv", str(VENV)])
    print("Installing packages into .venv", file=sys.stderr)
    python = str(BIN / "python")
    call([python, "-m", "pip", "install", "--quiet", "--no-compile", *packages])
    # pip would compile on one core, and the packages' own tests too. A file that fails is not used.
    subprocess.call([python, "-m", "compileall", "-qq", "-j0", "-x", r"\Wtests?\W", "."], cwd=VENV)
    stamp.write_bytes(wanted)


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036 (this file runs before anything is installed)
        sys.exit("enumbridge needs Python 3.10 or newer")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("args", nargs=argparse.REMAINDER)
    chosen = parser.parse_args()
    if chosen.job in ("test", "benchmark"):
        for program, remedy in TOOLCHAIN.items():
            if not shutil.which(program):
                sys.exit(f"`{program}` is not on the PATH: install {remedy}")
    packages, commands = JOBS[chosen.job]
    install(packages)
    for command in commands:
        extra = chosen.args if command is commands[-1] else []
        call([str(BIN / command[0]), *command[1:], *extra])


if __name__ == "__main__":
    main()
