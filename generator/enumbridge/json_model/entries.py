"""JSON objects that know their line, and turn into the model's types or say why they cannot."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from inspect import signature
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, Location, Source, failure
from enumbridge.json_model.writing import NOT_STORED
from enumbridge.model.enums import Repr
from enumbridge.model.records import INTEGERS

T = TypeVar("T")

_REGENERATE = "write it again with `enumbridge generate`"
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|([{}\n])')


class _WrongType(Exception):
    pass


def damaged(cause: str, location: Location) -> EnumbridgeError:
    message = f"the JSON model is damaged: {cause}"
    return EnumbridgeError([Diagnostic(location, message, _REGENERATE)])


class Entry:
    """Each key is taken once; `build` takes all that are left."""

    location: Location

    def __init__(self, values: dict[str, object]) -> None:
        self.values = values

    def damaged(self, cause: str) -> EnumbridgeError:
        return damaged(cause, self.location)

    def take(self, key: str, annotation: object) -> Any:
        """The key's value, as the type `annotation`."""
        if key not in self.values:
            raise self.damaged(f"`{key}` is missing")
        try:
            return _typed(self.values.pop(key), annotation)
        except _WrongType:
            raise self.damaged(f"`{key}` has the wrong type or value") from None

    def has(self, key: str) -> bool:
        return key in self.values

    def children(self, key: str) -> list[Entry]:
        return self.take(key, list[Entry]) if self.has(key) else []

    def find(self, name: str, table: Mapping[str, T]) -> T:
        if name not in table:
            raise self.damaged(f"`{name}` is not declared")
        return table[name]

    def refer(self, key: str, table: Mapping[str, T]) -> T | None:
        """What the key names; None if it is null or left out."""
        name = self.take(key, str | None) if self.has(key) else None
        return None if name is None else self.find(name, table)

    def require(self, key: str, table: Mapping[str, T]) -> T:
        return self.find(self.take(key, str), table)

    def build(self, cls: Callable[..., T], **given: object) -> T:
        annotations, required = _shape(cls)
        for key in [*self.values, *required]:
            if key not in given:
                if key not in annotations or key in NOT_STORED:
                    raise self.damaged(f"`{key}` is no key of this format")
                given[key] = self.take(key, annotations[key])
        if "location" in annotations:
            given["location"] = self.location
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
def _shape(cls: Any) -> tuple[dict[str, object], list[str]]:
    parameters = signature(cls).parameters.values()
    return get_type_hints(cls), [p.name for p in parameters if p.default is p.empty]


def _typed(value: object, annotation: Any) -> object:
    if type(value) is annotation:
        return value
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        for option in arguments:
            try:
                return _typed(value, option)
            except _WrongType:
                continue
    elif origin is Literal and value in arguments:
        return value
    elif origin in (tuple, list, frozenset) and isinstance(value, list):
        return origin(_typed(item, arguments[0]) for item in value)
    elif origin is Mapping and isinstance(value, Entry):
        return {key: _typed(item, arguments[1]) for key, item in value.values.items()}
    elif annotation is Repr:
        if value in INTEGERS:
            return Repr.named(str(value))
    elif hasattr(annotation, "_fields") and isinstance(value, Entry):
        return value.build(annotation)
    raise _WrongType
