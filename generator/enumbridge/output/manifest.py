"""The list, in an output folder or beside a spec, of what was written and for which spec."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple, cast

from enumbridge.diagnostics import printable
from enumbridge.output.banner import MARK, is_generated

MANIFEST = ".enumbridge-files"
_SPEC_LINE = "spec: "
_NO_FINGERPRINTS = "-"
# Earlier releases skip a line that has a colon.
_REGION_LINE = re.compile(r"(region|rows|unclaimed): (\S+) (\S+) (\S+) ([-,0-9a-f]+) (.+)")
_FOLDER_LINE = re.compile(r"folder: (\S+) (\S+) (.+)")
_CONFLICT_LINE = re.compile(r"([<|=>])\1{6}( |$)")

Kind = Literal["file", "region", "rows", "unclaimed", "folder"]
"""`unclaimed` is a region whose rows the spec no longer keeps. `folder` is where an output was
last written, by which its old files are found after `dir` has changed."""


class Entry(NamedTuple):
    """A line of the list. Several outputs and specs can share a folder."""

    spec: str
    """The spec's path from the folder. Lists of version 0.1 do not have it."""
    name: str
    """The spec's `name`."""
    output: str
    path: str
    kind: Kind = "file"
    region: str = ""
    fingerprints: tuple[str, ...] = ()
    """Of a region's code or, for rows, of each row."""

    def __str__(self) -> str:
        words = [self.name, self.output]
        if self.region:
            words += [self.region, ",".join(self.fingerprints) or _NO_FINGERPRINTS]
        opening = "" if self.kind == "file" else f"{self.kind}: "
        return opening + " ".join([*words, self.path])


def path_from(folder: Path, path: Path) -> str:
    """The same text whichever way the two were reached."""
    whole = os.path.join(os.path.realpath(path.parent), path.name)
    try:
        return printable(Path(os.path.relpath(whole, os.path.realpath(folder))).as_posix())
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return Path(whole).as_posix()


def is_manifest(content: bytes) -> bool:
    """A merge can put a conflict's first line above the banner, and a crash can empty the file."""
    return not content or is_generated(re.sub(rb"\A<{7}.*\n", b"", content))


def entries_in(content: bytes) -> Iterator[Entry]:
    """Of both sides, where a merge has left a conflict."""
    spec = before_conflict = ""
    for line in content.decode("utf-8-sig", "surrogateescape").splitlines():
        if conflict := _CONFLICT_LINE.match(line):
            if conflict[1] == "<":
                before_conflict = spec
            elif conflict[1] != ">":
                spec = before_conflict
        elif line.startswith(_SPEC_LINE):
            spec = printable(line.removeprefix(_SPEC_LINE))
        elif not line.startswith("#") and "\0" not in line and (entry := _entry(spec, line)):
            yield entry


def _entry(spec: str, line: str) -> Entry | None:
    if found := _FOLDER_LINE.fullmatch(line):
        return Entry(spec, found[1], found[2], found[3], "folder")
    if found := _REGION_LINE.fullmatch(line):
        kind, name, output, region, listed, path = found.groups()
        fingerprints = () if listed == _NO_FINGERPRINTS else tuple(listed.split(","))
        entry = Entry(spec, name, output, path, cast(Kind, kind), region, fingerprints)
        return entry if kind != "region" or _stays_within(path) else None
    parts = line.split(" ", 2)
    if len(parts) == 3 and ":" not in line and _stays_within(parts[2]):
        return Entry(spec, parts[0], parts[1], parts[2])
    return None


def _stays_within(path: str) -> bool:
    """The list arrives in pull requests too, so it must not lead a removal out of the folder."""
    return ":" not in path and not {"", ".", ".."} & set(path.replace("\\", "/").split("/"))


def manifest_of(entries: set[Entry]) -> bytes | None:
    """None where there is nothing to list, so that the file goes."""
    if not entries:
        return None
    lines = [f"# {MARK} These files are removed once they are no longer generated."]
    if any(entry.kind != "file" for entry in entries):
        lines = [f"# {MARK} It records what was written, so commit it."]
    for spec, its_entries in groupby(sorted(entries), key=lambda entry: entry.spec):
        if spec:
            lines.append(_SPEC_LINE + spec)
        lines += map(str, its_entries)
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
