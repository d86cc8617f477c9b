"""The view of an enum's host types."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.cpp.names import LANGUAGE, Names, enumerator, rooted
from enumbridge.model import Model
from enumbridge.model.enums import Enum


class HostTable(NamedTuple):
    enum: str
    hosts: list[tuple[str, str]]


def host_table(enum: Enum, model: Model, names: Names) -> HostTable:
    hosts = [
        (enumerator(member), rooted(host.type)) for member, host in model.hosted(enum, LANGUAGE)
    ]
    return HostTable(names.mirror(enum), hosts)
