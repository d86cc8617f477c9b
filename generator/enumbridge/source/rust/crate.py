"""The enums of a crate, in each of the forms that people and bindgen give them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from enumbridge.model.enums import Native
from enumbridge.source import trees
from enumbridge.source.natives import (
    Definition,
    Search,
    TypeGoneError,
    UnreadableError,
    Wanted,
)
from enumbridge.source.rust import syntax, values
from enumbridge.source.rust.cargo import crate_name, root_file
from enumbridge.source.rust.modules import Build, Item, Module

_NODES = {"enum": "enum_item", "newtype": "struct_item", "struct": "struct_item"}


class Crate:
    def __init__(self, origin: str, root: Path, search: Search) -> None:
        @cache
        def other_crate(name: str) -> Module:
            file = root_file(name, search)
            return Module(file, file.parent, build)

        build = Build(syntax.parse, other_crate, syntax.is_compiled)
        self._origin = origin
        self._root = Module(root, root.parent, build)
        self._evaluator = values.Evaluator()

    @trees.refusing_cycles()
    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        first, *path = syntax.segments(native.type)
        if first in ("self", "super") or not path:
            raise UnreadableError(f"`{native.type}` must start with a crate's name or `crate`")
        found = self._root.resolve(["crate", *path])
        if native.style == "module" and isinstance(found, Module):
            return self._constants(wanted, found, "Type", str(found.file))
        if native.style == "constants" and isinstance(found, Item):
            beside = self._root.module_at(["crate", *path[:-1]])
            assert beside
            return self._constants(
                wanted, beside, syntax.name(found.node), found.place, found.module
            )
        found = values.behind_aliases(found)
        if found is None:
            raise TypeGoneError(f"{self._root.file} has no `{native.type}`")
        if not isinstance(found, Item) or found.node.type != _NODES.get(native.style):
            raise TypeGoneError(f"`{native.type}` does not have the style `{native.style}`")
        return _struct(native, found) if native.style == "struct" else self._type(native, found)

    def _type(self, native: Native, item: Item) -> Definition:
        members = self._evaluator.members(item)
        note = ""
        if native.style == "enum" and any(isinstance(v, int) for v in members.values()):
            is_gated = False
            for node, attributes in syntax.attributed(trees.field(item.node, "body")):
                if is_gated and not node.child_by_field_name("value"):
                    note = "its values depend on `cfg`, and were read with every feature on"
                is_gated = "cfg" in attributes
        return Definition(native, item.place, members, repr=values.underlying(item), note=note)

    def _constants(
        self, wanted: Wanted, beside: Module, type_name: str, place: str, home: Module | None = None
    ) -> Definition:
        home = home or beside
        items = _constants_of(home, type_name)
        prefix = wanted.native.prefix
        if not items and prefix:  # bindgen gives a macro's constant a plain integer type.
            items = {n: item for n, item in _constants_of(home).items() if n.startswith(prefix)}
        lists_all = bool(items)
        for symbol in wanted.symbols:
            found = beside.resolve([symbol])
            if isinstance(found, Item):
                items[symbol] = found
            else:
                items.pop(symbol, None)
        members = {name: self._evaluator.constant(item) for name, item in items.items()}
        return Definition(wanted.native, place, members, lists_all=lists_all)

    @trees.refusing_cycles()
    def survey(self, *, everywhere: bool) -> list[Native]:
        """Public enums, each by its shortest path."""
        natives = []
        seen: set[object] = {self._root}
        level = [(crate_name(self._origin), self._root)]
        for path, module in level:
            for name, found in _exports(module, set()):
                key = found.node if isinstance(found, Item) else found
                home = found.module if isinstance(found, Item) else found
                if key in seen or not (everywhere or home.root is self._root):
                    continue
                seen.add(key)
                with suppress(UnreadableError):
                    if style := _style(found):
                        natives.append(Native(f"{path}::{name}", style, self._origin))
                    elif isinstance(found, Module) and found.root is self._root:
                        level.append((f"{path}::{name}", found))
        if not natives and self._root.contents.unread:
            raise UnreadableError(self._root.contents.unread[0])
        return natives


def _exports(module: Module, seen: set[Module]) -> Iterator[tuple[str, Item | Module]]:
    """A module's public names. One that cannot be followed, such as a re-export from a crate that
    is not at hand, is left out."""
    seen.add(module)
    for name, visibility in module.contents.visibility.items():
        with suppress(UnreadableError):
            if visibility == "pub" and (found := module.resolve([name])):
                yield name, found
    for glob in module.globs:
        with suppress(UnreadableError):
            if glob.visibility == "pub" and glob.module not in seen:
                yield from _exports(glob.module, seen)


def _style(found: Item | Module) -> str:
    if isinstance(found, Module):
        contents = found.contents
        types = [item for item in contents.items.values() if item.node.type != "const_item"]
        return "module" if len(types) == 1 and _constants_of(found, "Type") else ""
    if found.node.type == "enum_item":
        return "enum"
    if found.node.type not in ("struct_item", "type_item") or not values.underlying(found):
        return ""
    if found.node.type == "struct_item":
        return "newtype" if any(values.associated(found)) else ""
    return "constants" if _constants_of(found.module, syntax.name(found.node)) else ""


def _constants_of(module: Module, type_name: str = "") -> dict[str, Item]:
    return _constants_by_type(module).get(type_name, {}).copy()


@cache
def _constants_by_type(module: Module) -> dict[str, dict[str, Item]]:
    """A module's constants, grouped by the name of their type. The key "" has all of them."""
    table: dict[str, dict[str, Item]] = {}
    for name, item in module.contents.items.items():
        if item.node.type == "const_item":
            type_name = syntax.segments(trees.field(item.node, "type"))[-1]
            for key in ("", type_name):
                table.setdefault(key, {})[name] = item
    return table


def _struct(native: Native, item: Item) -> Definition:
    if item.node.has_error:
        raise UnreadableError(f"{item.place} does not parse")
    fields = {
        syntax.name(node): values.integer_type(item.module, trees.field(node, "type"))
        for node, attributes in syntax.attributed(item.node.child_by_field_name("body"))
        if node.type == "field_declaration" and syntax.is_compiled(attributes)
    }
    return Definition(native, item.place, fields=fields)
