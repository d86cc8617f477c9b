"""Finding what a name in a spec refers to."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from enumbridge.diagnostics import did_you_mean, listed
from enumbridge.naming import folded


def spelled_as(name: str, known: Collection[str]) -> str | None:
    """The known name that is `name`, ignoring case and underscores where that leaves one."""
    if name in known:
        return name
    wanted = folded(name)
    alike = [candidate for candidate in known if folded(candidate) == wanted]
    return alike[0] if len(alike) == 1 else None


def by_folded(names: Iterable[str]) -> dict[str, list[str]]:
    """For many look-ups among many names: `spelled_as` then needs only those that fold alike."""
    index: dict[str, list[str]] = {}
    for name in names:
        index.setdefault(folded(name), []).append(name)
    return index


def suggestion(name: str, known: Collection[str]) -> str:
    return did_you_mean(name, known) or choices(known)


def choices(known: Collection[str]) -> str:
    return f"there are {listed(known)}" if known else ""
