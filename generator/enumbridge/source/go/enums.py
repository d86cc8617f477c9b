"""Go's `const` blocks. The constants of one type in one block are an enum."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.files import SourceFile
from enumbridge.source.prefixes import common_prefix
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.expressions import SHIFTS, UNBOUNDED, Expressions, Typed

_INTEGERS = {
    "byte": Repr(False, 8),
    **{f"int{bits}": Repr(True, bits) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": Repr(False, bits) for bits in (8, 16, 32, 64)},
}
_BUILT_IN = re.compile(r"u?int(\d*|ptr)|float\d+|byte|rune|string|bool")
_NOT_CONVERSIONS = ("len", "cap", "real", "imag", "string", "unsafe")
_Values = dict[str, int | str | None]


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"const" not in source.code:
        return
    root = trees.parse(source.code, "go")
    package = [trees.text(n) for c in trees.parts(root, "package_clause") for n in trees.parts(c)]
    underlying = {
        trees.name_of(each): trees.text(each.child_by_field_name("type"))
        for declaration in trees.parts(root, "type_declaration")
        for each in trees.parts(declaration, "type_spec")
    }
    of_package: _Values = {}
    blocks = {
        # A function's own names may hide those of the package.
        block: _by_type(source, block, of_package if block.parent == root else {})
        for block in trees.with_keyword(root, source.code, "const")
    }
    by_scope: dict[tuple[Node | None, str], list[Member]] = defaultdict(list)
    for block, groups in blocks.items():
        for type_, members in groups.items():
            by_scope[block.parent, type_] += members
    for block, groups in blocks.items():
        brackets = [child for child in block.children if child.type in ("(", ")")]
        for type_, members in groups.items():
            counts = any("iota" in member.value_text for member in members)
            # Unrelated settings often share a block. An enum shows itself by `iota`, a type of its
            # own or a common prefix.
            has_own_type = type_ and not _BUILT_IN.fullmatch(type_)
            is_enum = counts or has_own_type or common_prefix([each.name for each in members])
            if len(members) < 2 or len(brackets) != 2 or not is_enum:
                continue
            span, gap = listing.span_of(source, block), listing.syntax_gap(source, block)
            if has_own_type and not gap:
                gap = _gap(members, by_scope[block.parent, type_], groups.get("", []))
            yield Declaration(
                source.path,
                "go",
                type_ if has_own_type else "",
                tuple(package),
                "constants",
                span,
                source.span(brackets[0].end_byte, brackets[1].start_byte),
                tuple(members),
                "implicit" if counts else listing.numbering_of(members),
                repr=_INTEGERS.get(underlying.get(type_, type_)),
                doc=listing.doc_of(source, span),
                gap=gap,
            )


def _gap(members: list[Member], of_its_type: list[Member], untyped: list[Member]) -> str:
    """Why the list may be short: another block adds a value to the type, or a line of this block
    lacks the type, as the second does in `KindA Kind = 1; KindB = 2`."""
    prefix = common_prefix([each.name for each in members])
    named_alike = [each for each in untyped if prefix and each.name.startswith(prefix)]
    names = {each.name for each in members}
    values = {each.value for each in members} - {None}
    for other in (*of_its_type, *named_alike):
        if other.name not in names and other.value not in values:
            return f"line {other.span.line} declares `{other.name}` apart from the others"
    return ""


def _by_type(source: SourceFile, block: Node, known: _Values) -> dict[str, list[Member]]:
    groups: dict[str, list[Member]] = defaultdict(list)
    types: dict[str, str] = {}
    expressions: list[Node] = []
    stated, is_damaged = "", trees.is_damaged(block, "go")
    for iota, line in enumerate(trees.parts(block, "const_spec")):
        # A line without a value repeats the type and the expressions of the last that has one.
        if own := line.child_by_field_name("value"):
            expressions, stated = trees.parts(own), trees.text(line.child_by_field_name("type"))
        span = listing.span_of(source, line)
        for node, expression in zip(trees.parts(line, "identifier"), expressions, strict=False):
            name, written = trees.text(node), trees.text(expression)
            if name == "_":
                continue
            value = None if is_damaged else _Expressions(known, iota).sure(expression)
            known[name] = value
            types[name] = stated or _type_of(expression, types)
            doc = listing.doc_of(source, span)
            groups[types[name]].append(Member(name, span, value, written if own else "", doc=doc))
    return groups


def _type_of(expression: Node, types: Mapping[str, str]) -> str:
    """The type that an expression takes from its operands. Empty if they have none."""
    waiting = [expression]
    for node in waiting:
        if node.type == "call_expression":
            found = _converted_to(node)
        else:
            found = types.get(trees.text(node), "") if node.type == "identifier" else ""
            # `1 << Last` does not have the type of `Last`.
            is_shift = trees.text(node.child_by_field_name("operator")) in SHIFTS
            waiting += trees.parts(node)[:1] if is_shift else trees.parts(node)
        if found:
            return found
    return ""


def _converted_to(node: Node) -> str:
    """The type that an expression converts to: `Kind(3)` gives "Kind". Empty for anything else.

    Within a constant, every call is a conversion but for a few built-in functions.
    """
    called = trees.text(node.child_by_field_name("function"))
    is_conversion = len(trees.parts(node.child_by_field_name("arguments"))) == 1
    return called if is_conversion and called.split(".")[0] not in _NOT_CONVERSIONS else ""


class _Expressions(Expressions):
    """Constants never wrap in Go. `^x` is left unknown, since it depends on the type of `x`."""

    def __init__(self, known: Mapping[str, int | str | None], iota: int) -> None:
        self._known = known
        self._iota = iota

    def named(self, path: tuple[str, ...]) -> Typed:
        if (value := self._known.get(path[0])) is None:
            raise UnknownValueError
        return Typed(value)

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        if sign == "/":  # A constant that looks whole may be a floating-point number.
            raise UnknownValueError
        return UNBOUNDED

    def operand(self, node: Node) -> Typed:
        written = trees.text(node)
        if node.type == "iota":
            return Typed(self._iota)
        if node.type == "int_literal":
            return Typed(literals.integer(written, zero_starts_octal=True)[0])
        if node.type == "rune_literal":
            return Typed(literals.character(written))
        if node.type == "raw_string_literal":
            return Typed(written[1:-1])
        if node.type == "interpreted_string_literal":
            return Typed(literals.string(written))
        if _converted_to(node):
            return self.value(trees.parts(trees.field(node, "arguments"))[0])
        raise UnknownValueError
