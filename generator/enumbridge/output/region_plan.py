"""What must change between the marks in the user's files, and whether anything would be lost."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Problems
from enumbridge.model.rows import ROWS
from enumbridge.output.banner import is_generated
from enumbridge.output.disk import (
    Identity,
    identity,
    link_on_the_way,
    refuse_link,
    refuse_read_only,
)
from enumbridge.output.files import FileChange, Region, RegionPlan, Rows, home_of
from enumbridge.output.fingerprints import has_code
from enumbridge.output.folders import Folder, Run
from enumbridge.output.manifest import Entry, Kind
from enumbridge.output.ownership import taken, within
from enumbridge.output.regions import KeptFile
from enumbridge.output.rewrites import Rewrite, emptied, rewritten


class _Wanted(NamedTuple):
    folder: Folder
    output: str
    region: Region | Rows


class _File(NamedTuple):
    """A user's file, with the regions that this run wants in it and those that manifests record.
    They are gathered by file, because outputs in different folders can share one."""

    path: Path
    real: str
    wanted: dict[str, _Wanted]
    listed: list[tuple[Folder, Entry]]


def plan_regions(run: Run, *, force: bool) -> RegionPlan:
    """Plans the changes to the user's files, and adds each region to its folder's new manifest."""
    files = _files_of(run)
    planner = _Planner(run, files, force=force)
    for file in files:
        try:
            planner.plan_file(file)
        except EnumbridgeError as error:
            run.problems.found.extend(error.diagnostics)
    return planner.plan


def _files_of(run: Run) -> list[_File]:
    files: dict[Identity, _File] = {}

    def file_at(folder: Folder, name: str) -> _File:
        real = within(folder.real, name)
        return files.setdefault(identity(real), _File(folder.path / name, real, {}, []))

    every = [(folder, one) for folder in run.folders for one in folder.rendered]
    for folder, one in every:
        for region in one.regions:
            if refuse_link(folder.path, region.path, run.problems):
                continue
            wanted = _Wanted(folder, one.output.name, region)
            if file_at(folder, region.path).wanted.setdefault(region.name, wanted) is not wanted:
                message = f"the region `{region.name}` of `{region.path}` is written twice"
                run.problems.error(one.output.location, message, "give each output its own region")
    for folder in run.folders:
        for entry in sorted(folder.replaced):
            if entry.region and not link_on_the_way(folder.path, entry.path):
                file_at(folder, entry.path).listed.append((folder, entry))
    return list(files.values())


class _Planner:
    def __init__(self, run: Run, files: list[_File], *, force: bool) -> None:
        self.run = run
        self.force = force
        self.plan = RegionPlan([], [], [], [], [])
        left = (e for file in files for _, e in file.listed if e.region not in file.wanted)
        self.of_regions_left = _fingerprints(left)
        """The fingerprints of regions that are no longer wanted where they were. If one was only
        renamed, or its file was, these show that its text is still ours."""
        home = os.path.realpath(home_of(run.model))
        self.of_rows = {(within(home, place.file), place.region) for place in run.model.places}

    def plan_file(self, file: _File) -> None:
        if not file.wanted and (not file.path.is_file() or is_generated(file.path.read_bytes())):
            return
        kept = KeptFile.read(file.path, file.wanted)
        texts, shift = {}, 0
        for name, span in kept.spans.items():
            try:
                rewrite = self._rewrite(file, kept, name)
            except EnumbridgeError as error:
                self.run.problems.found.extend(error.diagnostics)
                continue
            if rewrite is None:
                continue
            self.plan.warnings.extend(rewrite.warnings)
            if rewrite.text == kept.text_of(name):
                continue
            texts[name] = rewrite.text
            if not self.force:
                self.plan.refusals.extend(rewrite.losses)
            for number, edit in rewrite.edits:
                self.plan.edits.append(f"{file.path}:{span.begin + shift + number + 2}: {edit}")
            new_lines = rewrite.text.encode(errors="replace").splitlines()
            shift += len(new_lines) - (span.end - span.begin - 1)
        if texts:
            change = FileChange(file.path, kept.content, kept.with_texts(texts), is_the_users=True)
            self.plan.changes.append(change)
            read_only = Problems()
            refuse_read_only(file.path, read_only)
            self.plan.refusals.extend(read_only.found)

    def _rewrite(self, file: _File, kept: KeptFile, name: str) -> Rewrite | None:
        """None for a region that this run leaves alone."""
        claims = self.run.owners.claims_on(file.real, name)
        rival = next(self.run.owners.rivals(file.real, name), None)
        listed = [(folder, entry) for folder, entry in file.listed if entry.region == name]
        known = _fingerprints([*(claim.entry for claim in claims), *(one for _, one in listed)])
        at = kept.spans[name].begin
        if wanted := file.wanted.get(name):
            conflicts = [taken(kept.location(at), f"the region `{name}`", rival)] if rival else []
            try:
                rewrite = rewritten(kept, wanted.region, known or self.of_regions_left)
            except EnumbridgeError as error:
                raise EnumbridgeError(conflicts or error.diagnostics) from None
            kind: Kind = "rows" if isinstance(wanted.region, Rows) else "region"
            wanted.folder.add(wanted.output, wanted.region.path, kind, name, rewrite.fingerprints)
            self.plan.refusals.extend(conflicts)
            return rewrite._replace(losses=()) if conflicts else rewrite
        if rival or (file.real, name) in self.of_rows:
            return None
        if listed and all(entry.kind == "region" for _, entry in listed):
            return emptied(kept, name, known)
        if listed:
            # The rows are the user's code, so they stay. Only the marks are now untrue.
            folder, entry = listed[0]
            folder.add(ROWS, entry.path, "unclaimed", name, known)
            if self.run.is_whole:
                message = f"the spec no longer keeps the rows of the region `{name}`"
                hint = "delete its two marks, or name it under `rows` again"
                self.plan.unclaimed.append(Diagnostic(kept.location(at), message, hint, "warning"))
        elif file.wanted and not claims and self.run.is_whole:
            self._warn_of_unlisted_region(kept, name)
        return None

    def _warn_of_unlisted_region(self, kept: KeptFile, name: str) -> None:
        """Warns of marks that no manifest records. It is no error, because they may belong to
        another spec that has not been generated yet."""
        span = kept.spans[name]
        if has_code(kept.text_of(name), span.syntax):
            message = f"no spec is known to write the region `{name}`, so it may be stale"
            hint = "delete it or its marks, or run `generate` on the spec that has it"
            self.plan.warnings.append(
                Diagnostic(kept.location(span.begin), message, hint, "warning")
            )


def _fingerprints(entries: Iterable[Entry]) -> frozenset[str]:
    return frozenset(fingerprint for entry in entries for fingerprint in entry.fingerprints)
