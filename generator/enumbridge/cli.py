"""The command line. Only the chosen command is imported, because start-up dominates a run."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from enumbridge import __version__
from enumbridge.diagnostics import EnumbridgeError, failure

# Command: (module in enumbridge.commands, summary).
COMMANDS = {
    "init": ("init", "write a working starter spec"),
    "generate": ("generate", "write the outputs"),
    "check": ("check", "validate a spec"),
    "test": ("test", "build and run the generated tests"),
    "diff": ("diff", "show what changed in behaviour"),
    "explain": ("explain", "describe one member or one pair"),
    "report": ("report", "write everything as one HTML page"),
    "audit": ("audit", "find wrong arms and sizes in hand-written tables"),
    "adopt": ("adopt", "take over hand-written enums and tables, changing no code"),
    "verify": ("verify", "compare declared values with upstream's own definitions"),
    "import": ("import_source", "draft spec text from upstream's own definition"),
    "catalog": ("catalog", "list what the catalog holds"),
    "schema": ("schema", "print the JSON Schema of a spec, for editors"),
    "cmake-dir": ("cmake_dir", "print the folder of the CMake module"),
}


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="enumbridge",
        description="Conversion tables in seven languages from one YAML spec.",
        epilog="Exit status: 0 fine, 1 a finding, 2 bad input or usage.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"enumbridge {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    # The other commands are needed only for help and errors, and each parser takes time to make.
    for name in [chosen] if chosen in COMMANDS else COMMANDS:
        module_name, summary = COMMANDS[name]
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == chosen:
            module = import_module(f"enumbridge.commands.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def run(argv: Sequence[str]) -> int:
    args = _parser(argv[0] if argv else "").parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except EnumbridgeError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        raise
    except OSError as error:
        print(failure(error.strerror or str(error), file=error.filename or ""), file=sys.stderr)
    return 2


def main() -> int:
    # A run builds many small objects and frees almost none, so collecting only costs time.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left (`| head`). Python would otherwise complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    finally:
        # Nor at exit, where Python collects even when told not to.
        gc.freeze()
