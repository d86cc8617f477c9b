"""Which enums are copies of one another. A copy is known by its names and numbers together."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.audit.listings import Entry, Listing
from enumbridge.meanings.vocabulary import fold

_FEWEST_SAME = 4
# An entry that more enums than this have, such as `NONE = 0`, is no evidence of a copy.
_MOST_WITH_ONE_ENTRY = 200


class Pair(NamedTuple):
    copy: Listing
    original: Listing
    same: int
    differing: list[tuple[Entry, Entry]]
    """The members whose numbers differ, each as (the copy's, the original's)."""
    lacking: list[Entry]
    """What only the original has."""
    own: list[Entry]
    """What only the copy has."""
    is_closest: bool = False
    """No other enum is more like the copy."""

    @property
    def share_a_name(self) -> bool:
        shorter, longer = sorted((fold(self.copy.name), fold(self.original.name)), key=len)
        return bool(shorter) and longer.endswith(shorter)


def pairs_among(listings: Sequence[Listing]) -> Iterator[list[Pair]]:
    """Yields, for each enum that looks like a copy, its comparisons with all possible originals."""
    having = defaultdict(list)
    for at, listing in enumerate(listings):
        for key in _numbered_keys(listing):
            having[key].append(at)
    for at, listing in enumerate(listings):
        if not listing.file:
            continue
        groups = (having[key] for key in _numbered_keys(listing))
        counts = Counter(n for group in groups if len(group) <= _MOST_WITH_ONE_ENTRY for n in group)
        others = (listings[n] for n, count in counts.items() if n != at and count >= _FEWEST_SAME)
        if pairs := [pair for other in others if _is_copy(pair := compared(listing, other))]:
            yield pairs


def _numbered_keys(listing: Listing) -> set[tuple[str, int]]:
    return {(key, entry.number) for entry in listing.entries for key in entry.keys}


def compared(copy: Listing, original: Listing) -> Pair:
    by_key = defaultdict(list)
    for entry in original.entries:
        for key in entry.keys:
            by_key[key].append(entry)
    same, differing, own = set(), [], []
    for entry in copy.entries:
        alike = [other for key in entry.keys for other in by_key.get(key, ())]
        if any(other.number == entry.number for other in alike):
            same.add(entry.number)
        elif alike:
            differing.append((entry, alike[0]))
        else:
            own.append(entry)
    # A member is not missing if the copy has its number under another name.
    numbers = {entry.number for entry in copy.entries}
    named = {other for _, other in differing}
    lacking = {e.number: e for e in reversed(original.entries) if e.number not in numbers}
    rest = [entry for entry in reversed(lacking.values()) if entry not in named]
    return Pair(
        copy, original, len(same), differing, rest, [e for e in own if e.number not in same]
    )


def _is_copy(pair: Pair) -> bool:
    return pair.same >= max(_FEWEST_SAME, 3 * (len(pair.differing) + len(pair.own)))
