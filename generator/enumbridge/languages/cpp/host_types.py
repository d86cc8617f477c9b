"""The view of an enum's host types."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.cpp.names import LANGUAGE, Names, enumerator, rooted
from enumbridge.model import Model
from enumbridge.model.enums import Enum, HostType, Member


class HostTable(NamedTuple):
    enum: str
    hosts: list[tuple[str, str]]


def hosts_of(enum: Enum, model: Model) -> list[tuple[Member, HostType]]:
    meanings = model.domains[enum.domain].meanings
    return [
        (member, meanings[member.meaning].host[LANGUAGE])
        for member in enum.members
        if member.meaning and LANGUAGE in meanings[member.meaning].host
    ]


def host_table(enum: Enum, model: Model, names: Names) -> HostTable:
    hosts = [(enumerator(member), rooted(host.type)) for member, host in hosts_of(enum, model)]
    return HostTable(names.mirror(enum), hosts)
