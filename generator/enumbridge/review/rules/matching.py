"""Decides which things in two models are the same thing."""

from __future__ import annotations

from functools import cached_property

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.plan.api import plans_of
from enumbridge.plan.api.functions import declaration_of
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.review import phrases
from enumbridge.review.kept_rows import places_of

Named = EnumMapping | RecordMapping

_MOST_PAIRS = 10_000


class EnumVersions:
    """The old and new version of one enum, with their members paired up.

    Members and presets are paired by name. Among those left over, two with the same value count as
    a rename, unless the new one means something else.
    """

    def __init__(self, old: Enum, new: Enum, new_meanings: frozenset[str]) -> None:
        self.old, self.new, self.name = old, new, new.full_name
        self.kept: list[tuple[Member, Member]] = []
        self.removed: list[Member] = []
        self.added: list[Member] = []
        for before, after in ((old.members, new.members), (old.presets, new.presets)):
            by_name = {member.name: member for member in after}
            old_names = {member.name for member in before}
            unclaimed = {m.name: m for m in after if m.name not in old_names}
            by_value = {member.value: member for member in unclaimed.values()}
            for member in before:
                other = by_value.get(member.value)
                if member.name in by_name:
                    self.kept.append((member, by_name[member.name]))
                elif other and _is_renamed(member, other, new_meanings):
                    self.kept.append((member, unclaimed.pop(by_value.pop(other.value).name)))
                else:
                    self.removed.append(member)
            self.added += unclaimed.values()
        self._new_names = {before.name: after.name for before, after in self.kept}

    def is_same(self, old: Member, new: Member) -> bool:
        return self._new_names.get(old.name) == new.name

    @cached_property
    def respelt(self) -> list[tuple[Member, Member]]:
        """The members in both versions whose identifier, `rename` or aliases have changed."""
        return [
            (old, new)
            for old, new in self.kept
            if (old.identifier, old.renames, old.aliases)
            != (new.identifier, new.renames, new.aliases)
        ]

    @cached_property
    def moved(self) -> list[tuple[Member, int, int]]:
        """The members in both versions that have moved, each with its old and new position."""
        before = {self._new_names.get(m.name): place for place, m in enumerate(self.old.members)}
        return [
            (member, before[member.name], place)
            for place, member in enumerate(self.new.members)
            if before.get(member.name, place) != place
        ]


def _is_renamed(old: Member, new: Member, new_meanings: frozenset[str]) -> bool:
    # In an enum that is its own domain, a new name is a new meaning too.
    meaning_went = old.meaning is not None and old.meaning not in new_meanings
    return old.name in new.aliases or old.meaning == new.meaning or meaning_went


class Versions:
    def __init__(self, old: Model, new: Model, every_pair: bool) -> None:
        self.old, self.new, self._every_pair = old, new, every_pair
        meanings = {name: frozenset(domain.meanings) for name, domain in new.domains.items()}
        self.enums = {
            name: EnumVersions(old.enums[name], enum, meanings[enum.domain])
            for name, enum in new.enums.items()
            if name in old.enums
        }

    def is_too_many(self, pairs: int) -> bool:
        """Whether a domain has so many changed pairs that they are summed up, and not listed."""
        return pairs > _MOST_PAIRS and not self._every_pair

    @cached_property
    def plans(self) -> dict[str, tuple[Plan, Plan]]:
        """The old and new plan of each language that both versions generate."""
        old, new = plans_of(self.old), plans_of(self.new)
        return {name: (old[name], new[name]) for name in PROFILES if name in old and name in new}

    @cached_property
    def renamed_mappings(self) -> dict[str, str]:
        """The new name of each renamed mapping, by its old name.

        A mapping counts as renamed if one has gone and another has come with the same type. The two
        must also have the same function in some language, or the same rows in some file.
        """
        gone = {
            function: name
            for name, mapping in self.old.mappings.items()
            if name not in self.new.mappings
            for function in self._functions(mapping, 0)
        }
        renamed: dict[str, str] = {}
        for name, mapping in self.new.mappings.items():
            if gone and name not in self.old.mappings:
                olds = (gone[each] for each in self._functions(mapping, 1) if each in gone)
                if old := next((old for old in olds if old not in renamed), None):
                    renamed[old] = name
        return renamed

    def _functions(self, mapping: Named, side: int) -> list[tuple[str, ...]]:
        declared = {
            language: declaration_of(mapping, plans[side])
            for language, plans in self.plans.items()
            if language in mapping.signatures
        }
        ends = phrases.mapping_type(mapping)
        places = places_of(mapping.name, (self.old, self.new)[side])
        return [
            *(
                (ends, name, d.namespace, d.owner, d.name, d.trait, d.takes)
                for name, d in declared.items()
            ),
            *((ends, place.file, *place.patterns) for place in places),
        ]

    @cached_property
    def renamed_meanings(self) -> dict[tuple[str, str], str]:
        """The new name of each renamed meaning, by its domain and old name.

        A meaning counts as renamed if it has gone, and all the members that had it now have one new
        meaning.
        """
        became: dict[tuple[str, str], set[str | None]] = {}
        came_from: dict[tuple[str, str | None], set[str | None]] = {}
        for enum in self.enums.values():
            if enum.old.domain == enum.new.domain:
                for old, new in enum.kept:
                    came_from.setdefault((enum.new.domain, new.meaning), set()).add(old.meaning)
                    if old.meaning:
                        became.setdefault((enum.new.domain, old.meaning), set()).add(new.meaning)
        renamed = {}
        for (domain, name), (other, *more) in became.items():
            if (
                other
                and not more
                and came_from[domain, other] == {name}
                and name not in self.new.domains[domain].meanings
                and other not in self.old.domains[domain].meanings
            ):
                renamed[domain, name] = other
        return renamed

    def meaning_now(self, enum: Enum, member: Member) -> str | None:
        """An old member's meaning, under its present name."""
        return self.renamed_meanings.get((enum.domain, member.meaning or ""), member.meaning)
