"""Writes what `adopt` has made: the marked sources, the spec and its lists, all or none."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from enumbridge.diagnostics import EnumbridgeError, Problems
from enumbridge.model import Model
from enumbridge.model.rows import ROWS, Place
from enumbridge.output.disk import Identity, identity, refuse_link, refuse_read_only, whole_file
from enumbridge.output.files import FileChange, home_of, where_listed
from enumbridge.output.folders import Folder
from enumbridge.output.manifest import MANIFEST, Entry, manifest_of, path_from
from enumbridge.output.ownership import Claim, Owners
from enumbridge.output.regions import KeptFile
from enumbridge.output.rewrites import kept_rows
from enumbridge.output.writing import apply, locked
from enumbridge.rows.tables import table_of


def write_adopted(model: Model, changes: Sequence[FileChange]) -> None:
    """Writes the changes, unless a file has changed since `adopt` read it.

    `model` is loaded from the new spec. Each change's `old` is the content that was read, or None
    for a new file.
    """
    home, problems = home_of(model), Problems()
    with locked([home, *(change.path.parent for change in changes)]):
        for change in changes:
            _check_unchanged(change, problems)
        lists = _new_lists(model, {identity(one.path): one.new for one in changes}, problems)
        if problems.found:
            raise EnumbridgeError(problems.found)
        every = [*(change._replace(is_the_users=True) for change in changes), *lists]
        apply([change for change in every if change.new != change.old])


def _check_unchanged(change: FileChange, problems: Problems) -> None:
    path = change.path
    if refuse_link(path.parent, path.name, problems):
        return
    if (path.read_bytes() if path.exists() else None) != change.old:
        problems.error(whole_file(path), "this file has changed since it was read", "run again")
    elif change.old is not None:
        refuse_read_only(path, problems)


def _new_lists(
    model: Model, contents: dict[Identity, bytes | None], problems: Problems
) -> list[FileChange]:
    """The manifests, with fingerprints of the rows that agree with the spec. Without those,
    `generate` would take the rows for the user's work and refuse to change them."""
    owners, home = Owners(model.files_read[0]), home_of(model)
    folders: dict[Path, Folder] = {}
    listed: dict[tuple[Path, str, str], Entry] = {}

    def folder_at(path: Path) -> Folder:
        if path not in folders:
            folder = folders[path] = Folder(path, owners.listing(path, problems), model)
            folder.to_list |= folder.listing.entries
            for one in folder.listing.entries:
                if one.output == ROWS and owners.standing(Claim(folder.real, one)) == "this spec":
                    listed[path, one.path, one.region] = one
            if path != home:
                folder_at(home).add(ROWS, path_from(home, path), "folder")
        return folders[path]

    by_file: dict[str, list[Place]] = {}
    for place in model.places:
        by_file.setdefault(place.file, []).append(place)
    for written, places in by_file.items():
        where, name = where_listed(home, written)
        path, folder = where / name, folder_at(where)
        # Rows that the spec kept before this run may have faults. `generate` reports those.
        with suppress(EnumbridgeError, OSError):
            file = KeptFile(path, contents.get(identity(path)) or path.read_bytes())
            for place in (place for place in places if place.region in file.spans):
                entry = listed.get((where, name, place.region))
                kept = kept_rows(file, table_of(place, model), entry.fingerprints if entry else ())
                if not kept.faults and not kept.edits:
                    folder.to_list -= {entry}
                    folder.add(ROWS, name, "rows", place.region, kept.fingerprints)
    return [
        FileChange(path / MANIFEST, folder.listing.content, manifest_of(folder.to_list))
        for path, folder in folders.items()
    ]
