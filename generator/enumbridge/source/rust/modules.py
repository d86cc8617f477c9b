"""A crate's module tree, and what a path in it names. Files are parsed as paths reach them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.natives import UnreadableError
from enumbridge.source.rust import syntax

_ITEMS = ("enum_item", "struct_item", "type_item", "const_item", "static_item")
_STANDARD_CRATES = ("std", "core", "alloc", "libc")
_Trail = frozenset[tuple["Module", str]]


class Build(NamedTuple):
    """What a module needs from outside its own text.

    `parse` and `other_crate` may raise UnreadableError.
    """

    parse: Callable[[Path], Node]
    other_crate: Callable[[str], Module]
    is_compiled: Callable[[dict[str, list[Node]]], bool | None]
    """Whether an item with these attributes is built. None if that depends on the build."""


class Item(NamedTuple):
    module: Module
    file: Path
    node: Node
    attributes: dict[str, list[Node]]

    @property
    def place(self) -> str:
        return f"{self.file}:{self.node.start_point[0] + 1}"

    @property
    def visibility(self) -> str:
        """`pub`, `pub(crate)` and so on, or "" if it is private."""
        first = self.node.named_child(0)
        return trees.text(first) if first and first.type == "visibility_modifier" else ""


class Glob(NamedTuple):
    module: Module
    visibility: str


class Contents:
    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self.modules: dict[str, Module] = {}
        self.uses: dict[str, list[str]] = {}
        self.glob_paths: list[tuple[list[str], str]] = []
        self.visibility: dict[str, str] = {}
        """The visibility of each module, item and `use` name."""
        self.impls: list[Item] = []
        self.unread: list[str] = []
        """Why the module may have more names than are listed, such as an unexpanded macro."""


class Module:
    def __init__(
        self,
        file: Path,
        folder: Path,
        build: Build,
        parent: Module | None = None,
        body: Node | None = None,
    ) -> None:
        self.file = file
        self._folder = folder
        self.build = build
        self._parent = parent
        self._body = body
        self._globs: list[Glob] | None = None
        self.root: Module = parent.root if parent else self

    @cached_property
    def contents(self) -> Contents:
        contents = Contents()
        self._gather(contents, self.file, self._body or self.build.parse(self.file))
        return contents

    def _gather(self, contents: Contents, file: Path, body: Node) -> None:
        for node, attributes in syntax.attributed(body):
            if node.type == "expression_statement":
                node = trees.parts(node)[0]
            if node.type in ("function_item", "foreign_mod_item"):
                continue
            if not self.build.is_compiled(attributes):
                continue
            item, name = Item(self, file, node, attributes), syntax.name(node)
            if node.type in _ITEMS:
                contents.items[name] = item
            elif node.type == "mod_item":
                contents.modules[name] = self._inner(item, name)
            elif node.type == "impl_item" and not node.child_by_field_name("trait"):
                contents.impls.append(item)
            elif node.type == "use_declaration":
                self._use(contents, item)
            elif node.type == "macro_invocation":
                self._macro(contents, item)
            elif node.type == "ERROR":
                contents.unread.append(f"{item.place} does not parse")
            if node.type in (*_ITEMS, "mod_item"):
                contents.visibility[name] = item.visibility

    def _inner(self, item: Item, name: str) -> Module:
        body = item.node.child_by_field_name("body")
        given = [trees.unquoted(path) for path in item.attributes.get("path", ())]
        folder = self._folder / name
        if body:
            file, folder = item.file, self._folder / given[0] if given else folder
        elif given:
            file = (self._folder if self._body else item.file.parent) / given[0]
            folder = file.parent
        else:
            file = folder / "mod.rs" if (folder / "mod.rs").exists() else folder.with_suffix(".rs")
        return Module(file, folder, self.build, self, body)

    def _use(self, contents: Contents, item: Item) -> None:
        for name, path in _used(trees.field(item.node, "argument"), []):
            if name == "*":
                contents.glob_paths.append((path, item.visibility))
            else:
                contents.uses[name] = path
                contents.visibility.setdefault(name, item.visibility)

    def _macro(self, contents: Contents, item: Item) -> None:
        macro, *rest = trees.parts(item.node)
        arguments = trees.parts(rest[-1])
        if trees.text(macro) != "include":
            contents.unread.append(f"`{trees.text(macro)}!` at {item.place} is not expanded")
        elif [argument.type for argument in arguments] == ["string_literal"]:
            file = item.file.parent / trees.unquoted(arguments[0])
            self._gather(contents, file, self.build.parse(file))
        else:
            built = f"{item.place} includes a file that the build writes; give it with --crate"
            contents.unread.insert(0, built)

    def resolve(self, path: Sequence[str], trail: _Trail = frozenset()) -> Item | Module | None:
        """What a path names, or None if that does not exist or is in the standard library.

        Raises UnreadableError if code that could not be read may define it.
        """
        found: Item | Module | None = self
        for position, name in enumerate(path):
            if not isinstance(found, Module):
                return None
            starts_long_path = position == 0 and len(path) > 1
            found = found._named(name, trail, may_be_crate=starts_long_path)
        return found

    def module_at(self, path: Sequence[str], trail: _Trail = frozenset()) -> Module | None:
        found = self.resolve([*path, "self"], trail)
        return found if isinstance(found, Module) else None

    def _named(self, name: str, trail: _Trail, *, may_be_crate: bool) -> Item | Module | None:
        if name in ("crate", "self", "super"):
            return {"crate": self.root, "self": self, "super": self._parent}[name]
        if may_be_crate and name in _STANDARD_CRATES and name not in self.contents.modules:
            return None
        try:
            found = self._lookup(name, trail)
        except UnreadableError:
            if not may_be_crate:
                raise
            found = None
        if found is None and may_be_crate:
            # Before the 2018 edition, the paths in `use` start at the root.
            return self.root.contents.modules.get(name) or self.build.other_crate(name)
        return found

    def _lookup(self, name: str, trail: _Trail) -> Item | Module | None:
        reached = [self]
        for module in reached:
            contents, sees_private = module.contents, self._is_within(module)
            if name in contents.visibility and (sees_private or contents.visibility[name]):
                own = contents.items.get(name) or contents.modules.get(name)
                # `use name::name` must not find itself.
                if own or (module, name) not in trail:
                    path, further = contents.uses.get(name, []), trail | {(module, name)}
                    follow = module.resolve if len(path) > 1 else module.module_at
                    return own or follow(path, further)
            for glob in module.globs:
                if (sees_private or glob.visibility) and glob.module not in reached:
                    reached.append(glob.module)
        for module in reached:
            if module.contents.unread:
                raise UnreadableError(f"cannot see `{name}`: {module.contents.unread[0]}")
        return None

    def _is_within(self, other: Module) -> bool:
        return self is other or bool(self._parent and self._parent._is_within(other))

    @property
    def globs(self) -> list[Glob]:
        if self._globs is None:
            # Finding one glob's module may look through those found so far.
            self._globs = []
            for path, visibility in self.contents.glob_paths:
                try:
                    if module := self.module_at(path):
                        self._globs.append(Glob(module, visibility))
                except UnreadableError as error:
                    self.contents.unread.append(str(error))
        return self._globs


def _used(tree: Node, before: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Flattens a `use` into (name, path) pairs. The name of a glob import is `*`."""
    if tree.type == "use_list":
        for part in trees.parts(tree):
            yield from _used(part, before)
    elif tree.type == "scoped_use_list":
        start = syntax.segments(trees.text(tree.child_by_field_name("path")))
        yield from _used(trees.field(tree, "list"), before + start)
    elif tree.type == "use_as_clause":
        for _, path in _used(trees.field(tree, "path"), before):
            yield trees.text(trees.field(tree, "alias")), path
    else:
        path = before + syntax.segments(tree)
        if path[-1] == "self" and len(path) > 1:
            path.pop()
        yield path[-1], path[:-1] if path[-1] == "*" else path
