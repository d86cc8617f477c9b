"""Swift's enums. A raw value is always a literal."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.directives import Directives, without_conditionals
from enumbridge.source.files import SourceFile
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError

_INTEGER = re.compile(r"(U?)Int(8|16|32|64)?|CInt|CUnsignedInt")


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"enum" not in source.code:
        return
    directives = Directives(source.code)
    root = trees.parse(without_conditionals(source.code), "swift")
    for node in trees.with_keyword(root, source.code, "enum"):
        body = node.child_by_field_name("body")
        if body is None:
            continue
        raw_type = trees.text(next(iter(trees.parts(node, "inheritance_specifier")), None))
        raw_type = raw_type.removeprefix("Swift.")
        members = _members(source, body, raw_type, directives)
        integer = _INTEGER.fullmatch(raw_type)
        has_values = integer or raw_type == "String" or any(m.value_text for m in members)
        outer = trees.ancestors(node, "class_declaration")
        span = listing.span_of(source, node)
        yield Declaration(
            source.path,
            "swift",
            trees.name_of(node),
            tuple(name for each in outer for name in trees.name_of(each).split(".")),
            "enum",
            span,
            listing.inside(source, body),
            tuple(members),
            listing.numbering_of(members) if has_values else "none",
            repr=Repr(not integer[1], int(integer[2])) if integer and integer[2] else None,
            doc=listing.doc_of(source, span),
            gap=listing.syntax_gap(source, *trees.parts(body, "enum_entry", "ERROR")),
        )


def _members(source: SourceFile, body: Node, raw_type: str, directives: Directives) -> list[Member]:
    members: list[Member] = []
    for first, *rest in _cases(body):
        name = trees.text(first).strip("`")
        span = listing.span_of(source, first, rest[-1] if rest else None)
        condition = directives.condition(span.start, since=body.start_byte)
        written = trees.text(rest[-1]) if rest and rest[0].type == "=" else ""
        value: int | str | None = None
        if written:
            value = _literal(written)
        elif raw_type == "String":
            value = name
        elif _INTEGER.fullmatch(raw_type):
            value = listing.next_number(members, condition)
        held = trees.parts(rest[0]) if rest and not written else []
        types = tuple(trees.text(each) for each in held if each.type != "simple_identifier")
        doc = listing.doc_of(source, span)
        members.append(Member(name, span, value, written, types, doc, condition))
    return members


def _cases(body: Node) -> Iterator[list[Node]]:
    """The nodes of each case, from its name on. `case a, b = 2` gives two lists."""
    for entry in trees.parts(body, "enum_entry"):
        nodes = [n for n in entry.children if not n.is_extra and n.type != "modifiers"]
        runs = groupby(nodes, lambda node: node.type in ("indirect", "case", ",", ";"))
        yield from (list(run) for is_separator, run in runs if not is_separator)


def _literal(written: str) -> int | str | None:
    try:
        if written.startswith('"'):
            return literals.string(written)
        number = literals.integer(written.removeprefix("-"))[0]
    except UnknownValueError:
        return None
    return -number if written.startswith("-") else number
