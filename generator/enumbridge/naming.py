"""Letter-case rules that every language shares. Keywords belong to each language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from enumbridge.diagnostics import Diagnostic, Location

_BOUNDARY = re.compile(r"[^A-Za-z0-9]+|(?<=[a-z])(?=[A-Z])")


@cache
def words(name: str) -> tuple[str, ...]:
    """Split at punctuation, and between a lower-case and an upper-case letter."""
    return tuple(word for word in _BOUNDARY.split(name) if word)


@cache
def snake(name: str) -> str:
    return "_".join(words(name)).lower()


@cache
def upper_snake(name: str) -> str:
    return "_".join(words(name)).upper()


def kebab(name: str) -> str:
    return "-".join(words(name)).lower()


@cache
def camel(name: str) -> str:
    """Upper camel case. As in rustc's lint, an underscore stays between digits: `Q4_0`."""
    joined = ""
    for word in words(name):
        if joined[-1:].isdigit() and word[0].isdigit():
            joined += "_"
        joined += word.capitalize()
    return joined


def lower_camel(name: str) -> str:
    joined = camel(name)
    return joined[:1].lower() + joined[1:]


@cache
def folded(name: str) -> str:
    """The form in which names are equal "ignoring case and underscores"."""
    return "".join(words(name)).lower()


CASES: dict[str, Callable[[str], str]] = {
    "snake": snake,
    "kebab": kebab,
    "upper": upper_snake,
    "lower": str.lower,
    "camel": camel,
    "lower_camel": lower_camel,
}


def word_set(text: str) -> frozenset[str]:
    """For long lists of reserved words, which a formatter would give a line each."""
    return frozenset(text.split())


def distinct(wanted: Iterable[str], reserved: Iterable[str] = ()) -> list[str]:
    """For names that users never write: each gets underscores until it is free."""
    taken = set(reserved)
    names = []
    for name in wanted:
        while name in taken:
            name += "_"
        taken.add(name)
        names.append(name)
    return names


def collisions(
    named: Iterable[tuple[str, str, Location]], where: str, hint: str
) -> Iterator[Diagnostic]:
    """An error for each (identifier, name in the spec, place) that repeats an identifier."""
    first: dict[str, tuple[str, Location]] = {}
    for identifier, name, location in named:
        if identifier in first:
            other, place = first[identifier]
            origin = f" ({place.file_and_line})" if place.line else ""
            message = f"`{name}` and `{other}`{origin} both become `{identifier}` in {where}"
            yield Diagnostic(location, message, hint)
        else:
            first[identifier] = name, location
