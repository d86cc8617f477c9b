"""Whether a column is one of like for like, and which of its arms are not."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import permutations, product

from enumbridge.audit.judge.columns import Arm, repeats_keys
from enumbridge.audit.judge.members import KnownTypes, Members
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic, relation
from enumbridge.audit.spellings import ARRAY_MODULES
from enumbridge.audit.tables import Table
from enumbridge.audit.vocabulary import DTYPE, fold
from enumbridge.naming import snake

_OTHER_PURPOSE = re.compile(
    r"promot|accum|(?<![a-z])(acc|real|wide[nr]?|upcast|downcast|opmath|compute|narrow|signed"
    r"|unsigned|storage|underlying|fallback|demote)(?![a-z])"
)
_PACKED_WIDTH = re.compile(r"(?:quint(?=\dx)|^[it]?q(?=\d)|fp)(\d)")
_SHOWS = re.compile(r"name|str|fmt|repr|display|print")


def _is_alias(arm: Arm) -> bool:
    key, result = arm.key, arm.result
    is_qualified = key.form == result.form == "name" and "." in key.text
    return is_qualified and key.sense.family == result.sense.family


def _are_packed_and_plain(arm: Arm) -> bool:
    for packed, plain in permutations((arm.key.sense.concepts, arm.result.sense.concepts)):
        for one, other in product(packed, plain):
            width = _PACKED_WIDTH.search(one.name)
            if width and other.bits == int(width[1]) and not _PACKED_WIDTH.search(other.name):
                return True
    return False


class MeaningColumn:
    """Arms whose two sides have meanings of one domain."""

    def __init__(self, table: Table, arms: Sequence[Arm], known: KnownTypes) -> None:
        self.table = table
        self.known = known
        shared = (arm.key.sense.concepts & arm.result.sense.concepts for arm in arms)
        domains = Counter(concept.domain for concepts in shared for concept in concepts)
        self.domain = max(sorted(domains), key=domains.__getitem__, default="")
        self.arms = [arm for arm in arms if self._is_in_domain(arm)]
        self.agreeing = [arm for arm in self.arms if arm.agrees]
        self.agreed = len({arm.key.sense.concepts for arm in self.agreeing})
        self.to_host = 2 * sum(arm.result.sense.is_host for arm in self.arms) > len(self.arms)
        self.from_host = 2 * sum(arm.key.sense.is_host for arm in self.arms) > len(self.arms)

    @cached_property
    def differing(self) -> list[Arm]:
        return [arm for arm in self.arms if not arm.agrees and not self._is_storage(arm)]

    @property
    def is_like_for_like(self) -> bool:
        if len(self.arms) < 3 or self.agreed < 2:
            return False
        if len({arm.row for arm in self.agreeing}) < 2:
            return False
        assigned_to = self.arms[0].result.slot.partition(" ")[0]
        purpose = f"{snake(self.table.name)} {snake(assigned_to)}"
        if repeats_keys(self.table, self.arms) or _OTHER_PURPOSE.search(purpose):
            return False
        # Labels that share a vague result sort types into kinds, so each of them counts.
        others = {
            arm if arm.result.sense.is_vague else arm.row
            for arm in self.differing
            if not arm.is_tiny_in_a_byte
        }
        return self.agreed > len(others)

    @cached_property
    def is_within_one_type(self) -> bool:
        """A table from a type to itself is there to change some members, or to give other names."""
        same = sum(arm.key.text == arm.result.text for arm in self.agreeing)
        return 2 * same > len(self.agreeing) or sum(map(_is_alias, self.agreeing)) > 1

    @cached_property
    def gives_names(self) -> bool:
        """Whether its texts are the keys' own names, and not the types of some other language."""
        if self.arms[0].result.form != "text":
            return False
        same = sum(fold(arm.key.text).endswith(fold(arm.result.text)) for arm in self.agreeing)
        return 2 * same > len(self.agreeing) or (self.is_shown and same > 0)

    @property
    def has_plain_types(self) -> bool:
        """Whether its results come from a language's own types, or from as full a set."""
        return self.to_host or self.arms[0].result.sense.qualifier in ARRAY_MODULES

    @property
    def is_shown(self) -> bool:
        return bool(_SHOWS.search(snake(self.table.name)))

    @cached_property
    def members(self) -> Members:
        """Of the results' type."""
        return self.known.members(self.table, [arm.result for arm in self.arms])

    def right_name(self, arm: Arm) -> str:
        """The member that an arm should give, if one was seen."""
        if arm.result.form == "text":
            return ""
        names = self.members.names
        return next((names[c] for c in sorted(arm.key.sense.concepts) if c in names), "")

    def is_repeat(self, arm: Arm) -> bool:
        return any(other.result.text == arm.result.text for other in self.agreeing)

    def is_copied(self, arm: Arm) -> bool:
        """Whether it repeats an exact arm's result, though its own meaning has a member."""
        return self.is_repeat(arm) and bool(self.right_name(arm))

    def inexact_givers(self, arm: Arm) -> int:
        """How many rows give this arm's result without meaning it. A fallback has several."""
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
        """How many arms differ as this one does, itself among them."""
        return sum(other.relation is arm.relation for other in self.differing)

    def may_stand_in(self, arm: Arm) -> bool:
        """Whether the result could serve for the key, going by the two types and this column."""
        if arm.relation is Relation.NONE or self.is_swapped(arm):
            return False
        if arm.is_usual or self.domain != DTYPE or self.alike(arm) > 1 or len(arm.row.keys) > 1:
            return True
        if len(arm.key.sense.concepts) > 1 or (self.to_host and arm.relation is Relation.BITS):
            return True
        # Some types tell only widths apart, and call them all unsigned.
        if arm.relation is Relation.SIGN and not self._gives_signed(arm):
            return True
        # What holds a type may be written first.
        is_slip = self.is_copied(arm) if self.from_host else self.is_repeat(arm)
        return arm.relation is Relation.STORAGE and (arm.key.text in self.keys_kept or not is_slip)

    def _gives_signed(self, arm: Arm) -> bool:
        small = (c for other in self.agreeing for c in other.result.sense.concepts if c.bits < 32)
        is_known = self.has_plain_types or arm.result.form == "text" or self.right_name(arm)
        return bool(is_known) or any(concept.kind == "int" for concept in small)

    def _is_in_domain(self, arm: Arm) -> bool:
        sides = arm.key.sense.concepts, arm.result.sense.concepts
        return all(any(concept.domain == self.domain for concept in side) for side in sides)

    def _is_storage(self, arm: Arm) -> bool:
        """Whether the arm says what holds a type, and not what it is."""
        concepts = arm.key.sense.concepts | arm.result.sense.concepts
        kinds = {concept.kind for concept in concepts}
        if arm.relation is Relation.PART:
            if "complex" in kinds and (self.gives_names or not (arm.is_usual or self.from_host)):
                return False
            return self.to_host or "complex" not in kinds or "complex" not in self._kinds_kept
        # Runtimes differ on whether a string is text or bytes.
        if kinds == {"string"}:
            return True
        # A packed or block format is also called after the type of its elements.
        if _are_packed_and_plain(arm):
            return True
        is_one_bit = "bool" in kinds and any(concept.bits == 1 for concept in concepts)
        if arm.relation is Relation.STORAGE and (is_one_bit or "quantized" in kinds):
            return True
        if arm.relation is Relation.STORAGE and "string" in kinds:
            is_copy = self.is_copied(arm) or (self.gives_names and self.is_repeat(arm))
            return self.to_host or self.from_host or not is_copy
        # The holder may also be written first, and then it often comes twice.
        if all(map(is_exotic, arm.result.sense.concepts)):
            how = relation(arm.result.sense, arm.key.sense)
            is_repeat = arm.key.text in self.keys_kept
            is_holder = self.from_host and how is Relation.STORAGE and not self.is_copied(arm)
            if is_holder or (is_repeat and how in COMMON):
                return True
        return (self.to_host or arm.result.sense.is_host) and self._is_held_in_result(arm)

    def _is_held_in_result(self, arm: Arm) -> bool:
        keys, how = arm.key.sense.concepts, arm.relation
        if str(arm.key.sense) == "bool" and how is Relation.WIDER and len(arm.row.keys) == 1:
            return any(concept.bits == 32 for concept in arm.result.sense.concepts)
        # Protobuf has nothing smaller than an int32.
        raw = ("uint8", "int32") if all(concept.bits <= 16 for concept in keys) else ("uint8",)
        is_raw = any(concept.name in raw for concept in arm.result.sense.concepts)
        if all(map(is_exotic, keys)) and (how in COMMON or is_raw):
            return True
        if len(arm.row.keys) > 1:
            return how is not Relation.NONE
        # Some languages have no unsigned types.
        is_unsigned = all(concept.kind == "uint" for concept in keys)
        has_none = "uint" not in self._kinds_kept and not self.right_name(arm)
        if how is Relation.SIGN and arm.result.states_width:
            return False
        return is_unsigned and has_none and how in (Relation.SIGN, Relation.WIDER)

    @cached_property
    def _kinds_kept(self) -> set[str]:
        results = (arm.result.sense.concepts for arm in self.agreeing)
        return {min(concepts).kind for concepts in results if len({c.kind for c in concepts}) == 1}

    @cached_property
    def keys_kept(self) -> set[str]:
        return {arm.key.text for arm in self.agreeing}
