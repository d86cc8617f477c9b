"""Tables that are written as `switch`, `match` or `when`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from enumbridge.source.tables.comparisons import read_tests
from enumbridge.source.tables.found import Found
from enumbridge.source.tables.model import Arm, Piece, Token
from enumbridge.source.tables.parts import Part, is_return, next_statement
from enumbridge.source.tables.tokens import split

_ENDS_A_LABEL = (":", "=>", "->")
_BEGINS_A_LABEL = ("switch_label", "case", "default")
_DEFAULTS = ("default", "_", "else")
_GUARDS = ("if", "when", "where")
_ALTERNATIVES = (",", "|", "or")
_SWITCH = re.compile(r"(?:switch|match|when)_(?:statement|expression)$")
_BINDING = re.compile(r"[a-z_]\w*")


def switch_table(part: Part, nodes: Sequence[Node]) -> Found:
    """Makes a table from the nodes of a switch's arms. Labels that fall through share one arm."""
    switch = _switch_around(nodes[0])
    subject = _subject(part, switch, nodes[0]) if switch else ""
    arms = []
    labels: list[list[Token]] = []
    first = None
    for node, following in zip(nodes, (*nodes[1:], None), strict=True):
        first = first or node
        own, body = _labels_and_body(part, node)
        labels += own
        is_shared = not body and following and next_statement(node) == following
        if not (is_shared and part.syntax.falls_through):
            arms.append(_arm(part, labels, body, (first, node), has_subject=bool(subject)))
            labels, first = [], None
    if switch and all(_only_leaves(arm) for arm in arms if arm.is_default):
        arms += return_after(part, switch)
    return Found("switch", arms, part.span(switch) if switch else None, subject)


def return_after(part: Part, statement: Node) -> list[Arm]:
    if statement.parent and statement.parent.type == "expression_statement":
        statement = statement.parent
    following = next_statement(statement)
    if not following or not is_return(part, following):
        return []
    result = part.result([following])
    return [Arm(part.span(following), (), result, is_default=True, is_outside=True)]


def _only_leaves(arm: Arm) -> bool:
    return not arm.result or arm.result.text.strip("{}; \n") == "break"


def _switch_around(arm: Node) -> Node | None:
    """The `switch` that an arm is in, or None if the arms stand alone, as in a macro."""
    around = arm.parent, arm.parent and arm.parent.parent
    return next((node for node in around if node and _SWITCH.search(node.type)), None)


def _subject(part: Part, switch: Node, arm: Node) -> str:
    before = [node for node in switch.named_children if node.end_byte <= arm.start_byte]
    written = [part.text(node) for node in before if not node.is_extra]
    text = written[-1] if written else ""
    return text[1:-1].strip() if text.startswith("(") and text.endswith(")") else text


def _labels_and_body(part: Part, arm: Node) -> tuple[list[list[Token]], list[Node]]:
    rest = [child for child in arm.children if not child.is_extra or child.is_error]
    labels: list[list[Token]] = []
    while rest and (not labels or rest[0].type in _BEGINS_A_LABEL):
        cut = next((n for n, child in enumerate(rest) if child.type in _ENDS_A_LABEL), len(rest))
        tokens = part.tokens(node for node in rest[:cut] if node.type != "modifiers")
        labels.append(tokens[1:] if tokens and tokens[0].text == "case" else tokens)
        rest = rest[cut + 1 :]
    return labels, rest[:-1] if rest and rest[-1].type == "," else rest


def _arm(
    part: Part,
    labels: Sequence[Sequence[Token]],
    body: Sequence[Node],
    ends: tuple[Node, Node],
    *,
    has_subject: bool,
) -> Arm:
    keys: list[Piece] = []
    guard, is_default = None, False
    for label in labels:
        pattern = next(split(label, _GUARDS))
        test = label[len(pattern) + 1 :]
        alternatives = list(filter(None, split(pattern, _ALTERNATIVES)))
        named = [one for one in alternatives if not _takes_all(part, one)]
        is_default |= len(named) < len(alternatives) and not test
        guard = part.piece(test) if test else guard
        if test and not named:
            named = read_tests([test])[0].keys
        elif not has_subject:
            named = list(_tested(named))
        keys += map(part.piece, named)
    span = part.span(ends[0], body[-1] if body else ends[1])
    attributes = (part.text(node) for node in ends[0].children if node.type == "attribute_item")
    condition = " ".join(text for text in attributes if "cfg" in text)
    return Arm(span, tuple(keys), part.result(body), is_default, guard, condition)


def _tested(labels: Sequence[Sequence[Token]]) -> Iterator[Sequence[Token]]:
    """The keys in a `switch` with no subject, whose labels are conditions: `x == A` gives `A`."""
    for label, test in zip(labels, read_tests(labels), strict=True):
        yield from test.keys or [label]


def _takes_all(part: Part, pattern: Sequence[Token]) -> bool:
    if len(pattern) == 2 and pattern[0].text in ("var", "let"):
        return True
    if len(pattern) != 1:
        return False
    text = pattern[0].text
    is_binding = _BINDING.fullmatch(text) and text not in ("true", "false")
    return text in _DEFAULTS or (part.syntax.binds_bare_names and bool(is_binding))
