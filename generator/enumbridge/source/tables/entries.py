"""Tables that are written as one thing over and over: pairs, tuples, calls, specialisations."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tree_sitter import Node

from enumbridge.source.tables.found import Found
from enumbridge.source.tables.model import Arm, Shape, Token
from enumbridge.source.tables.parts import Part
from enumbridge.source.tables.tokens import CLOSING, OPENING, split, text_of

Tokens = Sequence[Token]
_FEWEST_PAIRS, _FEWEST_ROWS = 2, 3
_LONGEST_ENTRY = 1500  # in bytes
_CALL = re.compile(rb"(?:new +)?[\w$]+(?:(?:\.|::|->)\w+)*(?: ?[(\[{]|[!<])|[(\[{]")
_TRAIT = re.compile(rb"(?:unsafe +)?impl\b[^{;]{0,200}? for ")
_SPECIALISED = re.compile(
    rb"template *< *>[^{(;=]{0,200}?(\w+) *<(?=[^<>]*(?:<[^<>]*>)? *> *[{(:=;])"
)
_NEXT_LINK = re.compile(rb"(?:\s|//.*\n)*\.")
_MAPS_TO = (":", "=>", "=", "to")
_ENDS_A_KEY = (",", ";", *_MAPS_TO)


def entry_tables(part: Part, parent: Node, children: Sequence[Node]) -> Iterator[Found]:
    if pairs := _flat_pairs(part, parent, children):
        yield from _pair_table(part, pairs)
        return
    syntax = part.syntax
    alike: dict[tuple[Shape, bytes], list[Node]] = defaultdict(list)
    paired = []
    for child in children:
        type = child.type
        if type in syntax.pairs:
            paired.append(child)
        elif type in syntax.definitions:
            alike["definitions", _defined(part, child)].append(child)
        elif type in syntax.entries and child.end_byte - child.start_byte <= _LONGEST_ENTRY:
            call = _CALL.match(part.prepared, child.start_byte, child.end_byte)
            alike[("entries", call[0].rstrip(b"(<")) if call else ("assignments", b"")].append(
                child
            )
    if len(paired) >= _FEWEST_PAIRS and part.focus.wants_rows(list(map(part.extent, paired))):
        yield from _pair_table(part, [part.tokens([pair]) for pair in paired])
    alike.pop(("definitions", b""), None)
    for (shape, _), nodes in alike.items():
        if len(nodes) >= _FEWEST_ROWS and part.focus.wants_rows(list(map(part.extent, nodes))):
            rows = list(filter(None, (part.tokens([node]) for node in nodes)))
            if shape == "assignments":
                yield from _assignment_tables(part, rows)
            else:
                yield from _row_tables(part, shape, rows)


def chained_tables(part: Part, call: Node) -> Iterator[Found]:
    """Finds tables in a chain of calls, such as `.value("A", kA).value("B", kB)`."""
    if _NEXT_LINK.match(part.prepared, call.end_byte):
        return
    links: dict[str, list[tuple[Node, Node]]] = defaultdict(list)
    link: Node | None = call
    while link and (arguments := link.child_by_field_name("arguments")):
        name = arguments.prev_named_sibling
        while name and name.named_child_count and name.type != "template_method":
            name = name.named_children[-1]
        if name:
            links[part.text(name)].append((name, arguments))
        link = link.children[0] if link.children[0].child_count else None
        while link and link.child_count and not link.child_by_field_name("arguments"):
            link = link.children[0]
    for found in links.values():
        extents = [part.extent(arguments) for _, arguments in reversed(found)]
        if len(found) >= _FEWEST_ROWS and part.focus.wants_rows(extents):
            yield from _row_tables(part, "entries", [part.tokens(one) for one in reversed(found)])


def _defined(part: Part, definition: Node) -> bytes:
    """The trait that a definition implements, or the template that it specialises, or nothing."""
    if trait := _TRAIT.match(part.prepared, definition.start_byte):
        return trait[0]
    template = _SPECIALISED.match(part.prepared, definition.start_byte)
    return template[1] if template else b""


def _flat_pairs(part: Part, parent: Node, children: Sequence[Node]) -> list[Tokens]:
    """The pairs of a map for which the grammar has no pair node: a Rust macro with `=>`, a Swift
    dictionary, or Java's `Map.of`."""
    type = parent.type
    if type == "token_tree" and any(child.type == "=>" for child in children):
        return list(filter(None, split(part.tokens(children[1:-1]), (",", ";"))))
    if type == "dictionary_literal" and parent.child_by_field_name("key"):
        return list(filter(None, split(part.tokens(children[1:-1]), (",",))))
    if type == "argument_list" and part.prepared.endswith(b"Map.of", 0, parent.start_byte):
        given = [n for n, child in enumerate(children) if child.is_named and not child.is_extra]
        ends = zip(given[::2], given[1::2], strict=False)
        return [part.tokens(children[key : value + 1]) for key, value in ends]
    return []


def _pair_table(part: Part, pairs: Sequence[Tokens]) -> Iterator[Found]:
    arms = []
    for tokens in filter(None, pairs):
        key = next(split(tokens, _ENDS_A_KEY))
        if key and len(key) < len(tokens):
            # The brackets of `[A] = 4` and `[A]: 4` are not part of the key.
            inset = int(len(key) > 2 and key[0].text == "[" and key[-1].text == "]")
            arms.append(_arm(part, tokens, inset, len(key) - inset))
    if len(arms) >= _FEWEST_PAIRS:
        yield Found("entries", arms)


def _assignment_tables(part: Part, rows: Sequence[Tokens]) -> Iterator[Found]:
    """Groups assignments into tables by what precedes the name, such as `static const int`."""
    tables = defaultdict(list)
    for tokens in rows:
        target = next(split(tokens, ("=",)))
        if tokens[0].text == "#define" and len(tokens) > 2:
            at = 1
        elif 0 < len(target) < len(tokens):
            # Go writes a type after the name, and others after a colon.
            at = 0 if part.source.language == "go" else len(next(split(target, (":",)))) - 1
        else:
            continue
        if tokens[at].form == "name":
            rest = len(target) if len(target) < len(tokens) else at + 1
            tables[text_of(tokens[:at])].append(_arm(part, tokens, at, at + 1, rest))
    for arms in tables.values():
        yield from _separated("assignments", arms)


def _row_tables(part: Part, shape: Shape, rows: Sequence[Tokens]) -> Iterator[Found]:
    """Makes tables of rows that begin alike. The key starts at the first token that differs."""
    columns = zip(*rows, strict=False)
    start = next((at for at, one in enumerate(columns) if len({t.text for t in one}) > 1), None)
    if start is None:
        return
    # In `{f(a), 1}` and `{f[b], 2}` the keys begin at `f`.
    if start and any(tokens[start].form == "sign" for tokens in rows):
        start -= rows[0][start - 1].form == "name" and rows[0][start - 1].text != "for"
    arms = [_arm(part, tokens, start, _key_end(tokens, start, shape)) for tokens in rows]
    yield from _separated(shape, arms)


def _key_end(tokens: Tokens, start: int, shape: Shape) -> int:
    depth = 0
    for at in range(start, len(tokens)):
        text = tokens[at].text
        is_end = text in _ENDS_A_KEY or text in (*CLOSING, ">")
        if not depth and at > start and (is_end or (shape == "definitions" and text == "{")):
            return at
        depth = max(0, depth + (text in (*OPENING, "<")) - (text in (*CLOSING, ">")))
    return len(tokens)


def _arm(part: Part, tokens: Tokens, start: int, end: int, rest: int | None = None) -> Arm:
    """Makes an arm with the key `tokens[start:end]`. The result starts at `rest` or `end`."""
    result = _inner(tokens[end if rest is None else rest :])
    return Arm(
        part.source.span(tokens[0].start, tokens[-1].end),
        (part.piece(tokens[start:end]),),
        part.piece(result) if result else None,
        tokens=tuple(tokens),
    )


def _inner(tokens: Tokens) -> Tokens:
    """Trims what follows a key down to the result: `, 4),` of `X(A, 4),` gives `4`."""
    start = 0
    while start < len(tokens) and tokens[start].text in (*CLOSING, ">", *_ENDS_A_KEY):
        start += 1
    end = len(tokens)
    surplus = sum((token.text in CLOSING) - (token.text in OPENING) for token in tokens[start:])
    while end > start:
        last = tokens[end - 1].text
        if not (last in (",", ";") or (surplus > 0 and last in CLOSING)):
            break
        surplus -= last in CLOSING
        end -= 1
    return tokens[start:end]


def _separated(shape: Shape, arms: Sequence[Arm]) -> Iterator[Found]:
    """Splits arms into tables. A new table starts where a key repeats and its line does not
    directly follow the arm before."""
    tables: list[list[Arm]] = [[]]
    keys: set[str] = set()
    for arm in arms:
        if arm.keys[0].text in keys and arm.span.line > tables[-1][-1].span.last_line + 1:
            tables.append([])
            keys = set()
        tables[-1].append(arm)
        keys.add(arm.keys[0].text)
    return (Found(shape, table) for table in tables if len(table) >= _FEWEST_ROWS)
