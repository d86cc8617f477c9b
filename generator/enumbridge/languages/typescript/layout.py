"""Which file holds what, and under which name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.typescript import names
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.naming import camel
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Place, Plan
from enumbridge.plan.symbols import Declared

INDEX, MAPPINGS, SUPPORT = "src/index.ts", "src/mappings.ts", "src/support.ts"


class Contents(NamedTuple):
    """Of one file or region."""

    enums: list[Enum]
    records: list[Record]
    functions: list[Function]


class Layout:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.is_package = plan.output.layout == "package"
        self.main = MAPPINGS if self.is_package else plan.output.file or f"{plan.model.name}.ts"
        self.support = SUPPORT if self.is_package else self.main
        stem = f"test/{plan.model.name}" if self.is_package else self.main.removesuffix(".ts")
        self.test = f"{stem}.test.ts"
        self.places: dict[Place, Contents] = {}
        for enum in plan.enums:
            self._at(Place(self.home(enum))).enums.append(enum)
        for record in plan.records:
            self._at(Place(self.home(record))).records.append(record)
        for function in plan.functions.values():
            place = Place(self.function_home(function), function.signature.region)
            self._at(place).functions.append(function)

    def _at(self, place: Place) -> Contents:
        return self.places.setdefault(place, Contents([], [], []))

    def home(self, declared: Enum | Record) -> str:
        runtime = names.runtime_identifier(declared.runtime)
        return f"src/{runtime}.ts" if self.is_package else self.main

    def function_home(self, function: Function) -> str:
        return function.signature.file or self.main

    def type_name(self, declared: Enum | Record, suffix: str = "") -> str:
        """One file has no modules to keep runtimes apart, so there the runtime leads the name."""
        name = declared.name
        if not self.is_package:
            name = camel(declared.runtime) + name[0].upper() + name[1:]
        return names.type_identifier(name + suffix)

    def declared_in(self, path: str) -> Iterator[Declared]:
        """The names at the top of a file, over all its regions."""
        owners = {}
        for contents in (c for place, c in self.places.items() if place.file == path):
            types: list[Enum | Record] = [*contents.enums, *contents.records]
            for one in types:
                yield Declared(self.type_name(one), one.full_name, one.location)
                if isinstance(one, Enum) and one.fields:
                    yield Declared(self.type_name(one, "Value"), one.full_name, one.location)
            for function in contents.functions:
                name, at = function.mapping.name, function.signature.location
                if function.row and function.row.is_generated:
                    yield Declared(function.row.name, name, at)
                if owner := function.signature.owner:
                    owners[owner] = Declared(owner, name, at)
                else:
                    yield Declared(names.function_name(function), name, at)
        yield from owners.values()


def is_relative(module: str) -> bool:
    """The spec writes such a module from the output's folder."""
    return module.startswith(("./", "../"))


def compiled(path: str) -> str:
    """Imports name the file that the compiler writes."""
    return path.removesuffix(".ts") + ".js"
