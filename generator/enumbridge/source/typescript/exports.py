"""What a TypeScript module exports as enums: enums, unions of strings and constant objects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from enumbridge.model.enums import Native
from enumbridge.source import trees
from enumbridge.source.natives import Definition, TypeGoneError, UnreadableError, Wanted
from enumbridge.source.typescript.scopes import Declared, Modules, Scope, declarations
from enumbridge.source.typescript.unions import Unions, choices
from enumbridge.source.typescript.values import Values

_NODES = {
    "enum": "enum_declaration",
    "object": "variable_declarator",
    "union": "type_alias_declaration",
}


class TypeScriptEnums:
    def __init__(self, origin: str, file: Path) -> None:
        self._origin = origin
        self._modules = Modules()
        self._root = self._modules.at(file)
        self._values = Values()
        self._unions = Unions(self._values)

    @trees.refusing_cycles()
    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        found = self._root.exported(native.type.split("."))
        chosen = declarations(found, _NODES[native.style])
        if not chosen and self._modules.gaps:
            raise UnreadableError(self._modules.gaps[0])
        if not found:
            raise TypeGoneError(f"{self._root.file} exports no `{native.type}`")
        if not chosen:
            raise TypeGoneError(f"`{native.type}` does not have the style `{native.style}`")
        if native.style != "union":
            members = self._values.members(chosen)
            if members is None:
                raise UnreadableError(
                    f"{chosen[0].place} is not an object with `as const` or `Object.freeze`"
                )
            return Definition(native, chosen[0].place, members)
        literals = self._unions.of_alias(chosen[0])
        if not all(isinstance(literal, str) for literal in literals):
            raise UnreadableError(f"{chosen[0].place} is not a union of string literals")
        return Definition(native, chosen[0].place, {str(each): each for each in literals})

    @trees.refusing_cycles()
    def survey(self, *, everywhere: bool) -> list[Native]:
        natives = list(self._exports(self._root, "", {self._root}, everywhere))
        if not natives and self._modules.gaps:
            raise UnreadableError(self._modules.gaps[0])
        return natives

    def _exports(
        self, scope: Scope, prefix: str, seen: set[Scope], everywhere: bool
    ) -> Iterator[Native]:
        for name in scope.exported_names():
            found = scope.exported([name])
            if style := self._style([d for d in found if isinstance(d, Declared)], everywhere):
                yield Native(prefix + name, style, self._origin)
            for inner in found:
                if isinstance(inner, Scope) and inner not in seen:
                    seen.add(inner)
                    yield from self._exports(inner, f"{prefix}{name}.", seen, everywhere)

    def _style(self, found: Sequence[Declared], everywhere: bool) -> str:
        """The style of an exported name, or "" if it is no enum.

        An object and the union of its values often share a name, and then the object wins.
        """
        if any(each.node.type == _NODES["enum"] for each in found):
            return "enum"
        with suppress(UnreadableError):
            kinds = {type(value) for value in (self._values.members(found) or {}).values()}
            if kinds in ({int}, {str}) or (everywhere and kinds):
                return "object"
        for alias in (each for each in found if each.node.type == _NODES["union"]):
            # A union of strings is offered even if it cannot be listed, so that `import` says why.
            written = choices(trees.field(alias.node, "value"))
            if everywhere or sum(bool(trees.parts(each, "string")) for each in written) > 1:
                return "union"
            with suppress(UnreadableError):
                literals = self._unions.of_alias(alias)
                if len(literals) > 1 and all(isinstance(each, str) for each in literals):
                    return "union"
        return ""
