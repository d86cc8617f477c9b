from __future__ import annotations

import argparse
import shlex

from enumbridge.commands.arguments import DEFAULT_SPEC, add_spec
from enumbridge.diagnostics import failure
from enumbridge.output.writing import replace_file
from enumbridge.spec.schema_check import SCHEMA_FILE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_spec(parser)


def run(args: argparse.Namespace) -> int:
    spec = args.spec / DEFAULT_SPEC if args.spec.is_dir() else args.spec
    if spec.exists() or spec.is_symlink():
        raise failure("the file exists already", "`init` never overwrites a spec", file=spec)
    replace_file(spec, SCHEMA_FILE.with_name("starter.yaml").read_bytes())
    named = "" if spec == DEFAULT_SPEC else f" {shlex.quote(str(spec))}"
    print(f"wrote {spec}; next, run `enumbridge generate{named}` and `enumbridge test{named}`")
    return 0
