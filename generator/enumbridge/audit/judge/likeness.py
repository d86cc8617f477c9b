"""Decides whether a column is like for like, that is, whether each result should mean what its key
does, and finds the arms that do not."""

from __future__ import annotations

import re
from functools import cached_property

from enumbridge.audit.judge import storage
from enumbridge.audit.judge.columns import Arm, repeats_keys
from enumbridge.audit.judge.relations import Relation
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.judge.sides import Sides
from enumbridge.meanings.vocabulary import DTYPE
from enumbridge.naming import snake

_OTHER_PURPOSE = re.compile(
    r"promot|accum|(?<![a-z])(acc|real|wide[nr]?|upcast|downcast|opmath|compute|narrow|signed"
    r"|unsigned|storage|underlying|fallback|demote|same_(?:size|width))(?![a-z])"
)


class MeaningColumn(Sides):
    @cached_property
    def inexact(self) -> dict[Arm, Rule | None]:
        """The arms whose result differs from their key in meaning. Each has the storage rule that
        excuses it, as for float16 → `uint16_t`, or None."""
        arms = (arm for arm in self.arms if not arm.agrees)
        return {
            arm: None if arm.row.admits_a_fault else storage.RULES.decide(storage.Held(self, arm))
            for arm in arms
        }

    @cached_property
    def differing(self) -> list[Arm]:
        return [arm for arm, held in self.inexact.items() if not held]

    @property
    def is_like_for_like(self) -> bool:
        if len(self.arms) < 3 or self.agreed < 2:
            return False
        if len({arm.row for arm in self.agreeing}) < 2:
            return False
        assigned_to = self.arms[0].result.slot.partition(" ")[0]
        purpose = f"{snake(self.table.name)} {snake(assigned_to)}"
        if repeats_keys(self.table, [arm.key for arm in self.arms]) or _OTHER_PURPOSE.search(
            purpose
        ):
            return False
        # Labels that share a result such as `int` sort types into kinds, so each label counts
        # against the column, and not just their one row.
        others = {
            arm if arm.result.sense.is_vague else arm.row
            for arm in self.differing
            if not arm.is_tiny_in_a_byte
        }
        return self.agreed > len(others)

    def inexact_givers(self, arm: Arm) -> int:
        """How many rows give this arm's result without meaning it. Several suggest a fallback."""
        exact = {other.row for other in self.agreeing}
        rows = (row for row in self.table.rows if row not in exact or row is arm.row)
        place = arm.result.text, arm.result.slot
        return sum(any((term.text, term.slot) == place for term in row.results) for row in rows)

    def is_swapped(self, arm: Arm) -> bool:
        return any(
            other.key.sense.concepts & arm.result.sense.concepts
            and other.result.sense.concepts & arm.key.sense.concepts
            for other in self.differing
        )

    def alike(self, arm: Arm) -> int:
        """How many arms differ in the same way as this one (by widening, say), counting itself."""
        same = (other for other in self.differing if other.relation is arm.relation)
        return len({(other.row, other.key.sense.concepts) for other in same})

    def may_stand_in(self, arm: Arm) -> bool:
        """Whether the result could serve for the key, going by the two types and this column."""
        if arm.relation is Relation.NONE or self.is_swapped(arm):
            return False
        if arm.is_usual or self.domain != DTYPE or self.alike(arm) > 1 or arm.row.is_shared:
            return True
        # A table with other stand-ins has few members to choose from.
        if len({other.row for other in self.differing}) > 2:
            return True
        if len(arm.key.sense.concepts) > 1 or (self.to_host and arm.relation is Relation.BITS):
            return True
        # Some enums tell only widths apart, and call every integer unsigned.
        if arm.relation is Relation.SIGN and not self._gives_signed(arm):
            return True
        # The key may be the storage type, as in `uint16_t` → float16, unless the arm looks copied.
        is_slip = self.is_copied(arm) if self.from_host else self.is_repeat(arm)
        return arm.relation is Relation.STORAGE and (arm.key.text in self.keys_kept or not is_slip)

    def _gives_signed(self, arm: Arm) -> bool:
        small = (c for other in self.agreeing for c in other.result.sense.concepts if c.bits < 32)
        is_known = self.has_plain_types or arm.result.form == "text" or self.right_name(arm)
        return bool(is_known) or any(concept.kind == "int" for concept in small)
