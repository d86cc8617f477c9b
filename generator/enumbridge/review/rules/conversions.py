"""The derived conversions. Each changed one comes beneath the member that changed it."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.model.enums import Enum, Member
from enumbridge.review import phrases
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic
from enumbridge.review.rules.matching import EnumVersions, Versions


class _Arrival(NamedTuple):
    """Where a member's conversion to `target` arrived, and where it arrives now."""

    target: EnumVersions
    old: Member | None
    new: Member | None

    @property
    def at_same_member(self) -> bool:
        return bool(self.old and self.new and self.target.is_same(self.old, self.new))

    @property
    def differs(self) -> bool:
        if self.old and self.new and self.at_same_member:
            return (self.old.value, self.old.when) != (self.new.value, self.new.when)
        return True


def compare_conversions(versions: Versions, found: Findings) -> None:
    together: dict[tuple[str, str], list[EnumVersions]] = {}
    for enum in versions.enums.values():
        together.setdefault((enum.old.domain, enum.new.domain), []).append(enum)
    for enums in together.values():
        _compare_domain(enums, found)


def _compare_domain(enums: list[EnumVersions], found: Findings) -> None:
    # An answer depends only on the meaning, so pairs that did not change are never visited.
    old_targets, new_targets = _by_meaning(enums, "old"), _by_meaning(enums, "new")
    changed: dict[tuple[str | None, str | None], list[_Arrival]] = {}
    for source in enums:
        for old, new in source.kept:
            meanings = old.meaning, new.meaning
            if meanings not in changed:
                targets = {**old_targets.get(old.meaning, {}), **new_targets.get(new.meaning, {})}
                arrivals = (
                    _Arrival(target, target.old.counterpart(old), target.new.counterpart(new))
                    for _, target in sorted(targets.items())
                )
                changed[meanings] = [arrival for arrival in arrivals if arrival.differs]
            for arrival in changed[meanings]:
                if not (arrival.old is old and arrival.new is new):
                    _report(source.new, new, arrival, found)


def _by_meaning(enums: list[EnumVersions], side: str) -> dict[str | None, dict[str, EnumVersions]]:
    index: dict[str | None, dict[str, EnumVersions]] = {}
    for enum in enums:
        for meaning in getattr(enum, side).by_meaning:
            index.setdefault(meaning, {})[enum.name] = enum
    return index


def _report(source: Enum, member: Member, arrival: _Arrival, found: Findings) -> None:
    target, old, new = arrival
    same = arrival.at_same_member
    moved = bool(old and new and old.value != new.value and same)
    because: list[Topic]
    if new and same:
        name = member_name(target.new, new)
        because = [("value", name), ("condition", name)]
    else:
        because = [
            ("meaning", member_name(source, member)),
            ("arrival", target.name, member.meaning),
        ]
    if new is None:
        kind = "CONVERSION_REFUSED"
    elif old is None or (same and not moved and not new.when):
        kind = "CONVERSION_ADDED"
    else:
        kind = "CONVERSION_CHANGED"
    found.add(
        kind,
        phrases.pair_subject(source, member, target.new),
        f"{code(member_name(source, member))} → {code(target.name)}: "
        f"{_answer(target.new, new, moved)} (was {_answer(target.old, old, moved)})",
        (new or target.new).location,
        because=because,
    )


def _answer(enum: Enum, member: Member | None, with_value: bool) -> str:
    if member is None:
        return "refused"
    value = f" = {phrases.raw(enum, member.value)}" if with_value else ""
    when = f" if {code(phrases.condition(member.when))}" if member.when else ""
    return code(member.name + value) + when
