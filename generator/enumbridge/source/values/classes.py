"""Types in packages or namespaces, and how Java and C# look up a name among them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.natives import UnreadableError
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.expressions import Typed

Name = tuple[str, ...]


@dataclass(frozen=True)
class Imports:
    single: Mapping[str, Name]
    """Whole names, by the name that the file uses."""
    open: Sequence[Name]
    """The packages, namespaces and types whose every member is in sight."""


@dataclass(frozen=True, eq=False)
class Class(ABC):
    """One declaration of a class, interface, struct or enum."""

    name: Name
    node: Node
    file: str
    imports: Imports
    packages: Sequence[Name]
    """The packages or namespaces whose types it sees, innermost first."""

    @property
    def place(self) -> str:
        return trees.place(self.file, trees.field(self.node, "name"))

    @property
    def is_enum(self) -> bool:
        return self.node.type == "enum_declaration"

    @cached_property
    @abstractmethod
    def constants(self) -> Mapping[str, Node]: ...

    @property
    def fields(self) -> Mapping[str, Node]:
        """The constants, and the other names that can hide one of an outer class."""
        return self.constants

    @property
    @abstractmethod
    def bases(self) -> list[Name]: ...

    def check_parses(self) -> None:
        if self.node.has_error:
            raise UnreadableError(f"{self.place} does not parse")

    def meanings(self, path: Name) -> Iterator[Name]:
        """The whole names that `path` may stand for here, the nearest first."""
        for length in range(len(self.name), len(self.packages[0]), -1):
            yield self.name[:length] + path
        if path[0] in self.imports.single:
            yield self.imports.single[path[0]] + path[1:]
            return
        for scope in (*self.packages, *self.imports.open, ()):
            yield scope + path


class Classes(ABC):
    """All that are in sight, with the values of their constants."""

    def __init__(self) -> None:
        self._values: dict[tuple[Class, str], Typed | None] = {}

    @abstractmethod
    def declarations(self, name: Name) -> Sequence[Class]:
        """Several for a partial class."""

    @abstractmethod
    def evaluate(self, owner: Class, name: str) -> Typed:
        """Raises UnknownValueError."""

    def constant(self, owner: Class, name: str) -> Typed | None:
        if (owner, name) not in self._values:
            self._values[owner, name] = None  # One that depends on itself has no value.
            try:
                self._values[owner, name] = self.evaluate(owner, name)
            except (UnknownValueError, RecursionError):
                return None
        return self._values[owner, name]

    def type_at(self, scope: Class, path: Name) -> Sequence[Class]:
        return next(filter(None, map(self.declarations, scope.meanings(path))), ())

    def holder(self, classes: Sequence[Class], name: str) -> Class | None:
        """The class, or the base class, that declares a field."""
        waiting = list(classes)
        for each in waiting:
            if name in each.fields:
                return each
            waiting += [c for b in each.bases for c in self.type_at(each, b) if c not in waiting]
        return None

    def named(self, scope: Class, path: Name) -> Typed:
        """A name with several possible values is unknown, whichever the compiler would choose."""
        if len(path) == 1 and path[0] in scope.fields:
            values = {self.constant(scope, path[0])}
        else:
            classes = (self.declarations(whole[:-1]) for whole in scope.meanings(path))
            owners = (self.holder(each, path[-1]) for each in classes)
            values = {self.constant(owner, path[-1]) for owner in owners if owner}
        if len(values) == 1 and (value := values.pop()):
            return value
        raise UnknownValueError


def is_generated(source: bytes) -> bool:
    """A user's own output may share upstream's package, and says nothing about upstream."""
    return b"enumbridge" in source[:1000]
