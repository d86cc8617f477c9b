"""Evaluates constant expressions. Most grammars shape them alike, so languages share this code."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.values.arithmetic import OPERATORS, UnknownValueError, wrapped

I32, U32, I64, U64 = (Repr.named(name) for name in ("i32", "u32", "i64", "u64"))
UNBOUNDED = Repr(True, 128)
"""The type of integers that never wrap, as in Python. A spec has no use for more than 128 bits."""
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
        """Converts to another integer type. Types of 8, 16, 32 or 64 bits wrap around. In any
        other, a value that does not fit is unknown."""
        if integer.bits not in (8, 16, 32, 64) and not integer.holds(self.number):
            raise UnknownValueError
        return Typed(wrapped(self.number, integer), integer)


class Expressions(ABC):
    """Evaluates the expressions of one scope. Each language has a subclass.

    `sure` returns None for an unknown value. The other methods raise UnknownValueError.
    """

    @abstractmethod
    def operand(self, node: Node) -> Typed:
        """A literal, or whatever else is particular to the language."""

    def named(self, path: tuple[str, ...]) -> Typed:
        raise UnknownValueError

    def cast(self, value: Typed, type_: Node) -> Typed:
        raise UnknownValueError

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        """The type in which an operator works: by default the widest, as in C."""
        types = (I32, *(operand.integer for operand in operands))
        return max(types, key=lambda integer: (integer.bits, not integer.signed))

    def sure(self, node: Node | None) -> int | str | None:
        try:
            return self.value(node).value if node else None
        except (UnknownValueError, RecursionError):
            return None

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
        if node.type in ("unary_expression", "prefix_unary_expression", "unary_operator"):
            return self.unary(node.children[0].type, self.value(parts[0]))
        if node.type in ("binary_expression", "binary_operator"):
            sign = trees.text(node.child_by_field_name("operator"))
            return self.binary(sign, self.value(parts[0]), self.value(parts[1]))
        return self.operand(node)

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
            if not 0 <= right.number < integer.bits:
                raise UnknownValueError
            shifted = left.cast(Repr(False, integer.bits) if sign == ">>>" else integer)
            result = OPERATORS[sign[:2]](shifted.number, right.number)
        elif sign in OPERATORS:
            integer = self.promoted(sign, left, right)
            result = OPERATORS[sign](left.cast(integer).number, right.cast(integer).number)
        else:
            raise UnknownValueError
        return Typed(result).cast(integer)


def in_first_that_holds(number: int, *types: Repr) -> Typed:
    for integer in types:
        if integer.holds(number):
            return Typed(number, integer)
    raise UnknownValueError
