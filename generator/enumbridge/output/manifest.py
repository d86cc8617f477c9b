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
# These kinds of line have a colon, so that earlier releases skip them and do not take them for
# files to remove.
_REGION_LINE = re.compile(r"(region|rows|unclaimed): (\S+) (\S+) (\S+) ([-,0-9a-f]+) (.+)")
_FOLDER_LINE = re.compile(r"folder: (\S+) (\S+) (.+)")
_CONFLICT_LINE = re.compile(r"([<|=>])\1{6}( |$)")

Kind = Literal["file", "region", "rows", "unclaimed", "folder"]
"""`unclaimed` is a region whose rows the spec no longer keeps. `folder` records where an output was
last written, so that its old files can be found after `dir` has changed."""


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
    """Hashes of what a region held, by which a later run notices the user's edits."""

    def __str__(self) -> str:
        words = [self.name, self.output]
        if self.region:
            words += [self.region, ",".join(self.fingerprints) or _NO_FINGERPRINTS]
        opening = "" if self.kind == "file" else f"{self.kind}: "
        return opening + " ".join([*words, self.path])


def path_from(folder: Path, path: Path) -> str:
    """The relative path from `folder` to `path`. Links to folders are resolved first, so the text
    does not depend on how either was reached."""
    whole = os.path.join(os.path.realpath(path.parent), path.name)
    try:
        return printable(Path(os.path.relpath(whole, os.path.realpath(folder))).as_posix())
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return Path(whole).as_posix()


def is_manifest(content: bytes) -> bool:
    """Whether this is a manifest, even a damaged one. A merge can put `<<<<<<<` above the banner,
    and a crash can leave the file empty."""
    return not content or is_generated(re.sub(rb"\A<{7}.*\n", b"", content))


def entries_in(content: bytes) -> Iterator[Entry]:
    """Yields a manifest's entries. If a merge has left a conflict, it yields those of both
    sides."""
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
    """Whether a path stays inside its folder. Anyone can edit a manifest in a pull request, so it
    must not be able to have a file removed elsewhere."""
    return ":" not in path and not {"", ".", ".."} & set(path.replace("\\", "/").split("/"))


def manifest_of(entries: set[Entry]) -> bytes | None:
    """The manifest's content. None if there are no entries, so that the file is removed."""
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
