"""Finding the type that a spec's `native` names: what a reader is asked, and what it answers."""

from __future__ import annotations

import shlex
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Protocol

from enumbridge.diagnostics import failure
from enumbridge.model.enums import Native, Repr

NATIVES = ("cpp", "rust", "python", "java", "csharp", "typescript", "proto", "fbs")


class Opaque(NamedTuple):
    """The value of a member that has no number or text. Aliases have equal ones."""

    identity: str


Found = int | str | Opaque | None
"""A member's value. None means that the member exists, but its value could not be worked out."""


class Wanted(NamedTuple):
    native: Native
    symbols: Mapping[str, int | str] = {}
    """The members that the spec declares. Readers need them where nothing lists the members."""
    is_flags: bool = False


class Definition(NamedTuple):
    """An enum or a struct, as upstream has it."""

    native: Native
    place: str
    values: Mapping[str, Found] = {}
    """By symbol, in upstream's order."""
    fields: Mapping[str, Repr | None] = {}
    repr: Repr | None = None
    """The integer type, if upstream states one."""
    is_flags: bool = False
    lists_all: bool = True
    """False if only the members that were asked for could be looked up, so there may be others."""
    may_lack: str = ""
    """Why a name that is not here may still exist."""
    note: str = ""
    throwing: Sequence[str] = ()
    """The constants that throw when asked for their value, as protoc's `UNRECOGNIZED` does."""

    def unsigned(self, bits: int) -> Definition:
        """The same bits without a sign: `1 << 31` is negative in an `int`, but is still that flag.

        It stays as it is if upstream states another type than the signed one of this width.
        """
        signed, integer = Repr(True, bits), Repr(False, bits)
        if self.repr not in (None, signed):
            return self
        values = {
            name: value & integer.maximum
            if isinstance(value, int) and signed.holds(value)
            else value
            for name, value in self.values.items()
        }
        return self._replace(values=values, repr=self.repr and integer)


class UnreadableError(Exception):
    """The source cannot be found or understood. This says nothing about the spec."""


class TypeGoneError(Exception):
    """The source was read in full, and does not have the type."""


class Search(NamedTuple):
    """Where sources are looked for."""

    folders: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()
    crates: Mapping[str, Path] = {}
    """Each crate's folder or root file, keyed by its name with `_` for `-`."""
    projects: tuple[Path, ...] = ()
    """Folders within the user's Cargo projects."""
    downloads: Mapping[str, str] = {}
    """Version requirements of the crates that cargo may fetch, by package name."""
    surveyed: Path | None = None
    """The Java or C# file, jar or folder that `import` was given. It is kept here because a native
    of those languages names only a type, and no file."""
    compiler: tuple[str, ...] = ("c++",)
    compiler_flags: tuple[str, ...] = ()

    def file(self, name: str, more: Iterable[Path] = ()) -> Path:
        for folder in (*self.folders, *more):
            if (folder / name).is_file():
                return folder / name
        raise UnreadableError(f"cannot find {name}; give its folder with -I")


class Reader(Protocol):
    """One header, crate, module or file."""

    def find(self, wanted: Wanted) -> Definition:
        """Reads one of the types that the reader was opened for.

        Raises UnreadableError or TypeGoneError.
        """

    def survey(self, *, everywhere: bool) -> list[Native]:
        """Lists the source's enums. `everywhere` adds more, such as those it includes."""


def open_reader(kind: str, origin: str, wanted: Sequence[Wanted], search: Search) -> Reader:
    """Opens a source, or raises UnreadableError. `wanted` is empty if it is only to be surveyed."""
    module = f"schemas.{kind}" if kind in ("proto", "fbs") else f"{kind}.natives"
    reader: Reader = import_module(f"enumbridge.source.{module}").read(origin, wanted, search)
    return reader


def require_extra(extra: str, reads: str, *modules: str) -> None:
    if all(map(find_spec, modules)):
        return
    checkout = Path(__file__).parents[3]
    project = checkout if (checkout / "pyproject.toml").is_file() else "path/to/enumbridge"
    command = shlex.join([sys.executable, "-m", "pip", "install", f"{project}[{extra}]"])
    raise failure(f"reading {reads} needs enumbridge's extra `{extra}`", f"run {command}")


def run_tool(
    name: str, argv: Sequence[object], *, cwd: Path | None = None, given: str = "", advice: str = ""
) -> subprocess.CompletedProcess[str]:
    """Raises UnreadableError with the tool's own words if it fails."""
    try:
        done = subprocess.run(
            [str(arg) for arg in argv],
            cwd=cwd,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except FileNotFoundError:
        raise UnreadableError(f"{name} is not installed") from None
    if done.returncode:
        lines = (done.stderr + done.stdout).splitlines()
        said = " ".join(line.strip() for line in lines if "warning" not in line.lower())
        cause = said.strip()[:400] or f"exit status {done.returncode}"
        raise UnreadableError(f"{name} failed: {cause}{advice and '; '}{advice}")
    return done
