"""Running other programs: formatters and the toolchains of the generated tests."""

from __future__ import annotations

import os
import shutil
import subprocess
import sysconfig

from enumbridge.diagnostics import failure
from enumbridge.languages import Command, language
from enumbridge.model.outputs import Output

_WHERE_TO_GET = {
    "cargo": "install Rust with rustup",
    "rustfmt": "run `rustup component add rustfmt`",
    "cmake": "install CMake, for instance with `pip install cmake`",
    "ctest": "install CMake, for instance with `pip install cmake`",
    "clang-format": "install it, for instance with `pip install clang-format`",
}


def search_path() -> str:
    """Tools that pip put beside enumbridge count as on the PATH."""
    return os.pathsep.join((os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")))


def prepared(command: Command) -> tuple[list[str], dict[str, str]]:
    """Arguments and environment."""
    path = search_path()
    name = command.argv[0]
    program = shutil.which(name, path=path)
    if program is None:
        raise failure(f"`{name}` is not on the PATH", _WHERE_TO_GET.get(name, ""))
    return [program, *command.argv[1:]], {**os.environ, "PATH": path, **command.env}


def formatted(output: Output, path: str, content: bytes) -> bytes:
    file = (output.folder / path).absolute()
    command = language(output.name).format_command(file)
    if command is None:
        return content
    argv, env = prepared(command)
    # rustfmt looks for its settings from the working folder upwards.
    folder = next(parent for parent in file.parents if parent.is_dir())
    done = subprocess.run(argv, input=content, env=env, cwd=folder, capture_output=True)
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip()
        raise failure(f"the formatter failed: {complaint}", file=output.folder / path)
    return done.stdout
