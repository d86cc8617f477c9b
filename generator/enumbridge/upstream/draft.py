"""From upstream's definition to an enum of a spec."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Repr
from enumbridge.naming import camel, snake
from enumbridge.upstream import symbols
from enumbridge.upstream.definitions import Definition, Found, UnreadableError
from enumbridge.upstream.spellings import Catalog, Twin, decide, type_name

_FLAGS_NAME = re.compile(r"(^|_)(flags?|mask)(_|$)")
_ORIGIN_KEYS = {"cpp": "header", "python": "module"}
_REPRS = [Repr.named(name) for name in ("i32", "u32", "i64", "u64")]


class DraftMember(NamedTuple):
    name: str
    keys: dict[str, object]
    question: str = ""


class DraftEnum(NamedTuple):
    name: str
    keys: dict[str, object]
    native: dict[str, object]
    members: list[DraftMember]
    comment: str = ""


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
    counters = symbols.counters(values)
    if twin:
        counters -= twin.members.keys()
        counters |= {symbol for symbol, m in twin.members.items() if m in twin.enum.counters}
    real = {symbol: value for symbol, value in values.items() if symbol not in counters}
    prefix = definition.native.prefix or symbols.common_prefix(list(real))
    members = _members(values, prefix, counters)
    numbers = {symbol: value for symbol, value in real.items() if isinstance(value, int)}
    is_flags = _is_flags(definition, set(numbers.values()), twin)
    names = {
        symbol: member.name
        for symbol, member in members.items()
        if symbol in real and not (is_flags and numbers[symbol].bit_count() != 1)
    }

    if domain:
        domains = [domain]
    elif twin:
        domains = [twin.enum.domain] if twin.enum.domain in catalog.domains else []
    else:
        domains = catalog.likely_domains(name, list(names.values()), is_flags)
    domain = domains[0] if len(domains) == 1 else ""
    if domain:
        known = twin.members if twin and twin.enum.domain == domain else {}
        for symbol, (keys, question) in decide(names, known, catalog.domains[domain]).items():
            members[symbol] = DraftMember(names[symbol], members[symbol].keys | keys, question)
    keys = {
        "domain": domain,
        # Members without numbers go by their names, so that the spec invents no values.
        "kind": "flags" if is_flags else "" if numbers else "string",
        "repr": _repr(definition.repr, set(numbers.values()), is_flags),
    }
    comment = f"It may belong to one of the domains {listed(domains)}." if len(domains) > 1 else ""
    native = _native(kind, definition, prefix)
    return DraftEnum(name, _given(keys), native, list(members.values()), comment)


def _members(
    values: Mapping[str, Found], prefix: str, counters: set[str]
) -> dict[str, DraftMember]:
    """One for each value, by its first symbol that does not just mark an end of the range."""
    by_value: dict[Found, list[str]] = {}
    for symbol, value in values.items():
        by_value.setdefault(value, []).append(symbol)
    members = {}
    uses: Counter[str] = Counter()
    for value, group in by_value.items():
        symbol, *others = sorted(group, key=lambda s: (s in counters, symbols.is_marker(s)))
        name, *aliases = (each.removeprefix(prefix) or each for each in (symbol, *others))
        # numpy's `M` (months) and `m` (minutes) would become one identifier.
        uses[camel(name)] += 1
        name += f"_{uses[camel(name)]}" if uses[camel(name)] > 1 else ""
        keys: dict[str, object] = {"value": value} if isinstance(value, int | str) else {}
        own_symbol = "" if prefix + name == symbol else symbol
        keys |= _given({"aliases": aliases, "counter": symbol in counters, "native": own_symbol})
        members[symbol] = DraftMember(name, keys)
    return members


def _is_flags(definition: Definition, numbers: set[int], twin: Twin | None) -> bool:
    """0, 1, 2, 4 could be anything, so upstream has to say so, at least in the type's name."""
    is_said = definition.is_flags or _FLAGS_NAME.search(snake(type_name(definition.native.type)))
    is_known = twin and twin.enum.kind == "flags"
    bits = sum(number for number in numbers if number > 0 and number.bit_count() == 1)
    return bool((is_known or is_said) and bits) and not any(number & ~bits for number in numbers)


def _repr(stated: Repr | None, numbers: set[int], is_flags: bool) -> str:
    """Nothing where the default will do."""
    default = Repr(not is_flags, 32)
    for integer in (*([stated] if stated and stated.bits <= 64 else []), default, *_REPRS):
        if all(map(integer.holds, numbers)):
            return integer.name if numbers and integer != default else ""
    raise UnreadableError("its values do not fit in 64 bits")


def _native(kind: str, definition: Definition, prefix: str) -> dict[str, object]:
    native = definition.native
    # A Rust type's path starts with its crate.
    origin = {} if kind == "rust" else {_ORIGIN_KEYS.get(kind, "file"): native.origin}
    default_scope = "" if native.style == "object" else native.type
    return _given(
        {
            **origin,
            "type": native.type,
            "scope": native.scope != default_scope and native.scope,
            "prefix": prefix,
            "style": native.style != "enum" and native.style,
        }
    )


def _given(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value}
