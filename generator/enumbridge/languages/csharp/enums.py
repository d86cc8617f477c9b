"""What the templates print for one enum."""

from __future__ import annotations

from enumbridge.languages.csharp.functions import binding_views
from enumbridge.languages.csharp.records import field_view
from enumbridge.languages.csharp.spelling import Spelling
from enumbridge.model.enums import Enum, Member
from enumbridge.plan.values import part_type, type_of

_LONGEST_TABLE = 256


class EnumView:
    def __init__(self, enum: Enum, spell: Spelling) -> None:
        self.enum = enum
        self.bindings = binding_views(enum, spell.names)
        raw = type_of(enum, "raw")
        self.fields = [
            field_view(field.name, part_type(raw, field, spell.output), spell)
            for field in enum.fields
        ]

    @property
    def runs(self) -> list[tuple[Member, Member]]:
        """The first and the last member of each run of numbers without a gap."""
        members = _by_number(self.enum)
        firsts = [members[number] for number in sorted(members) if number - 1 not in members]
        lasts = [members[number] for number in sorted(members) if number + 1 not in members]
        return list(zip(firsts, lasts, strict=True))


def table_length(enum: Enum) -> int:
    """How many of its numbers, from zero, have their meaning in an array."""
    return max((n + 1 for n in _by_number(enum) if 0 <= n < _LONGEST_TABLE), default=0)


def _by_number(enum: Enum) -> dict[int, Member]:
    """In the C# enum, a member whose value is no integer has its position as its number."""
    return {m.bits if enum.kind == "int" else place: m for place, m in enumerate(enum.members)}
