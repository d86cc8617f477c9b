"""Decides which things in two models are the same thing."""

from __future__ import annotations

from functools import cached_property

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.plan.profiles import DEFAULT_LANGUAGES, PROFILES


class EnumVersions:
    """Members and presets match by name. Of the rest, one with the same value was renamed,
    unless it now means something else."""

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


def _is_renamed(old: Member, new: Member, new_meanings: frozenset[str]) -> bool:
    # In an enum that is its own domain, a new name is a new meaning too.
    meaning_went = old.meaning is not None and old.meaning not in new_meanings
    return old.name in new.aliases or old.meaning == new.meaning or meaning_went


class Versions:
    def __init__(self, old: Model, new: Model) -> None:
        self.old, self.new = old, new
        meanings = {name: frozenset(domain.meanings) for name, domain in new.domains.items()}
        self.enums = {
            name: EnumVersions(old.enums[name], enum, meanings[enum.domain])
            for name, enum in new.enums.items()
            if name in old.enums
        }

    @cached_property
    def languages(self) -> list[str]:
        """Those that both versions generate. A spec that names none stands for all."""
        old, new = (
            {o.language for o in m.outputs.values() if o.language} or {*DEFAULT_LANGUAGES}
            for m in (self.old, self.new)
        )
        return [name for name in PROFILES if name in old and name in new]

    @cached_property
    def renamed_meanings(self) -> dict[tuple[str, str], str]:
        """(domain, old name) to the new name, where one meaning went and all that had it now
        have one that is new."""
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
