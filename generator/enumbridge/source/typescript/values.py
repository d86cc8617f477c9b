"""The values of TypeScript's enums, constants and `as const` objects."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.natives import Found, Opaque, UnreadableError
from enumbridge.source.typescript.scopes import Declared, Scope, declarations
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.expressions import I32, SHIFTS, U32, UNBOUNDED, Expressions, Typed

# A `number` is exact up to 2^53.
_NUMBER = Repr(True, 54)
_ANNOTATED = ("as_expression", "satisfies_expression", "parenthesized_expression")


def bare(node: Node) -> Node:
    """The value without `as const`, `satisfies` and `Object.freeze`."""
    parts = trees.parts(node)
    if node.type in _ANNOTATED:
        return bare(parts[0])
    if node.type == "type_assertion":
        return bare(parts[-1])
    if node.type == "call_expression" and trees.text(parts[0]) == "Object.freeze":
        return next(map(bare, trees.parts(parts[-1])), node)
    return node


def written_as(constant: Declared) -> Node | None:
    """The node that gives a constant's value: its initialiser or, in a `.d.ts` file, its type.

    None if the program may change it, as it may a `let` or an object without `as const`.
    """
    statement, value = constant.node.parent, constant.node.child_by_field_name("value")
    if not statement or statement.children[0].type != "const":
        return None
    if value is None:
        return annotation(constant.node)
    inner = bare(value)
    around = trees.text(value).replace(trees.text(inner), "", 1)
    is_fixed = re.search(r"\bconst\b|Object\.freeze", around)
    return inner if is_fixed or inner.type not in ("object", "array") else None


def annotation(node: Node) -> Node | None:
    return next(iter(trees.parts(node.child_by_field_name("type"))), None)


def key_of(node: Node) -> str:
    written = trees.text(node)
    with suppress(UnknownValueError):
        if node.type == "string":
            return literals.string(written)
        # JavaScript turns the key `0x10` into "16", so only a number in plain digits is taken as
        # written.
        if node.type not in ("computed_property_name", "number") or written.isdigit():
            return written
    raise UnreadableError(f"cannot work out the key `{written}`")


class Values:
    def __init__(self) -> None:
        self._members: dict[Node, dict[str, Found]] = {}
        self._constants: dict[Node, Typed | None] = {}

    def enum(self, blocks: Sequence[Declared]) -> dict[str, Found]:
        """The values of an enum. TypeScript merges all `blocks`, which have the same name."""
        if blocks[0].node in self._members:
            return self._members[blocks[0].node]
        # A value may name an earlier member, so the table is in place while it fills.
        values = self._members[blocks[0].node] = {}
        for block in blocks:
            is_const = any(child.type == "const" for child in block.node.children)
            value: Found = -1
            for member in trees.parts(trees.field(block.node, "body")):
                name = key_of(member.child_by_field_name("name") or member)
                if member.type == "enum_assignment":
                    value = self.found(trees.field(member, "value"), block.scope, values)
                elif block.is_ambient and not is_const:
                    value = Opaque(name)  # Only the JavaScript file has its value.
                else:
                    value = value + 1 if isinstance(value, int) else None
                # Two `declare module` blocks may each have their own enum of this name.
                values[name] = value if values.get(name, value) == value else None
        return values

    def members(self, found: Sequence[Declared | Scope]) -> dict[str, Found] | None:
        """The members of an enum or a constant object, or None if `found` has neither."""
        if blocks := declarations(found, "enum_declaration"):
            return self.enum(blocks)
        for constant in declarations(found, "variable_declarator"):
            body = written_as(constant)
            if body and body.type in ("object", "object_type"):
                if body not in self._members:
                    self._members[body] = self.properties(body, constant.scope)
                return self._members[body]
        return None

    def properties(self, body: Node, scope: Scope) -> dict[str, Found]:
        """The properties of an object, an object type or an interface's body."""
        values: dict[str, Found] = {}
        for entry in trees.parts(body):
            name = entry.child_by_field_name("key") or entry.child_by_field_name("name")
            if name and entry.type != "index_signature":
                written = entry.child_by_field_name("value") or annotation(entry)
                values[key_of(name)] = self.found(written, scope) if written else None
            elif entry.type == "shorthand_property_identifier":
                values[trees.text(entry)] = self.found(entry, scope)
            elif entry.type == "spread_element" and (
                others := self.members(scope.resolve(trees.dotted(trees.parts(entry)[0])))
            ):
                values |= others
            else:
                raise UnreadableError(f"cannot list the keys of `{trees.text(entry)[:60]}`")
        return values

    def found(self, node: Node, scope: Scope, siblings: Mapping[str, Found] = {}) -> Found:
        typed = self._typed(node, scope, siblings)
        return typed.value if typed else None

    def _typed(self, node: Node, scope: Scope, siblings: Mapping[str, Found]) -> Typed | None:
        try:
            return _Expressions(partial(self._named, scope, siblings)).value(node)
        except UnknownValueError:
            return None

    def _named(self, scope: Scope, siblings: Mapping[str, Found], path: tuple[str, ...]) -> Typed:
        *start, name = path
        value = ((self.members(scope.resolve(start)) or {}) if start else siblings).get(name)
        if isinstance(value, int | str):
            return Typed(
                value, _NUMBER if isinstance(value, str) or _NUMBER.holds(value) else UNBOUNDED
            )
        is_sibling = not start and name in siblings
        for constant in (
            () if is_sibling else declarations(scope.resolve(path), "variable_declarator")
        ):
            if constant.node not in self._constants and (written := written_as(constant)):
                self._constants[constant.node] = None  # One that depends on itself has no value.
                self._constants[constant.node] = self._typed(written, constant.scope, {})
            if typed := self._constants.get(constant.node):
                return typed
        raise UnknownValueError


class _Expressions(Expressions):
    def __init__(self, look_up: Callable[[tuple[str, ...]], Typed]) -> None:
        self._look_up = look_up

    def named(self, path: tuple[str, ...]) -> Typed:
        return self._look_up(path)

    def value(self, node: Node) -> Typed:
        node = bare(node)
        if node.type in ("shorthand_property_identifier", "nested_type_identifier"):
            return self.named(trees.dotted(node))
        return super().value(trees.parts(node)[0] if node.type == "literal_type" else node)

    def operand(self, node: Node) -> Typed:
        if node.type in ("string", "template_string") and "${" not in trees.text(node):
            return Typed(literals.string(trees.text(node)))
        if node.type != "number":
            raise UnknownValueError
        number, suffix = literals.integer(trees.text(node), zero_starts_octal=True)
        return Typed(number).cast(UNBOUNDED if suffix else _NUMBER)

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        if sign == "/":  # It may give a fraction.
            raise UnknownValueError
        if operands[0].integer == UNBOUNDED:
            return UNBOUNDED
        # JavaScript's bitwise operators work in 32 bits.
        return U32 if sign == ">>>" else I32 if sign in (*SHIFTS, *"&|^", "unary ~") else _NUMBER

    def binary(self, sign: str, left: Typed, right: Typed) -> Typed:
        if sign == "**" and 0 <= right.number < UNBOUNDED.bits:
            return Typed(left.number**right.number).cast(self.promoted(sign, left))
        return super().binary(sign, left, right)
