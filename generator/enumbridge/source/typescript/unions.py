"""The literals of a TypeScript union, as far as they follow from the declarations' own text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.natives import Found, UnreadableError
from enumbridge.source.typescript.scopes import Declared, Scope, declarations
from enumbridge.source.typescript.values import Values, written_as

_NAMES = ("type_identifier", "nested_type_identifier")
_EMPTY = ("null", "undefined", "never")


class Unions:
    """Every method raises UnreadableError for a type that it cannot list."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self._aliases: dict[Node, list[Found]] = {}

    def of_alias(self, alias: Declared) -> list[Found]:
        if alias.node not in self._aliases:
            self._aliases[alias.node] = self._literals(
                trees.field(alias.node, "value"), alias.scope
            )
        return self._aliases[alias.node]

    def _literals(self, node: Node, scope: Scope) -> list[Found]:
        every = (found for choice in choices(node) for found in self._choice(choice, scope))
        return list(dict.fromkeys(every))

    def _choice(self, node: Node, scope: Scope) -> Sequence[Found]:
        parts = trees.parts(node)
        if trees.text(node) in _EMPTY:
            return []
        if node.type == "index_type_query":
            return list(self._properties(parts[0], scope))
        if node.type == "lookup_type":
            if trees.text(parts[1]) == "number":
                return self._elements(parts[0], scope)
            properties = self._properties(parts[0], scope)
            return [properties.get(str(key)) for key in self._literals(parts[1], scope)]
        if node.type == "generic_type" and trees.text(parts[0]) in ("Exclude", "Extract"):
            lists = [self._literals(each, scope) for each in trees.parts(parts[1])]
            chosen, keeps = set(lists[-1]), trees.text(parts[0]) == "Extract"
            return [each for each in lists[0] if (each in chosen) == keeps]
        if node.type in _NAMES:
            found = scope.resolve(trees.dotted(node))
            for alias in declarations(found, "type_alias_declaration"):
                return self.of_alias(alias)
        if (value := self._values.found(node, scope)) is None:
            raise _cannot_list(node)
        return [value]

    def _properties(self, node: Node, scope: Scope) -> dict[str, Found]:
        node, values = _unwrapped(node), self._values
        parts = trees.parts(node)
        if node.type == "object_type":
            return values.properties(node, scope)
        if node.type == "intersection_type":
            return self._properties(parts[0], scope) | self._properties(parts[-1], scope)
        if node.type == "type_query":
            if members := values.members(scope.resolve(trees.dotted(parts[0]))):
                return members
        elif node.type in _NAMES:
            found = scope.resolve(trees.dotted(node))
            for alias in declarations(found, "type_alias_declaration"):
                return self._properties(trees.field(alias.node, "value"), alias.scope)
            if blocks := declarations(found, "interface_declaration"):
                return {key: v for block in blocks for key, v in self._interface(block).items()}
        raise _cannot_list(node)

    def _interface(self, block: Declared) -> dict[str, Found]:
        properties: dict[str, Found] = {}
        for clause in trees.parts(block.node, "extends_type_clause"):
            for base in trees.parts(clause):
                properties |= self._properties(base, block.scope)
        return properties | self._values.properties(trees.field(block.node, "body"), block.scope)

    def _elements(self, node: Node, scope: Scope) -> list[Found]:
        """The items of `typeof LIST`, where `LIST` is an array that is declared `as const`."""
        node = _unwrapped(node)
        found = (
            scope.resolve(trees.dotted(trees.parts(node)[0])) if node.type == "type_query" else []
        )
        for constant in declarations(found, "variable_declarator"):
            written = written_as(constant)
            if written and _unwrapped(written).type in ("array", "tuple_type"):
                items = trees.parts(_unwrapped(written))
                return [self._values.found(item, constant.scope) for item in items]
        raise _cannot_list(node)


def choices(node: Node) -> Iterator[Node]:
    """The alternatives of a union. This is a loop because the grammar nests once for each `|`, and
    a long union would pass Python's recursion limit."""
    waiting = [node]
    while waiting:
        each = _unwrapped(waiting.pop())
        if each.type == "union_type":
            waiting += reversed(trees.parts(each))
        else:
            yield each


def _unwrapped(node: Node) -> Node:
    is_wrapper = node.type in ("parenthesized_type", "readonly_type")
    return _unwrapped(trees.parts(node)[0]) if is_wrapper else node


def _cannot_list(node: Node) -> UnreadableError:
    return UnreadableError(
        f"cannot list the members of `{' '.join(trees.text(node).split())[:60]}`"
    )
