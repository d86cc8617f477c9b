"""Finding the programs of a toolchain, on Unix and on Windows."""

from __future__ import annotations

import os
import shlex
import shutil
import sysconfig

from enumbridge.diagnostics import failure


def search_path() -> str:
    """Tools that pip put beside enumbridge count as on the PATH."""
    return os.pathsep.join((os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")))


def find_program(name: str) -> str | None:
    return shutil.which(name, path=search_path())


def words_in(variable: str) -> list[str]:
    """The arguments in an environment variable such as `CXXFLAGS`."""
    try:
        return split_command(os.environ.get(variable, ""), on_windows=os.name == "nt")
    except ValueError as error:
        raise failure(f"cannot read `{variable}`: {str(error).lower()}") from None


def command_in(variable: str) -> list[str]:
    """A variable such as `CXX`: one path, which may hold spaces, or a program with arguments."""
    given = os.environ.get(variable, "")
    return [given] if given and find_program(given) else words_in(variable)


def split_command(text: str, *, on_windows: bool) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if on_windows:
        # There a backslash separates folders, and an apostrophe is a letter like any other.
        lexer.escape, lexer.quotes = "", '"'
    return list(lexer)
