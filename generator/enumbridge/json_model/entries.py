"""JSON objects that know their line, and turn into the model's types."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Location, Source, failure
from enumbridge.model.enums import Repr

T = TypeVar("T")

_REGENERATE = "write it again with `enumbridge generate`"
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|([{}\n])')


def damaged(cause: str, location: Location) -> EnumbridgeError:
    message = f"the JSON model is damaged: {cause}"
    return EnumbridgeError([Diagnostic(location, message, _REGENERATE)])


class Entry(dict[str, Any]):
    """A JSON object. The methods trust that it fits the schema."""

    location: Location

    def damaged(self, cause: str) -> EnumbridgeError:
        return damaged(cause, self.location)

    def children(self, key: str) -> list[Entry]:
        return list(self.get(key, ()))

    def find(self, name: str, table: Mapping[str, T]) -> T:
        if name not in table:
            raise self.damaged(f"`{name}` is not declared")
        return table[name]

    def require(self, key: str, table: Mapping[str, T]) -> T:
        """What the key's value names."""
        return self.find(self[key], table)

    def refer(self, key: str, table: Mapping[str, T]) -> T | None:
        """The same, but None if the key is null or left out."""
        return None if self.get(key) is None else self.require(key, table)

    def build(self, cls: Callable[..., T], **given: object) -> T:
        """Each field that is not `given` comes from the key of the same name."""
        for key, annotation in _annotations(cls).items():
            if key == "location":
                given[key] = self.location
            elif key in self and key not in given:
                given[key] = _converted(self[key], annotation)
        return cls(**given)


def parse(data: bytes, name: str) -> object:
    """The document, with an Entry for each object."""
    entries: list[Entry] = []

    def remember(values: dict[str, object]) -> Entry:
        entries.append(Entry(values))
        return entries[-1]

    try:
        text = data.decode("utf-8-sig")
        document = json.loads(text, object_hook=remember)
    except json.JSONDecodeError as error:
        raise failure(f"not JSON: {error.msg}", _REGENERATE, file=name, line=error.lineno) from None
    except (ValueError, RecursionError) as error:
        raise failure(f"not a JSON model: {error}", _REGENERATE, file=name) from None
    source = Source(name)
    for entry, line in zip(entries, _opening_lines(text), strict=True):
        entry.location = Location(source, line)
    return document


def _opening_lines(text: str) -> Iterator[int]:
    """The line on which each object opens, in the order in which they close."""
    line, opened = 1, []
    for token in _TOKEN.findall(text):
        if token == "\n":
            line += 1
        elif token == "{":
            opened.append(line)
        elif token == "}":
            yield opened.pop()


@cache
def _annotations(cls: Any) -> dict[str, Any]:
    return get_type_hints(cls)


def _converted(value: Any, annotation: Any) -> object:
    """A list becomes a tuple or a frozenset, and an object a dict or one of the model's types."""
    options = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else [annotation]
    if Repr in options:
        return Repr.named(value)
    if not isinstance(value, list | Entry):
        return value
    wanted = next(option for option in options if option not in (int, str))
    if isinstance(value, list):
        return get_origin(wanted)(_converted(item, get_args(wanted)[0]) for item in value)
    if get_origin(wanted) is Mapping:
        return {key: _converted(item, get_args(wanted)[1]) for key, item in value.items()}
    return value.build(wanted)
