"""What one column of a table holds, with all that the file says of where its names come from."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from enumbridge.adopt.patterns.words import Kind, scope_before
from enumbridge.adopt.tables.shapes import Row
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.model import Table

_PATH = r"(?P<path>\w+(?:(?:::|\.)\w+)*)"
_ALIASES = {
    "python": (
        rf"import +{_PATH} +as +(?P<name>\w+)",
        rf"from +{_PATH} +import +(?P<own>\w+)(?: +as +(?P<name>\w+))?",
    ),
    "rust": (rf"type +(?P<name>\w+) *= *{_PATH} *;", rf"use [^;]*?{_PATH} +as +(?P<name>\w+)"),
    "cpp": (
        rf"(?:using|namespace) +(?P<name>\w+) *= *(?:::)?{_PATH} *;",
        rf"typedef +{_PATH} +(?P<name>\w+) *;",
    ),
}


class Side(NamedTuple):
    kind: Kind
    texts: tuple[str, ...]
    """The column's words, each listed once."""
    source: SourceFile
    scope: tuple[str, ...] = ()
    """The scope before each name, such as `ns::Kind`, with the file's aliases expanded."""
    types: tuple[str, ...] = ()
    """The names in the type that the table takes or gives, where its function states one."""
    is_key: bool = False
    is_called: bool = False
    is_field: bool = False
    """The names are those of a variable's fields, as in `data.f32`."""


def side_of(table: Table, source: SourceFile, row: Row, at: int, texts: Sequence[str]) -> Side:
    scope = scope_before(row.words, at)
    owner = re.findall(r"\w+", table.function.owner)[-1:] if table.function else []
    if scope[:1] in (("Self",), ("self",), ("cls",)):
        scope = (*owner, *scope[1:])
    elif scope:
        scope = (*_aliases(source).get(scope[0], scope[:1]), *scope[1:])
    types = re.findall(r"\w+", _type_of(table, is_key=at == row.key))
    types += owner if "Self" in types else []
    is_called = [word.written for word in row.words[at + 1 : at + 2]] == ["("]
    unique = tuple(dict.fromkeys(texts))
    # These languages name a member with `::`, so a name after `.` or `->` is a field.
    is_field = source.language in ("cpp", "objc", "rust") and row.words[at - 1].written in (
        ".",
        ">",
    )
    is_field &= at > 0 and not row.words[at].gap
    kind = row.words[at].kind
    return Side(kind, unique, source, scope, tuple(types), at == row.key, is_called, is_field)


def _type_of(table: Table, *, is_key: bool) -> str:
    if table.function is None:
        return ""
    if not is_key:
        return table.function.type
    subject = table.subject.strip("&*() ")
    if subject in ("self", "this"):
        return "Self"
    return next((one.type for one in table.function.parameters if one.name == subject), "")


@lru_cache(maxsize=8)
def _aliases(source: SourceFile) -> dict[str, tuple[str, ...]]:
    aliases = {}
    text = source.code.decode()
    for pattern in _ALIASES.get(source.language, ()):
        for found in re.finditer(pattern, text):
            own = found.groupdict().get("own") or ""
            aliases[found["name"] or own] = tuple(re.findall(r"\w+", f"{found['path']} {own}"))
    return aliases
