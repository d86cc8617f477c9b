"""Python's enum classes and classes of constants, from their text. Nothing is imported."""

from __future__ import annotations

import inspect
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import listing, trees
from enumbridge.source.declarations import Declaration, Member
from enumbridge.source.files import SourceFile
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.expressions import UNBOUNDED, Expressions, Typed

_MAY_HAVE_ENUM = re.compile(
    rb"class [^:]{0,200}(?:Enum|Flag)|\n[ \t]+[A-Z][A-Z\d_]* *(?::[^=\n]+)?= "
)
_STANDARD_BASES = {"Enum", "IntEnum", "StrEnum", "Flag", "IntFlag", "int", "str"}
_BRANCHES = ("if_statement", "elif_clause", "else_clause", "try_statement", "except_clause")
_UNPACKING = ("pattern_list", "tuple_pattern", "list_pattern")
_NOT_MEMBERS = re.compile(r"_\w+_|__\w+")
_ADDS_MEMBERS = re.compile(r"\b(?:vars|locals)\(\)")
_DEFINITIONS = ("function_definition", "decorated_definition", "class_definition")
_DESCRIPTORS = re.compile(r"lambda\b|(?:\w+\.)?(?:nonmember|property|staticmethod|classmethod)\(")
_HOOKS = re.compile(r"\b(?:_value_(?=\s*=)|_generate_next_value_)")


class _Ancestry(NamedTuple):
    """What a class has of its own and from the enums in the same file that it extends."""

    bases: set[str]
    """Its bases, with each such enum replaced by that enum's own bases."""
    hooks: set[str]
    """Has `_value_` or `_generate_next_value_` if the class chooses its own values with it."""


def declarations(source: SourceFile) -> Iterator[Declaration]:
    if b"class" not in source.code or not _MAY_HAVE_ENUM.search(source.code):
        return
    earlier: dict[str, _Ancestry] = {}
    for node in trees.with_keyword(trees.parse(source.code, "python"), source.code, "class"):
        body = node.child_by_field_name("body")
        if body is None:
            continue
        ancestry = earlier[trees.name_of(node)] = _ancestry(node, earlier)
        bases = ancestry.bases
        is_enum = any(map(_is_enum, bases))
        members = _members(source, body, bases if is_enum else set(), ancestry.hooks)
        if not (members if is_enum else _are_constants(members)):
            continue
        span, outer = listing.span_of(source, node), trees.ancestors(node, "class_definition")
        yield Declaration(
            source.path,
            "python",
            trees.name_of(node),
            tuple(map(trees.name_of, outer)),
            "enum" if is_enum else "constants",
            span,
            source.span(members[0].span.start, members[-1].span.end),
            tuple(members),
            listing.numbering_of(members),
            is_flags=not bases.isdisjoint(("Flag", "IntFlag")),
            doc=_docstring(next(iter(trees.parts(body)), None)),
            gap=listing.syntax_gap(source, node) or _gap(source, body),
        )


def _ancestry(node: Node, earlier: Mapping[str, _Ancestry]) -> _Ancestry:
    bases, hooks = set(), set(_HOOKS.findall(trees.text(node)))
    for base in trees.parts(node.child_by_field_name("superclasses")):
        inherited = earlier.get(trees.text(base))
        if inherited and any(map(_is_enum, inherited.bases)):
            bases |= inherited.bases
            hooks |= inherited.hooks
        elif base.type != "keyword_argument":
            bases.add(trees.dotted(base)[-1])
    return _Ancestry(bases, hooks)


def _is_enum(base: str) -> bool:
    return base.endswith("Enum") or base in ("Flag", "IntFlag")


def _are_constants(members: Sequence[Member]) -> bool:
    """Whether a plain class is used as an enum: its names are in capitals, and its values have one
    type. This leaves out classes of settings and of fields with defaults."""
    types = {type(member.value) for member in members if member.value is not None}
    return len(members) > 1 and len(types) == 1 and all(m.name.isupper() for m in members)


def _members(source: SourceFile, body: Node, enum_bases: set[str], hooks: set[str]) -> list[Member]:
    has_own_values = bool(enum_bases) and "_value_" in hooks
    counts_plainly = enum_bases <= _STANDARD_BASES and "_generate_next_value_" not in hooks
    members: list[Member] = []
    known: dict[str, int | str | None] = {}
    highest = -math.inf
    statements = list(_statements(body, ""))
    updated = {trees.text(_target(each, "augmented_assignment")) for each, _ in statements}
    ignored: list[str] = []
    for statement, condition in statements:
        names, expression = _assigned(statement)
        written, span = trees.text(expression), listing.span_of(source, statement)
        if enum_bases and names == ["_ignore_"]:
            ignored = re.findall(r"\w+", written)
        if _unpacks(statement) or _ADDS_MEMBERS.search(trees.text(statement)):
            highest = math.inf  # `auto()` would count on from members that are not listed.
        is_auto = re.fullmatch(r"(\w+\.)?auto\(\)", written)
        value = _Expressions(known).sure(expression)
        if is_auto and names and enum_bases and counts_plainly:
            value = _auto(names[0], members, highest, enum_bases)
        if has_own_values or _is_converted(value, enum_bases) or not updated.isdisjoint(names):
            value = None
        doc = _docstring(statement.next_named_sibling) or listing.doc_of(source, span)
        for name in names:
            known[name] = None if name in known else value
            is_left_out = name in ignored if enum_bases else name.startswith("_")
            if not (is_left_out or _NOT_MEMBERS.fullmatch(name) or _DESCRIPTORS.match(written)):
                text = "" if is_auto else written
                members.append(Member(name, span, value, text, doc=doc, condition=condition))
                highest = max(highest, value if isinstance(value, int) else math.inf)
    return members


def _is_converted(value: int | str | None, enum_bases: set[str]) -> bool:
    """Whether the enum turns the value into its own type, as an `IntEnum` turns "1" into 1."""
    if isinstance(value, str):
        return not enum_bases.isdisjoint(("int", "IntEnum", "IntFlag"))
    return "str" in enum_bases


def _target(statement: Node, kind: str) -> Node | None:
    """The left side of a statement, if it is an assignment of this kind."""
    return next((each.child_by_field_name("left") for each in trees.parts(statement, kind)), None)


def _unpacks(statement: Node) -> bool:
    """Whether it is like `A, B = range(2)`, whose names are not read."""
    target = _target(statement, "assignment")
    return target is not None and target.type in _UNPACKING


def _gap(source: SourceFile, body: Node) -> str:
    for node in trees.parts(body):
        if node.type not in _DEFINITIONS and _ADDS_MEMBERS.search(trees.text(node)):
            return f"line {source.line_at(node.start_byte)} may add members as it runs"
    lines = [source.line_at(each.start_byte) for each, _ in _statements(body, "") if _unpacks(each)]
    return f"line {lines[0]} assigns several names at once" if lines else ""


def _statements(block: Node, condition: str) -> Iterator[tuple[Node, str]]:
    for node in trees.parts(block):
        if node.type == "expression_statement":
            yield node, condition
        elif node.type == "block":
            yield from _statements(node, condition)
        elif node.type in _BRANCHES:
            head = trees.text(node).partition("\n")[0].strip()
            yield from _statements(node, f"{condition}\n{head}".strip())


def _assigned(statement: Node) -> tuple[list[str], Node | None]:
    """The names in `A = B = 1`, and the value."""
    names = []
    node: Node | None = trees.parts(statement)[0]
    while node and node.type == "assignment":
        names.append(trees.text(node.child_by_field_name("left")))
        node = node.child_by_field_name("right")
    return (list(filter(str.isidentifier, names)), node) if node else ([], None)


def _auto(
    name: str, earlier: Sequence[Member], highest: float, bases: set[str]
) -> int | str | None:
    if "StrEnum" in bases:
        return name.lower()
    if not earlier:
        return 1 if highest < math.inf else None
    last = earlier[-1]
    # Python 3.10 goes on from the last value, and later versions from the highest.
    if not isinstance(last.value, int) or last.condition or last.value != highest:
        return None
    return 1 << last.value.bit_length() if bases & {"Flag", "IntFlag"} else last.value + 1


def _docstring(statement: Node | None) -> str:
    if statement is None or [part.type for part in trees.parts(statement)] != ["string"]:
        return ""
    contents = trees.parts(trees.parts(statement)[0], "string_content")
    return inspect.cleandoc("".join(map(trees.text, contents))).strip()


class _Expressions(Expressions):
    def __init__(self, known: Mapping[str, int | str | None]) -> None:
        self._known = known

    def named(self, path: tuple[str, ...]) -> Typed:
        if (value := self._known.get(path[0])) is None:
            raise UnknownValueError
        return Typed(value)

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        # Python's `/` and `%` round unlike C's, and the grammar wrongly binds `^` before `&`.
        if sign in ("/", "%", "^"):
            raise UnknownValueError
        return UNBOUNDED

    def operand(self, node: Node) -> Typed:
        if node.type == "integer":
            return Typed(literals.integer(trees.text(node))[0])
        if node.type == "string":
            return Typed(literals.string(trees.text(node)))
        raise UnknownValueError
