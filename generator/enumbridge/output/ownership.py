"""Finds which spec wrote a file or a region, from the manifests in the folders above it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from enumbridge.diagnostics import Diagnostic, Location, Problems
from enumbridge.output.disk import Identity, identity, read_ours
from enumbridge.output.manifest import MANIFEST, Entry, entries_in, is_manifest

Standing = Literal["this spec", "another spec", "unknown"]
"""Whose an entry is. It is `unknown` if it names no spec, or one that is no longer at that path."""


class Claim(NamedTuple):
    """An entry, and the real path of the folder whose list has it."""

    folder: str
    entry: Entry


class Listing(NamedTuple):
    content: bytes | None
    entries: set[Entry]


class Owners:
    """Says who owns a file or a region, as seen from one spec. Each manifest is parsed once."""

    def __init__(self, spec: Path) -> None:
        self._spec = identity(spec)
        self._lists: dict[Identity, Listing] = {}
        self._looked_in: set[str] = set()
        self._claims: dict[tuple[str, str], list[Claim]] = {}
        self._standings: dict[tuple[str, str], Standing] = {}

    def listing(self, folder: Path, problems: Problems) -> Listing:
        """Reads a folder's manifest. Reports an error if some other file has the manifest's
        name."""
        content = read_ours(folder, MANIFEST, is_manifest, problems)
        key = identity(folder)
        if key not in self._lists:
            self._lists[key] = Listing(content, set(entries_in(content or b"")))
            real = os.path.realpath(folder)
            for entry in sorted(self._lists[key].entries):
                if entry.kind != "folder":
                    place = (within(real, entry.path), entry.region)
                    self._claims.setdefault(place, []).append(Claim(real, entry))
        return self._lists[key]

    def standing(self, claim: Claim) -> Standing:
        key = (claim.folder, claim.entry.spec)
        if key not in self._standings:
            path = os.path.join(*key)
            if identity(path) == self._spec:
                self._standings[key] = "this spec"
            else:
                self._standings[key] = "another spec" if os.path.isfile(path) else "unknown"
        return self._standings[key]

    def claims_on(self, real_path: str, region: str = "") -> list[Claim]:
        """The entries for this region, or for the whole file, in all the manifests above it."""
        folder = os.path.dirname(real_path)
        while folder not in self._looked_in:
            self._looked_in.add(folder)
            # A manifest far above the project may belong to another user, and be unreadable.
            with suppress(OSError):
                if os.path.isfile(os.path.join(folder, MANIFEST)):
                    self.listing(Path(folder), Problems())
            folder = os.path.dirname(folder)
        return self._claims.get((real_path, region), [])

    def wrote(self, output: str, path: Path, region: str) -> bool:
        """Whether an earlier run filled the region for this output of this spec."""
        claims = self.claims_on(os.path.realpath(path), region)
        return any(c.entry.output == output and self.standing(c) == "this spec" for c in claims)

    def rivals(self, real_path: str, region: str = "") -> Iterator[Claim]:
        for claim in self.claims_on(real_path, region):
            if claim.entry.kind != "unclaimed" and self.standing(claim) == "another spec":
                yield claim


def within(real_folder: str, path: str) -> str:
    return os.path.normpath(os.path.join(real_folder, path))


def taken(location: Location, subject: str, rival: Claim) -> Diagnostic:
    spec = _shown(within(rival.folder, rival.entry.spec))
    hint = f"give each spec its own; if `{spec}` no longer writes it, run `generate` on that "
    hint += f"first, or delete its lines from `{_shown(within(rival.folder, MANIFEST))}`"
    return Diagnostic(location, f"{subject} belongs to the spec `{spec}`", hint)


def _shown(real_path: str) -> str:
    with suppress(ValueError):
        return os.path.relpath(real_path)
    return real_path
