"""Enums, unions of strings and constant objects in one file, whether exported or not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from tree_sitter import Node

from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Form, Member
from enumbridge.source.files import SourceFile, Span
from enumbridge.source.natives import Found, UnreadableError
from enumbridge.source.typescript.scopes import Declared, Modules
from enumbridge.source.typescript.unions import choices
from enumbridge.source.typescript.values import Values, key_of, written_as

_MAY_HAVE_ENUM = re.compile(
    rb"enum\b|as const\b|Object\.freeze|['\"]\s*\|[^|]|\|\s*['\"]|declare const"
)


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if not _MAY_HAVE_ENUM.search(source.code):
        return
    values = Values()
    for path, each in Modules(follows_imports=False).of_source(source).declared():
        read = _READERS.get(each.node.type)
        # An object whose keys cannot be listed is no enum, and is skipped.
        with suppress(UnreadableError), trees.refusing_cycles():
            if read and (found := read(source, each, values)):
                yield found._replace(name=path[-1], scope=path[:-1])


def _enum(source: SourceFile, enum: Declared, values: Values) -> Declaration:
    body, found = trees.field(enum.node, "body"), {}
    namesakes = enum.scope.resolve([trees.name_of(enum.node)])
    with suppress(UnreadableError):
        found = values.members(namesakes) or {}
    entries = (node for node in trees.parts(body) if not node.is_error)
    members = [_entry(source, node, "name", found) for node in entries]
    declared = _declaration(source, enum.node, "enum", listing.inside(source, body), members)
    blocks = (each.node for each in namesakes if isinstance(each, Declared))
    for other in blocks:
        if other.type == "enum_declaration" and other != enum.node:
            line = source.line_at(other.start_byte)
            return declared._replace(gap=f"line {line} declares more of it")
    return declared


def _object(source: SourceFile, constant: Declared, values: Values) -> Declaration | None:
    body = written_as(constant)
    if body is None or body.type != "object":
        return None
    found = values.properties(body, constant.scope)
    if {type(value) for value in found.values() if value is not None} not in ({int}, {str}):
        return None
    members = [_entry(source, node, "key", found) for node in trees.parts(body, "pair")]
    if len(members) < 2 or any(_is_container(node) for node in trees.parts(body, "pair")):
        return None
    declared = _declaration(source, constant.node, "object", listing.inside(source, body), members)
    is_whole = len(members) == len(trees.parts(body))
    return declared if is_whole else declared._replace(gap="it takes entries from elsewhere")


def _is_container(pair: Node) -> bool:
    return trees.field(pair, "value").type in ("object", "array", "arrow_function")


def _union(source: SourceFile, alias: Declared, values: Values) -> Declaration | None:
    body = trees.field(alias.node, "value")
    members, gap = [], ""
    for choice in choices(body):
        value = values.found(choice, alias.scope) if trees.parts(choice, "string") else None
        span = listing.span_of(source, choice)
        if isinstance(value, str):
            doc = listing.doc_of(source, span) if span.line > alias.node.start_point.row + 1 else ""
            members.append(Member(value, span, value, trees.text(choice), doc=doc))
        elif trees.text(choice) not in ("null", "undefined"):
            gap = gap or f"line {span.line} adds another type"
    if len(members) < 2:
        return None
    declared = _declaration(source, alias.node, "union", listing.span_of(source, body), members)
    return declared._replace(gap=declared.gap or gap)


_READERS = {
    "enum_declaration": _enum,
    "variable_declarator": _object,
    "type_alias_declaration": _union,
}


def _entry(source: SourceFile, node: Node, key: str, values: Mapping[str, Found]) -> Member:
    name, span = key_of(node.child_by_field_name(key) or node), listing.span_of(source, node)
    value, written = values.get(name), trees.text(node.child_by_field_name("value"))
    sure = value if isinstance(value, int | str) else None
    return Member(name, span, sure, written, doc=listing.doc_of(source, span))


def _declaration(
    source: SourceFile, node: Node, form: Form, body: Span, members: list[Member]
) -> Declaration:
    """A declaration with no name or scope yet. The caller fills those in."""
    span = listing.span_of(source, node)
    return Declaration(
        source.path,
        "typescript",
        "",
        (),
        form,
        span,
        body,
        tuple(members),
        listing.numbering_of(members),
        doc=listing.doc_of(source, span),
        gap=listing.syntax_gap(source, node),
    )
