"""Tables that are written as tests of one subject, joined by `else` or one after another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from tree_sitter import Node

from enumbridge.source.tables.comparisons import Test, read_tests
from enumbridge.source.tables.found import Found
from enumbridge.source.tables.model import Arm
from enumbridge.source.tables.parts import Part
from enumbridge.source.tables.switches import return_after

IFS = ("if_statement", "if_expression")
_ELSES = ("else", "else_clause", "elif_clause")


class _Clause(NamedTuple):
    first: Node
    """Its first word: `if`, `elif` or `else`."""
    condition: list[Node]
    """Empty in the last `else`."""
    body: list[Node]


class _Chain(NamedTuple):
    """One `if` with all its `else if` and `else` clauses."""

    statement: Node
    clauses: list[_Clause]
    tests: list[Test]

    @property
    def subject(self) -> str:
        return next((test.subject for test in self.tests if test.subject), "")


def if_of(statement: Node) -> Node | None:
    if statement.type == "expression_statement" and statement.named_child_count == 1:
        statement = statement.named_children[0]
    return statement if statement.type in IFS else None


def if_tables(part: Part, statements: Sequence[Node]) -> Iterator[Found]:
    for are_ifs, run in groupby(map(if_of, statements), bool):
        nodes = list(filter(None, run))
        if not are_ifs or not part.focus.wants(part.extent(nodes[0])[0], part.extent(nodes[-1])[1]):
            continue
        clauses = [list(_clauses(node)) for node in nodes]
        every = [clause for own in clauses for clause in own]
        if sum(bool(clause.condition) for clause in every) < 2:
            continue
        tests = iter(read_tests([part.tokens(clause.condition) for clause in every]))
        chains = [
            _Chain(node, own, list(islice(tests, len(own))))
            for node, own in zip(nodes, clauses, strict=True)
        ]
        for group in _by_subject(chains):
            if sum(bool(test.keys) for chain in group for test in chain.tests) > 1:
                yield _table(part, group)


def _by_subject(chains: Sequence[_Chain]) -> Iterator[Sequence[_Chain]]:
    """Groups consecutive `if` statements that test the same subject. One with no subject joins a
    group only if it stands between two that belong to it."""
    numbered = [(at, chain.subject) for at, chain in enumerate(chains) if chain.subject]
    for _, group in groupby(numbered, lambda pair: pair[1]):
        places = [at for at, _ in group]
        yield chains[places[0] : places[-1] + 1]


def _table(part: Part, chains: Sequence[_Chain]) -> Found:
    arms = []
    for chain in chains:
        for (first, condition, body), test in zip(chain.clauses, chain.tests, strict=True):
            keys = tuple(map(part.piece, test.keys))
            guard = None if keys else part.result(condition)
            span = part.span(first, body[-1] if body else first)
            arms.append(Arm(span, keys, part.result(body), not condition, guard))
    if not arms[-1].is_default:
        arms += return_after(part, chains[-1].statement)
    span = part.span(chains[0].statement, chains[-1].statement)
    return Found("ifs", arms, span, chains[0].subject)


def _clauses(node: Node | None) -> Iterator[_Clause]:
    first = node
    while node and first:
        children = _code(node)
        cut = next((n for n, child in enumerate(children) if child.type in _ELSES), len(children))
        yield _tested_clause(first, node, children[:cut])
        rest, node = children[cut:], None
        while rest and rest[0].type == "elif_clause":
            clause = rest.pop(0)
            yield _tested_clause(clause, clause, _code(clause))
        if rest:
            first = rest[0]
            body = _code(first)[1:] if first.type == "else_clause" else rest[1:]
            body = [child for child in body if child.type != ":"]
            if not (node := if_of(body[0]) if body else None):
                yield _Clause(first, [], body)


def _tested_clause(first: Node, node: Node, children: Sequence[Node]) -> _Clause:
    condition = node.children_by_field_name("condition") or list(children[1:2])
    end = condition[-1].end_byte if condition else 0
    body = [c for c in children if c.start_byte >= end and c.type not in (")", ":", ";")]
    return _Clause(first, condition, body)


def _code(node: Node) -> list[Node]:
    return [child for child in node.children if not child.is_extra]
