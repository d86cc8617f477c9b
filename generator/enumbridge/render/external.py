"""Running other programs: formatters and the toolchains of the generated tests."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from enumbridge.diagnostics import failure
from enumbridge.languages import Command, language
from enumbridge.languages.programs import find_program, search_path
from enumbridge.model.outputs import Output

_CMAKE = "install CMake 3.16 or newer, for instance with `pip install cmake`"
_NODE = "install Node.js"
_JDK = "install a JDK; a Java runtime alone has no compiler"
_WHERE_TO_GET = {
    "cargo": "install Rust with rustup",
    "rustfmt": "run `rustup component add rustfmt`",
    "cmake": _CMAKE,
    "ctest": _CMAKE,
    "node": _NODE,
    "npm": _NODE,
    "tsc": "run `npm install --global typescript`",
    "java": _JDK,
    "javac": _JDK,
    "mvn": "install Apache Maven",
    "dotnet": "install the .NET SDK",
    "clang-format": "install it, for instance with `pip install clang-format`",
}


def prepared(command: Command, scratch: Path | None = None) -> Command:
    """The command with its program's absolute path and a complete environment, ready to run.

    A program under `scratch` is not looked for, since an earlier command has yet to build it.
    """
    name, *arguments = command.argv
    program = name if scratch in Path(name).parents else find_program(name)
    if program is None:
        raise failure(f"`{name}` is not on the PATH", _WHERE_TO_GET.get(name, ""))
    env = {**os.environ, "PATH": search_path(), **command.env}
    return Command((os.path.abspath(program), *arguments), env, command.cwd)


def formatted(output: Output, path: str, content: bytes) -> bytes:
    file = (output.folder / path).absolute()
    command = language(output.name).format_command(file)
    if command is None:
        return content
    argv, env, _ = prepared(command)
    # rustfmt looks for its settings from the working folder upwards.
    folder = next(parent for parent in file.parents if parent.is_dir())
    done = subprocess.run(argv, input=content, env=env, cwd=folder, capture_output=True)
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip()
        raise failure(f"the formatter failed: {complaint}", file=output.folder / path)
    return done.stdout
