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
    """The full name of each type or member that is imported by name, keyed by its short name."""
    open: Sequence[Name]
    """The packages, namespaces and types that are imported whole, as by `import a.*`."""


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

    def full_names(self, path: Name) -> Iterator[Name]:
        """The full names that `path` may stand for within this class, the nearest scope first."""
        for length in range(len(self.name), len(self.packages[0]), -1):
            yield self.name[:length] + path
        if path[0] in self.imports.single:
            yield self.imports.single[path[0]] + path[1:]
            return
        for scope in (*self.packages, *self.imports.open, ()):
            yield scope + path


class Classes(ABC):
    """The classes that can be looked up, with a cache of their constants' values."""

    def __init__(self) -> None:
        self._values: dict[tuple[Class, str], Typed | None] = {}

    @abstractmethod
    def declarations(self, name: Name) -> Sequence[Class]:
        """The declarations of the class with this full name. A partial class has several."""

    @abstractmethod
    def evaluate(self, owner: Class, name: str) -> Typed:
        """The value of one of a class's constants. Raises UnknownValueError."""

    def constant(self, owner: Class, name: str) -> Typed | None:
        if (owner, name) not in self._values:
            self._values[owner, name] = None  # One that depends on itself has no value.
            try:
                self._values[owner, name] = self.evaluate(owner, name)
            except (UnknownValueError, RecursionError):
                return None
        return self._values[owner, name]

    def type_at(self, scope: Class, path: Name) -> Sequence[Class]:
        return next(filter(None, map(self.declarations, scope.full_names(path))), ())

    def holder(self, classes: Sequence[Class], name: str) -> Class | None:
        """The class, or the base class, that declares a field."""
        waiting = list(classes)
        for each in waiting:
            if name in each.fields:
                return each
            waiting += [c for b in each.bases for c in self.type_at(each, b) if c not in waiting]
        return None

    def named(self, scope: Class, path: Name) -> Typed:
        """The value of a name. If it could refer to constants with different values, it is unknown:
        the compiler's rules for choosing are not copied here."""
        if len(path) == 1 and path[0] in scope.fields:
            values = {self.constant(scope, path[0])}
        else:
            classes = (self.declarations(whole[:-1]) for whole in scope.full_names(path))
            # Two branches of an `#if` may each declare the class.
            owners = (self.holder([one], path[-1]) for each in classes for one in each)
            values = {self.constant(owner, path[-1]) for owner in owners if owner}
        if len(values) == 1 and (value := values.pop()):
            return value
        raise UnknownValueError


def may_be_our_output(source: bytes) -> bool:
    """Whether enumbridge may have written this file. Generated code can share upstream's package,
    and must not be taken for a sign that upstream's source was found."""
    return b"enumbridge" in source[:1000]
