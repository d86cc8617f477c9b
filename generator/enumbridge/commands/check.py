from __future__ import annotations

import argparse

from enumbridge.commands.arguments import add_spec, add_strict, load_and_warn
from enumbridge.diagnostics import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)
    add_strict(parser)


def run(args: argparse.Namespace) -> int:
    model = load_and_warn(args.spec, strict=args.strict, pedantic=args.pedantic)
    tables = {
        "enum": model.enums,
        "domain": model.domains,
        "mapping": model.mappings,
        "record": model.records,
    }
    counts = [
        counted(len(table), noun) for noun, table in tables.items() if table or noun == "enum"
    ]
    print(f"{args.spec} is valid: {', '.join(counts)}")
    return 0
