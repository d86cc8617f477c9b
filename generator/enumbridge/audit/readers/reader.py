"""One file's tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from enumbridge.audit.readers.branches import if_chains, if_of, switch_rows
from enumbridge.audit.readers.context import in_context
from enumbridge.audit.readers.entries import chained_rows, enum_rows, repeated_rows
from enumbridge.audit.readers.grammar import Grammar
from enumbridge.audit.readers.rows import Part
from enumbridge.audit.readers.sieve import FEWEST_ROWS, Hits, Sieve, is_varied, may_be_table
from enumbridge.audit.tables import Row, Shape, Table
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.meanings.vocabulary import Vocabulary

_DEEPEST_MACRO = 3
_WRAPS_AN_IF = ("else_clause", "expression_statement")
_NAME_FIELDS = ("name", "declarator", "left", "pattern")
_DEFINITIONS = (
    "definition",
    "declaration",
    "declarator",
    "item",
    "specifier",
    "assignment",
    "spec",
)


class Reading(NamedTuple):
    tables: list[Table]
    unparsed_line: int
    """The first line of what may be a table but does not parse, or 0."""


class Reader:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self._lexicon = Lexicon(grammar.name, vocabulary)
        self._grammar = grammar
        self._sieve = Sieve(self._lexicon, grammar)
        self._parser = Parser(Language(grammar.load()))

    def read(self, file: str, source: bytes) -> Reading:
        tables: list[Table] = []
        unparsed = 0
        for part, is_whole in self._parts(source):
            found, lost_line = self._read_part(file, part)
            tables += found
            unparsed = unparsed or lost_line
            # A part that was cut from a longer file may lack its brackets through no fault.
            if is_whole and not unparsed and _is_malformed(part):
                unparsed = _first_error_line(part)
        return Reading(tables, unparsed)

    def parse(self, source: bytes, first_line: int = 1) -> Part:
        text = self._grammar.prepare(source) + b"\n"
        return Part(
            text, self._parser.parse(text).root_node, first_line, self._lexicon, self._grammar
        )

    def _read_part(self, file: str, part: Part, depth: int = 0) -> Reading:
        hits = self._sieve.hits(part.source)
        found: list[Table] = []
        broken = []
        waiting = [part.root]
        while waiting:
            node = waiting.pop()
            if depth < _DEEPEST_MACRO and part.grammar.is_macro_code(node):
                found += self._read_part(file, self._macro_code(part, node), depth + 1).tables
                continue
            children = node.children
            found += [
                _table(file, part, node, shape, rows)
                for shape, rows in _rows_in(part, node, children, hits)
                if _is_table(rows)
            ]
            broken += [children] if node.is_error else []
            waiting += [child for child in reversed(children) if may_be_table(hits.within(child))]
        return Reading(found, _first_lost_line(part, broken, found, hits))

    def _macro_code(self, part: Part, brackets: Node) -> Part:
        """As a block that keeps its columns, in which `$name` parses as a name."""
        start, end = brackets.byte_range
        indent = len(part.source[part.source.rfind(b"\n", 0, start) + 1 : start].decode())
        text = b"%b{%b}\n" % (b" " * indent, part.source[start + 1 : end - 1])
        root = self._parser.parse(text.replace(b"$", b"_")).root_node
        return Part(text, root, part.line_at(start), self._lexicon, self._grammar)

    def _parts(self, source: bytes) -> Iterator[tuple[Part, bool]]:
        line, counted = 1, 0
        for start, end in self._sieve.spans(source):
            line, counted = line + source.count(b"\n", counted, start), start
            yield self.parse(source[start:end], line), not start and not source[end:].strip()


def _is_malformed(part: Part) -> bool:
    is_balanced = part.source.count(b"{") == part.source.count(b"}")
    return part.root.has_error and not (part.grammar.has_preprocessor and is_balanced)


def _first_error_line(part: Part) -> int:
    node = part.root
    while not node.is_error and (inner := [child for child in node.children if child.has_error]):
        node = inner[0]
    return part.line_at(node.start_byte)


def _first_lost_line(
    part: Part, broken: Sequence[Sequence[Node]], found: Sequence[Table], hits: Hits
) -> int:
    """Of enough telling words for a table, which the parser could make no part of anything."""
    if not broken:
        return 0
    read = {n for t in found for row in t.rows for n in range(row.first_line, row.last_line + 1)}
    for children in broken:
        lost = {
            part.line_at(child.start_byte): meanings[0]
            for child in children
            if not child.is_extra and (meanings := hits.within(child))
            if not may_be_table(meanings) and part.line_at(child.start_byte) not in read
        }
        if is_varied(lost.values()):
            return min(lost)
    return 0


def _rows_in(
    part: Part, node: Node, children: Sequence[Node], hits: Hits
) -> Iterator[tuple[Shape, list[Row]]]:
    grammar = part.grammar
    named = [child for child in children if child.is_named and not child.is_extra]
    if node.type in grammar.enums:
        rows, has_values = enum_rows(part, named)
        yield ("enum" if has_values else "ordinals"), rows
        return
    if len(arms := [child for child in named if child.type in grammar.arms]) > 1:
        yield "branches", switch_rows(part, arms)
    # An `if` in an `else` was read with the first of its chain.
    if any(map(if_of, named)) and node.type not in _WRAPS_AN_IF and not if_of(node):
        yield from (("branches", rows) for rows in if_chains(part, named, hits))
    if node.child_by_field_name("arguments"):
        yield from (("entries", rows) for rows in chained_rows(part, node))
    if len(children) >= FEWEST_ROWS:
        yield from (("entries", rows) for rows in repeated_rows(part, node, children, hits))


def _is_table(rows: Sequence[Row]) -> bool:
    keyed = [row for row in rows if row.keys]
    meanings = {term.sense.concepts for row in keyed for term in row.terms if term.sense.concepts}
    return len(keyed) > 1 and is_varied(meanings)


def _table(file: str, part: Part, node: Node, shape: Shape, rows: Sequence[Row]) -> Table:
    name, holder = holder_of(node)
    rows = in_context(rows, part.lexicon)
    first, last = rows[0].first_line, rows[-1].last_line
    if holder:
        first, last = part.line_at(holder.start_byte), part.line_at(holder.end_byte - 1)
    commented = tuple(r._replace(comment=part.comment(r.first_line, r.last_line)) for r in rows)
    above = part.comment(first, first)
    return Table(file, part.grammar.name, name, shape, commented, first, last, above)


def holder_of(node: Node | None) -> tuple[str, Node | None]:
    """The nearest definition around a node that has a name, and that name."""
    while node:
        if node.type.endswith(_DEFINITIONS) and not node.type.startswith(("namespace", "mod_")):
            name = node
            while inner := next(filter(None, map(name.child_by_field_name, _NAME_FIELDS)), None):
                name = inner
            if name is not node:
                return (name.text or b"").decode(errors="replace"), node
        node = node.parent
    return "", None
