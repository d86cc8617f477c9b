"""The derived conversions. Each one that has changed is an effect of a change to some member.

Their number grows with the square of a domain's enums, so they are not compared one by one.
Instead, the set of enums that have a meaning is kept as the bits of one integer. Comparing these
sets finds the changed conversions, and only those that will be listed are visited.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from enumbridge.diagnostics import counted
from enumbridge.model.enums import Enum, Member
from enumbridge.review import phrases
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic
from enumbridge.review.rules.matching import EnumVersions, Versions

Meanings = tuple[str | None, str | None]
"""A member's old meaning and its new one."""
Source = tuple[int, Member, Member]
"""The index of an enum in its domain, and the old and new version of one of its members."""


def compare_conversions(versions: Versions, found: Findings) -> None:
    together: dict[tuple[str, str], list[EnumVersions]] = {}
    for enum in versions.enums.values():
        together.setdefault((enum.old.domain, enum.new.domain), []).append(enum)
    for enums in together.values():
        _Domain(versions, enums, found).compare()


class _Domain:
    def __init__(self, versions: Versions, enums: list[EnumVersions], found: Findings) -> None:
        self.versions, self.enums, self.found = versions, enums, found
        self.sources: dict[Meanings, list[Source]] = defaultdict(list)
        # Each value in these tables is a set of enums, with one bit for each enum.
        self.arrived: dict[str | None, int] = defaultdict(int)
        self.arrives: dict[str | None, int] = defaultdict(int)
        self.unchanged: dict[Meanings, int] = defaultdict(int)
        self.in_more_builds: dict[Meanings, int] = defaultdict(int)
        for place, enum in enumerate(enums):
            bit = 1 << place
            for meaning in enum.old.by_meaning:
                self.arrived[meaning] |= bit
            for meaning in enum.new.by_meaning:
                self.arrives[meaning] |= bit
            for old, new in enum.kept:
                meanings = old.meaning, new.meaning
                self.sources[meanings].append((place, old, new))
                if old.preferred and new.preferred and old.value == new.value:
                    if old.when == new.when:
                        self.unchanged[meanings] |= bit
                    elif not new.when:
                        self.in_more_builds[meanings] |= bit

    def compare(self) -> None:
        changed = {meanings: self._targets(meanings) for meanings in self.sources}
        count = sum(
            len(self.sources[meanings]) * targets.bit_count()
            for meanings, by_kind in changed.items()
            for targets in by_kind.values()
        )
        if not self.versions.is_too_many(count):
            for place, enum in enumerate(self.enums if count else ()):
                for old, new in enum.kept:
                    self._list((place, old, new), changed[old.meaning, new.meaning])
            return
        for meanings, by_kind in changed.items():
            self._sum_up(self.sources[meanings], by_kind)

    def _targets(self, meanings: Meanings) -> dict[str, int]:
        before, after = self.arrived[meanings[0]], self.arrives[meanings[1]]
        widened = self.in_more_builds[meanings]
        by_kind = {
            "CONVERSION_REFUSED": before & ~after,
            "CONVERSION_ADDED": after & ~before | widened,
            "CONVERSION_CHANGED": before & after & ~self.unchanged[meanings] & ~widened,
        }
        return {kind: targets for kind, targets in by_kind.items() if targets}

    def _list(self, source: Source, by_kind: dict[str, int]) -> None:
        every = ((at, kind) for kind, targets in by_kind.items() for at in _places(targets))
        for target, kind in sorted(every):
            if target != _itself(source):
                self._report(kind, source, target)

    def _sum_up(self, sources: list[Source], by_kind: dict[str, int]) -> None:
        """Reports one conversion for all those of its kind that have the same cause."""
        place, old, new = sources[0]
        has_same_meaning = self.versions.meaning_now(self.enums[place].old, old) == new.meaning
        for kind, targets in by_kind.items():
            if has_same_meaning:
                selves = {_itself(source) for source in sources}
                for target in _places(targets):
                    if first := next((s for s in sources if _itself(s) != target), None):
                        more = len(sources) - (target in selves) - 1
                        self._report(kind, first, target, _likewise("from", more, "member"))
                continue
            for source in sources:
                itself = _itself(source)
                if others := targets if itself is None else targets & ~(1 << itself):
                    more_targets = _likewise("to", others.bit_count() - 1, "enum")
                    self._report(kind, source, next(_places(others)), more_targets)

    def _report(self, kind: str, source: Source, place: int, likewise: str = "") -> None:
        enum, member, target = self.enums[source[0]].new, source[2], self.enums[place]
        old, new = target.old.counterpart(source[1]), target.new.counterpart(member)
        name, moved = member_name(enum, member), False
        because: list[Topic] = [("meaning", name), ("arrival", target.name, member.meaning)]
        if old and new and target.is_same(old, new):
            moved, result = old.value != new.value, member_name(target.new, new)
            because = [("value", result), ("condition", result)]
        self.found.add(
            kind,
            phrases.pair_subject(enum, member, target.new),
            f"{code(name)} → {code(target.name)}: "
            f"{_answer(target.new, new, moved)} (was {_answer(target.old, old, moved)}){likewise}",
            (new or target.new).location,
            because=because,
        )


def _itself(source: Source) -> int | None:
    """The position of the source's own enum, if the member converts to itself in both versions.
    That conversion is not worth reporting."""
    place, old, new = source
    return place if old.preferred and new.preferred and old.meaning and new.meaning else None


def _places(enums: int) -> Iterator[int]:
    while enums:
        yield (enums & -enums).bit_length() - 1
        enums &= enums - 1


def _likewise(direction: str, count: int, noun: str) -> str:
    return f", and likewise {direction} {counted(count, f'more {noun}')}" if count else ""


def _answer(enum: Enum, member: Member | None, with_value: bool) -> str:
    if member is None:
        return "refused"
    value = f" = {phrases.raw(enum, member.value)}" if with_value else ""
    when = f" if {code(phrases.condition(member.when))}" if member.when else ""
    return code(member.name + value) + when
