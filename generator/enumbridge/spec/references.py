"""Finding what a name in a spec refers to."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Protocol

from enumbridge.diagnostics import did_you_mean, listed
from enumbridge.naming import folded

_NUMBER = re.compile("[0-9]+")


class Sized(Protocol):
    """A meaning or a member."""

    @property
    def size(self) -> object: ...


def spelled_as(name: str, known: Collection[str]) -> str | None:
    """The known name that is `name`, ignoring case and underscores where that leaves one."""
    if name in known:
        return name
    wanted = folded(name)
    alike = [candidate for candidate in known if folded(candidate) == wanted]
    return alike[0] if len(alike) == 1 else None


def by_folded(names: Iterable[str]) -> dict[str, list[str]]:
    """Groups names that differ only in case and underscores. `spelled_as` can then search one small
    group, and not every name."""
    index: dict[str, list[str]] = {}
    for name in names:
        index.setdefault(folded(name), []).append(name)
    return index


def suggestion(name: str, known: Collection[str]) -> str:
    return did_you_mean(name, known) or choices(known)


def safe_to_suggest(word: str, known: Mapping[str, Sized]) -> Iterator[str]:
    """The names that a hint may offer for `word`.

    `ComplexFloat32` looks like `complex32`, but is twice its size. So a name that has a size is
    offered only if `word` could be a typo of it: `word` has the same numbers, and no letter that
    the name lacks.
    """
    numbers, letters = _NUMBER.findall(word), set(folded(word))
    return (
        name
        for name, named in known.items()
        if not named.size or (_NUMBER.findall(name) == numbers and letters <= set(folded(name)))
    )


def choices(known: Collection[str]) -> str:
    return f"there are {listed(known)}" if known else ""
