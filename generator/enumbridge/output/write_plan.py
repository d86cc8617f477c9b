"""What must change in the output folders, and what must not be touched.

A file is ours if it starts with the mark. A list in each folder remembers which files the last
run wrote, so that a user's copy of a generated file is never taken for a stale one.
"""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import EnumbridgeError, Location, Problems, Source
from enumbridge.model import Model
from enumbridge.model.outputs import Output
from enumbridge.output.banner import is_generated
from enumbridge.output.files import FileChange, Region, Rendered, inputs_of, same_text
from enumbridge.output.manifest import MANIFEST, Entry, entries_in, path_from

_PARTIAL = ".enumbridge-partial"


class FolderPlan(NamedTuple):
    folder: Path
    changes: list[FileChange]
    listed: set[Entry]
    to_list: set[Entry]
    leftovers: list[Path]
    """Partial files of a run that was killed."""


class WritePlan(NamedTuple):
    folders: list[FolderPlan]
    edits: list[FileChange]
    """Of the user's files that hold regions. These are never listed, and never removed."""

    @property
    def changes(self) -> list[FileChange]:
        return [*(change for plan in self.folders for change in plan.changes), *self.edits]

    @property
    def is_current(self) -> bool:
        is_tidy = all(p.listed == p.to_list and not p.leftovers for p in self.folders)
        return is_tidy and not self.changes


def stale_files(model: Model, rendered: Sequence[Rendered]) -> list[FileChange]:
    return plan_writing(model, rendered).changes


def partial_path(path: Path) -> Path:
    return path.with_name(f".{path.name}{_PARTIAL}")


def plan_writing(model: Model, rendered: Sequence[Rendered]) -> WritePlan:
    problems = Problems()
    groups: dict[str, list[Rendered]] = {}
    for one in rendered:
        groups.setdefault(os.path.realpath(one.output.folder), []).append(one)
    _check_one_writer_each(groups, problems)
    folders = [_plan_folder(model, groups[real], problems) for real in sorted(groups)]
    plan = WritePlan(folders, _plan_edits(rendered, problems))
    _check_inputs_stay(plan.changes, inputs_of(model, rendered), problems)
    if problems.found:
        raise EnumbridgeError(problems.found)
    return plan


def _check_one_writer_each(groups: dict[str, list[Rendered]], problems: Problems) -> None:
    writers: dict[str, Output] = {}
    every = [(folder, one) for folder, group in groups.items() for one in group]
    for folder, one in every:
        for name in one.files:
            first = writers.setdefault(os.path.normpath(f"{folder}/{name}"), one.output)
            if first is not one.output:
                message = f"outputs `{first.name}` and `{one.output.name}` both write `{name}`"
                problems.error(one.output.location, message, "give each its own folder")
    for folder, one in every:
        for region in one.regions:
            if whole := writers.get(os.path.normpath(f"{folder}/{region.path}")):
                message = f"output `{whole.name}` writes all of `{region.path}`, so it cannot hold "
                problems.error(one.output.location, f"{message}the region `{region.name}`")


def _check_inputs_stay(changes: list[FileChange], inputs: list[Path], problems: Problems) -> None:
    if existing := [change for change in changes if change.old is not None]:
        read = {identity(path) for path in inputs}
        for change in existing:
            if identity(change.path) in read:
                message = f"this file is an input, and enumbridge will not {change.action} it"
                problems.error(Location(Source(str(change.path))), message, "use another folder")


def identity(path: Path) -> tuple[int, int] | str:
    """Equal for two paths of one file, also on a disk that ignores letter case."""
    try:
        found = path.stat()
    except OSError:
        return os.path.realpath(path)
    # Some network disks give every file the number 0.
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.realpath(path)


def _plan_folder(model: Model, group: list[Rendered], problems: Problems) -> FolderPlan:
    folder = group[0].output.folder
    listed = set(entries_in(_read_ours(folder, MANIFEST, problems, may_be_empty=True) or b""))
    spec = path_from(folder, model.files_read[0]) if model.files_read else ""
    wanted = {name: content for one in group for name, content in one.files.items()}
    to_list = {Entry(spec, model.name, o.output.name, name) for o in group for name in o.files}
    mine = _replaced_entries(listed, spec, model.name, group)
    others = listed - mine
    unwanted = sorted({e.path for e in mine} - set(wanted) - {e.path for e in others})
    removals = [
        FileChange(folder / name, old, None)
        for name in unwanted
        if (old := _read_ours(folder, name, Problems()))
    ]
    # On a disk that ignores letter case, removing `Npu.hpp` takes `npu.hpp` with it.
    removed = {str(change.path).casefold() for change in removals}
    listed_paths = {entry.path for entry in listed}
    changes = []
    for name, content in wanted.items():
        old = _read_ours(folder, name, problems, may_be_empty=name in listed_paths)
        if old is None or not same_text(old, content) or str(folder / name).casefold() in removed:
            changes.append(FileChange(folder / name, old, content))
    leftovers = [
        partial_path(folder / name)
        for name in {MANIFEST, *listed_paths, *(r.path for one in group for r in one.regions)}
        if os.path.lexists(partial_path(folder / name)) and not link_on_the_way(folder, name)
    ]
    return FolderPlan(folder, changes + removals, listed, to_list | others, leftovers)


def _replaced_entries(
    listed: set[Entry], spec: str, name: str, group: list[Rendered]
) -> set[Entry]:
    """The lines of the list that this run answers for."""
    folder = group[0].output.folder
    outputs = {one.output.name: one for one in group}
    candidates = [entry for entry in listed if entry.output in outputs]
    # Where the list names no spec, or one that has moved since, only `name` can tell.
    specs = {entry.spec for entry in candidates}
    unknown = {path for path in specs if not path or not os.path.isfile(folder / path)}
    # Two packages cannot share a folder, so one that writes over another's files replaces it.
    overwritten = {
        (entry.spec, entry.name, entry.output)
        for entry in candidates
        if _is_package(outputs[entry.output].output) and entry.path in outputs[entry.output].files
    }
    return {
        entry
        for entry in candidates
        if entry.spec == spec
        or (entry.spec in unknown and entry.name == name)
        or (entry.spec, entry.name, entry.output) in overwritten
    }


def _is_package(output: Output) -> bool:
    return bool(output.language) and output.layout == "package"


def _plan_edits(rendered: Iterable[Rendered], problems: Problems) -> list[FileChange]:
    """Outputs in different folders can have regions in one file."""
    kept: dict[object, tuple[Path, dict[str, Region]]] = {}
    for one in rendered:
        for region in one.regions:
            if _refuse_link(one.output.folder, region.path, problems):
                continue
            path = one.output.folder / region.path
            _, regions = kept.setdefault(identity(path), (path, {}))
            if regions.setdefault(region.name, region) is not region:
                message = f"the region `{region.name}` of `{region.path}` is written twice"
                problems.error(one.output.location, message, "give each output its own region")
    if not kept:
        return []
    from enumbridge.output.regions import KeptFile

    edits = []
    for path, by_name in kept.values():
        wanted = list(by_name.values())
        try:
            file = KeptFile.read(path, wanted[0])
            edits.append(FileChange(path, file.content, file.filled(wanted)))
        except EnumbridgeError as error:
            problems.found.extend(error.diagnostics)
    return [edit for edit in edits if edit.new != edit.old]


def link_on_the_way(folder: Path, name: str) -> Path | None:
    # Plain strings, since `Path` objects would take longer than the calls to the system.
    while name:
        if os.path.islink(os.path.join(folder, name)):
            return folder / name
        name = name.rpartition("/")[0]
    return None


def _refuse_link(folder: Path, name: str, problems: Problems) -> bool:
    if link := link_on_the_way(folder, name):
        message = "this is a symbolic link, and enumbridge does not write through links"
        problems.error(Location(Source(str(link))), message, "remove it, or use another folder")
    return link is not None


def _read_ours(
    folder: Path, name: str, problems: Problems, *, may_be_empty: bool = False
) -> bytes | None:
    """None if the file is missing or, with an error, if it is not ours to replace."""
    path = folder / name
    if _refuse_link(folder, name, problems):
        return None
    try:
        content = path.read_bytes() if stat.S_ISREG(path.stat().st_mode) else None
    except FileNotFoundError:
        return None
    # A crash of the machine can leave a renamed file empty.
    if content is not None and (is_generated(content) or (may_be_empty and not content)):
        return content
    problems.error(
        Location(Source(str(path))),
        "enumbridge did not generate this file, and will not overwrite it",
        "move it away, or use another folder or `layout: module`",
    )
    return None
