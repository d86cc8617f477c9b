"""What differs from the base, and where each change shows.

A change is placed by its subject, and never by its kind, so a new kind needs nothing here.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.review.changes import Change
from enumbridge.review.report.places import Place, Places


class Base(NamedTuple):
    """What the model is compared with."""

    name: str
    model: Model
    changes: Sequence[Change]
    notes: Sequence[str]


class Link(NamedTuple):
    address: str
    about: tuple[str, ...]
    """The enums, records and members by which a search finds the change."""


class Marks:
    def __init__(self, model: Model, base: Base | None) -> None:
        self.words: dict[str, str] = {}
        """The word that marks each changed element, `new` or `changed`, by its anchor."""
        self.removed: dict[str, dict[str, str]] = {}
        """For each section, the things that only the base has, as anchors with their subjects."""
        self.arms: dict[tuple[str, str], dict[str, str]] = {}
        """For each pair of enums, the members whose conversion differs from the base, each with the
        word that marks it."""
        self.sections: set[str] = set()
        self._links: dict[int, Link] = {}
        self._model, self._old_model = model, base.model if base else model
        if not (base and base.changes):
            return
        self._new, self._old = Places(model), Places(base.model)
        for change in base.changes:
            for each in (*change.effects, change):
                # A headline that several changes share has no subject, so it links to its first
                # effect.
                is_shared = each.effects and not each.subject
                self._links[id(each)] = (
                    self.link(each.effects[0]) if is_shared else self._mark(each)
                )
        self._mark_pairs()

    def link(self, change: Change) -> Link:
        return self._links[id(change)]

    def departed(self, enum: Enum) -> Iterator[tuple[Member, str]]:
        """The members that no longer have their meaning of the base, each `removed` or `moved`."""
        old = self._old_model.enums.get(enum.full_name)
        if old and f"domain-{enum.domain}" in self.sections:
            meanings = {member.name: member.meaning for member in enum.members}
            for member in old.members:
                if member.name not in meanings:
                    yield member, "removed"
                elif member.meaning != meanings[member.name]:
                    yield member, "moved"

    def _mark(self, change: Change) -> Link:
        subject, _, target = change.subject.partition(" -> ")
        new = self._new.named(subject, change.location)
        old = self._old.named(subject, change.location)
        if new and target and (link := self._mark_derived_arm(new, target)):
            return link
        if old and (not new or (change.in_old and old.anchor not in self._new.by_anchor)):
            return self._mark_removed(old)
        place = new or self._new.around(subject, change.location)
        self._mark_place(place)
        return Link(f"#{quote(place.anchor)}", place.about)

    def _mark_place(self, place: Place) -> None:
        self.sections.add(place.section)
        for anchor in filter(None, (place.anchor, place.parent)):
            self.words[anchor] = "changed" if anchor in self._old.by_anchor else "new"

    def _mark_removed(self, old: Place) -> Link:
        parent = self._new.by_anchor.get(old.parent)
        if parent:
            self._mark_place(parent)
        section = parent.section if parent else old.section
        if section not in self._new.sections:
            section = self._new.package.section
        self.sections.add(section)
        self.removed.setdefault(section, {})[old.anchor] = old.subject
        return Link(f"#{quote(old.anchor)}", old.about)

    def _mark_derived_arm(self, member: Place, target: str) -> Link | None:
        """Marks the member's arm in its pair with `target`, and links to it. None if the page has
        no such pair."""
        source = member.parent.removeprefix("enum-")
        if not _pair(self._model, source, target):
            return None
        name = member.subject.removeprefix(f"{source}.")
        self.arms.setdefault((source, target), {})[name] = "changed"
        self.sections.add(member.section)
        return Link(f"#from-{quote(name)}&pair={source},{target}", (member.subject, target))

    def _mark_pairs(self) -> None:
        """`diff` reports a new member, or a new size, only once. This marks it in each pair that
        the member is in."""
        for domain in self._model.domains.values():
            touched = {enum for enum in domain.enums if f"enum-{enum.full_name}" in self.words}
            for source in domain.enums:
                for target in domain.enums if source in touched else touched:
                    if source is not target and (words := self._differing(source, target)):
                        pair = source.full_name, target.full_name
                        self.arms[pair] = words | self.arms.get(pair, {})

    def _differing(self, source: Enum, target: Enum) -> dict[str, str]:
        old = _pair(self._old_model, source.full_name, target.full_name)
        before = _arms(*old) if old else {}
        after = _arms(source, target)
        return {
            name: "removed" if name not in after else "changed" if name in before else "new"
            for name in before | after
            if before.get(name) != after.get(name)
        }


def _pair(model: Model, source: str, target: str) -> tuple[Enum, Enum] | None:
    one, other = model.enums.get(source), model.enums.get(target)
    if one and other and one is not other and one.domain == other.domain:
        return one, other
    return None


def _arms(source: Enum, target: Enum) -> dict[str, object]:
    def shown(member: Member | None) -> object:
        return member and (member.name, member.value, member.size, member.bit_order, member.when)

    return {m.name: (shown(m), shown(target.counterpart(m))) for m in source.members}
