"""MISSING_MEMBER and COPY_DIFFERS, between an enum and what it is a copy of."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from enumbridge.audit.findings import Finding
from enumbridge.audit.judge.copies import Pair
from enumbridge.audit.judge.refusals import is_refusal
from enumbridge.audit.judge.rules import Rules
from enumbridge.audit.listings import Entry, Listing
from enumbridge.diagnostics import counted, listed
from enumbridge.meanings.counters import is_marker
from enumbridge.meanings.vocabulary import fold

LAGGING: Rules[Pair] = Rules("MISSING_MEMBER")
DIFFERING: Rules[Pair] = Rules("COPY_DIFFERS")


@LAGGING.add("fine", "tests, and code from elsewhere, need not keep up")
def copy_not_kept_by_hand(pair: Pair) -> bool:
    return not pair.copy.is_kept_by_hand


@LAGGING.add("fine", "an enum with members or numbers of its own has gone its own way")
def has_own_members(pair: Pair) -> bool:
    highest = max(entry.number for entry in pair.original.entries)
    beyond = (entry for entry in pair.own if entry.number > highest)
    return len(pair.differing) > 1 or not all(is_refusal(entry.keys[0]) for entry in beyond)


@LAGGING.add("fine", "a copy of only a part of an enum was not meant to have it all")
def small_part(pair: Pair) -> bool:
    return len(_lacking(pair)) > pair.same


@LAGGING.add("fine", "in the same language the enum itself could be used, so another is its own")
def same_language(pair: Pair) -> bool:
    copy, original = pair.copy, pair.original
    return copy.language == original.language and original.is_kept_by_hand and copy.form != "table"


@LAGGING.add("fine", "its name is another, and so it may only resemble that enum")
def only_alike(pair: Pair) -> bool:
    if pair.share_a_name or pair.copy.form == "table":
        return False
    return not pair.is_closest or 8 * len(pair.own) > pair.same


@LAGGING.add("fine", "only its numbers tie it to the catalog's enum")
def not_named_after_the_catalog(pair: Pair) -> bool:
    if pair.original.form != "catalog":
        return False
    runtime = fold(pair.original.name.partition(".")[0])
    texts = (pair.copy.name, pair.copy.entries[-1].name, PurePath(pair.copy.file).stem)
    return not any(runtime in fold(text) for text in texts)


@LAGGING.add("fine", "it is the catalog's enum itself, of an earlier version")
def the_original_itself(pair: Pair) -> bool:
    return pair.copy.language == "cpp" and pair.copy.name in pair.original.words.split()


@LAGGING.add("warning", "it has the names and numbers of that enum")
def lagging_copy(pair: Pair) -> bool:
    return True


@DIFFERING.add("fine", "enums that differ on several numbers are numbered apart on purpose")
def numbered_apart(pair: Pair) -> bool:
    return len(pair.differing) > 2 or pair.same < 4 * len(pair.differing)


@DIFFERING.add("fine", "nothing shows that the ordinals are used as numbers")
def unused_ordinals(pair: Pair) -> bool:
    return "unused ordinals" in (pair.copy.form, pair.original.form)


@DIFFERING.add("fine", "in the same language the enum itself could be used, so another is its own")
def own_enum_of_the_language(pair: Pair) -> bool:
    return pair.copy.language == pair.original.language


@DIFFERING.add("error", "the two enums have one name, and every other number in common")
def differing_copy(pair: Pair) -> bool:
    return pair.share_a_name


@DIFFERING.add("warning", "only their members tie the two enums together")
def differing_likely_copy(pair: Pair) -> bool:
    return True


def copy_findings(pairs: Sequence[Pair]) -> Iterator[Finding]:
    """Judges one copy. An original in the user's tree comes before one in the catalog."""
    in_tree = [pair for pair in pairs if pair.original.file and pair.original.form != "table"]
    ranked = sorted(in_tree or pairs, key=_closeness, reverse=True)
    ranked[0] = ranked[0]._replace(is_closest=True)
    lagging = [finding for pair in ranked for finding in _missing_members(pair)]
    # Report only the closest original for which no rule excuses the copy.
    yield from sorted(lagging, key=lambda finding: finding.severity == "fine")[:1]
    yield from _differing_numbers(max(ranked, key=lambda pair: _authority(pair.original)))


def _closeness(pair: Pair) -> tuple[int, int, int]:
    return pair.same - len(pair.differing), _authority(pair.original), -len(pair.lacking)


def _authority(listing: Listing) -> int:
    """How likely an enum is to be the original. Bindings usually copy C, and otherwise Rust."""
    return {"cpp": 2, "rust": 1}.get(listing.language, 0)


def _lacking(pair: Pair) -> list[Entry]:
    words = {fold(word) for word in re.findall(r"\w+", pair.copy.words)}
    return [
        entry
        for entry in pair.lacking
        if not is_refusal(entry.keys[0]) and not words & {entry.keys[0], fold(entry.name)}
    ]


def _missing_members(pair: Pair) -> Iterator[Finding]:
    if (lacking := _lacking(pair)) and (rule := LAGGING.decide(pair)):
        names = tuple(entry.name for entry in lacking)
        message = f"{_called(pair.copy)} lacks {listed(names)} of {_called(pair.original)}"
        where = f" at {lacking[0].place}" if pair.original.file else ""
        hint = f"it has {counted(pair.same, 'name')} and numbers of that enum{where}"
        yield rule.finding(pair.copy.entries[-1].place, message, hint)._replace(about=names)


def _differing_numbers(pair: Pair) -> Iterator[Finding]:
    differing = [
        (a, b) for a, b in pair.differing if not is_marker(a.name) and a.keys[0] == b.keys[0]
    ]
    # Each of the two enums is compared with the other, so report only in the likelier copy.
    own_rank, other_rank = (
        (_authority(one), not one.is_kept_by_hand, one.place) for one in (pair.copy, pair.original)
    )
    if (
        differing
        and own_rank < other_rank
        and pair.original.file
        and (rule := DIFFERING.decide(pair))
    ):
        for own, other in differing:
            message = (
                f"`{own.name}` is {own.number}, but `{other.name}` of "
                f"{_called(pair.original)} is {other.number}"
            )
            hint = f"{pair.same} other members have the numbers of that enum, at {other.place}"
            yield rule.finding(own.place, message, hint)


def _called(listing: Listing) -> str:
    return f"`{listing.name}`" if listing.name else "an enum with no name"
