"""Collects changes, and puts each beneath the change that explains it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol, TypeVar

from enumbridge.diagnostics import Location
from enumbridge.review.changes import KINDS, SEVERITIES, Change
from enumbridge.review.phrases import code

Topic = tuple[str | None, ...]
"""Something that a change can explain, such as `("size", "npu.Element.F16")`."""

_MOST_ALIKE = 3


class Declared(Protocol):
    @property
    def location(self) -> Location: ...


D = TypeVar("D", bound=Declared)


class Findings:
    def __init__(self) -> None:
        # A group is a cause and then its effects.
        self._groups: list[tuple[str, list[Change]]] = []
        self._by_topic: dict[Topic, list[Change]] = {}
        self._said: set[tuple[str, str]] = set()

    def add(
        self,
        kind: str,
        subject: str,
        message: str,
        location: Location,
        *,
        because: Iterable[Topic] = (),
        explains: Iterable[Topic] = (),
        alike: str = "",
        in_old: bool = False,
    ) -> None:
        """Records a change, either as a cause or as the effect of an earlier change.

        `explains` lists the topics that this change accounts for. A later change that has one of
        them in `because` becomes an effect of the same cause. The first topic that matches decides.
        Many causes with the same `alike` share the headline "<count> <alike>".
        """
        if (subject, message) in self._said:
            return
        self._said.add((subject, message))
        group = next((self._by_topic[topic] for topic in because if topic in self._by_topic), [])
        if not group:
            self._groups.append((alike, group))
        group.append(Change(kind, KINDS[kind], subject, message, location, in_old))
        for topic in explains:
            self._by_topic.setdefault(topic, group)

    def explains(self, topic: Topic) -> bool:
        return topic in self._by_topic

    def pass_on(self, topics: Iterable[Topic], *, to: Topic) -> None:
        """Makes the change that explains one of `topics` explain `to` as well."""
        if known := next(filter(self.explains, topics), None):
            self._by_topic.setdefault(to, self._by_topic[known])

    def doc(self, subject: str, old: str, new: str, location: Location, what: str = "doc") -> None:
        if old != new:
            message = f"The {what} of {code(subject)} changed"
            self.add("DOC_CHANGED", subject, message, location, alike=f"{what}s changed")

    def in_both(
        self, noun: str, old: Mapping[str, D], new: Mapping[str, D]
    ) -> Iterator[tuple[D, D]]:
        """Reports each thing that was added or removed, and yields the old and new version of the
        rest."""
        kind, title = noun.upper(), noun.capitalize()
        for name in sorted({*old, *new}):
            if name in old and name in new:
                yield old[name], new[name]
                continue
            verb, item = ("added", new[name]) if name in new else ("removed", old[name])
            self.add(
                f"{kind}_{verb.upper()}",
                name,
                f"{title} {code(name)} was {verb}",
                item.location,
                explains=[(noun, name)],
                alike=f"{noun}s were {verb}",
                in_old=name in old,
            )

    def changes(self) -> list[Change]:
        alike: dict[object, list[list[Change]]] = {}
        for headline, group in self._groups:
            alike.setdefault((headline, group[0].kind) if headline else id(group), []).append(group)
        changes = []
        for key, groups in alike.items():
            if isinstance(key, tuple) and len(groups) > _MOST_ALIKE:
                causes = [group[0] for group in groups]
                shared = causes[0]._replace(subject="", message=f"{len(groups):,} {key[0]}")
                changes.append(_joined(shared, causes + [e for g in groups for e in g[1:]]))
            else:
                changes += [_joined(group[0], group[1:]) for group in groups]
        return sorted(changes, key=_rank)


def now(subject: str, what: str, old: object, new: object) -> str:
    """The sentence "The <what> of <subject> is now <new> (was <old>)". None and "" read as
    "none"."""
    before, after = ("none" if value in (None, "") else code(value) for value in (old, new))
    return f"The {what} of {code(subject)} is now {after} (was {before})"


def _rank(change: Change) -> int:
    return SEVERITIES.index(change.severity)


def _joined(cause: Change, effects: list[Change]) -> Change:
    worst = min([cause, *effects], key=_rank)
    return cause._replace(severity=worst.severity, effects=tuple(sorted(effects, key=_rank)))
