"""Tables that are written as one thing over and over: pairs, calls, specialisations, members."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from tree_sitter import Node

from enumbridge.audit.readers.amounts import amount_of
from enumbridge.audit.readers.rows import LONGEST_ARM, Part
from enumbridge.audit.readers.sieve import FEWEST_ROWS, Hits, may_be_table
from enumbridge.audit.readers.tokens import Token, split, unwrapped
from enumbridge.audit.tables import Amount, Row, Term
from enumbridge.meanings.vocabulary import segments

_LONGEST_ENTRY, _LONGEST_DEFINITION = 300, 1500  # in bytes
_MOST_REPEATS = 8
_CALL = re.compile(rb"([\w.]+)!?[(<]")
_NEXT_LINK = re.compile(rb"(?:\s|//.*\n)*\.")
_CHECKS = re.compile(r"(?i)(?:\w+\.)*_?(?:static_)?(?:assert|expect|check|compare|test|verify)")
_MAPS_TO = (":", "=>", "=")
_AFTER_A_KEY = (":", "=>", ",", ")", "]", ">")


def repeated_rows(
    part: Part, parent: Node, children: Sequence[Node], hits: Hits
) -> Iterator[list[Row]]:
    return _tables_of(part, _entries(part, parent, children, hits))


def chained_rows(part: Part, call: Node) -> Iterator[list[Row]]:
    """Calls that are made one on another, as in `.value("A", kA).value("B", kB)`."""
    if _NEXT_LINK.match(part.source, call.end_byte):
        return iter(())
    links = []
    link: Node | None = call
    while link and (arguments := link.child_by_field_name("arguments")):
        links.append(arguments)
        link = link.children[0] if link.children[0].child_count else None
        while link and link.child_count and not link.child_by_field_name("arguments"):
            link = link.children[0]
    short = (one for one in reversed(links) if one.end_byte - one.start_byte <= _LONGEST_ENTRY)
    return _tables_of(part, (part.tokens([one]) for one in short if len(links) > FEWEST_ROWS))


def _tables_of(part: Part, found: Iterable[Sequence[Token]]) -> Iterator[list[Row]]:
    """Entries that begin alike, up to their first type or number, are the rows of one table."""
    entries = [
        (tokens, _key_position(part, tokens))
        for tokens in found
        if tokens and not _CHECKS.match(tokens[0].text)
    ]
    openings = Counter(_opening(tokens, at) for tokens, at in entries if at is not None)
    usual = next((one for one, count in openings.most_common(1) if count >= FEWEST_ROWS), None)
    tables: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for tokens, at in entries:
        if usual is not None and _has_key_after(usual, tokens):
            at = len(usual)
        if at is None or _is_variable(part, tokens[at:]):
            continue
        body = tokens[at + 1 :]
        while body and body[0].text in (")", "]", ">", *_MAPS_TO):
            body = body[1:]
        span = tokens[0].start, tokens[-1].end
        tables[_opening(tokens, at)].append(part.row([part.term(tokens[at])], body, span))
    for rows in tables.values():
        yield from _separated(rows)


def _opening(tokens: Sequence[Token], end: int) -> tuple[str, ...]:
    return tuple(token.text if token.form in ("name", "sign") else "#" for token in tokens[:end])


def _has_key_after(opening: tuple[str, ...], tokens: Sequence[Token]) -> bool:
    """A key with no known meaning is one because it stands where the others do."""
    at = len(opening)
    if len(tokens) < at + 3 or _opening(tokens, at) != opening:
        return False
    return tokens[at].form in ("name", "text") and tokens[at + 1].text in _AFTER_A_KEY


def _separated(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """A key that comes again after a gap begins another table."""
    table: list[Row] = []
    keys: set[str] = set()
    for row in rows:
        if row.keys[0].text in keys and row.first_line > table[-1].last_line + 1:
            yield table
            table, keys = [], set()
        table.append(row)
        keys.add(row.keys[0].text)
    yield table


def _entries(
    part: Part, parent: Node, children: Sequence[Node], hits: Hits
) -> Iterator[Sequence[Token]]:
    if parent.type == "token_tree" and any(child.type == "=>" for child in children):
        # The arguments of a Rust macro are not parsed any further.
        yield from split(part.tokens(children[1:-1]), (",", ";"))
    elif parent.type == "argument_list" and _is_flat_map(part, parent):
        arguments = [child for child in children if child.is_named and not child.is_extra]
        for key, value in zip(arguments[::2], arguments[1::2], strict=False):
            yield part.tokens([key, value])
    else:
        for entry in _promising(part, children, hits):
            # The key and the result of a long definition come first.
            end = entry.start_byte + LONGEST_ARM
            yield _as_call([token for token in part.tokens([entry]) if token.start < end])


def _as_call(tokens: list[Token]) -> list[Token]:
    """`A<b, c>;` is how a macro's call was made fit for the parser."""
    if len(tokens) > 3 and [token.text for token in (tokens[1], *tokens[-2:])] == ["<", ">", ";"]:
        tokens[1], tokens[-2] = tokens[1]._replace(text="("), tokens[-2]._replace(text=")")
    return tokens


def _promising(part: Part, children: Sequence[Node], hits: Hits) -> Iterator[Node]:
    """Making tokens is slow, so entries that cannot form a table are left out first."""
    alike = defaultdict(list)
    kinds = {*part.grammar.entries, *part.grammar.definitions}
    for child in children:
        if child.type not in kinds:
            continue
        start, end = child.byte_range
        is_entry = child.type in part.grammar.entries and end - start <= _LONGEST_ENTRY
        is_definition = (
            child.type in part.grammar.definitions and end - start <= _LONGEST_DEFINITION
        )
        if is_entry or is_definition:
            alike[is_definition, _lead(part, child)].append((child, tuple(hits.within(child))))
    for (is_definition, _), entries in alike.items():
        # A few rows may have only words that are too common to tell, as `torch.int: 4` has.
        if 2 * sum(not meanings for _, meanings in entries) > len(entries):
            entries = [(entry, meanings) for entry, meanings in entries if meanings]
        different = {meanings for _, meanings in entries}
        every = chain.from_iterable(meanings for _, meanings in entries)
        is_varied = is_definition or _MOST_REPEATS * len(different) >= len(entries)
        if is_varied and len(different) > 1 and may_be_table(every):
            yield from (entry for entry, _ in entries)


def _lead(part: Part, entry: Node) -> bytes:
    """The name that is called, if any. It is a quick way to tell statements apart."""
    called = _CALL.match(part.source, entry.start_byte, entry.end_byte)
    if not called or part.lexicon.of_name(called[1].decode()).concepts:
        return b""
    return called[1]


def _is_flat_map(part: Part, arguments: Node) -> bool:
    """Java's `Map.of(key, value, key, value)`."""
    return part.source.endswith(b"Map.of", 0, arguments.start_byte)


def _is_variable(part: Part, tokens: Sequence[Token]) -> bool:
    """`kernel_int32 = ...`, `i8Type = ...` and `self.data_fp16 = ...` set variables, and
    `add_int8(...)` is a function."""
    name = segments(tokens[0].text)[-1]
    is_assigned = len(tokens) > 1 and tokens[1].text in ("=", "(")
    has_prefix = len(part.sense(tokens[0]).prefix) > 1 and not part.sense(tokens[0]).enums
    is_camel = name[:1].islower() and name.endswith(("Type", "Tensor"))
    return is_assigned and (
        is_camel or (has_prefix and (name[:1].islower() or "." in tokens[0].text))
    )


def _key_position(part: Part, tokens: Sequence[Token]) -> int | None:
    """The first type, unless it only declares a name or a number is mapped to it."""
    start = 0
    # A trait's own name, such as `CudaType`, may seem to have a meaning.
    if tokens[0].text == "impl":
        start = next((at for at, token in enumerate(tokens) if token.text == "for"), 0)
    for at, token in enumerate(tokens[start:], start):
        after = tokens[at + 1] if at + 1 < len(tokens) else token
        is_mapped = after.text in (",", "]", *_MAPS_TO) and at <= 2
        if token.form == "number" and is_mapped:
            return at
        sense = part.sense(token)
        is_cast = after.text == "(" and any(part.sense(t).concepts for t in tokens[at + 2 :][:1])
        if sense.concepts and not (sense.is_host and (after.form == "name" or is_cast)):
            return at
    return None


def enum_rows(part: Part, members: Sequence[Node]) -> tuple[list[Row], bool]:
    """Also whether values are written. A member without one follows the one before it."""
    rows = []
    following: float | None = 0
    written = 0
    for member in members:
        tokens = part.tokens([member]) if member.end_byte - member.start_byte < LONGEST_ARM else []
        name = member.child_by_field_name("name") or member
        tokens = [token for token in tokens if token.start >= name.start_byte]
        if not tokens or tokens[0].form != "name":
            continue
        key = part.term(tokens[0])
        body: Sequence[Token] = tokens[1:]
        # A member that is called `Int32` or `String` is no type of the language's.
        key = key._replace(sense=part.lexicon.vocabulary.sense(key.text))
        is_assigned = bool(body) and body[0].text == "="
        body = body[1:] if is_assigned else unwrapped(body)
        row = part.row([key], body, member.byte_range)
        if is_assigned:
            amount = amount_of(body, part.lexicon)
            following = amount.value if amount else None
        elif body:
            following = None
        elif following is not None and member.type != "enum_constant":
            value = Amount(following, is_literal=True)
            number = Term("amount", key.text, key.line, key.column, amount=value, slot=" # 1")
            row = row._replace(results=(number,))
        written += bool(body)
        following = None if following is None else following + 1
        rows.append(row)
    return rows, 2 * written > len(rows)
