"""Kotlin's enum classes. Their numbers are a property that the constructor sets, or ordinals."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tree_sitter import Node

from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.directives import Directives
from enumbridge.source.files import SourceFile
from enumbridge.source.kotlin import properties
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

_INFIX = {"shl": "<<", "shr": ">>", "ushr": ">>>", "or": "|", "and": "&", "xor": "^"}
_SUFFIXES = {"": (I32, I64), "l": (I64,), "u": (U32, U64), "ul": (U64,)}
_SCOPES = ("class_declaration", "object_declaration")
_HEAD = re.compile(rb"\benum\s+class\s+(\w+)")


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"enum" not in source.code:
        return
    root = trees.parse(source.code, "kotlin")
    headers = trees.parts(root, "package_header")
    package = [name for header in headers for name in trees.dotted(trees.parts(header)[0])]
    read = set()
    for modifier in trees.with_keyword(root, source.code, "enum"):
        node = modifier.parent.parent if modifier.parent else None
        for body in trees.parts(node, "enum_class_body"):
            assert node
            scope = (*package, *map(trees.name_of, trees.ancestors(node, *_SCOPES)))
            read.add(modifier.start_byte)
            yield _declaration(source, node, body, scope)
    # The grammar loses the whole class over some valid code, such as `A { val x = 1 }` twice.
    for head in _HEAD.finditer(Directives(source.code).bare) if root.has_error else ():
        if head.start() not in read:
            name, span = head[1].decode(), source.span(*head.span())
            gap = listing.unparsed_from(span.line)
            yield Declaration(
                source.path, "kotlin", name, tuple(package), "enum", span, span, (), "none", gap=gap
            )


def _declaration(source: SourceFile, node: Node, body: Node, scope: tuple[str, ...]) -> Declaration:
    entries = trees.parts(body, "enum_entry")
    constructors = trees.parts(node, "primary_constructor")
    parameters = [p for each in constructors for p in trees.descendants(each, "class_parameter")]
    types, given, kept = {}, {}, properties.stored_names(body)
    for position, parameter in enumerate(parameters):
        parts = [part for part in trees.parts(parameter) if part.type != "modifiers"]
        words = {word.type for word in parameter.children}
        is_list = any(
            "vararg" in trees.text(m).split() for m in trees.parts(parameter, "modifiers")
        )
        if len(parts) > 1 and (integer := properties.integer_type(parts[1])) and not is_list:
            name, _, *default = parts
            key = trees.text(name)
            types[key] = integer
            if words & {"val", "var"}:
                kept.add(key)
            given[key] = [_argument(e, position, key) or next(iter(default), None) for e in entries]
    # A secondary constructor may pass on its arguments in any order.
    is_plain = not trees.parts(body, "secondary_constructor")
    sure = kept - properties.changed_names(body) if is_plain else set()
    values = {
        key: [_Expressions().sure(each) if key in sure else None for each in arguments]
        for key, arguments in given.items()
    }
    for key in properties.computed_numbers(body):
        values.setdefault(key, [None] * len(entries))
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
                trees.text(given[accessor][ordinal]) if accessor in given else "",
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
