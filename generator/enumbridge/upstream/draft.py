"""From upstream's definition to an enum of a spec."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Member, Repr
from enumbridge.naming import camel, snake
from enumbridge.upstream import symbols
from enumbridge.upstream.definitions import Definition, Found, UnreadableError
from enumbridge.upstream.spellings import Catalog, Spellings, type_name

_FLAGS_NAME = re.compile(r"(^|_)(flags?|mask)(_|$)")
_REPRS = [Repr.named(name) for name in ("i32", "u32", "i64", "u64")]


class DraftMember(NamedTuple):
    name: str
    keys: dict[str, object]
    comment: str = ""


class DraftEnum(NamedTuple):
    name: str
    keys: dict[str, object]
    native: dict[str, object]
    members: list[DraftMember]
    comment: str = ""


class _Row(NamedTuple):
    """A member, before it has a meaning."""

    symbol: str
    name: str
    value: Found
    aliases: list[str]
    is_counter: bool


def draft_enum(
    name: str, kind: str, definition: Definition, catalog: Catalog, domain: str = ""
) -> DraftEnum:
    """Raises UnreadableError if it has no members, or one whose value is not known."""
    values = definition.values
    unknown = [symbol for symbol, value in values.items() if value is None]
    if unknown or not values:
        problem = f"cannot work out the value of {listed(unknown, 3)}"
        raise UnreadableError(problem if values else "it has no members")
    twin = catalog.twin(definition)
    known = twin.members if twin else {}
    counters = symbols.counters(values) - known.keys()
    counters |= {s for s, member in known.items() if twin and member in twin.enum.counters}
    prefix = definition.native.prefix or _prefix(values, counters)
    rows = _rows(values, prefix, counters)
    real = [row for row in rows if not row.is_counter]
    numbers = [row.value for row in real if isinstance(row.value, int)]
    is_flags = _is_flags(definition, numbers, bool(twin and twin.enum.kind == "flags"))
    is_text = any(isinstance(row.value, str) for row in real)
    meant = [
        r for r in real if not is_flags or (isinstance(r.value, int) and r.value.bit_count() == 1)
    ]

    if domain:
        domains = [domain]
    elif twin:
        domains = [twin.enum.domain] if twin.enum.domain in catalog.domains else []
    else:
        domains = catalog.likely_domains(name, [row.name for row in meant], is_flags)
    spellings = catalog.domains[domains[0]] if len(domains) == 1 else None
    if twin and twin.enum.domain not in domains:
        known = {}
    keys = {
        "domain": spellings and spellings.name,
        "kind": "flags" if is_flags else "string" if is_text else "",
        "repr": _repr(definition.repr, numbers, is_flags),
    }
    members = [_member(row, prefix) for row in rows]
    if spellings:
        meaningful = {row.symbol for row in meant}
        entries = [
            (m, known.get(r.symbol))
            for r, m in zip(rows, members, strict=True)
            if r.symbol in meaningful
        ]
        decided = {member.name: member for member in _with_meanings(entries, spellings)}
        members = [decided.get(member.name, member) for member in members]
    comment = f"It may belong to one of the domains {listed(domains)}." if len(domains) > 1 else ""
    return DraftEnum(name, _given(keys), _native(kind, definition, prefix), members, comment)


def _prefix(values: Mapping[str, Found], counters: set[str]) -> str:
    return symbols.common_prefix([symbol for symbol in values if symbol not in counters])


def _rows(values: Mapping[str, Found], prefix: str, counters: set[str]) -> list[_Row]:
    """One for each value. Its first name is the member's, unless that only marks the range."""
    by_value: dict[tuple[Found, bool], list[str]] = {}
    for symbol, value in values.items():
        by_value.setdefault((value, symbol in counters), []).append(symbol)
    rows = []
    uses: Counter[str] = Counter()
    for (value, is_counter), group in by_value.items():
        symbol, *others = sorted(group, key=symbols.is_marker)
        name, *aliases = (each.removeprefix(prefix) or each for each in (symbol, *others))
        # numpy's `M` (months) and `m` (minutes) would become one identifier.
        uses[camel(name)] += 1
        name += f"_{uses[camel(name)]}" if uses[camel(name)] > 1 else ""
        rows.append(_Row(symbol, name, value, aliases, is_counter))
    return rows


def _member(row: _Row, prefix: str) -> DraftMember:
    keys: dict[str, object] = {"value": row.value} if isinstance(row.value, int | str) else {}
    own_symbol = "" if prefix + row.name == row.symbol else row.symbol
    keys |= _given({"aliases": row.aliases, "counter": row.is_counter, "native": own_symbol})
    return DraftMember(row.name, keys)


def _with_meanings(
    entries: list[tuple[DraftMember, Member | None]], spellings: Spellings
) -> list[DraftMember]:
    """Each entry has the catalog's own member for it, if there is one."""
    members: list[DraftMember] = []
    holders: dict[str, list[int]] = {}
    for member, twin in entries:
        options = {twin.meaning} if twin else spellings.meanings(member.name)
        meaning = next(iter(options)) if len(options) == 1 else None
        if twin and twin.unmapped:
            member.keys["unmapped"] = twin.unmapped
        elif meaning is None:
            member = member._replace(comment=_question(options))
        else:
            if meaning != spellings.inferred(member.name):
                member.keys["means"] = meaning
            holders.setdefault(meaning, []).append(len(members))
        members.append(member)
    for meaning, group in holders.items():
        chosen = [at for at in group if (twin := entries[at][1]) and twin.preferred]
        if len(group) > 1 and chosen:
            members[chosen[0]].keys["preferred"] = True
        elif len(group) > 1:
            for at in group:
                question = f"TODO: several mean {meaning}; one needs `preferred: true`"
                members[at] = members[at]._replace(comment=question)
    return members


def _question(options: set[str | None]) -> str:
    seen = sorted(option or "nothing fixed" for option in options)
    return "TODO: `means` or `unmapped`" + (f"; elsewhere {' or '.join(seen)}" if seen else "")


def _is_flags(definition: Definition, numbers: list[int], is_known: bool) -> bool:
    """0, 1, 2, 4 could be anything, so upstream has to say so, at least in the type's name."""
    is_said = definition.is_flags or _FLAGS_NAME.search(snake(type_name(definition.native.type)))
    bits = sum(number for number in numbers if number > 0 and number.bit_count() == 1)
    return bool((is_known or is_said) and bits) and not any(number & ~bits for number in numbers)


def _repr(stated: Repr | None, numbers: list[int], is_flags: bool) -> str:
    """Nothing where the default will do."""
    default = Repr(not is_flags, 32)
    for integer in (*([stated] if stated and stated.bits <= 64 else []), default, *_REPRS):
        if all(map(integer.holds, numbers)):
            return integer.name if numbers and integer != default else ""
    raise UnreadableError("its values do not fit in 64 bits")


def _native(kind: str, definition: Definition, prefix: str) -> dict[str, object]:
    native = definition.native
    origin_key = {"cpp": "header", "python": "module", "proto": "file", "fbs": "file"}.get(kind)
    default_scope = "" if native.style == "object" else native.type
    return _given(
        {
            origin_key or "": origin_key and native.origin,
            "type": native.type,
            "scope": native.scope != default_scope and native.scope,
            "prefix": prefix,
            "style": native.style != "enum" and native.style,
        }
    )


def _given(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value}
