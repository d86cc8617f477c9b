from __future__ import annotations

import argparse
from importlib.resources import files
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command has none."""


def run(args: argparse.Namespace) -> int:
    print(Path(str(files("enumbridge") / "cmake")).as_posix())
    return 0
