"""What must change on the disk, and what must not be touched.

A file is ours if it starts with the banner. A list in each folder remembers which files the last
run wrote, so that a user's copy of a generated file is never taken for a stale one.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Problems
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.output.banner import is_generated
from enumbridge.output.disk import identity, link_on_the_way, partial_path, read_ours, whole_file
from enumbridge.output.files import FileChange, RegionPlan, Rendered, inputs_of, same_text
from enumbridge.output.folders import Folder, Run
from enumbridge.output.manifest import MANIFEST, manifest_of
from enumbridge.output.ownership import taken, within


class WritePlan(NamedTuple):
    folders: list[Folder]
    """The folders whose manifest changes."""
    files: list[FileChange]
    """The changes to files that are generated whole."""
    regions: RegionPlan
    refusals: list[Diagnostic]
    """The reasons why `generate` must not make the changes. They are not raised, because `--check`
    still reports the changes."""
    leftovers: list[Path]
    """Partial files of a run that was killed."""
    undecided: list[Diagnostic]
    """Members that have no row, because the spec does not say what it should be."""

    @property
    def changes(self) -> list[FileChange]:
        return [*self.files, *self.regions.changes]

    @property
    def findings(self) -> list[Diagnostic]:
        """The problems that writing does not solve, because only the user can."""
        return [*self.undecided, *self.regions.unclaimed]


def plan_writing(model: Model, rendered: Sequence[Rendered], *, force: bool = False) -> WritePlan:
    run = Run(model, rendered, Problems())
    writers = _one_writer_each(run)
    refusals = list(_taken_by_other_specs(run))
    files = [change for folder in run.folders for change in _removals(run, folder, writers)]
    # On a disk that ignores letter case, removing `Npu.hpp` takes `npu.hpp` with it.
    removed = {str(change.path).casefold() for change in files}
    files[:0] = [change for folder in run.folders for change in _writes(run, folder, removed)]
    regions = RegionPlan([], [], [], [], [])
    if any(_has_regions(folder) for folder in run.folders):
        from enumbridge.output.region_plan import plan_regions

        regions = plan_regions(run, force=force)
    _check_inputs_stay([*files, *regions.changes], inputs_of(model, rendered), run.problems)
    if run.problems.found:
        raise EnumbridgeError(run.problems.found)
    return WritePlan(
        folders=[folder for folder in run.folders if _list_changes(folder)],
        files=files,
        regions=regions,
        refusals=[*refusals, *regions.refusals],
        leftovers=[path for folder in run.folders for path in _leftovers(folder)],
        undecided=[diagnostic for one in rendered for diagnostic in one.undecided],
    )


def _one_writer_each(run: Run) -> dict[str, Output]:
    """The output that writes each whole file, by the file's real path. Reports an error where two
    outputs write to one file."""
    writers: dict[str, Output] = {}
    every = [(folder.real, one) for folder in run.folders for one in folder.rendered]
    for folder, one in every:
        for name in one.files:
            first = writers.setdefault(within(folder, name), one.output)
            if first is not one.output:
                message = f"outputs `{first.name}` and `{one.output.name}` both write `{name}`"
                run.problems.error(one.output.location, message, "give each its own folder")
    for folder, one in every:
        for region in one.regions:
            if whole := writers.get(within(folder, region.path)):
                message = f"output `{whole.name}` writes all of `{region.path}`, so it cannot hold "
                run.problems.error(one.output.location, f"{message}the region `{region.name}`")
    return writers


def _taken_by_other_specs(run: Run) -> Iterator[Diagnostic]:
    """One error for each output, however many of its files another spec has."""
    for folder in run.folders:
        for one in folder.rendered:
            for name in one.files:
                if rival := next(run.owners.rivals(within(folder.real, name)), None):
                    yield taken(whole_file(folder.path / name), "this file", rival)
                    break


def _removals(run: Run, folder: Folder, writers: Mapping[str, Output]) -> Iterator[FileChange]:
    others = {entry.path for entry in folder.to_list if entry.kind == "file"}
    for name in sorted({entry.path for entry in folder.replaced if entry.kind == "file"} - others):
        real = within(folder.real, name)
        is_wanted = real in writers or any(run.owners.rivals(real))
        if not is_wanted and (old := read_ours(folder.path, name, is_generated, Problems())):
            yield FileChange(folder.path / name, old, None)


def _writes(run: Run, folder: Folder, removed: set[str]) -> Iterator[FileChange]:
    listed = {entry.path for entry in folder.listing.entries if entry.kind == "file"}
    for one in folder.rendered:
        for name, content in one.files.items():
            folder.add(one.output.name, name)
            is_ours = _is_generated_or_empty if name in listed else is_generated
            path, old = folder.path / name, read_ours(folder.path, name, is_ours, run.problems)
            if old is None or not same_text(old, content) or str(path).casefold() in removed:
                yield FileChange(path, old, content)


def _is_generated_or_empty(content: bytes) -> bool:
    """A crash of the machine can leave a renamed file empty."""
    return not content or is_generated(content)


def _has_regions(folder: Folder) -> bool:
    return any(one.regions for one in folder.rendered) or any(e.region for e in folder.replaced)


def _list_changes(folder: Folder) -> bool:
    """Whether the folder's manifest must be written. A spec can be in a read-only tree and write
    elsewhere, so a read-only folder is skipped unless it gains files."""
    if same_text(folder.listing.content or b"", manifest_of(folder.to_list) or b""):
        return False
    gains_files = any(entry.kind == "file" for entry in folder.to_list - folder.listing.entries)
    return gains_files or os.access(folder.path, os.W_OK)


def _leftovers(folder: Folder) -> Iterator[Path]:
    entries = folder.listing.entries | folder.to_list
    for name in {MANIFEST, *(entry.path for entry in entries if entry.kind != "folder")}:
        partial = partial_path(folder.path / name) if Path(name).name else None
        if partial and os.path.lexists(partial) and not link_on_the_way(folder.path, name):
            yield partial


def _check_inputs_stay(changes: list[FileChange], inputs: list[Path], problems: Problems) -> None:
    if existing := [change for change in changes if change.old is not None]:
        read = {identity(path) for path in inputs}
        for change in existing:
            if identity(change.path) in read:
                message = f"this file is an input, and enumbridge will not {change.action} it"
                problems.error(whole_file(change.path), message, "use another folder")
