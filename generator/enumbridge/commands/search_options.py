"""The options that say where upstream's sources are."""

from __future__ import annotations

import argparse
from pathlib import Path

from enumbridge.languages.programs import command_in, words_in
from enumbridge.source.java.files import ARCHIVES
from enumbridge.source.natives import Search
from enumbridge.source.rust.cargo import crate_name


def add_search(parser: argparse.ArgumentParser) -> None:
    for flag, dest, metavar, convert, meaning in (
        ("-I", "folders", "DIR", _folder, "look for sources in this folder or jar"),
        ("-D", "defines", "MACRO[=VALUE]", str, "define a C macro or a C# symbol"),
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
    return Search(
        tuple(args.folders),
        tuple(args.defines),
        dict(args.crates),
        compiler=tuple(command_in("CXX") or ["c++"]),
        compiler_flags=tuple(words_in("CXXFLAGS")),
    )


def _folder(text: str) -> Path:
    path = Path(text)
    if not (path.is_dir() or (path.suffix in ARCHIVES and path.is_file())):
        raise argparse.ArgumentTypeError(f"{text} is not a folder or a jar")
    return path


def _crate(text: str) -> tuple[str, Path]:
    name, _, path = text.partition("=")
    if not (name and path):
        raise argparse.ArgumentTypeError(f"expected NAME=DIR, not {text}")
    if not Path(path).exists():
        raise argparse.ArgumentTypeError(f"{path} does not exist")
    return crate_name(name), Path(path)
