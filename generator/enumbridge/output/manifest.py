"""The list in each output folder of the files that were written there, and for which spec."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import printable
from enumbridge.output.banner import MARK

MANIFEST = ".enumbridge-files"
_SPEC_LINE = "spec: "


class Entry(NamedTuple):
    """A line of the list. Several outputs and specs can share a folder."""

    spec: str
    """The spec's path from the folder. Lists of version 0.1 do not have it."""
    name: str
    """The spec's `name`."""
    output: str
    path: str


def path_from(folder: Path, spec: Path) -> str:
    """The same text whichever way the two were reached."""
    whole = os.path.join(os.path.realpath(spec.parent), spec.name)
    try:
        return printable(Path(os.path.relpath(whole, os.path.realpath(folder))).as_posix())
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return Path(whole).as_posix()


def entries_in(content: bytes) -> Iterator[Entry]:
    spec = ""
    for line in content.decode(errors="surrogateescape").splitlines()[1:]:
        parts = line.split(" ", 2)
        # The list arrives in pull requests too, so it must not lead out of the folder.
        steps = parts[-1].replace("\\", "/").split("/")
        if line.startswith(_SPEC_LINE):
            spec = printable(line.removeprefix(_SPEC_LINE))
        elif len(parts) == 3 and not {"", ".", ".."} & set(steps) and not {":", "\0"} & set(line):
            yield Entry(spec, *parts)


def manifest_of(entries: set[Entry]) -> bytes:
    lines = [f"# {MARK} These files are removed once they are no longer generated."]
    for spec, its_entries in groupby(sorted(entries), key=lambda entry: entry.spec):
        if spec:
            lines.append(_SPEC_LINE + spec)
        lines += [f"{entry.name} {entry.output} {entry.path}" for entry in its_entries]
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
