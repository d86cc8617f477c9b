"""The values of enumerators, where every compiler and platform gives the same."""

from __future__ import annotations

import re
from collections.abc import Mapping

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.expressions import (
    I32,
    I64,
    U32,
    U64,
    Expressions,
    Typed,
    in_first_that_holds,
)

_PLAIN = re.compile(r"0|-?[1-9]\d{0,8}")
_UNSIGNED = re.compile(r"unsigned|UInt|uint|\bsize_t|CFOptionFlags")
_INTEGERS = {
    "signed char": "i8",
    "unsigned char": "u8",
    "short": "i16",
    "unsigned short": "u16",
    "int": "i32",
    "unsigned": "u32",
    "unsigned int": "u32",
    "long long": "i64",
    "unsigned long long": "u64",
    **{f"int{bits}_t": f"i{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}_t": f"u{bits}" for bits in (8, 16, 32, 64)},
}


def integer_type(written: str) -> Repr | None:
    """The integer type with this name. None if the name is unknown or the width depends on the
    platform, as it does for `long` and `NSInteger`."""
    name = _INTEGERS.get(" ".join(written.split()).removeprefix("::").removeprefix("std::"))
    return Repr.named(name) if name else None


def fits(value: int, underlying: str) -> bool:
    """Whether an enum of this type keeps the value. Objective-C wraps `-1` in an `NSUInteger`."""
    integer = integer_type(underlying)
    return integer.holds(value) if integer else value >= 0 or not _UNSIGNED.search(underlying)


def value_of(written: str, known: Mapping[str, int | None]) -> int | None:
    """The value of an enumerator's expression, or None. `known` has the enumerators it may name.

    The width of `long` and the type of an earlier enumerator depend on the platform, and on whether
    this is C or C++. So a value is sure if it is the same for each type they could have.
    """
    if _PLAIN.fullmatch(written):
        return int(written)
    root = trees.parse(f"int x = ({written}\n);".encode(), "cpp")
    if root.has_error:
        return None
    node = next(trees.descendants(root, "parenthesized_expression"), None)
    value, *others = (_Expressions(known, assumed).sure(node) for assumed in (I32, U32, I64, U64))
    return value if isinstance(value, int) and set(others) == {value} else None


class _Expressions(Expressions):
    def __init__(self, known: Mapping[str, int | None], assumed: Repr) -> None:
        self._known = known
        self._assumed = assumed

    def named(self, path: tuple[str, ...]) -> Typed:
        value = self._known.get("::".join(path))
        if value is None:
            raise UnknownValueError
        return in_first_that_holds(value, self._assumed, I32, U32, I64, U64)

    def cast(self, value: Typed, type_: Node) -> Typed:
        integer = integer_type(trees.text(type_))
        if integer is None:
            raise UnknownValueError
        return value.cast(integer)

    def operand(self, node: Node) -> Typed:
        written, parts = trees.text(node), trees.parts(node)
        if node.type == "qualified_identifier":
            return self.named(tuple(written.split("::")))
        if node.type == "char_literal":
            return Typed(literals.character(written))
        if node.type == "call_expression" and trees.name_of(parts[0]) == "static_cast":
            types, arguments = trees.parts(trees.parts(parts[0])[-1]), trees.parts(parts[1])
            if len(types) == len(arguments) == 1:
                return self.cast(self.value(arguments[0]), types[0])
        if node.type != "number_literal":
            raise UnknownValueError
        # The grammar reads `-1` as one literal, but to the compiler `-` is an operator.
        if written[0] in "+-":
            return self.unary(written[0], self._number(written[1:]))
        return self._number(written)

    def _number(self, written: str) -> Typed:
        number, suffix = literals.integer(written, zero_starts_octal=True)
        least_bits = {"": 32, "l": self._assumed.bits, "ll": 64}.get(suffix.replace("u", "", 1))
        if least_bits is None:
            raise UnknownValueError
        if "u" in suffix:
            types = [U32, U64]
        else:
            types = [I32, U32, I64, U64] if written[0] == "0" else [I32, I64]
        return in_first_that_holds(number, *(each for each in types if each.bits >= least_bits))
