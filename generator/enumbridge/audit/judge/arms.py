"""WRONG_ARM and SILENT_DEFAULT, in tables of like for like."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from enumbridge.audit.findings import Finding, Severity
from enumbridge.audit.judge.columns import Arm, repeats_keys
from enumbridge.audit.judge.members import KnownTypes, Members
from enumbridge.audit.judge.relations import COMMON, Relation, is_exotic, relation
from enumbridge.audit.tables import Table
from enumbridge.audit.vocabulary import DTYPE, fold
from enumbridge.naming import snake

_OTHER_PURPOSE = re.compile(
    r"promot|accum|(?<![a-z])(acc|real|wide[nr]?|upcast|downcast|opmath|compute|narrow|signed"
    r"|unsigned|storage|underlying|fallback|demote)(?![a-z])"
)
_GIVES_A_REASON = re.compile(
    r"support|\b(no|not|n't|only|instead|because|since|use[ds]?|for now|on purpose)\b|n't|lack"
    r"|treat|fall.?back|cast|convert|hack|workaround|deliberate|intention|stored|widen|narrow",
    re.I,
)
_NAMES = re.compile(r"name|str|fmt|repr|display|print")
_EVERY_TYPE_HAS = ("float32", "int32")
Habits = Counter[tuple[str, str]]
"""In how many tables one meaning stands in for another."""


def _pair(arm: Arm) -> tuple[str, str]:
    return str(arm.key.sense), str(arm.result.sense)


def _is_common(arm: Arm) -> bool:
    return relation(arm.key.sense, arm.result.sense) in COMMON


class MeaningColumn:
    """The arms of one column, judged by what most of them do."""

    def __init__(self, table: Table, arms: Sequence[Arm], known: KnownTypes) -> None:
        self.table = table
        self._known = known
        shared = (arm.key.sense.concepts & arm.result.sense.concepts for arm in arms)
        domains = Counter(concept.domain for concepts in shared for concept in concepts)
        self.domain = max(sorted(domains), key=domains.__getitem__, default="")
        self.arms = [arm for arm in arms if self._is_in_domain(arm)]
        self._agreeing = [arm for arm in self.arms if arm.agrees]
        self._agreed = len({arm.key.sense.concepts for arm in self._agreeing})
        self._to_host = 2 * sum(arm.result.sense.is_host for arm in self.arms) > len(self.arms)
        self._from_host = 2 * sum(arm.key.sense.is_host for arm in self.arms) > len(self.arms)
        self._differing = [a for a in self.arms if not a.agrees and not self._is_storage(a)]

    @cached_property
    def is_like_for_like(self) -> bool:
        if self._agreed < 2 or self._agreed <= len(self._differing):
            return False
        if len(self.arms) < 3 or (self._to_host and self._from_host):
            return False
        if repeats_keys(self.table, self.arms):
            return False
        return not _OTHER_PURPOSE.search(snake(self.table.name))

    def findings(self, habits: Habits) -> Iterator[Finding]:
        for arm in self._differing:
            if verdict := self._verdict(arm, habits):
                yield self._wrong_arm(arm, *verdict)
        yield from self._silent_default()

    def _is_in_domain(self, arm: Arm) -> bool:
        sides = arm.key.sense.concepts, arm.result.sense.concepts
        return all(any(concept.domain == self.domain for concept in side) for side in sides)

    def _is_storage(self, arm: Arm) -> bool:
        """Whether the arm says what holds a type, and not what it is."""
        how = relation(arm.key.sense, arm.result.sense)
        key, result = arm.key.sense, arm.result.sense
        kinds = {concept.kind for concept in key.concepts | result.concepts}
        if how is Relation.PART or (how is Relation.STORAGE and "quantized" in kinds):
            return True
        if "bool" in kinds and any(c.bits == 1 for c in key.concepts | result.concepts):
            return True
        if self._from_host and how is Relation.STORAGE and all(map(is_exotic, result.concepts)):
            return True
        if not (self._to_host or result.is_host):
            return False
        if all(map(is_exotic, key.concepts)) and how not in (Relation.NONE, Relation.SIBLING):
            return True
        is_shared = len(arm.row.keys) > 1
        return (is_shared and how is not Relation.NONE) or (
            how in (Relation.SIGN, Relation.WIDER) and self._lacks_unsigned(arm)
        )

    def _lacks_unsigned(self, arm: Arm) -> bool:
        def is_unsigned(arm: Arm) -> bool:
            return all(concept.kind == "uint" for concept in arm.key.sense.concepts)

        return is_unsigned(arm) and not any(
            is_unsigned(other) and len(other.result.sense.concepts) == 1 for other in self._agreeing
        )

    def _verdict(self, arm: Arm, habits: Habits) -> tuple[Severity, str] | None:
        """The severity, and the reason for a warning."""
        how = relation(arm.key.sense, arm.result.sense)
        is_stand_in = how is not Relation.NONE and not self._is_swapped(arm)
        alike = self._alike[how] if is_stand_in else 1
        has_member = self._has_member(arm, how)
        # An arm that is written in its own way does its own thing.
        if all(other.row.outline != arm.row.outline for other in self._agreeing):
            return None
        if self.domain != DTYPE and not self._is_clear_slip(arm):
            return None
        if self._is_within_one_type and (len(self._differing) > 1 or self._agreed < 4):
            return None
        if is_stand_in and (self._is_within_one_type or self._is_about_kinds(arm)):
            return None
        if alike > 1 and 3 * alike > self._agreed and has_member:
            return None
        if self._is_explained(arm):
            return "warning", "a comment may explain it"
        if not has_member:
            return "warning", f"no member that means {arm.key.sense} was found in the result's type"
        if alike > 1 or (is_stand_in and how in COMMON and self._looks_meant(arm, how, habits)):
            return "warning", "it is a usual stand-in, and looks meant"
        return "error", ""

    def stand_ins(self) -> set[tuple[str, str]]:
        """What this column adds to the habits of its project."""
        return {_pair(arm) for arm in self.arms if not arm.agrees}

    def _looks_meant(self, arm: Arm, how: Relation, habits: Habits) -> bool:
        if habits[_pair(arm)] > 1 or len(arm.row.keys) > 1:
            return True
        if any(other is not arm and _is_common(other) for other in self._differing):
            return True
        # Texts that are not the keys' own names are the types of some other language.
        is_exotic_key = all(map(is_exotic, arm.key.sense.concepts))
        return arm.result.form == "text" and is_exotic_key and not self._gives_names

    @cached_property
    def _gives_names(self) -> bool:
        same = sum(fold(arm.key.text).endswith(fold(arm.result.text)) for arm in self._agreeing)
        return 2 * same > len(self._agreeing) or bool(_NAMES.search(snake(self.table.name)))

    @cached_property
    def _alike(self) -> Counter[Relation]:
        return Counter(relation(arm.key.sense, arm.result.sense) for arm in self._differing)

    @cached_property
    def _is_within_one_type(self) -> bool:
        """A table from a type to itself is there to change some members."""
        same = sum(arm.key.text == arm.result.text for arm in self._agreeing)
        return 2 * same > len(self._agreeing)

    def _is_swapped(self, arm: Arm) -> bool:
        return any(
            other.key.sense.concepts & arm.result.sense.concepts
            and other.result.sense.concepts & arm.key.sense.concepts
            for other in self._differing
        )

    def _is_about_kinds(self, arm: Arm) -> bool:
        """`int` may be any integer, unless the table tells widths apart."""
        if not (arm.key.sense.is_vague or arm.result.sense.is_vague):
            return False
        kinds = {concept.kind.lstrip("u") for concept in arm.key.sense.concepts}
        widths = {
            concept.bits
            for other in self._agreeing
            for concept in other.key.sense.concepts & other.result.sense.concepts
            if concept.kind.lstrip("u") in kinds
        }
        return len(widths) < 2 and not (self._members.is_complete and self._right_name(arm))

    def _is_clear_slip(self, arm: Arm) -> bool:
        """Outside element types a near meaning often serves, as `gpu` does for `cuda`. So an arm
        counts only if it repeats another arm's result, or has changed places with it."""
        names = str(arm.key.sense), str(arm.result.sense)
        if len(arm.row.keys) > 1 or names[0] in names[1] or names[1] in names[0]:
            return False
        is_repeat = any(other.result.text == arm.result.text for other in self._agreeing)
        return is_repeat or self._is_swapped(arm)

    @cached_property
    def _members(self) -> Members:
        return self._known.members(self.table, [arm.result for arm in self.arms])

    def _right_name(self, arm: Arm) -> str:
        if arm.result.form == "text":
            return ""
        names = self._members.names
        return next((names[c] for c in sorted(arm.key.sense.concepts) if c in names), "")

    def _has_member(self, arm: Arm, how: Relation) -> bool:
        if arm.result.form == "text" or self._right_name(arm):
            return True
        if self._members.is_complete or self.domain != DTYPE:
            return False
        concepts = arm.key.sense.concepts
        if self._to_host:
            return not all(map(is_exotic, concepts)) or how is Relation.NONE
        return how is Relation.NONE or any(c.name in _EVERY_TYPE_HAS for c in concepts)

    def _is_explained(self, arm: Arm) -> bool:
        """Where most arms have a comment, it is a description unless it gives a reason."""
        row, above = arm.row, self.table.comment
        if _GIVES_A_REASON.search(row.comment):
            return True
        if _GIVES_A_REASON.search(above) and self._known.mentions(above, arm.key.sense):
            return True
        commented = sum(bool(other.comment) for other in self.table.rows)
        is_prose = re.search(r"[A-Za-z]\w* +\w+ +\w", row.comment) and ";" not in row.comment[-1:]
        return bool(is_prose) and 2 * commented <= len(self.table.rows)

    def _wrong_arm(self, arm: Arm, severity: Severity, reason: str) -> Finding:
        key, result = arm.key, arm.result
        message = f"`{key.text}` is {key.sense}, but gives `{result.text}`, which is {result.sense}"
        right = self._right_name(arm)
        hint = f"the result should be `{right}`" if right else f"the result should mean {key.sense}"
        return Finding.at(self.table, result, "WRONG_ARM", severity, message, reason or hint)

    def _silent_default(self) -> Iterator[Finding]:
        if self.domain != DTYPE or self._to_host or self._is_within_one_type:
            return
        model = self._agreeing[0]
        for row in self.table.rows:
            value = row.value
            if not (row.is_default and value and model.row.value and value.sense.concepts):
                continue
            is_of_the_column = value.form == model.result.form and not value.sense.is_host
            if is_of_the_column and value.sense.prefix == model.result.sense.prefix:
                message = (
                    f"every type that is not listed gives `{value.text}`, which is {value.sense}"
                )
                hint = "refuse it instead, so that a new type cannot pass for this one"
                yield Finding.at(self.table, value, "SILENT_DEFAULT", "warning", message, hint)
