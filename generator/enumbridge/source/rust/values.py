"""Rust's constant expressions."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.natives import Found, Opaque, UnreadableError
from enumbridge.source.rust import syntax
from enumbridge.source.rust.modules import Item, Module
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import OPERATORS, UnknownValueError, wrapped

_POINTER, _LONG = (ctypes.sizeof(each) * 8 for each in (ctypes.c_void_p, ctypes.c_long))
_INTEGERS = {
    **{f"{sign}{bits}": Repr(sign == "i", bits) for sign in "iu" for bits in (8, 16, 32, 64, 128)},
    **{
        f"c_{sign}{name}": Repr(sign != "u", bits)
        for sign in ("", "u")
        for name, bits in (("short", 16), ("int", 32), ("long", _LONG), ("longlong", 64))
    },
    "c_schar": Repr(True, 8),
    "c_uchar": Repr(False, 8),
    "isize": Repr(True, _POINTER),
    "usize": Repr(False, _POINTER),
}
_PATHS = ("identifier", "scoped_identifier")
_Typed = tuple[int | str | Opaque, Repr | None]


def behind_aliases(found: Item | Module | None) -> Item | Module | None:
    """Follows `type A = B` for as long as `B` is an item that can be found."""
    if isinstance(found, Item) and found.node.type == "type_item":
        path = syntax.segments(trees.field(found.node, "type"))
        if path[-1] not in _INTEGERS:
            return behind_aliases(found.module.resolve(path)) or found
    return found


def stated_repr(enum: Item) -> Repr | None:
    words = (trees.text(w) for each in enum.attributes.get("repr", ()) for w in trees.parts(each))
    return next((_INTEGERS[word] for word in words if word in _INTEGERS), None)


def _possible_reprs(enum: Item) -> list[Repr]:
    """The types that its discriminants may have. Bindings to C often choose one by platform, with
    `#[cfg_attr(windows, repr(i32))]`."""
    lists = (trees.text(each) for each in enum.attributes.get("cfg_attr", ()))
    words = (word for each in lists for word in re.findall(r"\brepr\((\w+)", each))
    chosen = [_INTEGERS[word] for word in words if word in _INTEGERS]
    return [stated_repr(enum) or _INTEGERS["isize"], *chosen]


def integer_type(module: Module, type_: Node) -> Repr | None:
    """The integer type behind a type, looking through aliases, newtypes and an enum's `repr`."""
    path = syntax.segments(type_)
    if path[-1] in _INTEGERS:
        return _INTEGERS[path[-1]]
    try:
        found = module.resolve(path)
    except UnreadableError:
        return None
    return underlying(found) if isinstance(found, Item) else None


def underlying(item: Item) -> Repr | None:
    if item.node.type == "enum_item":
        return stated_repr(item)
    holder = item.node.child_by_field_name("body") or item.node
    types = holder.children_by_field_name("type")
    return integer_type(item.module, types[0]) if len(types) == 1 else None


def associated(type_: Item) -> Iterator[Item]:
    """A type's associated constants of that same type, such as `const A: Self = Self(1);`.

    Only the `impl` blocks in the type's own module are read.
    """
    name = syntax.name(type_.node)
    for block in type_.module.contents.impls:
        if trees.text(trees.field(block.node, "type")) == name:
            for node, attributes in syntax.attributed(block.node.child_by_field_name("body")):
                typed = trees.text(node.child_by_field_name("type")) in (name, "Self")
                if (
                    node.type == "const_item"
                    and typed
                    and block.module.build.is_compiled(attributes)
                ):
                    yield Item(block.module, block.file, node, attributes)


class Evaluator:
    def __init__(self) -> None:
        self._variants: dict[Node, dict[str, Found]] = {}
        self._constants: dict[Node, Found] = {}

    def variants(self, enum: Item) -> dict[str, Found]:
        if enum.node in self._variants:
            return self._variants[enum.node]
        if enum.node.has_error:
            raise UnreadableError(f"{enum.place} does not parse")
        # A discriminant may name an earlier variant, so the table is in place while it fills.
        values = self._variants[enum.node] = {}
        entries = syntax.attributed(trees.field(enum.node, "body"))
        built = {node: enum.module.build.is_compiled(attributes) for node, attributes in entries}
        nodes = [node for node in built if built[node] is not False]
        integer, possible = stated_repr(enum), _possible_reprs(enum)
        has_numbers = integer or not any(node.child_by_field_name("body") for node in nodes)
        value: Found = -1
        for node in nodes:
            written = node.child_by_field_name("value")
            if not has_numbers:
                value = Opaque(syntax.name(node))
            elif written:
                results = {self._found(written, enum, enum, each) for each in possible}
                value = results.pop() if len(results) == 1 else None
            else:
                value = value + 1 if isinstance(value, int) else None
            name = syntax.name(node)
            values[name] = None if name in values else value
            value = value if built[node] else None
        return values

    def constant(self, item: Item, owner: Item | None = None) -> Found:
        if item.node not in self._constants:
            self._constants[item.node] = None  # One that depends on itself has no value.
            written = item.node.child_by_field_name("value")
            if written and not item.node.has_error:
                self._constants[item.node] = self._declared(written, item, owner)
        return self._constants[item.node]

    def _declared(self, written: Node, item: Item, owner: Item | None) -> Found:
        if integer := _type(item, owner):
            return self._found(written, item, owner, integer)
        # The type is unknown, so try two, and keep the value only if both give the same.
        guesses = ("i32", "u64") if "!" in trees.text(written) else ("i32", "i64")
        if written.type == "integer_literal":
            guesses = ("i64", "u64")
        one, other = (self._found(written, item, owner, _INTEGERS[name]) for name in guesses)
        return one if one == other else None

    def _found(self, node: Node, at: Item, owner: Item | None, integer: Repr | None) -> Found:
        try:
            return self._value(node, at.module, owner, integer)[0]
        except (UnknownValueError, UnreadableError, RecursionError):
            return None

    def _value(self, node: Node, module: Module, owner: Item | None, want: Repr | None) -> _Typed:
        """`want` is the type that the context gives to a literal without a suffix."""

        def number(part: Node, integer: Repr | None) -> tuple[int, Repr | None]:
            value, own = self._value(part, module, owner, integer)
            if not isinstance(value, int):
                raise UnknownValueError
            return value, own

        parts = trees.parts(node)
        if node.type in ("parenthesized_expression", "block") and len(parts) == 1:
            return self._value(parts[0], module, owner, want)
        if node.type in _PATHS:
            return self._named(syntax.segments(node), module, owner)
        if node.type == "type_cast_expression":
            integer = integer_type(module, parts[1])
            if not integer:
                raise UnknownValueError
            hint = integer if parts[0].type == "integer_literal" else None
            return _wrapped(number(parts[0], hint)[0], integer)
        if node.type == "unary_expression" and trees.text(node)[0] in "-!":
            value, integer = number(parts[0], want)
            return _wrapped(-value if trees.text(node)[0] == "-" else ~value, integer)
        if node.type == "binary_expression":
            sign = trees.text(trees.field(node, "operator"))
            is_shift = sign in ("<<", ">>")
            left, integer = number(parts[0], want)
            right, other = number(parts[1], None if is_shift else integer)
            if not (is_shift or integer) and other:
                left, integer = number(parts[0], other)
            if sign not in OPERATORS or (is_shift and not 0 <= right < 128):
                raise UnknownValueError
            return _wrapped(OPERATORS[sign](left, right), integer)
        if node.type == "field_expression" and trees.text(parts[1]) == "0":
            return self._value(parts[0], module, owner, want)
        if node.type == "call_expression" and len(trees.parts(parts[1])) == 1:
            built = _type_at(syntax.segments(parts[0]), module, owner)
            if built and built.node.type == "struct_item":
                return self._value(trees.parts(parts[1])[0], module, owner, underlying(built))
        return _literal(node, want)

    def _named(self, path: list[str], module: Module, owner: Item | None) -> _Typed:
        *start, name = path
        if start and start[-1] in _INTEGERS and name in ("MIN", "MAX", "BITS"):
            limits = _INTEGERS[start[-1]]
            numbers = {"MIN": limits.minimum, "MAX": limits.maximum, "BITS": limits.bits}
            return numbers[name], _INTEGERS["u32"] if name == "BITS" else limits
        value, integer = None, None
        holder = _type_at(start, module, owner) if start else None
        if holder:
            value, integer = self.members(holder, only=name).get(name), underlying(holder)
        else:
            item = module.resolve(path)
            if isinstance(item, Item) and item.node.type in ("const_item", "static_item"):
                value, integer = self.constant(item), _type(item, None)
        if value is None:
            raise UnknownValueError
        return value, integer

    def members(self, type_: Item, only: str = "") -> dict[str, Found]:
        """The values of a type's variants and associated constants. `only` asks for just one."""
        variants = self.variants(type_) if type_.node.type == "enum_item" else {}
        if only in variants:
            return {only: variants[only]}
        constants = (item for item in associated(type_) if only in ("", syntax.name(item.node)))
        return variants | {syntax.name(c.node): self.constant(c, type_) for c in constants}


def _type(constant: Item, owner: Item | None) -> Repr | None:
    if owner:
        return underlying(owner)
    return integer_type(constant.module, trees.field(constant.node, "type"))


def _type_at(path: list[str], module: Module, owner: Item | None) -> Item | None:
    found = owner if path == ["Self"] else behind_aliases(module.resolve(path))
    return found if isinstance(found, Item) else None


def _wrapped(value: int, integer: Repr | None) -> _Typed:
    return wrapped(value, integer or _INTEGERS["i32"]), integer


def _literal(node: Node, want: Repr | None) -> _Typed:
    written = trees.text(node)
    if node.type == "integer_literal":
        number, suffix = literals.integer(written)
        integer = _INTEGERS.get(suffix, want)
        if not (integer or _INTEGERS["i32"].holds(number)):
            raise UnknownValueError
        return _wrapped(number, integer)
    if node.type == "char_literal":
        return literals.character(written.removeprefix("b")), _INTEGERS["u8"]
    if node.type == "string_literal":
        # bindgen writes a C string as `b"text\0"`.
        return literals.string(written.lstrip("bc")).removesuffix("\0"), None
    if node.type == "raw_string_literal":
        return trees.unquoted(node), None
    raise UnknownValueError
