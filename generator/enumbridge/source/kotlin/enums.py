"""Kotlin's enum classes. Their numbers are a property that the constructor sets, or ordinals."""

from __future__ import annotations

from collections.abc import Iterator

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.files import SourceFile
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

_INTEGERS = {
    f"{sign}{name}": Repr(not sign, bits)
    for sign in ("", "U")
    for name, bits in (("Byte", 8), ("Short", 16), ("Int", 32), ("Long", 64))
}
_INFIX = {"shl": "<<", "shr": ">>", "ushr": ">>>", "or": "|", "and": "&", "xor": "^"}
_SUFFIXES = {"": (I32, I64), "l": (I64,), "u": (U32, U64), "ul": (U64,)}
_SCOPES = ("class_declaration", "object_declaration")


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"enum" not in source.code:
        return
    root = trees.parse(source.code, "kotlin")
    headers = trees.parts(root, "package_header")
    package = [name for header in headers for name in trees.dotted(trees.parts(header)[0])]
    for modifier in trees.with_keyword(root, source.code, "enum"):
        node = modifier.parent.parent if modifier.parent else None
        for body in trees.parts(node, "enum_class_body"):
            assert node
            scope = (*package, *map(trees.name_of, trees.ancestors(node, *_SCOPES)))
            yield _declaration(source, node, body, scope)


def _declaration(source: SourceFile, node: Node, body: Node, scope: tuple[str, ...]) -> Declaration:
    entries = trees.parts(body, "enum_entry")
    constructors = trees.parts(node, "primary_constructor")
    parameters = [p for each in constructors for p in trees.descendants(each, "class_parameter")]
    types, given = {}, {}
    for position, parameter in enumerate(parameters):
        parts = [part for part in trees.parts(parameter) if part.type != "modifiers"]
        if len(parts) > 1 and trees.text(parts[1]) in _INTEGERS:
            name, type_, *default = parts
            key = trees.text(name)
            types[key] = _INTEGERS[trees.text(type_)]
            given[key] = [_argument(e, position, key) or next(iter(default), None) for e in entries]
    # A secondary constructor may pass on its arguments in any order.
    is_plain = not trees.parts(body, "secondary_constructor")
    sure = given.keys() - _changed_names(body) if is_plain else set()
    values = {
        key: [_Expressions().sure(each) if key in sure else None for each in arguments]
        for key, arguments in given.items()
    }
    accessor = listing.numbering_property(values)
    members = []
    for ordinal, entry in enumerate(entries):
        own = trees.parts(entry, "identifier", "value_arguments")
        span = listing.span_of(source, own[0], own[-1])
        members.append(
            Member(
                trees.text(own[0]).strip("`"),
                span,
                values[accessor][ordinal] if accessor else ordinal,
                trees.text(given[accessor][ordinal]) if accessor else "",
                tuple(map(trees.text, _arguments(entry))),
                listing.doc_of(source, span),
            )
        )
    span, start = listing.span_of(source, node), body.start_byte + 1
    end = entries[-1].end_byte if entries else start
    return Declaration(
        source.path,
        "kotlin",
        trees.name_of(node),
        scope,
        "enum",
        span,
        source.span(start, end),
        tuple(members),
        "written" if accessor else "ordinals",
        repr=types.get(accessor),
        accessor=accessor,
        doc=listing.doc_of(source, span),
        gap=listing.syntax_gap(source, *trees.parts(body, "enum_entry", "ERROR")),
    )


def _changed_names(body: Node) -> set[str]:
    """The properties that may not keep their argument, as after `val code = code * 10`."""
    entries = trees.parts(body, "enum_entry")
    blocks = [body, *(block for entry in entries for block in trees.parts(entry, "class_body"))]
    changed = set()
    for node in (each for block in blocks for each in trees.parts(block, "property_declaration")):
        for variable in trees.parts(node, "variable_declaration"):
            name = trees.text(trees.parts(variable)[0])
            if trees.text(trees.parts(node)[-1]) != name:
                changed.add(name)
    for node in trees.descendants(body, "assignment", "unary_expression"):
        parts, signs = trees.parts(node), {child.type for child in node.children}
        name = trees.dotted(parts[0] if parts else None)[-1]
        if node.type == "assignment":
            is_change = "=" not in signs or trees.text(parts[-1]) != name
        else:
            is_change = not signs.isdisjoint(("++", "--"))
        if is_change:
            changed.add(name)
    return changed


def _arguments(entry: Node) -> list[Node]:
    return [each for list_ in trees.parts(entry, "value_arguments") for each in trees.parts(list_)]


def _argument(entry: Node, position: int, parameter: str) -> Node | None:
    for at, argument in enumerate(_arguments(entry)):
        parts = trees.parts(argument)
        is_named = len(parts) > 1
        if (trees.text(parts[0]) == parameter) if is_named else (at == position):
            return parts[-1] if parts else argument
    return None


class _Expressions(Expressions):
    def operand(self, node: Node) -> Typed:
        if node.type == "infix_expression":
            left, word, right = trees.parts(node)
            sign = _INFIX.get(trees.text(word), "")
            return self.binary(sign, self.value(left), self.value(right))
        if node.type != "number_literal":
            raise UnknownValueError
        number, suffix = literals.integer(trees.text(node))
        return in_first_that_holds(number, *_SUFFIXES.get(suffix, ()))
