"""From an enum's definition in any source to an enum of a spec."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enumbridge.adopt.enums.catalog import Catalog, Question, Twin, decide
from enumbridge.adopt.spec.entries import EnumEntry
from enumbridge.diagnostics import listed
from enumbridge.meanings.counters import Role, counter_roles, is_marker
from enumbridge.model.enums import Repr
from enumbridge.naming import camel, upper_snake
from enumbridge.resolve.flags import is_all_bits
from enumbridge.source.natives import Definition, Found, UnreadableError
from enumbridge.source.prefixes import common_prefix
from enumbridge.source.type_names import own_name

_FLAGS_NAME = re.compile(r"(Flags?|Mask)(?![a-z])|(?i:(^|_)(flags?|mask)(_|$))")
_MEMBER_NAME = re.compile(r"_*[A-Za-z0-9][A-Za-z0-9_. -]*")
_BIT_NAME = re.compile(r"_BIT(_[A-Z]+)?$")
_IS_COUNTER = Question(
    "`counter: true` if it only counts the members, else `false`", {"counter": True}
)
_ORIGIN_KEYS = {
    "cpp": "header",
    "python": "module",
    "typescript": "module",
    "proto": "file",
    "fbs": "file",
}
_REPRS = [Repr.named(name) for name in ("i32", "u32", "i64", "u64")]
_FLAGS_REPRS = [Repr.named(name) for name in ("u32", "u64", "i32", "i64")]


class DraftMember(NamedTuple):
    name: str
    symbol: str
    """As the source writes it."""
    keys: dict[str, object]
    question: Question | None = None

    @property
    def written(self) -> object:
        """The member's YAML: its bare value if that is its only key, or else all its keys."""
        return self.keys["value"] if list(self.keys) == ["value"] else self.keys


class DraftEnum(NamedTuple):
    name: str
    keys: dict[str, object]
    native: dict[str, object]
    members: list[DraftMember]
    comments: Sequence[str] = ()
    guesses: Sequence[str] = ()
    """The symbols that were taken for counters only because of their names."""

    def as_entry(self, name: str) -> EnumEntry:
        """The enum as `adopt` writes it, with safe answers and no native type."""
        members = {}
        for member in self.members:
            keys = {**member.keys, **(member.question.safe_answer if member.question else {})}
            members[member.name] = {key: one for key, one in keys.items() if key != "native"}
        return EnumEntry(name, dict(self.keys), members)


def draft_enum(
    name: str, kind: str, definition: Definition, catalog: Catalog, domain: str | None = None
) -> DraftEnum:
    """Drafts a spec's enum. If `domain` is None it is guessed from the names; "" means no domain.

    Raises UnreadableError if a spec cannot hold the enum, for example if a value is unknown.
    """
    definition = _with_sign_bit_as_flag(definition)
    values = definition.values
    unknown = [symbol for symbol, value in values.items() if value is None]
    if unknown or not values:
        problem = f"cannot work out the value of {listed(unknown, 3)}"
        raise UnreadableError(problem if values else "it has no members")
    if odd := [symbol for symbol in values if not _MEMBER_NAME.fullmatch(_bare(symbol))]:
        raise UnreadableError(f"a spec cannot name {listed(odd, 3)}")
    if {int, str} <= set(map(type, values.values())):
        raise UnreadableError("it has both numbers and strings")
    twin = catalog.twin(definition)
    roles = _roles(definition, twin)
    counters = {symbol for symbol, role in roles.items() if role != "open"}
    real = {symbol: value for symbol, value in values.items() if symbol not in counters}
    if not real:
        raise UnreadableError("it has only counters")
    groups = _by_value(values, counters)
    prefix = _prefix(definition, [symbol for symbol in groups if symbol in real])
    members = _members(groups, definition, prefix, roles)
    numbers = {symbol: value for symbol, value in real.items() if isinstance(value, int)}
    is_flags, comments = _as_flags(definition, numbers, twin)
    names = {
        symbol: member.name
        for symbol, member in members.items()
        if symbol in real and symbol not in roles and (not is_flags or _is_bit(numbers[symbol]))
    }

    if domain is not None:
        domains = [domain]
    elif twin:
        domains = [twin.enum.domain] if twin.enum.domain in catalog.domains else []
    else:
        domains = catalog.meanings.likely_domains(name, list(names.values()), is_flags)
    domain = domains[0] if len(domains) == 1 else ""
    if domain:
        known = twin.members if twin and twin.enum.domain == domain else {}
        for symbol, (keys, question) in decide(names, known, domain, catalog).items():
            members[symbol] = DraftMember(
                names[symbol], symbol, members[symbol].keys | keys, question
            )
    keys = {
        "domain": domain,
        # Members without numbers go by their names, so that the spec invents no values.
        "kind": "flags" if is_flags else "" if numbers else "string",
        "repr": _repr(definition.repr, set(numbers.values()), is_flags),
    }
    if len(domains) > 1:
        comments.append(f"It may belong to one of the domains {listed(domains)}.")
    native = _native(kind, definition, prefix)
    guesses = [symbol for symbol in members if roles.get(symbol) == "likely"]
    return DraftEnum(name, _given(keys), native, list(members.values()), comments, guesses)


def _with_sign_bit_as_flag(definition: Definition) -> Definition:
    """In C# and TypeScript the flag `1 << 31` is negative. A spec gives it without a sign."""
    bits = definition.repr.bits if definition.repr else 32
    if Repr(True, bits).minimum not in definition.values.values():
        return definition
    unsigned = definition.unsigned(bits)
    numbers = {name: value for name, value in unsigned.values.items() if isinstance(value, int)}
    return unsigned if _as_flags(unsigned, numbers, None)[0] else definition


def _roles(definition: Definition, twin: Twin | None) -> dict[str, Role]:
    roles = counter_roles(definition.values, own_name(definition.native))
    roles |= dict.fromkeys(definition.throwing, "certain")
    for symbol, member in twin.members.items() if twin else ():
        roles.pop(symbol, None)
        if twin and member in twin.enum.counters:
            roles[symbol] = "certain"
    return roles


def _by_value(values: Mapping[str, Found], counters: set[str]) -> dict[str, list[str]]:
    """Groups the symbols that share a value, as {main symbol: aliases}.

    The main one is the first that is not a counter or a marker such as `FIRST`.
    """
    groups: dict[Found, list[str]] = {}
    for symbol, value in values.items():
        groups.setdefault(value, []).append(symbol)
    ordered = (sorted(g, key=lambda s: (s in counters, is_marker(s))) for g in groups.values())
    return {symbol: others for symbol, *others in ordered}


def _prefix(definition: Definition, symbols: list[str]) -> str:
    given = definition.native.prefix
    if definition.native.style == "union" or (given and not given.endswith("::")):
        return given
    # One member has no others to share a prefix with, so use the type's name.
    if len(symbols) == 1:
        symbols = [*symbols, f"{given}{upper_snake(own_name(definition.native))}_X"]
    return max(common_prefix(symbols), given, key=len)


def _members(
    groups: Mapping[str, list[str]],
    definition: Definition,
    prefix: str,
    roles: Mapping[str, Role],
) -> dict[str, DraftMember]:
    members = {}
    uses: Counter[str] = Counter()
    for symbol, others in groups.items():
        name, *aliases = (_bare(s.removeprefix(prefix) or s) for s in (symbol, *others))
        # numpy's `M` (months) and `m` (minutes) would become one identifier.
        uses[camel(name)] += 1
        name += f"_{uses[camel(name)]}" if uses[camel(name)] > 1 else ""
        value, is_open = definition.values[symbol], roles.get(symbol) == "open"
        keys: dict[str, object] = {"value": value} if isinstance(value, int | str) else {}
        keys |= _given({"aliases": aliases})
        if symbol in roles:
            # `check` refuses the null, so the question cannot be overlooked.
            keys["counter"] = None if is_open else True
        keys |= _given(
            {"native": _own_symbol(symbol, prefix + name == symbol, definition.native.style)}
        )
        members[symbol] = DraftMember(name, symbol, keys, _IS_COUNTER if is_open else None)
    return members


def _bare(symbol: str) -> str:
    """A symbol without its namespace or class, which a spec puts in the prefix."""
    return symbol.rpartition("::")[2]


def _own_symbol(symbol: str, is_derived: bool, style: str) -> object:
    """A member's `native` key. Only TypeScript has symbols that are no identifiers."""
    if _bare(symbol).isidentifier():
        return not is_derived and _bare(symbol)
    return not (is_derived and style == "union") and {"typescript": symbol}


def _is_bit(number: int) -> bool:
    return number > 0 and number.bit_count() == 1


def _as_flags(
    definition: Definition, numbers: Mapping[str, int], twin: Twin | None
) -> tuple[bool, list[str]]:
    """Whether it is flags, and what the draft should say about that.

    0, 1, 2, 4 could be anything, so upstream has to say so, at least in its names.
    """
    flags = {symbol: number for symbol, number in numbers.items() if _is_bit(number)}
    is_said = (
        definition.is_flags
        or (twin and twin.enum.kind == "flags")
        or _FLAGS_NAME.search(own_name(definition.native))
        or all(map(_BIT_NAME.search, flags))
    )
    if not (flags and is_said):
        return False, []
    integer = Repr.named(_repr(definition.repr, set(numbers.values()), True) or "u32")
    known = sum(set(flags.values()))
    beyond = [symbol for symbol, number in numbers.items() if number & ~known]
    if odd := [symbol for symbol in beyond if not is_all_bits(numbers[symbol], integer)]:
        return False, [f"Not drafted as flags: no flag has some bits of {listed(odd, 3)}."]
    return True, [
        f"`{symbol}` has every bit, so it is verified but not generated." for symbol in beyond
    ]


def _repr(stated: Repr | None, numbers: set[int], is_flags: bool) -> str:
    """The `repr` to write, or "" if the default will do."""
    default, *others = _FLAGS_REPRS if is_flags else _REPRS
    for integer in (*([stated] if stated and stated.bits <= 64 else []), default, *others):
        if all(map(integer.holds, numbers)):
            return integer.name if numbers and integer != default else ""
    raise UnreadableError("its values do not fit in 64 bits")


def _native(kind: str, definition: Definition, prefix: str) -> dict[str, object]:
    native = definition.native
    # A Rust type's path starts with its crate. Java's and C#'s sources do not name their package.
    origin = {_ORIGIN_KEYS[kind]: native.origin} if kind in _ORIGIN_KEYS else {}
    default_scope = "" if native.style == "object" else native.type
    return _given(
        {
            **origin,
            "type": native.type,
            "scope": native.scope != default_scope and native.scope,
            "prefix": prefix,
            "style": (native.style != "enum" or kind == "typescript") and native.style,
            "value": native.value,
        }
    )


def _given(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value}
