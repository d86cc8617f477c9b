"""What the catalog knows about names: which domain they belong to, and what they mean there."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.model.enums import UNDEFINED, Domain, Enum, Member, Native
from enumbridge.naming import folded, snake
from enumbridge.source.natives import Definition, Opaque


class Twin(NamedTuple):
    """The catalog's own entry for a definition."""

    enum: Enum
    members: dict[str, Member]
    """By upstream's symbol, with counters."""


class Spellings:
    def __init__(self, domain: Domain) -> None:
        self.name = domain.name
        self.is_flags = domain.enums[0].kind == "flags"
        self._sizes = {name: meaning.size for name, meaning in domain.meanings.items()}
        self._canonical = {folded(name): name for name in domain.meanings} | {"unknown": UNDEFINED}
        self._used: dict[str, set[str | None]] = defaultdict(set)
        for member in (member for enum in domain.enums for member in enum.members):
            for text in (*member.spellings, *member.strings.values(), *member.symbols.values()):
                self._used[folded(text)].add(member.meaning)

    def inferred(self, name: str) -> str | None:
        """The meaning that a spec gives this name without `means`."""
        return self._canonical.get(folded(name))

    def storage(self, member: Member) -> dict[str, object]:
        """The keys that give a catalog member its storage, where its meaning does not."""
        size = member.size
        keys: dict[str, object] = {}
        if size and size != self._sizes.get(member.meaning or ""):
            keys["stored_bits"] = size.bits
        if member.bit_order == "msb":
            keys["bit_order"] = member.bit_order
        return keys

    def meanings(self, name: str) -> set[str | None]:
        """None among them: some runtime uses the name for a thing that has no fixed meaning."""
        inferred = self.inferred(name)
        return {inferred} if inferred else self._used.get(folded(name), set())


class Catalog:
    def __init__(self, model: Model) -> None:
        self._enums = model.enums.values()
        self.domains = {name: Spellings(d) for name, d in model.domains.items() if "." not in name}

    def twin(self, definition: Definition) -> Twin | None:
        """An enum with this type's name, and mostly the same symbols with the same values."""
        # Loose constants have no type's name to go by.
        name, is_loose = own_name(definition.native), bool(definition.native.prefix)
        for enum in self._enums:
            for kind, native in enum.natives.items():
                if name not in (own_name(native), type_path(native.type)[-1]) and not is_loose:
                    continue
                every = enum.members + enum.presets + enum.counters
                members = {m.symbols[kind]: m for m in every if kind in m.symbols}
                found = {s: value for s, value in definition.values.items() if s in members}
                same = sum(
                    native.by_name or isinstance(value, Opaque) or value == members[symbol].value
                    for symbol, value in found.items()
                )
                if 2 * same > max(len(members), len(definition.values)):
                    return Twin(enum, members)
        return None

    def likely_domains(self, enum_name: str, names: Sequence[str], is_flags: bool) -> list[str]:
        """Those that know the most names, if that is at least half. The enum's name breaks ties."""
        words = set(snake(enum_name).split("_")) - {"mode", "type", "level"}
        scores = {}
        for domain in self.domains.values():
            known = sum(bool(domain.meanings(name) - {None, UNDEFINED}) for name in names)
            is_named = not words.isdisjoint(domain.name.split("_"))
            # Two words in common, such as `NONE` and `LINEAR`, are often chance.
            if domain.is_flags == is_flags and known >= max(2 if is_named else 3, len(names) / 2):
                scores[domain.name] = (is_named, known)
        return [name for name, score in scores.items() if score == max(scores.values())]


class Decision(NamedTuple):
    keys: dict[str, object]
    question: str = ""
    """What is left for the user."""


def decide(
    names: Mapping[str, str], known: Mapping[str, Member], spellings: Spellings
) -> dict[str, Decision]:
    """All by symbol. `known` has the catalog's own members for these symbols, if any."""
    decisions = {}
    holders: dict[str, list[str]] = defaultdict(list)
    for symbol, name in names.items():
        own = known.get(symbol)
        options = {own.meaning} if own else spellings.meanings(name)
        meaning = next(iter(options)) if len(options) == 1 else None
        if own and own.unmapped:
            decisions[symbol] = Decision({"unmapped": own.unmapped})
        elif meaning:
            is_inferred = meaning == spellings.inferred(name)
            decisions[symbol] = Decision({} if is_inferred else {"means": meaning})
            holders[meaning].append(symbol)
        else:
            seen = " or ".join(sorted(option or "nothing fixed" for option in options))
            question = f"`means` or `unmapped`{seen and '; elsewhere '}{seen}"
            decisions[symbol] = Decision({}, question)
        if own:
            decisions[symbol].keys.update(spellings.storage(own))
    for meaning, group in holders.items():
        chosen = [symbol for symbol in group if symbol in known and known[symbol].preferred]
        if len(group) > 1 and chosen:
            decisions[chosen[0]].keys["preferred"] = True
        elif len(group) > 1:
            question = f"several mean {meaning}; one needs `preferred: true`"
            decisions |= {symbol: Decision(decisions[symbol].keys, question) for symbol in group}
    return decisions


def type_path(path: str) -> list[str]:
    return re.split(r"::|\.", path)


def own_path(native: Native) -> list[str]:
    """What users call it: its type or, for constants, their class and prefix."""
    is_loose = native.prefix and (native.style == "constants" or not native.type)
    path = f"{native.scope}.{native.prefix}" if is_loose else native.type or native.scope
    return [part for part in type_path(path) if part]


def own_name(native: Native) -> str:
    return "".join(own_path(native)[-1:])
