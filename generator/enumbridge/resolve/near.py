"""Arms that are not exact, but that a mapping will often want."""

from __future__ import annotations

from collections.abc import Iterable

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Column

_MOST_LINES = 5


def near_arms(members: Iterable[Member], columns: tuple[Column, ...]) -> dict[str, str]:
    """For each member, the line to add under `except` that maps it to the target's closest
    member."""
    target = columns[0].type
    if columns[0].name or not isinstance(target, Enum):
        return {}
    near_to = {other.near: other for other in reversed(target.members) if other.near}
    lines = {}
    for member in members:
        closest = target.by_meaning.get(member.near) or near_to.get(member.meaning or "")
        if closest and not target.counterpart(member):
            lines[member.name] = f"`{member.name}: {{to: {closest.name}, because: ...}}`"
    return lines


def near_hint(lines: dict[str, str]) -> str:
    return f"if close is enough, add {', '.join([*lines.values()][:_MOST_LINES])} under `except`"
