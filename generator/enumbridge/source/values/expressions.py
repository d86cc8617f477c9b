"""Constant expressions of Java, C# and TypeScript, whose grammars give them the same shape."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.values.arithmetic import OPERATORS, UnknownValueError, wrapped

I32, U32, I64, U64 = (Repr.named(name) for name in ("i32", "u32", "i64", "u64"))
SHIFTS = ("<<", ">>", ">>>")

_WRAPPERS = ("parenthesized_expression", "checked_expression")
_NAMES = ("identifier", "field_access", "member_access_expression", "member_expression")


class Typed(NamedTuple):
    value: int | str
    integer: Repr = I32

    @property
    def number(self) -> int:
        if isinstance(self.value, str):
            raise UnknownValueError
        return self.value

    def cast(self, integer: Repr) -> Typed:
        return Typed(wrapped(self.number, integer), integer)


class Expressions(ABC):
    """Evaluates those of one scope. Every method raises UnknownValueError for what it cannot."""

    @abstractmethod
    def literal(self, node: Node) -> Typed: ...

    @abstractmethod
    def named(self, path: tuple[str, ...]) -> Typed: ...

    def cast(self, value: Typed, type_: Node) -> Typed:
        raise UnknownValueError

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        """The type in which an operator works."""
        return I64 if any(operand.integer == I64 for operand in operands) else I32

    def value(self, node: Node) -> Typed:
        parts = trees.parts(node)
        if node.has_error:
            raise UnknownValueError
        if node.type in _WRAPPERS:
            return self.value(parts[0])
        if node.type in _NAMES:
            return self.named(trees.dotted(node))
        if node.type == "cast_expression":
            return self.cast(self.value(parts[-1]), parts[0])
        if node.type in ("unary_expression", "prefix_unary_expression"):
            return self.unary(node.children[0].type, self.value(parts[0]))
        if node.type == "binary_expression":
            sign = trees.text(trees.field(node, "operator"))
            return self.binary(sign, self.value(parts[0]), self.value(parts[1]))
        return self.literal(node)

    def unary(self, sign: str, operand: Typed) -> Typed:
        results = {"+": operand.number, "-": -operand.number, "~": ~operand.number}
        if sign not in results:
            raise UnknownValueError
        return Typed(results[sign]).cast(self.promoted(f"unary {sign}", operand))

    def binary(self, sign: str, left: Typed, right: Typed) -> Typed:
        if sign == "+" and isinstance(left.value, str) and isinstance(right.value, str):
            return Typed(left.value + right.value)
        if sign in SHIFTS:
            integer = self.promoted(sign, left)
            shifted = left.cast(Repr(False, integer.bits) if sign == ">>>" else integer)
            result = OPERATORS[sign[:2]](shifted.number, right.number % integer.bits)
        elif sign in OPERATORS:
            integer = self.promoted(sign, left, right)
            result = OPERATORS[sign](left.number, right.number)
        else:
            raise UnknownValueError
        return Typed(result).cast(integer)


def character(literal: Node) -> Typed:
    inner = trees.text(literal)[1:-1]
    meant = trees.unescaped(inner) if inner.startswith("\\") else inner
    if len(meant) != 1:
        raise UnknownValueError
    return Typed(ord(meant), Repr(False, 16))
