"""What must change in the output folders, and what must not be touched.

A file is ours if its first line has the mark. A list in each folder remembers which files the
last run wrote, so that a user's copy of a generated file is never taken for a stale one.
"""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from enumbridge.diagnostics import EnumbridgeError, Location, Problems, Source
from enumbridge.model.outputs import LANGUAGES
from enumbridge.output.banner import MARK, is_generated
from enumbridge.output.files import Rendered

MANIFEST = ".enumbridge-files"
_PARTIAL = ".enumbridge-partial"


class FileChange(NamedTuple):
    path: Path
    old: bytes | None
    new: bytes | None

    @property
    def action(self) -> Literal["create", "update", "remove"]:
        return "create" if self.old is None else "remove" if self.new is None else "update"


class Entry(NamedTuple):
    """A line of the list. Several outputs and specs can share a folder."""

    spec: str
    output: str
    path: str


class FolderPlan(NamedTuple):
    folder: Path
    changes: list[FileChange]
    listed: set[Entry]
    to_list: set[Entry]
    leftovers: list[Path]
    """Partial files of a run that was killed."""

    @property
    def is_current(self) -> bool:
        return not self.changes and not self.leftovers and self.listed == self.to_list


def stale_files(spec_name: str, rendered: Sequence[Rendered]) -> list[FileChange]:
    return [change for plan in plan_folders(spec_name, rendered) for change in plan.changes]


def partial_path(path: Path) -> Path:
    return path.with_name(f".{path.name}{_PARTIAL}")


def by_folder(rendered: Sequence[Rendered]) -> dict[Path, list[Rendered]]:
    """In one order for every run, so that locks cannot cross."""
    groups: dict[str, list[Rendered]] = {}
    for one in rendered:
        groups.setdefault(os.path.realpath(one.output.folder), []).append(one)
    return {groups[real][0].output.folder: groups[real] for real in sorted(groups)}


def plan_folders(spec_name: str, rendered: Sequence[Rendered]) -> list[FolderPlan]:
    problems = Problems()
    writers: dict[str, str] = {}
    for one in rendered:
        folder = os.path.realpath(one.output.folder)
        for name in one.files:
            if (
                first := writers.setdefault(f"{folder}/{name}", one.output.name)
            ) != one.output.name:
                message = f"outputs `{first}` and `{one.output.name}` both write `{name}`"
                problems.error(one.output.location, message, "give each its own folder")
    groups = by_folder(rendered).items()
    plans = [_plan(folder, spec_name, group, problems) for folder, group in groups]
    if problems.found:
        raise EnumbridgeError(problems.found)
    return plans


def _plan(folder: Path, spec_name: str, group: list[Rendered], problems: Problems) -> FolderPlan:
    listed = set(_read_listing(folder, problems))
    wanted = {name: content for one in group for name, content in one.files.items()}
    to_list = {Entry(spec_name, one.output.name, name) for one in group for name in one.files}
    outputs = {one.output.name for one in group}
    # A package has its folder to itself, so it also clears what it wrote under an earlier name.
    packages = {o.name for o, _, _ in group if o.name in LANGUAGES and o.layout == "package"}
    mine = {e for e in listed if e.output in (outputs if e.spec == spec_name else packages)}
    listed_paths = {entry.path for entry in listed}
    changes = []
    for name, content in wanted.items():
        old = _read_ours(folder, name, problems, may_be_empty=name in listed_paths)
        # Git may check files out with CRLF line ends.
        if old is None or old.replace(b"\r\n", b"\n") != content.replace(b"\r\n", b"\n"):
            changes.append(FileChange(folder / name, old, content))
    others = listed - mine
    for name in sorted({e.path for e in mine} - set(wanted) - {e.path for e in others}):
        if old := _read_ours(folder, name, Problems()):
            changes.append(FileChange(folder / name, old, None))
    leftovers = [
        partial_path(folder / name)
        for name in {MANIFEST, *listed_paths}
        if os.path.lexists(partial_path(folder / name)) and not link_on_the_way(folder, name)
    ]
    return FolderPlan(folder, changes, listed, to_list | others, leftovers)


def link_on_the_way(folder: Path, name: str) -> Path | None:
    steps = [PurePosixPath(name), *list(PurePosixPath(name).parents)[:-1]]
    return next((folder / step for step in steps if (folder / step).is_symlink()), None)


def _read_ours(
    folder: Path, name: str, problems: Problems, *, may_be_empty: bool = False
) -> bytes | None:
    """None if the file is missing or, with an error, if it is not ours to replace."""
    path = folder / name
    if link := link_on_the_way(folder, name):
        message = "this is a symbolic link, and enumbridge does not write through links"
        problems.error(Location(Source(str(link))), message, "remove it, or use another folder")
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


def _read_listing(folder: Path, problems: Problems) -> Iterator[Entry]:
    content = _read_ours(folder, MANIFEST, problems, may_be_empty=True) or b""
    for line in content.decode(errors="replace").splitlines()[1:]:
        parts = line.split(" ", 2)
        # The list arrives in pull requests too, so it must not lead out of the folder.
        steps = parts[-1].replace("\\", "/").split("/")
        if len(parts) == 3 and not {"", ".", ".."} & set(steps) and not {":", "\0"} & set(line):
            yield Entry(*parts)


def listing(plan: FolderPlan, entries: set[Entry]) -> FileChange:
    lines = [f"# {MARK} These files are removed once they are no longer generated."]
    lines += [" ".join(entry) for entry in sorted(entries)]
    return FileChange(plan.folder / MANIFEST, None, "".join(f"{line}\n" for line in lines).encode())
