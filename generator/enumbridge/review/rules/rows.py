"""Changes to each member's rows. Where several places change alike, they share one finding."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.model.mappings import Cell, Column, EnumMapping
from enumbridge.model.rows import Place
from enumbridge.review import phrases
from enumbridge.review.kept_rows import KeptRow, kept_rows, place_name
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic
from enumbridge.review.rules.matching import Versions


class _Event(NamedTuple):
    kind: str
    verb: str
    """The words between the owner's name and the member's, such as `gains a row for`."""
    reason: str = ""


def compare_rows(
    versions: Versions, pairs: Iterable[tuple[Place | None, Place]], found: Findings
) -> None:
    """A pair is a place's old and new version. The old is None where the place is new."""
    grouped: dict[tuple[str, str, _Event], tuple[Member, list[Place]]] = {}
    for old, new in pairs:
        for member, event in _events(versions, old, new):
            grouped.setdefault((new.owner, member.name, event), (member, []))[1].append(new)
    # Enums come before mappings. Only an enum's name has a dot.
    for owner, name, event in sorted(grouped, key=lambda key: ("." not in key[0], key[0])):
        member, places = grouped[owner, name, event]
        _report(versions, member, event, sorted(places, key=place_name), found)


def _events(versions: Versions, old: Place | None, new: Place) -> Iterator[tuple[Member, _Event]]:
    after = kept_rows(new, versions.new)
    former = {name: was for was, name in versions.renamed_mappings.items()}
    before = {}
    if old:
        before = kept_rows(old._replace(owner=former.get(old.owner, old.owner)), versions.old)
    enum = versions.enums.get(_keys_of(versions, new.owner).full_name)
    if not (old and enum and _has_same_keys(versions, former.get(new.owner, new.owner), enum.old)):
        undecided = (row for row in after.values() if row.state == "undecided")
        yield from ((row.member, _without_row(row)) for row in undecided)
        return
    pairs = [(before.get(was.name), after.get(member.name)) for was, member in enum.kept]
    pairs += [(None, after.get(member.name)) for member in enum.added]
    pairs += [(before.get(member.name), None) for member in enum.removed]
    for was, row in pairs:
        if (event := _event(was, row)) and (either := row or was):
            yield either.member, event


def _keys_of(versions: Versions, owner: str) -> Enum:
    mapping = versions.new.mappings.get(owner)
    return mapping.source if isinstance(mapping, EnumMapping) else versions.new.enums[owner]


def _has_same_keys(versions: Versions, old_owner: str, old_enum: Enum) -> bool:
    """Whether the rows are still keyed by the same enum. They are not if a mapping has another
    `from`."""
    mapping = versions.old.mappings.get(old_owner)
    return mapping is None or mapping.source is old_enum


def _event(old: KeptRow | None, new: KeptRow | None) -> _Event | None:
    had_row = old is not None and old.state == "row"
    if new is None:
        return _Event("ROW_REMOVED", "loses its row for") if had_row else None
    if new.state == "row":
        if old is None:
            return _Event("ROW_ADDED", "gains a row for")
        if not had_row:
            return _Event("ROW_FILLED_IN", "gains a row for", f"was {old.text}")
        return _rewritten(old, new)
    if had_row and new.state == "no row":
        return _Event("ROW_REMOVED", "loses its row for", new.text)
    if had_row and new.state == "left out":
        return _Event("ROW_LEFT_OUT", "no longer keeps the row for", new.text)
    return None if old and old.state == new.state else _without_row(new)


def _without_row(row: KeptRow) -> _Event:
    if row.state == "undecided":
        return _Event("ROW_UNDECIDED", "needs a decision for", row.text)
    return _Event("ROW_LEFT_OUT", "leaves out", row.text)


def _rewritten(old: KeptRow, new: KeptRow) -> _Event | None:
    # A row that spells an alias of its member is still right.
    shared = old.spellings.keys() & new.spellings.keys()
    if any(old.spellings[form][0] not in new.spellings[form] for form in shared):
        return _Event("ROW_CHANGED", "has another row for")
    if old.is_counted and new.is_counted and old.member.value != new.member.value:
        return _Event("ROW_CHANGED", "moves its row for")
    return None


def _report(
    versions: Versions, member: Member, event: _Event, places: list[Place], found: Findings
) -> None:
    owner = places[0].owner
    enum, mapping = _keys_of(versions, owner), versions.new.mappings.get(owner)
    subject, shown, results = member_name(enum, member), code(member.name), []
    if isinstance(mapping, EnumMapping):
        subject, results = phrases.arm_subject(owner, member), _results(mapping, member)
        if event.kind == "ROW_ADDED" and mapping.target is not enum:
            shown += f" → {code(', '.join(phrases.cell(*result) for result in results))}"
    files = ", ".join(code(place_name(place)) for place in places)
    reason = f" ({event.reason})" if event.reason else ""
    found.add(
        event.kind,
        subject,
        f"{code(owner)} {event.verb} {shown}{reason} in {files}",
        places[0].location,
        because=_causes(enum, member, results, event, places),
        alike=f"members have other rows of {code(owner)}",
    )


def _results(mapping: EnumMapping, member: Member) -> list[tuple[Column, Cell]]:
    arms = (arm for arm in mapping.arms if arm.source is member and arm.result is not None)
    return [pair for arm in arms for pair in zip(mapping.gives, mapping.cells(arm), strict=True)]


def _causes(
    enum: Enum,
    member: Member,
    results: list[tuple[Column, Cell]],
    event: _Event,
    places: list[Place],
) -> Iterator[Topic]:
    """The changes that would explain this one, the likeliest first."""
    owner = places[0].owner
    yield from (("member", member_name(enum, member)), ("arm", owner, member.name))
    yield from (("enum", owner), ("mapping", owner))
    if event.kind != "ROW_CHANGED":
        for kind in ("PLACE_ADDED", "PLACE_OPTION_CHANGED", "PATTERN_CHANGED"):
            yield from ((kind, place.file, place.region) for place in places)
    if event.kind in ("ROW_CHANGED", "ROW_UNDECIDED", "ROW_FILLED_IN"):
        yield from _what_a_row_spells(enum, member)
        for column, cell in results:
            if isinstance(column.type, Enum) and isinstance(cell, Member):
                yield from _what_a_row_spells(column.type, cell)


def _what_a_row_spells(enum: Enum, member: Member) -> Iterator[Topic]:
    name = member_name(enum, member)
    yield from ((what, name) for what in ("name", "value", "meaning", "size"))
    yield from (("text", name, form) for form in (LABEL, *enum.string_forms))
    yield from ((what, enum.domain, member.meaning) for what in ("vocabulary", "properties"))
