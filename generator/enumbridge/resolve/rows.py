"""The entries under `rows`: which file and region each names, and which members it leaves out."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping
from enumbridge.model.rows import Place
from enumbridge.resolve.scope import Scope
from enumbridge.spec.gathering import Declarations
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import spelled_as


def resolve_places(
    declared: Declarations, model: Model, spec_folder: Path, scope: Scope
) -> tuple[Place, ...]:
    places: dict[tuple[str, str], Place] = {}
    for owner, enum, entry in _entries(declared, model, scope):
        place = _place(owner, enum, entry, spec_folder, scope)
        first = places.setdefault((place.file, place.region), place)
        if first is not place:
            message = f"the region `{place.region}` of `{place.file}` holds the rows of "
            message += f"`{first.owner}` ({first.location.file_and_line})"
            scope.error(entry.at_of("file"), message, "give this entry its own `region`")
    return tuple(place for _, place in sorted(places.items()))


def _entries(
    declared: Declarations, model: Model, scope: Scope
) -> Iterator[tuple[str, Enum, Node]]:
    """Each entry, with its owner's name and the enum whose members are its keys."""
    for section in ("enums", "mappings"):
        for name, node in declared.sections[section]:
            entries = [entry for entry in node.items_of("rows") if not entry.damaged]
            if not entries:
                continue
            if section == "enums" and (full_name := spelled_as(name, model.enums)):
                yield from ((full_name, model.enums[full_name], entry) for entry in entries)
            elif isinstance(mapping := model.mappings.get(name), EnumMapping):
                yield from ((name, mapping.source, entry) for entry in entries)


def _place(owner: str, enum: Enum, entry: Node, spec_folder: Path, scope: Scope) -> Place:
    def members(key: str) -> frozenset[str]:
        found = (scope.member(enum, item.text, item.at) for item in entry.items_of(key))
        return frozenset(member.name for member in found if member)

    if entry.get("without") and entry.get("only"):
        scope.error(entry.entries["only"].name_at, "an entry takes `without` or `only`, not both")
    if not entry.items_of("row"):
        scope.error(entry.at_of("row"), "`row` lists no pattern")
    if entry.flag_of("by_name") and owner != enum.full_name:
        scope.error(entry.entries["by_name"].name_at, "`by_name` is for the rows of an enum")
    written = entry.text_of("file").replace("\\", "/")
    if os.path.isabs(written):
        scope.error(entry.at_of("file"), "`file` must be relative to the spec")
    # An included spec names its files from its own folder.
    path = os.path.join(os.path.dirname(entry.source.name), written)
    return Place(
        owner=owner,
        file=Path(os.path.relpath(path, spec_folder)).as_posix(),
        region=entry.text_of("region", owner.rpartition(".")[2]),
        patterns=entry.texts_of("row"),
        without=members("without"),
        only=members("only") if entry.get("only") else None,
        by_name=entry.flag_of("by_name"),
        location=entry.at_of("row"),
    )
