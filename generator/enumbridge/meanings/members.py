"""Chooses meanings for an enum's members when a spec is drafted."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from enumbridge.meanings import spellings
from enumbridge.meanings.vocabulary import DTYPE, Vocabulary, fold
from enumbridge.model.enums import UNDEFINED
from enumbridge.naming import folded, snake

_SHORT = re.compile(r"[iufc]\d+")


class MemberMeanings:
    """Looks up members' names, which must be given without their enum's prefix."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._domains = {name: d for name, d in vocabulary.domains.items() if "." not in name}
        self._own = {
            name: {folded(meaning): meaning for meaning in domain.meanings} | {"unknown": UNDEFINED}
            for name, domain in self._domains.items()
        }
        self._used: dict[tuple[str, str], set[str | None]] = defaultdict(set)
        for name, domain in self._domains.items():
            for member in (member for enum in domain.enums for member in enum.members):
                for text in (*member.spellings, *member.strings.values(), *member.symbols.values()):
                    self._used[name, folded(text)].add(member.meaning)

    def inferred(self, name: str, domain: str) -> str | None:
        """The meaning that a spec gives this name without `means`."""
        return self._own[domain].get(folded(name))

    def possible(self, name: str, domain: str) -> set[str | None]:
        """Every meaning that a name may have in a domain. The set holds None if the name is also
        used for something that has no fixed meaning, as `long` is."""
        if inferred := self.inferred(name, domain):
            return {inferred}
        found = set(self._used.get((domain, folded(name)), ()))
        if domain == DTYPE:
            found |= {c.name for c in self._vocabulary.spelled(name) if c.domain == DTYPE}
            found |= {None} if fold(name) in spellings.UNSETTLED else set()
        return found

    def settled(self, name: str, domain: str, beside: Sequence[str] = ()) -> str | None:
        """The only meaning that a name can have, or None. `beside` has the names of its enum's
        members, which can put it in doubt: next to `FLOAT32`, `FLOAT` may be something else."""
        possible = self.possible(name, domain)
        if len(possible) != 1 or (domain == DTYPE and _is_put_in_doubt(fold(name), beside)):
            return None
        return possible.pop()

    def likely_domains(self, enum_name: str, names: Sequence[str], is_flags: bool) -> list[str]:
        """The domains that best fit an enum. A domain must know at least half of the names. One
        that the enum is named after wins, and then the one that knows the most."""
        words = set(snake(enum_name).split("_")) - {"mode", "type", "level"}
        scores = {}
        for domain in self._domains.values():
            if not domain.enums or (domain.enums[0].kind == "flags") != is_flags:
                continue
            known = sum(bool(self.possible(n, domain.name) - {None, UNDEFINED}) for n in names)
            is_named = not words.isdisjoint(domain.name.split("_"))
            # Two words in common, such as `NONE` and `LINEAR`, are often chance.
            if known >= max(2 if is_named else 3, len(names) / 2):
                scores[domain.name] = (is_named, known)
        return [name for name, score in scores.items() if score == max(scores.values())]


def _is_put_in_doubt(name: str, beside: Sequence[str]) -> bool:
    names = {name, *map(fold, beside)}
    if _SHORT.fullmatch(name):
        return spellings.count_bytes(names)
    # With no `complex128` in the enum, `complex32` may mean two 32-bit parts.
    if name in ("complex32", "complex64"):
        return {"complex32", "complex64"} <= names and "complex128" not in names
    return name == "float" and not names.isdisjoint(("float32", "f32", "fp32"))
