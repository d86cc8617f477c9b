from __future__ import annotations

import argparse

from enumbridge.json_model.writing import MODEL_SCHEMA_FILE
from enumbridge.spec.schema_check import SCHEMA_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", action="store_true", help="print the JSON model's schema")


def run(args: argparse.Namespace) -> int:
    file = MODEL_SCHEMA_FILE if args.model else SCHEMA_FILE
    print(file.read_text("utf-8"), end="")
    return 0
