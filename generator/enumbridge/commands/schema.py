from __future__ import annotations

import argparse

from enumbridge.spec.schema_check import SCHEMA_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The command has none."""


def run(args: argparse.Namespace) -> int:
    print(SCHEMA_FILE.read_text("utf-8"), end="")
    return 0
