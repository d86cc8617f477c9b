from __future__ import annotations

import argparse
from contextlib import suppress

from enumbridge.commands.arguments import add_spec, add_strict, load_and_warn, note_unportable_paths
from enumbridge.diagnostics import EnumbridgeError, counted
from enumbridge.render.generation import paths_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)
    add_strict(parser)


def run(args: argparse.Namespace) -> int:
    model = load_and_warn(args.spec, strict=args.strict, pedantic=args.pedantic)
    paths = []
    for output in model.outputs.values():
        # A missing folder of templates is for `generate` to report.
        with suppress(EnumbridgeError):
            paths.append((output, paths_of(model, output)))
    note_unportable_paths(model, paths, pedantic=args.pedantic)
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
