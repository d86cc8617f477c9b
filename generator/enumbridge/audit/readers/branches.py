"""Tables that are written as `switch`, `match` or a chain of `if`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from enumbridge.audit.readers.rows import LONGEST_ARM, Part
from enumbridge.audit.readers.sieve import Hits, may_be_table
from enumbridge.audit.readers.tokens import Token, split, unwrapped
from enumbridge.audit.tables import Row, Term

_ENDS_A_LABEL = (":", "=>", "->")
_DEFAULTS = ("default", "_")
_GUARDS = ("if", "when")
_NOT_EQUALITY = frozenset(("&&", "and", "!=", "!==", "!", "not", "<=", ">=", "is not", "not in"))
_BRIEF = 160  # in bytes
_IFS = ("if_statement", "if_expression")
_COMPARES = re.compile(r"(?i)(?:cmp|compare(?:to)?)$")
_TESTS_IDENTITY = re.compile(r"(?i)same|equal|cmp|compare|match|instance|subdtype|\bis|\blet\b")


def switch_rows(part: Part, arms: Sequence[Node]) -> list[Row]:
    rows = []
    keys: list[Term] = []
    start, is_default = None, False
    for arm, following in zip(arms, (*arms[1:], arms[-1]), strict=True):
        children = arm.children
        cut = next((n for n, child in enumerate(children) if child.type in _ENDS_A_LABEL), 0)
        label = [token for token in part.tokens(children[:cut]) if token.text != "case"]
        start = arm.start_byte if start is None else start
        pattern, *guards = split(label, _GUARDS)
        if not guards:
            is_default |= _is_default(part, label)
            keys += filter(None, (_key(part, one) for one in split(label, (",", "|", "or"))))
        elif not any(part.sense(token).concepts for token in pattern):
            keys += _tested(part, guards[0])[0]
        body = [child for child in children[cut + 1 :] if not child.is_extra]
        if not body and part.grammar.falls_through and _next_statement(arm) == following:
            continue
        tokens = _body(part, body)
        if is_default and all(token.text in ("break", ";") for token in tokens):
            tokens = _return_after(part, arms[0])
        rows.append(part.row(keys, tokens, (start, arm.end_byte), is_default=is_default))
        keys, start, is_default = [], None, False
    if not any(row.is_default for row in rows) and (tokens := _return_after(part, arms[0])):
        rows.append(part.row((), tokens, (tokens[0].start, tokens[-1].end), is_default=True))
    return rows


def _is_default(part: Part, label: Sequence[Token]) -> bool:
    return any(len(one) == 1 and one[0].text in _DEFAULTS for one in split(label, (",", "|")))


def _key(part: Part, pattern: Sequence[Token]) -> Term | None:
    """The one thing that a pattern tests for, as in `A`, `Some(A)` or `(A(x), A(y))`."""
    if len(pattern) == 1:
        return None if pattern[0].text in _DEFAULTS else part.term(pattern[0])
    known = [token for token in pattern if part.sense(token).concepts]
    if not known and len(pattern) == 4 and pattern[0].form == "name" and pattern[1].text == "(":
        return part.term(pattern[0])
    if len({part.sense(token).concepts for token in known}) != 1:
        return None
    # In `(A, true)` the result depends on more than the type.
    parts = list(split(unwrapped(pattern), (",",)))
    return part.term(known[0]) if len(known) >= len(parts) else None


def _body(part: Part, nodes: Sequence[Node]) -> list[Token]:
    if not nodes or nodes[-1].end_byte - nodes[0].start_byte > LONGEST_ARM:
        return []
    return part.tokens(nodes)


def _return_after(part: Part, arm: Node) -> list[Token]:
    """A `return` just after a `switch` is its default."""
    switch = arm.parent
    if switch and "switch" not in switch.type.replace("switch_b", ""):
        switch = switch.parent
    following = _next_statement(switch) if switch else None
    return _body(part, [following]) if following and following.type == "return_statement" else []


def _next_statement(node: Node) -> Node | None:
    following = node.next_named_sibling
    while following and following.is_extra and not following.is_error:
        following = following.next_named_sibling
    return following


def if_of(statement: Node) -> Node | None:
    if statement.type in ("expression_statement", "else_clause") and statement.named_child_count:
        statement = statement.named_children[-1]
    return statement if statement.type in _IFS else None


def if_chains(part: Part, statements: Sequence[Node], hits: Hits) -> Iterator[list[Row]]:
    """Tests of one subject, joined by `else` or standing one after another."""
    ifs = [found for statement in statements if (found := if_of(statement))]
    if not may_be_table(meant for one in ifs for meant in hits.within(one)):
        return
    conditions = [condition for one in ifs for condition, _ in _clauses(one) if condition]
    bodies = [body for one in ifs for _, body in _clauses(one)]
    tested_for = {meant for condition in conditions for meant in hits.within(condition)}
    brief = [body for body in bodies if body.end_byte - body.start_byte <= _BRIEF]
    # Without types in its conditions, a chain can only be a table if its arms are plain.
    if len(conditions) < 2 or (
        len(tested_for) < 2 and sum(bool(hits.within(b)) for b in brief) < 2
    ):
        return
    rows: list[Row] = []
    subject = ""
    for statement in statements:
        first = if_of(statement)
        if not first:
            if rows and not rows[-1].is_default and statement.type == "return_statement":
                tokens = _body(part, [statement])
                rows.append(part.row((), tokens, statement.byte_range, is_default=True))
            if rows:
                yield rows
            rows = []
            continue
        for condition, body in _clauses(first):
            keys, tested = _tested(part, _body(part, [condition])) if condition else ([], subject)
            if keys and tested != subject and body.parent == first:
                yield rows
                rows = []
            subject = tested if keys else subject
            span = (condition or body).start_byte, body.end_byte
            rows.append(part.row(keys, _body(part, [body]), span, is_default=not condition))
    yield rows


def _clauses(node: Node | None) -> Iterator[tuple[Node | None, Node]]:
    """(condition, body). The last `else` has no condition."""
    while node:
        current, node = node, None
        for clause in (current, *current.children_by_field_name("alternative")):
            if clause is current or clause.type == "elif_clause":
                if body := clause.child_by_field_name("consequence"):
                    yield clause.child_by_field_name("condition"), body
            elif not (node := if_of(clause)):
                is_wrapped = clause.type == "else_clause" and clause.named_child_count
                yield None, clause.named_children[-1] if is_wrapped else clause


def _tested(part: Part, condition: Sequence[Token]) -> tuple[list[Term], str]:
    """What a condition compares its subject with, and that subject."""
    tokens = unwrapped(condition)
    if any(token.text in _NOT_EQUALITY for token in tokens):
        return [], ""
    keys: list[Term] = []
    subjects = []
    for test in split(tokens, ("||", "or")):
        sides = list(split(unwrapped(test), ("==", "===", "in", "is")))
        # In `as_string(x) == A` only the second name is a key, so the later side comes first.
        known = [[token for token in side if part.sense(token).concepts] for side in sides]
        literals = [side for side in sides if len(side) == 1 and side[0].form != "name"]
        # In `strcmp(name, "int8") == 0` the number is not what is tested for.
        if any(_COMPARES.search(token.text) for token in test if token.form == "name"):
            literals = []
        found = next(filter(None, (*literals, *reversed(known))), [])
        # In `int(Kind.FLOAT)` the first only casts.
        found = [token for token in found if not part.sense(token).is_host] or found
        # Of `cast<int>(A)` and `is_same<T, A>`, only the last is what is tested for.
        if len(found) > 1 and (len(sides) == 1 or any(t.text == "<" for t in test)):
            found = found[-1:]
        # A call such as `supports("int8")` need not test what the subject is.
        if len(sides) == 1 and not any(_TESTS_IDENTITY.search(t.text) for t in test):
            found = []
        keys += map(part.term, found)
        if not found and len(sides) == 1 and (key := _predicate(part, sides[0])):
            found = list(sides[0][:1])
            keys.append(key)
        rest = [t.text for t in test if t not in found and t.form == "name" and t.text != "in"]
        subjects.append(rest[0] if rest else "")
    return keys, subjects[0]


def _predicate(part: Part, test: Sequence[Token]) -> Term | None:
    """The type that `is_int8(x)` or `x.isF32()` tests for."""
    if not test or test[0].form != "name":
        return None
    sense = part.lexicon.tested_by(test[0].text)
    return part.term(test[0])._replace(sense=sense) if sense.concepts else None
