"""The places where rows are kept: which there are, and each one's file, patterns and options."""

from __future__ import annotations

import os
from collections.abc import Callable

from enumbridge.model import Model
from enumbridge.model.rows import Place
from enumbridge.review.kept_rows import place_name
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, Topic
from enumbridge.review.rules.matching import Versions
from enumbridge.review.rules.rows import compare_rows


def compare_places(versions: Versions, found: Findings) -> None:
    pairs, removed, added = _matched(versions)
    for place in removed:
        message = f"The rows of {code(place.owner)} in {code(place_name(place))} are no longer kept"
        _add("PLACE_REMOVED", place, message, "places are no longer kept", found, in_old=True)
    for place in added:
        message = f"The rows of {code(place.owner)} are now kept in {code(place_name(place))}"
        _add("PLACE_ADDED", place, message, "places are now kept", found)
    for old, new in pairs:
        _compare(versions, old, new, found)
    # At a new place, only the members that are undecided are reported.
    compare_rows(versions, [*pairs, *((None, place) for place in added)], found)


def _matched(versions: Versions) -> tuple[list[tuple[Place, Place]], list[Place], list[Place]]:
    """The places that both models have, and those of only the old and only the new."""
    renamed = versions.renamed_mappings
    olds = [old._replace(owner=renamed.get(old.owner, old.owner)) for old in versions.old.places]
    news, pairs = list(versions.new.places), []
    likenesses: tuple[Callable[[Place, Model], object], ...] = (
        lambda place, model: (place.file, place.region),
        lambda place, model: (_whole_path(place, model), place.region),
        lambda place, model: (place.file, place.patterns),
        lambda place, model: (place.region, place.patterns),
    )
    for likeness in likenesses:
        waiting: dict[object, list[Place]] = {}
        for old in olds:
            waiting.setdefault((old.owner, likeness(old, versions.old)), []).append(old)
        unmatched = []
        for new in news:
            alike = waiting.get((new.owner, likeness(new, versions.new)))
            if alike:
                pairs.append((alike.pop(0), new))
            else:
                unmatched.append(new)
        olds, news = [old for alike in waiting.values() for old in alike], unmatched
    return pairs, olds, news


def _whole_path(place: Place, model: Model) -> str:
    """The place's absolute path, by which it is recognised after the spec has moved. A JSON model
    does not record where its spec was."""
    if not model.files_read:
        return place.file
    return os.path.abspath(model.files_read[0].parent / place.file)


def _compare(versions: Versions, old: Place, new: Place, found: Findings) -> None:
    owner, here = code(new.owner), code(place_name(new))
    is_same_file = old.file == new.file or (
        _whole_path(old, versions.old) == _whole_path(new, versions.new)
    )
    if not is_same_file or old.region != new.region:
        before, after = (f"{code(one.file)}, region {code(one.region)}" for one in (old, new))
        message = f"The rows of {owner} are now kept in {after} (was {before})"
        _add("PLACE_MOVED", new, message, "places moved", found)
    if old.patterns != new.patterns:
        before, after = (" or ".join(map(code, one.patterns)) for one in (old, new))
        message = f"A row of {owner} in {here} is now {after} (was {before})"
        _add("PATTERN_CHANGED", new, message, "places have other patterns", found)
    if old.by_name != new.by_name:
        verb = "no longer" if new.by_name else "now"
        message = f"The numbers of {owner} in {here} are {verb} checked"
        _add("PLACE_OPTION_CHANGED", new, message, f"places {verb} check numbers", found)
    if (old.only is None) != (new.only is None):
        verb = "now" if new.only is None else "no longer"
        message = f"The rows of {owner} in {here} {verb} follow new members"
        _add("PLACE_OPTION_CHANGED", new, message, f"places {verb} follow new members", found)


def _add(
    kind: str, place: Place, message: str, alike: str, found: Findings, *, in_old: bool = False
) -> None:
    because: list[Topic] = [(what, place.owner) for what in ("enum", "mapping", "renamed")]
    found.add(
        kind,
        place.owner,
        message,
        place.location,
        because=because,
        explains=[(kind, place.file, place.region)],
        alike=alike,
        in_old=in_old,
    )
