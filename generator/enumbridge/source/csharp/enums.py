"""C#'s enums."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.source import listing, trees
from enumbridge.source.csharp.classes import CSharpClass, CSharpClasses
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.files import SourceFile


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"enum" not in source.code:
        return
    classes = CSharpClasses([], defines=None)
    for enum in classes.alone(source):
        body = enum.node.child_by_field_name("body")
        if not (enum.is_enum and body):
            continue
        members = tuple(_members(source, enum, classes))
        span = listing.span_of(source, enum.node)
        yield Declaration(
            source.path,
            "csharp",
            enum.name[-1],
            enum.name[:-1],
            "enum",
            span,
            listing.inside(source, body),
            members,
            listing.numbering_of(members),
            is_flags=enum.is_flags,
            repr=enum.underlying if enum.bases else None,
            doc=listing.doc_of(source, span),
            gap=listing.syntax_gap(source, enum.node),
        )


def _members(source: SourceFile, enum: CSharpClass, classes: CSharpClasses) -> Iterator[Member]:
    for node in enum.entries:
        written = trees.field(node, "name")
        name, span = trees.dotted(written)[0], listing.span_of(source, written, node)
        typed = classes.constant(enum, name)
        yield Member(
            name,
            span,
            typed.value if typed else None,
            trees.text(node.child_by_field_name("value")),
            doc=listing.doc_of(source, span),
            condition=enum.condition(node),
        )
