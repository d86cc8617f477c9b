"""The options that say where upstream's sources are."""

from __future__ import annotations

import argparse
from pathlib import Path

from enumbridge.upstream.cargo import crate_name
from enumbridge.upstream.definitions import Search


def add_search(parser: argparse.ArgumentParser) -> None:
    for flag, dest, metavar, convert, meaning in (
        ("-I", "folders", "DIR", _folder, "look here for headers, schemas, crates and modules"),
        ("-D", "defines", "MACRO[=VALUE]", str, "define a C macro"),
        ("--crate", "crates", "NAME=DIR", _crate, "a crate's folder or root file"),
    ):
        parser.add_argument(
            flag,
            dest=dest,
            metavar=metavar,
            type=convert,
            action="append",
            default=[],
            help=f"{meaning}; may be repeated",
        )


def search_of(args: argparse.Namespace) -> Search:
    return Search(tuple(args.folders), tuple(args.defines), dict(args.crates))


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text)


def _crate(text: str) -> tuple[str, Path]:
    name, _, path = text.partition("=")
    if not (name and path):
        raise argparse.ArgumentTypeError(f"expected NAME=DIR, not {text}")
    if not Path(path).exists():
        raise argparse.ArgumentTypeError(f"{path} does not exist")
    return crate_name(name), Path(path)
