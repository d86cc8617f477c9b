"""What the catalog says of a new enum's members."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from enumbridge.loading import load_catalog
from enumbridge.meanings.members import MemberMeanings
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.model.enums import UNDEFINED, Domain, Enum, Member
from enumbridge.source.natives import Definition, Opaque
from enumbridge.source.type_names import own_name, type_path

_FEWEST_MEANINGS = 3
_PLENTY = 5
_UNSETTLED = {"unmapped": "Not settled by its name."}


class Twin(NamedTuple):
    """The catalog's entry for the same upstream enum as the one that is being drafted."""

    enum: Enum
    members: dict[str, Member]
    """Its members and counters, keyed by upstream's symbol."""


class Question(NamedTuple):
    """Something that the names do not settle. `import` leaves it for the user to answer. `adopt`
    must write a valid spec, so it takes the safe answer."""

    text: str
    safe_answer: Mapping[str, object]


class Catalog:
    def __init__(self) -> None:
        self._known: dict[str, bool] = {}
        self.model = load_catalog()
        self.vocabulary = Vocabulary(self.model)
        self.meanings = MemberMeanings(self.vocabulary)
        self.domains = {name: one for name, one in self.model.domains.items() if "." not in name}

    def _is_known(self, name: str) -> bool:
        if name not in self._known:
            self._known[name] = any(self.meanings.possible(name, one) for one in self.domains)
        return self._known[name]

    def sure_domain(self, enum_name: str, names: Sequence[str], *, is_flags: bool = False) -> str:
        """The domain that these names clearly belong to, or "".

        Enough names must have one sure meaning. `Bool`, `Int`, `String` and `List`, for example,
        are kinds of value and not element types.
        """
        if sum(map(self._is_known, names)) < _FEWEST_MEANINGS:
            return ""
        domains = self.meanings.likely_domains(enum_name, names, is_flags)
        if len(domains) != 1:
            return ""
        settled = {self.meanings.settled(name, domains[0], names) for name in names}
        known = len(settled - {None, UNDEFINED})
        return domains[0] if known >= min(max(_FEWEST_MEANINGS, 0.45 * len(names)), _PLENTY) else ""

    def keys_for(
        self, name: str, domain: str, beside: Sequence[str], taken: Collection[object]
    ) -> dict[str, object]:
        """The `means` or `unmapped` key of a member that is added to an enum, if it needs one.

        `beside` has the names of the other members, and `taken` their meanings.
        """
        meaning = self.meanings.settled(name, domain, beside)
        if meaning is None or meaning in taken:
            return dict(_UNSETTLED)
        return {} if meaning == self.meanings.inferred(name, domain) else {"means": meaning}

    def twin(self, definition: Definition) -> Twin | None:
        """Finds the catalog's enum that has this type's name, and mostly its symbols and values."""
        # Loose constants have no type's name to go by.
        name, is_loose = own_name(definition.native), bool(definition.native.prefix)
        for enum in self.model.enums.values():
            for kind, native in enum.natives.items():
                if name not in (own_name(native), type_path(native.type)[-1]) and not is_loose:
                    continue
                every = enum.named + enum.counters
                members = {m.symbols[kind]: m for m in every if kind in m.symbols}
                found = {s: value for s, value in definition.values.items() if s in members}
                same = sum(
                    native.by_name
                    or enum.kind == "string"
                    or isinstance(value, Opaque)
                    or value == members[symbol].value
                    for symbol, value in found.items()
                )
                if 2 * same > max(len(members), len(definition.values)):
                    return Twin(enum, members)
        return None


class Decision(NamedTuple):
    keys: dict[str, object]
    question: Question | None = None


def decide(
    names: Mapping[str, str], known: Mapping[str, Member], domain: str, catalog: Catalog
) -> dict[str, Decision]:
    """Chooses each member's meaning, or the question to ask about it.

    `names`, `known` and the result are keyed by upstream's symbol. `known` has the catalog's own
    members for these symbols, if it has any.
    """
    decisions = {}
    meanings, beside = catalog.meanings, list(names.values())
    holders: dict[str, list[str]] = defaultdict(list)
    for symbol, name in names.items():
        own = known.get(symbol)
        meaning = own.meaning if own else meanings.settled(name, domain, beside)
        if own and own.unmapped:
            decisions[symbol] = Decision({"unmapped": own.unmapped})
        elif meaning:
            is_inferred = meaning == meanings.inferred(name, domain)
            decisions[symbol] = Decision({} if is_inferred else {"means": meaning})
            holders[meaning].append(symbol)
        else:
            options = meanings.possible(name, domain)
            seen = " or ".join(sorted(option or "nothing fixed" for option in options))
            question = f"`means` or `unmapped`{seen and '; elsewhere '}{seen}"
            decisions[symbol] = Decision({}, Question(question, _UNSETTLED))
        if own:
            decisions[symbol].keys.update(_storage(own, catalog.domains[domain]))
    for meaning, group in holders.items():
        chosen = [symbol for symbol in group if symbol in known and known[symbol].preferred]
        if len(group) > 1 and chosen:
            decisions[chosen[0]].keys["preferred"] = True
        elif len(group) > 1:
            question = f"several mean {meaning}; one needs `preferred: true`"
            for symbol in group:
                answer: dict[str, object] = {"preferred": True} if symbol == group[0] else {}
                decisions[symbol] = Decision(decisions[symbol].keys, Question(question, answer))
    return decisions


def _storage(member: Member, domain: Domain) -> dict[str, object]:
    """A catalog member's `stored_bits` and `bit_order`, unless its meaning implies them."""
    meaning = domain.meanings.get(member.meaning or "")
    keys: dict[str, object] = {}
    if member.size and member.size != (meaning and meaning.size):
        keys["stored_bits"] = member.size.bits
    if member.bit_order == "msb":
        keys["bit_order"] = member.bit_order
    return keys
