"""What a field or a method gives for one constant of a Java enum, by running its constructor."""

from __future__ import annotations

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.java.classes import (
    JavaClass,
    JavaExpressions,
    members,
    modifiers,
    name_of,
    type_of,
)
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.classes import Classes, Name
from enumbridge.source.values.expressions import Typed

_Variables = dict[str, Typed | None]


def getters(type_: Node) -> dict[str, Node]:
    """The instance methods without parameters, each as `name()`."""
    return {
        f"{name_of(method)}()": method
        for method in members(type_, "method_declaration")
        if "static" not in modifiers(method) and not _parameters(method)
    }


def _parameters(method: Node) -> list[Node]:
    return trees.parts(method.child_by_field_name("parameters"))


class Blueprint:
    """What the constants of one enum share."""

    def __init__(self, classes: Classes, enum: JavaClass) -> None:
        self.classes, self.enum = classes, enum
        self.getters = getters(enum.node)
        self.constructors = members(enum.node, "constructor_declaration")
        self.fields = {n: f for n, f in enum.fields.items() if "static" not in modifiers(f.parent)}


class Instance(JavaExpressions):
    def __init__(self, blueprint: Blueprint, constant: Node, ordinal: int) -> None:
        super().__init__(blueprint.classes, blueprint.enum)
        self._blueprint = blueprint
        self._ordinal = ordinal
        self._getters = blueprint.getters | getters(constant)
        self._fields: _Variables = dict.fromkeys(blueprint.fields)
        self._locals: _Variables = {}
        for name, field in blueprint.fields.items():
            self._fields[name] = self._given(field.child_by_field_name("value"), type_of(field))
        self._construct(constant.child_by_field_name("arguments"))

    def read(self, accessor: str) -> Typed | None:
        """`accessor` is a field's name or `method()`."""
        if accessor == "ordinal()":
            return Typed(self._ordinal)
        if accessor not in self._getters:
            return self._fields.get(accessor)
        method = self._getters[accessor]
        # Protobuf's `getNumber` throws for one constant before it returns.
        returns = list(trees.descendants(method, "return_statement"))
        if len(returns) != 1 or any(_changes(method)):
            return None
        self._locals = _declared(method)
        return self._given(next(iter(trees.parts(returns[0])), None), trees.field(method, "type"))

    def _construct(self, arguments: Node | None) -> None:
        given = trees.parts(arguments)
        fitting = [c for c in self._blueprint.constructors if _takes(c, len(given))]
        if len(fitting) != 1:
            # Only the arguments' types would tell which of several runs.
            for name, field in self._blueprint.fields.items():
                if "final" not in modifiers(field.parent) and self._blueprint.constructors:
                    self._fields[name] = None
            return
        [constructor] = fitting
        self._locals = _declared(constructor) | {
            name_of(parameter): self._given(argument, trees.field(parameter, "type"))
            for parameter, argument in zip(_parameters(constructor), given, strict=False)
            if parameter.type == "formal_parameter"
        }
        for statement in trees.parts(trees.field(constructor, "body")):
            self._run(statement)

    def _run(self, statement: Node) -> None:
        if statement.type == "explicit_constructor_invocation":
            own = self._locals
            self._construct(trees.field(statement, "arguments"))
            self._locals = own
        for change in _changes(statement):
            *this, name = trees.dotted(trees.parts(change)[0])
            is_plain = change.parent == statement and change.children[1].type == "="
            if not this and name in self._locals:
                self._locals[name] = None
            elif name in self._fields:
                right = change.child_by_field_name("right") if is_plain else None
                self._fields[name] = self._given(right, type_of(self._blueprint.fields[name]))

    def _given(self, node: Node | None, type_: Node) -> Typed | None:
        try:
            return self.cast(self.value(node), type_) if node else None
        except UnknownValueError:
            return None

    def named(self, path: Name) -> Typed:
        *this, name = path
        if not this and name in self._locals:
            found = self._locals[name]
        elif this in ([], ["this"]) and name in self._fields:
            found = self._fields[name]
        else:
            return super().named(path)
        if found is None:
            raise UnknownValueError
        return found

    def literal(self, node: Node) -> Typed:
        if trees.text(node).removeprefix("this.") == "ordinal()":
            return Typed(self._ordinal)
        return super().literal(node)


def _takes(constructor: Node, count: int) -> bool:
    parameters = _parameters(constructor)
    is_open = any(parameter.type == "spread_parameter" for parameter in parameters)
    return count >= len(parameters) - 1 if is_open else count == len(parameters)


def _changes(node: Node) -> list[Node]:
    return list(trees.descendants(node, "assignment_expression", "update_expression"))


def _declared(method: Node) -> _Variables:
    """Local variables hide fields, and their values are not followed."""
    return dict.fromkeys(map(name_of, trees.descendants(method, "variable_declarator")))
