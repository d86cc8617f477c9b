"""The names that one file has in scope. What it imports is noted as its code is spelled."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.languages.typescript.names import IN_SUPPORT, RESERVED, compiled, is_relative
from enumbridge.naming import distinct

WHOLE_MODULE = "*"


class Import(NamedTuple):
    module: str
    is_type_only: bool
    namespace: str = ""
    names: tuple[str, ...] = ()


class Imports:
    def __init__(self, path: str, declared: Iterable[str], *, is_region: bool = False) -> None:
        self.path = path
        self.is_region = is_region
        self.helpers: set[str] = set()
        """The small private declarations that the file must have."""
        self._taken = {*RESERVED, *declared}
        self._imported: dict[tuple[str, str], str] = {}
        self._values: set[tuple[str, str]] = set()
        self._locals: dict[str, str] = {}

    def imported(self, module: str, name: str, *, is_value: bool, called: str = "") -> str:
        """What the file calls a module's export. In a region, the user's own imports decide."""
        wanted = called or name
        if self.is_region or posixpath.normpath(module) == compiled(self.path):
            return wanted
        key = (self._specifier(module), name)
        if key not in self._imported:
            if wanted in self._taken and not called and name[0].isupper():
                wanted = f"Native{name}"
            # The names of the support code are kept free for it.
            self._imported[key] = wanted if called in IN_SUPPORT else self._claimed(wanted)
        if is_value:
            self._values.add(key)
        return self._imported[key]

    def generated(self, path: str, name: str, *, is_value: bool, called: str = "") -> str:
        """What the file calls an export of another generated file."""
        return self.imported(f"./{compiled(path)}", name, is_value=is_value, called=called or name)

    def local(self, wanted: str) -> str:
        """A variable that hides nothing."""
        if wanted not in self._locals:
            self._locals[wanted] = self._claimed(wanted)
        return self._locals[wanted]

    def helper(self, name: str) -> str:
        self.helpers.add(name)
        return name

    def statements(self) -> Iterator[Import]:
        """Packages first, then files."""
        modules = {module for module, _ in self._imported}
        for module in sorted(modules, key=lambda module: (is_relative(module), module)):
            keys = sorted(key for key in self._imported if key[0] == module)
            if (whole := (module, WHOLE_MODULE)) in keys:
                keys.remove(whole)
                yield Import(module, whole not in self._values, self._imported[whole])
            if keys:
                is_type_only = self._values.isdisjoint(keys)
                items = tuple(self._item(key, is_type_only) for key in keys)
                yield Import(module, is_type_only, names=items)

    def _item(self, key: tuple[str, str], is_type_only: bool) -> str:
        name, local = key[1], self._imported[key]
        item = name if name == local else f"{name} as {local}"
        return item if is_type_only or key in self._values else f"type {item}"

    def _claimed(self, wanted: str) -> str:
        [name] = distinct([wanted], self._taken)
        self._taken.add(name)
        return name

    def _specifier(self, module: str) -> str:
        if not is_relative(module):
            return module
        # Both paths start from a made-up folder that is deep enough for every `..`.
        base = "/-" * (module.count("../") + 1)
        path = posixpath.relpath(f"{base}/{module}", posixpath.dirname(f"{base}/{self.path}"))
        return path if is_relative(path) else f"./{path}"
