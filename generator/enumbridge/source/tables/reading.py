"""One file's tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.source import trees
from enumbridge.source.directives import CONDITIONAL, Directives
from enumbridge.source.files import SourceFile, Span
from enumbridge.source.tables.entries import chained_tables, entry_tables
from enumbridge.source.tables.found import Found
from enumbridge.source.tables.holders import holders_of
from enumbridge.source.tables.ifs import IFS, if_of, if_tables
from enumbridge.source.tables.model import Arm, Table
from enumbridge.source.tables.parts import Focus, Part
from enumbridge.source.tables.switches import switch_table
from enumbridge.source.tables.syntax import syntax_of

_DEEPEST_MACRO = 3
# An `if` within one of these is read with the statement that holds it.
_WRAPS_AN_IF = ("else_clause", "expression_statement", *IFS)
_EVERYTHING = Focus()


class Reading(NamedTuple):
    tables: list[Table]
    """The tables in the order of the file, including those nested in an arm of another."""
    unparsed: list[Span]
    """The pieces that the parser could not put together."""
    malformed_line: int
    """The line of the first syntax error, or 0. Macros often confuse the C grammar, so in C an
    error counts only if the braces do not balance."""


def read_tables(source: SourceFile, focus: Focus = _EVERYTHING) -> Reading:
    tables: list[Table] = []
    unparsed: list[Span] = []
    malformed_line = 0
    for start, end in focus.parts(source):
        part = Part(
            source, start, syntax_of(source.language).prepare(source.code[start:end]), focus
        )
        tables += _tables_of(part, unparsed)
        # A part cut from a longer file may lack its outer brackets, so only a whole file is judged.
        if not start and not source.code[end:].strip() and _is_malformed(part):
            malformed_line = _first_error_line(part)
    return Reading(sorted(tables, key=lambda table: table.span), unparsed, malformed_line)


def _tables_of(part: Part, unparsed: list[Span], depth: int = 0) -> Iterator[Table]:
    wants, offset = part.focus.wants, part.offset
    waiting = [part.root]
    while waiting:
        node = waiting.pop()
        if depth < _DEEPEST_MACRO and part.syntax.is_macro_code(node):
            yield from _tables_of(_macro_code(part, node), [], depth + 1)
            continue
        children = node.children
        for found in _found_in(part, node, children):
            yield _table(part, node, found, is_in_macro=depth > 0)
        if node.is_error:
            unparsed += [part.span(child) for child in children if not child.is_extra]
        waiting += [
            child
            for child in children
            if child.child_count > 0 and wants(child.start_byte + offset, child.end_byte + offset)
        ]


def _macro_code(part: Part, brackets: Node) -> Part:
    """Parses a Rust macro's body as a block, with `_name` for `$name` so that it is valid code."""
    start, end = brackets.byte_range
    block = b"{%b}" % part.prepared[start + 1 : end - 1].replace(b"$", b"_")
    return Part(part.source, part.offset + start, block, part.focus)


def _found_in(part: Part, node: Node, children: Sequence[Node]) -> Iterator[Found]:
    if len(children) > 1:
        if len(arms := [child for child in children if child.type in part.syntax.arms]) > 1:
            yield switch_table(part, arms)
        yield from entry_tables(part, node, children)
        if node.child_by_field_name("arguments"):
            yield from chained_tables(part, node)
    if node.type not in _WRAPS_AN_IF and any(map(if_of, children)):
        statements = [child for child in children if child.is_named and not child.is_extra]
        yield from if_tables(part, statements)


def _table(part: Part, node: Node, found: Found, *, is_in_macro: bool) -> Table:
    source = part.source
    span = found.span or source.span(found.arms[0].span.start, found.arms[-1].span.end)
    # The first row of a map may be under an `#if` that opens just after the bracket.
    opening = span.start if found.span or not node.parent else part.extent(node)[0]
    conditions = _conditions(source.code[opening : span.end], opening, found.arms)
    arms = tuple(
        arm._replace(
            condition=arm.condition or condition,
            comment=part.comment(arm.span.line, arm.span.last_line),
        )
        for arm, condition in zip(found.arms, conditions, strict=True)
    )
    line_end = source.code.find(b"\n", arms[0].span.start)
    is_continued = part.syntax.has_preprocessor and source.code.endswith(b"\\", 0, line_end)
    holder, function = holders_of(part, node)
    place = source.path, source.language, found.shape, span
    return Table(*place, arms, found.subject, holder, function, is_in_macro or is_continued)


def _conditions(code: bytes, start: int, arms: Sequence[Arm]) -> list[str]:
    """The `#if` lines that guard each arm. `code` is the table's text, from the offset `start`."""
    if b"#" not in code or not CONDITIONAL.search(code):
        return [""] * len(arms)
    directives = Directives(code)
    return [directives.condition(arm.span.start - start, since=-1) for arm in arms]


def _is_malformed(part: Part) -> bool:
    if not trees.is_damaged(part.root, part.source.language):
        return False
    return not (part.syntax.has_preprocessor and Directives(part.source.code).has_balanced_braces())


def _first_error_line(part: Part) -> int:
    node = part.root
    while not node.is_error and (inner := [child for child in node.children if child.has_error]):
        node = inner[0]
    return part.source.line_at(part.extent(node)[0])
