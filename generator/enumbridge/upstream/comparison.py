"""How an enum in a spec differs from upstream's definition."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from enumbridge.diagnostics import Location, counted, listed
from enumbridge.meanings.counters import counter_roles, is_marker
from enumbridge.model.enums import Enum, Member
from enumbridge.resolve.flags import is_all_bits
from enumbridge.source.natives import Definition, Found, Opaque
from enumbridge.source.type_names import own_name


class Finding(NamedTuple):
    location: Location
    kind: Literal["changed", "gone", "new"]
    text: str


class Comparison(NamedTuple):
    findings: list[Finding]
    checked: str
    """What was compared, such as `12 values`."""
    gap: str = ""
    """Why the enum could not be checked, if so. It then does not pass, even without findings."""
    limits: Sequence[str] = ()
    """What a pass does not cover."""


def symbols(enum: Enum, kind: str) -> dict[str, Member]:
    """The members and presets that upstream should have, by its name for them."""
    every = (*enum.members, *enum.presets, *(c for c in enum.counters if _is_every_flag(enum, c)))
    return {m.symbols[kind]: m for m in every if kind in m.symbols}


def _is_every_flag(enum: Enum, counter: Member) -> bool:
    """Whether a counter is a mask of all flags, such as `ALL = ~0`. The model keeps that among the
    counters, but its value must match upstream's, while a real counter's need not."""
    has_all = enum.kind == "flags" and is_all_bits(counter.value, enum.repr)
    return has_all and not is_marker(counter.name)


def compare(enum: Enum, kind: str, upstream: Definition, others: frozenset[str]) -> Comparison:
    """Compares the enum with its native type. `others` holds the symbols that the spec's enums take
    from the same source, so that another enum's constant is not reported as new."""
    if enum.kind == "composite":
        return Comparison(list(_fields(enum, kind, upstream)), counted(len(enum.fields), "field"))
    declared, values = symbols(enum, kind), _in_the_specs_terms(enum, kind, upstream)
    absent = [name for name, member in declared.items() if name not in values and not member.when]
    present = {name: member for name, member in declared.items() if name in values}
    findings = [] if upstream.may_lack else list(_gone(enum, absent, declared, values))
    findings += _changed(enum, kind, present, values)
    for symbol in present.keys() & upstream.throwing:
        member = present[symbol]
        text = f"`{enum.full_name}.{member.name}` needs `counter: true`: `{symbol}` has no value"
        findings.append(Finding(member.location, "changed", f"{text}, and throws when asked"))
    if upstream.lists_all:
        # Loose constants are found by their prefix, which another enum's constants may share.
        shared = others if upstream.native.style in ("constants", "int") else frozenset()
        skipped = shared.union(upstream.throwing)
        findings += _new(
            enum, kind, {n: v for n, v in values.items() if n not in skipped or n in declared}
        )
    unknown = [name for name in present if values[name] is None]
    gap = ""
    if unknown:
        gap = f"cannot work out the value of {listed(unknown, 3)}"
    elif not present and not findings:
        gap = "upstream has none of its members in this build"
    has_values = any(_is_comparable(member, values[name]) for name, member in present.items())
    checked = counted(len(present), "value" if has_values else "name")
    limits = [] if upstream.lists_all else ["new members cannot be listed"]
    if absent and upstream.may_lack:
        limits.append(f"{upstream.may_lack}, so {listed(absent, 3)} could not be checked")
    if doubtful := _doubtful_counters(enum, kind, upstream, declared):
        limits.append(f"the counter {listed(doubtful, 3)} may be a real member")
    return Comparison(findings, checked, gap, limits)


def _in_the_specs_terms(enum: Enum, kind: str, upstream: Definition) -> Mapping[str, Found]:
    """Upstream's values, in a form that can be compared with the spec's."""
    native, values = upstream.native, upstream.values
    if native.by_name or (native.style == "union" and enum.kind != "string"):
        # The values are not compared with the spec's, but equal ones still show which names are
        # aliases.
        return {name: Opaque(name if v is None else repr(v)) for name, v in values.items()}
    # Java has no unsigned types, and in any language the same bits are the same flags.
    if not enum.repr.signed and (enum.kind == "flags" or (kind == "java" and upstream.repr)):
        return upstream.unsigned(enum.repr.bits).values
    return values


def _doubtful_counters(
    enum: Enum, kind: str, upstream: Definition, declared: Mapping[str, Member]
) -> list[str]:
    """The spec's counters that look like real members upstream: each has a value of its own, and
    `import` would not take it for a counter."""
    values = upstream.values
    roles = counter_roles(values, own_name(upstream.native)) if enum.counters else {}
    taken = {values.get(symbol) for symbol in declared}
    counters = (counter.symbols.get(kind, "") for counter in enum.counters)
    return [
        s
        for s in counters
        if isinstance(values.get(s), int) and s not in roles and values[s] not in taken
        if s not in upstream.throwing
    ]


def _is_comparable(member: Member, found: Found) -> bool:
    # The numbers behind a string enum's native type are no part of the spec.
    return isinstance(found, str) or (isinstance(found, int) and isinstance(member.value, int))


def _gone(
    enum: Enum, absent: list[str], declared: Mapping[str, Member], values: Mapping[str, Found]
) -> Iterator[Finding]:
    undeclared = {value: name for name, value in values.items() if name not in declared}
    for symbol in absent:
        member = declared[symbol]
        text = f"`{enum.full_name}.{member.name}`: upstream has no `{symbol}`"
        if isinstance(member.value, int | str) and member.value in undeclared:
            text += f"; `{undeclared[member.value]}` has its value"
        yield Finding(member.location, "gone", text)


def _changed(
    enum: Enum, kind: str, present: Mapping[str, Member], values: Mapping[str, Found]
) -> Iterator[Finding]:
    first_with: dict[Found, str] = {}
    for symbol, member in present.items():
        found, name = values[symbol], f"`{enum.full_name}.{member.name}`"
        if found is None:
            continue
        if _is_comparable(member, found):
            if found != member.value:
                text = f"{name} is {_shown(member.value)}, but `{symbol}` is {_shown(found)}"
                yield Finding(member.location, "changed", text)
        elif first_with.setdefault(found, symbol) != symbol:
            text = f"{name} is a member of its own, but `{symbol}` is `{first_with[found]}`"
            yield Finding(member.location, "changed", text)
        for alias in _alias_symbols(enum, kind, member):
            if alias not in present and values.get(alias) not in (None, found):
                text = f"{name} has an alias that is another value: `{alias}` is not `{symbol}`"
                yield Finding(member.location, "changed", text)


def _alias_symbols(enum: Enum, kind: str, member: Member) -> list[str]:
    return [enum.natives[kind].prefix + alias for alias in member.aliases]


def _new(enum: Enum, kind: str, values: Mapping[str, Found]) -> Iterator[Finding]:
    names = {
        symbol
        for member in enum.named + enum.counters
        for symbol in (member.symbols.get(kind), *_alias_symbols(enum, kind, member))
    }
    names |= {alias for counter in enum.counters for alias in counter.aliases}
    # A name with a known member's value is only an alias. Use upstream's values for that, not the
    # spec's: a member inserted upstream takes the old number of one that has moved.
    known: set[object] = set()
    for member in enum.named:
        known.add(values.get(member.symbols[kind]) if kind in member.symbols else member.value)
    bits = sum(v for v in known if isinstance(v, int) and v > 0 and v.bit_count() == 1)
    for symbol, found in values.items():
        is_set_of_flags = enum.kind == "flags" and isinstance(found, int) and not found & ~bits
        if symbol in names or is_set_of_flags or (found is not None and found in known):
            continue
        value = f" = {_shown(found)}" if isinstance(found, int | str) else ""
        yield Finding(enum.location, "new", f"`{enum.full_name}` lacks `{symbol}`{value}")


def _fields(enum: Enum, kind: str, upstream: Definition) -> Iterator[Finding]:
    at, declared = upstream.native.location, [field.name for field in enum.fields]
    for position, name in enumerate(declared):
        integer = upstream.fields.get(name)
        if name not in upstream.fields:
            yield Finding(at, "gone", f"`{enum.full_name}`: upstream has no field `{name}`")
        for member in symbols(enum, kind).values():
            assert isinstance(member.value, tuple)
            if integer and not integer.holds(member.value[position]):
                text = f"`{enum.full_name}.{member.name}` does not fit `{name}`, now {integer.name}"
                yield Finding(member.location, "changed", text)
    for name in upstream.fields if upstream.lists_all else ():
        if name not in declared and name[:1].isalpha():  # Padding is no field.
            yield Finding(at, "new", f"`{enum.full_name}` lacks the field `{name}`")
    theirs = list(upstream.fields)
    if upstream.native.style == "tuple" and theirs != declared and set(theirs) == set(declared):
        yield Finding(at, "changed", f"`{enum.full_name}`: upstream's order is {listed(theirs)}")


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
