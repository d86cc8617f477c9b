"""Java's enums, and its classes of `static final` constants."""

from __future__ import annotations

import re
from collections.abc import Iterator

from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.files import SourceFile, Span
from enumbridge.source.java.classes import (
    INTEGERS,
    JavaClass,
    JavaClasses,
    members,
    modifiers,
    type_of,
)
from enumbridge.source.java.instances import Instances

_MAY_HAVE_ENUM = re.compile(
    rb"enum\b|interface\b|(?:static final|final static) +(?:int|long|short|byte|String)"
)


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if not _MAY_HAVE_ENUM.search(source.code):
        return
    classes = JavaClasses(lambda name: ())
    for each in classes.of_file(source).values():
        if each.is_enum:
            yield _enum(source, each, Instances(classes, each))
        elif holds_constants(each):
            yield _constants(source, each, classes)


def plain_constants(class_: JavaClass) -> list[str]:
    """The names of the class's integer and string constants that are not private."""
    return [
        name
        for name, declarator in class_.constants.items()
        if trees.dotted(type_of(declarator))[-1] in (*INTEGERS, "String")
        if "private" not in modifiers(declarator.parent)
    ]


def holds_constants(class_: JavaClass) -> bool:
    """Whether a class exists only to hold constants.

    It may have static methods that return a `String`, since flatc's classes have one that gives a
    constant's name.
    """
    has_behaviour = any(
        "static" not in modifiers(method)
        or trees.dotted(method.child_by_field_name("type"))[-1] != "String"
        for method in members(class_.node, "method_declaration")
    )
    has_state = len(class_.fields) > len(class_.constants)
    return len(plain_constants(class_)) > 1 and not (has_behaviour or has_state)


def _enum(source: SourceFile, enum: JavaClass, instances: Instances) -> Declaration:
    accessor = instances.numbering
    values = instances.values(accessor or "ordinal()")
    listed = []
    for constant in instances.constants:
        name, given = trees.field(constant, "name"), constant.child_by_field_name("arguments")
        span = listing.span_of(source, name, given)
        listed.append(
            Member(
                trees.text(name),
                span,
                values[trees.text(name)],
                instances.argument(constant, accessor),
                tuple(map(trees.text, trees.parts(given))),
                listing.doc_of(source, span),
            )
        )
    body = trees.field(enum.node, "body")
    start = body.start_byte + 1
    end = instances.constants[-1].end_byte if listed else start
    return _declaration(source, enum, source.span(start, end), listed)._replace(
        numbering="written" if accessor else "ordinals",
        repr=instances.integer(accessor),
        accessor=accessor,
        gap=listing.syntax_gap(source, *trees.parts(body, "enum_constant", "ERROR")),
    )


def _constants(source: SourceFile, class_: JavaClass, classes: JavaClasses) -> Declaration:
    listed, types = [], set()
    for name in plain_constants(class_):
        declarator, typed = class_.constants[name], classes.constant(class_, name)
        span = listing.span_of(source, declarator)
        written = trees.text(declarator.child_by_field_name("value"))
        doc = listing.doc_of(source, span)
        listed.append(Member(name, span, typed.value if typed else None, written, doc=doc))
        types.add(INTEGERS.get(trees.text(type_of(declarator))))
    body = listing.inside(source, trees.field(class_.node, "body"))
    return _declaration(source, class_, body, listed)._replace(
        repr=types.pop() if len(types) == 1 else None,
        gap=listing.syntax_gap(source, class_.node),
    )


def _declaration(
    source: SourceFile, class_: JavaClass, body: Span, listed: list[Member]
) -> Declaration:
    span = listing.span_of(source, class_.node)
    return Declaration(
        source.path,
        "java",
        class_.name[-1],
        class_.name[:-1],
        "enum" if class_.is_enum else "constants",
        span,
        body,
        tuple(listed),
        "written",
        doc=listing.doc_of(source, span),
    )
