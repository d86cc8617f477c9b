"""The resolved, frozen model. Every command and back end reads this and nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import NOWHERE, Diagnostic, Location
from enumbridge.model.enums import Domain, Enum, HostType, Member
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.model.outputs import Output, Package
from enumbridge.model.records import Record
from enumbridge.model.rows import Place


class Runtime(NamedTuple):
    name: str
    enums: tuple[Enum, ...]
    records: tuple[Record, ...]

    @property
    def declarations(self) -> list[Enum | Record]:
        return [*self.enums, *self.records]

    @property
    def location(self) -> Location:
        return self.declarations[0].location


class Model(NamedTuple):
    """Each table is keyed by full name and sorted, so reordering a spec does not reorder its
    output."""

    name: str
    domains: Mapping[str, Domain]
    """Only the domains that have an enum."""
    enums: Mapping[str, Enum]
    records: Mapping[str, Record] = {}
    """A record comes after those that it holds."""
    mappings: Mapping[str, EnumMapping | RecordMapping] = {}
    """A mapping comes after those that it goes `via`."""
    outputs: Mapping[str, Output] = {}
    package: Package = Package()
    files_read: tuple[Path, ...] = ()
    """The spec's files, and the folders in which an `include` glob found files."""
    warnings: tuple[Diagnostic, ...] = ()
    location: Location = NOWHERE
    """The location of the spec's `name`."""
    notes: tuple[Diagnostic, ...] = ()
    places: tuple[Place, ...] = ()
    """Where rows are kept, by file and region."""

    @property
    def declarations(self) -> list[Enum | Record]:
        return [*self.enums.values(), *self.records.values()]

    def mappings_in(self, language: str) -> list[EnumMapping | RecordMapping]:
        return [mapping for mapping in self.mappings.values() if language in mapping.signatures]

    def hosted(self, enum: Enum, language: str) -> list[tuple[Member, HostType]]:
        return self.domains[enum.domain].hosted(enum, language)

    @property
    def runtimes(self) -> list[Runtime]:
        grouped: dict[str, tuple[list[Enum], list[Record]]] = {}
        for enum in self.enums.values():
            grouped.setdefault(enum.runtime, ([], []))[0].append(enum)
        for record in self.records.values():
            grouped.setdefault(record.runtime, ([], []))[1].append(record)
        return [
            Runtime(name, tuple(enums), tuple(records))
            for name, (enums, records) in sorted(grouped.items())
        ]
