"""A `.proto` or `.fbs` file, whose compiler hands over all its enums at once."""

from __future__ import annotations

from pathlib import Path

from enumbridge.diagnostics import did_you_mean
from enumbridge.model.enums import Native
from enumbridge.source.natives import Definition, TypeGoneError, Wanted


class SchemaFile:
    def __init__(self, path: Path, own: list[Definition], included: list[Definition]) -> None:
        self._path = path
        self._own = own
        self._by_name = {enum.native.type: enum for enum in own + included}

    def survey(self, *, everywhere: bool) -> list[Native]:
        return [enum.native for enum in (self._by_name.values() if everywhere else self._own)]

    def find(self, wanted: Wanted) -> Definition:
        name = wanted.native.type
        if name not in self._by_name:
            hint = did_you_mean(name, self._by_name)
            raise TypeGoneError(f"{self._path} has no enum `{name}`{hint and '; '}{hint}")
        return self._by_name[name]
