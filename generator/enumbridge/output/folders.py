"""The folders that a run must look at: its outputs', its spec's, and those that an output has
left."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from enumbridge.diagnostics import Problems
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.model.rows import ROWS
from enumbridge.output.disk import Identity, identity
from enumbridge.output.files import Rendered, by_listing_folder, home_of, is_moved
from enumbridge.output.manifest import Entry, Kind, path_from
from enumbridge.output.ownership import Claim, Listing, Owners, within


class Folder:
    """A folder and its manifest. `listing` is what the manifest holds now, and planning fills
    `to_list` with what it will hold."""

    def __init__(self, path: Path, listing: Listing, model: Model) -> None:
        self.path = path
        self.real = os.path.realpath(path)
        self.listing = listing
        self.rendered: list[Rendered] = []
        self.replaced: set[Entry] = set()
        """The old entries that this run supersedes. Any that it does not add again are stale."""
        self.to_list: set[Entry] = set()
        self._spec = path_from(path, model.files_read[0])
        self._name = model.name

    def add(
        self,
        output: str,
        path: str,
        kind: Kind = "file",
        region: str = "",
        fingerprints: frozenset[str] = frozenset(),
    ) -> None:
        in_order = tuple(sorted(fingerprints))
        self.to_list.add(Entry(self._spec, self._name, output, path, kind, region, in_order))


class Run:
    """One run of `generate`, over some or all of a spec's outputs."""

    def __init__(self, model: Model, rendered: Sequence[Rendered], problems: Problems) -> None:
        self.model = model
        self.problems = problems
        self.owners = Owners(model.files_read[0])
        self._folders: dict[Identity, Folder] = {}
        moved = [one for one in rendered if is_moved(model, one.output)]
        self._at_home = {one.output.name for one in rendered} - {one.output.name for one in moved}
        declared = {*model.outputs, *([ROWS] if model.places else [])}
        self.is_whole = not moved and self._at_home >= declared
        """The run writes every output to its own folder: `--only` and `--out` have left none
        out."""
        parts = [part for one in rendered if one not in moved for part in by_listing_folder(one)]
        for one in (*parts, *moved):
            self._visit(one.output.folder).rendered.append(one)
        if self._at_home:
            self._record_folders([one.output for one in parts])
        for folder in self.folders:
            folder.replaced = self._replaced_in(folder)
            folder.to_list |= folder.listing.entries - folder.replaced

    @property
    def folders(self) -> list[Folder]:
        return sorted(self._folders.values(), key=lambda folder: folder.real)

    def _visit(self, path: Path) -> Folder:
        key = identity(path)
        if key not in self._folders:
            self._folders[key] = Folder(path, self.owners.listing(path, self.problems), self.model)
        return self._folders[key]

    def _record_folders(self, outputs: list[Output]) -> None:
        """Records each output's folder in the manifest beside the spec, and visits those that were
        recorded before. That is how old files are found after an output's `dir` has changed."""
        home = self._visit(home_of(self.model))
        for entry in self._replaced_in(home):
            former = home.path / entry.path
            if entry.kind == "folder" and former.is_dir():
                self._visit(former)
        for output in outputs:
            if self._visit(output.folder) is not home:
                home.add(output.name, path_from(home.path, output.folder), "folder")

    def _replaced_in(self, folder: Folder) -> set[Entry]:
        here = {one.output.name for one in folder.rendered}
        standings = {e: self.owners.standing(Claim(folder.real, e)) for e in folder.listing.entries}
        unknown = [entry for entry, standing in standings.items() if standing == "unknown"]
        written = {
            (within(folder.real, path), ""): one.output
            for one in (folder.rendered if unknown else ())
            for path in one.files
        }
        # The spec of these entries cannot be found. Two packages cannot share a folder, so a
        # package that overwrites one of its files supersedes all of that output.
        packages = {
            entry[:3]
            for entry in unknown
            if _is_package(written.get((within(folder.real, entry.path), entry.region)))
        }

        def is_replaced(entry: Entry) -> bool:
            if standings[entry] == "this spec":
                return self.is_whole or entry.output in here or entry.output in self._at_home
            if standings[entry] == "another spec":
                return False
            # A spec that has moved is known by its `name`.
            is_covered = entry.output in (self._at_home if entry.kind == "folder" else here)
            return (is_covered and entry.name == self.model.name) or entry[:3] in packages

        return set(filter(is_replaced, folder.listing.entries))


def _is_package(output: Output | None) -> bool:
    return output is not None and bool(output.language) and output.layout == "package"
