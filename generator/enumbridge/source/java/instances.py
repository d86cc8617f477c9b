"""What a field or a method gives for each constant of a Java enum."""

from __future__ import annotations

import re
from functools import cached_property

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import listing, trees
from enumbridge.source.java.classes import (
    INTEGERS,
    JavaClass,
    JavaExpressions,
    members,
    modifiers,
    type_of,
)
from enumbridge.source.trees import name_of
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.classes import Classes, Name
from enumbridge.source.values.expressions import Typed

_Variables = dict[str, Typed | None]
# protoc's `getNumber` starts with `if (this == UNRECOGNIZED) throw ...;`.
_GUARD = re.compile(r"if\s*\(this\s*==\s*(\w+)\)\s*\{?\s*throw\b[^;]*;\s*\}?")


class Instances:
    """Works out the fields of an enum's constants without running Java.

    It follows only constructors that assign and methods that return one expression. Any other code
    gives an unknown value.
    """

    def __init__(self, classes: Classes, enum: JavaClass) -> None:
        self._classes, self._enum = classes, enum
        self.constants = members(enum.node, "enum_constant")
        self._constructors = members(enum.node, "constructor_declaration")
        self._changed = {each: set(map(_target, _changes(each))) for each in self._constructors}
        self._locals = {
            each: list(map(name_of, trees.descendants(each, "variable_declarator")))
            for each in self._constructors
        }
        self._fields = {n: f for n, f in enum.fields.items() if "static" not in modifiers(f.parent)}
        self._getters = _getters(enum.node)
        self.accessors = {**{n: f.parent for n, f in self._fields.items()}, **self._getters}
        """The declaration of each field, and of each method without parameters, as `name()`."""

    def is_public(self, accessor: str) -> bool:
        return "public" in modifiers(self.accessors[accessor])

    def integer(self, accessor: str) -> Repr | None:
        declaration = self.accessors.get(accessor)
        return INTEGERS.get(trees.text(declaration and declaration.child_by_field_name("type")))

    @cached_property
    def numbering(self) -> str:
        """The accessor that gives each constant its number, if there is one."""
        found, unfollowed = {}, []
        for accessor in sorted(self.accessors, key=self.is_public, reverse=True):
            values = list(self.values(accessor).values()) if self.integer(accessor) else []
            # A method that cannot be followed could be anything, such as `hashCode`.
            is_field = accessor in self._fields
            if values and (is_field or None not in values):
                found[accessor] = values
            elif values and listing.is_named_as_value(accessor) and accessor != "hashCode()":
                unfollowed.append(accessor)
        # A `getValue()` with a `switch` still shows that the ordinals are not the numbers.
        return listing.numbering_property(found) or next(iter(unfollowed), "")

    def values(self, accessor: str) -> dict[str, int | str | None]:
        typed = (self._read(ordinal, accessor) for ordinal in range(len(self.constants)))
        names = map(name_of, self.constants)
        return {name: each.value if each else None for name, each in zip(names, typed, strict=True)}

    def throwing(self, accessor: str) -> list[str]:
        """The constants for which a method throws. `values` has what it would have returned."""
        guards = map(_GUARD.fullmatch, map(trees.text, _statements(self._getters.get(accessor))))
        return [guard[1] for guard in guards if guard]

    def argument(self, constant: Node, accessor: str) -> str:
        """The argument that an accessor gives back: the `1` of `FLOAT(1)`.

        Empty unless the constructor stores the argument unchanged.
        """
        returned = [trees.parts(s) for s in _statements(self._getters.get(accessor))[-1:]]
        field = trees.dotted(returned[0][0])[-1] if returned and returned[0] else accessor
        given = trees.parts(constant.child_by_field_name("arguments"))
        for constructor in (each for each in self._constructors if _takes(each, len(given))):
            names = map(name_of, _parameters(constructor))
            arguments = dict(zip(names, map(trees.text, given), strict=False))
            for change in _assignments(constructor):
                if _target(change)[-1] == field:
                    return arguments.get(trees.text(change.child_by_field_name("right")), "")
        return ""

    def _read(self, ordinal: int, accessor: str) -> Typed | None:
        if accessor == "ordinal()":
            return Typed(ordinal)
        fields = self._states[ordinal]
        method = (self._getters | _getters(self.constants[ordinal])).get(accessor)
        if method is None:
            return fields.get(accessor)
        body = [each for each in _statements(method) if not _GUARD.fullmatch(trees.text(each))]
        if [statement.type for statement in body] != ["return_statement"]:
            return None
        returned = next(iter(trees.parts(body[0])), None)
        return self._value(returned, trees.field(method, "type"), ordinal, _in_sight(fields))

    @cached_property
    def _states(self) -> list[_Variables]:
        """The fields of each constant, once it is constructed."""
        states = []
        for ordinal, constant in enumerate(self.constants):
            fields: _Variables = dict.fromkeys(self._fields)
            for name, field in self._fields.items():
                if name not in self._unsure:
                    first = field.child_by_field_name("value")
                    fields[name] = self._value(first, type_of(field), ordinal, _in_sight(fields))
            # Arguments with no constructor in sight go to one that Lombok writes.
            if self._constructors or trees.parts(constant.child_by_field_name("arguments")):
                self._construct(constant, ordinal, fields, {}, self._constructors)
            states.append(fields)
        return states

    @cached_property
    def _unsure(self) -> set[str]:
        """The names that are changed by anything but a plain `=` in a constructor. Fields with
        these names have no sure value."""
        plain = {
            change
            for constructor in self._constructors
            if not any(trees.descendants(constructor, "return_statement"))
            for change in _assignments(constructor)
            if _target(change)[:-1] in ((), ("this",))
        }
        finals = {n for n, field in self._fields.items() if "final" in modifiers(field.parent)}
        changes = [change for each in self._constructors for change in _changes(each)]
        # Code outside the constructors can change only a field that is not final.
        for file in (
            trees.ancestors(self._enum.node, "program") if self._fields.keys() - finals else ()
        ):
            changes += [change for change in _changes(file) if _target(change)[-1] not in finals]
        return {_target(change)[-1] for change in changes if change not in plain}

    def _construct(
        self, call: Node, ordinal: int, fields: _Variables, outer: _Variables, among: list[Node]
    ) -> None:
        given = trees.parts(call.child_by_field_name("arguments"))
        fitting = [each for each in among if _takes(each, len(given))]
        if len(fitting) != 1:  # Overloads differ only by types, which are not worked out.
            fields.update(dict.fromkeys(fields))
            return
        [constructor] = fitting
        # Local variables hide fields, and their values are not followed.
        own: _Variables = dict.fromkeys(self._locals[constructor])
        changed = self._changed[constructor]
        for parameter, argument in zip(_parameters(constructor), given, strict=False):
            if parameter.type == "formal_parameter":
                value = self._value(argument, trees.field(parameter, "type"), ordinal, outer)
                own[name_of(parameter)] = None if (name_of(parameter),) in changed else value
        for statement in _statements(constructor):
            if statement.type == "explicit_constructor_invocation":
                others = [each for each in among if each != constructor]
                self._construct(statement, ordinal, fields, own, others)
        for change in _assignments(constructor):
            *this, name = _target(change)
            if name in fields and name not in self._unsure and (this or name not in own):
                right, type_ = trees.field(change, "right"), type_of(self._fields[name])
                fields[name] = self._value(right, type_, ordinal, _in_sight(fields) | own)

    def _value(
        self, node: Node | None, type_: Node, ordinal: int, variables: _Variables
    ) -> Typed | None:
        expressions = _Expressions(self._classes, self._enum, ordinal, variables)
        try:
            return expressions.cast(expressions.value(node), type_) if node else None
        except (UnknownValueError, RecursionError):
            return None


class _Expressions(JavaExpressions):
    def __init__(
        self, classes: Classes, enum: JavaClass, ordinal: int, variables: _Variables
    ) -> None:
        super().__init__(classes, enum)
        self._ordinal = ordinal
        self._variables = variables

    def named(self, path: Name) -> Typed:
        name = ".".join(path)
        found = self._variables[name] if name in self._variables else super().named(path)
        if found is None:
            raise UnknownValueError
        return found

    def operand(self, node: Node) -> Typed:
        if trees.text(node).removeprefix("this.") == "ordinal()":
            return Typed(self._ordinal)
        return super().operand(node)


def _in_sight(fields: _Variables) -> _Variables:
    return fields | {f"this.{name}": value for name, value in fields.items()}


def _getters(type_: Node) -> dict[str, Node]:
    return {
        f"{name_of(method)}()": method
        for method in members(type_, "method_declaration")
        if "static" not in modifiers(method) and not _parameters(method)
    }


def _parameters(method: Node) -> list[Node]:
    return trees.parts(method.child_by_field_name("parameters"))


def _takes(constructor: Node, count: int) -> bool:
    parameters = _parameters(constructor)
    is_open = any(parameter.type == "spread_parameter" for parameter in parameters)
    return count >= len(parameters) - 1 if is_open else count == len(parameters)


def _statements(method: Node | None) -> list[Node]:
    return trees.parts(method and method.child_by_field_name("body"))


def _assignments(constructor: Node) -> list[Node]:
    """The `=` assignments at the top level of a constructor, outside any branch or loop."""
    every = (
        a for each in _statements(constructor) for a in trees.parts(each, "assignment_expression")
    )
    return [each for each in every if trees.text(each.child_by_field_name("operator")) == "="]


def _changes(node: Node) -> list[Node]:
    return list(trees.descendants(node, "assignment_expression", "update_expression"))


def _target(change: Node) -> Name:
    return trees.dotted(trees.parts(change)[0])
