"""The names in TypeScript's modules and namespaces, through imports and exports."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.files import SourceFile
from enumbridge.source.grammars import grammar_of
from enumbridge.source.natives import UnreadableError
from enumbridge.source.typescript.files import module_file

_NAMED = ("enum_declaration", "interface_declaration", "type_alias_declaration")
_NAMESPACES = ("internal_module", "module")
_WRAPPERS = (
    "ambient_declaration",
    "expression_statement",
    "lexical_declaration",
    "variable_declaration",
)


class Declared(NamedTuple):
    node: Node
    scope: Scope
    is_ambient: bool
    """In a `.d.ts` file or after `declare`."""

    @property
    def place(self) -> str:
        return trees.place(self.scope.file, self.node)


class _Link(NamedTuple):
    """A name for something elsewhere: in a module, or in this scope if `module` is empty."""

    module: str
    path: tuple[str, ...]


class Modules:
    def __init__(self, *, follows_imports: bool = True) -> None:
        self._follows_imports = follows_imports
        self._scopes: dict[Path, Scope] = {}
        self.gaps: list[str] = []
        """Why a name that was not found may still exist."""

    def at(self, file: Path) -> Scope:
        key = file.resolve()
        if key not in self._scopes:
            self._scopes[key] = self.of_source(trees.source_at(file))
        return self._scopes[key]

    def of_source(self, source: SourceFile) -> Scope:
        root, file = trees.parse(source.code, grammar_of(source.path)), Path(source.path)
        if root.has_error:
            self.gaps.append(f"{file} does not parse")
        scope = Scope(self, file, None)
        scope.declare_all(root, is_ambient=".d." in file.name)
        return scope

    def imported(self, module: str, by: Path) -> Scope | None:
        file = module_file(module, [by.parent]) if self._follows_imports else None
        if file is None:
            self.gaps.append(f"cannot find the types of `{module}`, which {by} uses")
        return self.at(file) if file else None


class Scope:
    """A module or a namespace. One name may be a type, a value and a namespace at once."""

    def __init__(self, modules: Modules, file: Path, outer: Scope | None) -> None:
        self.file = file
        self._modules = modules
        self._outer = outer
        self._own: dict[str, list[Declared | Scope | _Link]] = defaultdict(list)
        self._exports: dict[str, _Link] = {}
        self._whole_exports: list[_Link] = []

    def declare_all(self, block: Node | None, *, is_ambient: bool) -> None:
        statements = trees.parts(block)
        lists = [s for s in statements if s.type == "export_statement" and not _declared_by(s)]
        # A `.d.ts` file or a `declare` block exports everything, unless it has a list of exports.
        exports_all = is_ambient and all(s.child_by_field_name("source") for s in lists)
        for statement in statements:
            if statement.type == "import_statement":
                self._import(statement)
            elif declared := _declared_by(statement):
                self._declare(declared, True, is_ambient)
            elif statement.type == "export_statement":
                self._export(statement)
            else:
                self._declare(statement, exports_all, is_ambient)

    def _declare(self, node: Node, is_exported: bool, is_ambient: bool) -> None:
        if node.type in _WRAPPERS:
            for part in trees.parts(node):
                self._declare(part, is_exported, is_ambient or node.type == "ambient_declaration")
        if node.type not in (*_NAMED, *_NAMESPACES, "variable_declarator"):
            return
        path, scope = trees.dotted(node.child_by_field_name("name")), self
        if trees.field(node, "name").type == "string":  # `declare module "name" {...}`
            self.declare_all(node.child_by_field_name("body"), is_ambient=True)
            return
        if is_exported:
            self._exports[path[0]] = _Link("", path[:1])
        if node.type not in _NAMESPACES:
            self._own[path[0]].append(Declared(node, self, is_ambient))
            return
        for name in path:
            if scope is not self:
                scope._exports[name] = _Link("", (name,))
            scope = scope._namespace(name)
        scope.declare_all(node.child_by_field_name("body"), is_ambient=is_ambient)

    def _namespace(self, name: str) -> Scope:
        """Finds or makes a namespace. TypeScript merges all blocks that have the same name."""
        for known in self._own[name]:
            if isinstance(known, Scope):
                return known
        self._own[name].append(inner := Scope(self._modules, self.file, self))
        return inner

    def _import(self, statement: Node) -> None:
        for alias, link in _links(statement, "import_specifier", "namespace_import"):
            self._own[alias].append(link)

    def _export(self, statement: Node) -> None:
        self._exports.update(_links(statement, "export_specifier", "namespace_export"))
        words = [child.type for child in statement.children]
        if "*" in words:
            self._whole_exports.append(_Link(_source(statement), ()))
        elif "=" in words:
            self._whole_exports.append(_Link("", trees.dotted(trees.parts(statement)[0])))

    def declared(self) -> Iterator[tuple[tuple[str, ...], Declared]]:
        """All that it and its namespaces declare, exported or not, each with its dotted name."""
        for name, entries in list(self._own.items()):
            for entry in entries:
                if isinstance(entry, Scope):
                    yield from (((name, *path), each) for path, each in entry.declared())
                elif isinstance(entry, Declared):
                    yield (name,), entry

    def resolve(self, path: Sequence[str]) -> list[Declared | Scope]:
        """What a dotted name means to code in this scope."""
        if not self._own.get(path[0]):
            return self._outer.resolve(path) if self._outer else []
        found = [
            target
            for entry in self._own[path[0]]
            for target in (self._followed(entry) if isinstance(entry, _Link) else [entry])
        ]
        return _within(found, path[1:])

    def exported(self, path: Sequence[str]) -> list[Declared | Scope]:
        """What a dotted name means to code that imports this scope."""
        for scope in self._sources():
            if path[0] in scope._exports:
                return _within(scope._followed(scope._exports[path[0]]), path[1:])
        return []

    def exported_names(self) -> list[str]:
        return list(dict.fromkeys(name for scope in self._sources() for name in scope._exports))

    def _sources(self) -> Iterator[Scope]:
        """This scope, and those whose exports it passes on."""
        waiting = [self]
        for scope in waiting:
            yield scope
            targets = (each for link in scope._whole_exports for each in scope._followed(link))
            waiting += [each for each in targets if isinstance(each, Scope) and each not in waiting]

    def _followed(self, link: _Link) -> list[Declared | Scope]:
        if not link.module:
            return self.resolve(link.path)
        module = self._modules.imported(link.module, self.file)
        return _within([module] if module else [], link.path)


def _within(found: list[Declared | Scope], path: Sequence[str]) -> list[Declared | Scope]:
    if not path:
        return found
    return [inner for each in found if isinstance(each, Scope) for inner in each.exported(path)]


def declarations(found: Sequence[Declared | Scope], *types: str) -> list[Declared]:
    """Picks the declarations of these node types. Raises UnreadableError if one does not parse."""
    chosen = [each for each in found if isinstance(each, Declared) and each.node.type in types]
    for each in chosen:
        if each.node.has_error:
            raise UnreadableError(f"{each.place} does not parse")
    return chosen


def _declared_by(statement: Node) -> Node | None:
    return statement.child_by_field_name("declaration")


def _source(statement: Node) -> str:
    source = statement.child_by_field_name("source")
    return trees.unquoted(source) if source else ""


def _links(statement: Node, one_name: str, whole_module: str) -> Iterator[tuple[str, _Link]]:
    for node in trees.descendants(statement, one_name, whole_module):
        names = [trees.text(part) for part in trees.parts(node)]
        yield names[-1], _Link(_source(statement), (names[0],) if node.type == one_name else ())
