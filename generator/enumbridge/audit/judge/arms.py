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
from enumbridge.audit.vocabulary import DTYPE, Concept, Sense, fold, segments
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
_SENTENCE = re.compile(r"(?:[A-Za-z]\S* +){2}\w")
_DOUBT_OR_CODE = re.compile(r"TODO|FIXME|[;,]$|enumbridge:")
_NAMES = re.compile(r"name|str|fmt|repr|display|print")
_EVERY_TYPE_HAS = ("float32", "int32")
Habits = Counter[tuple[str, ...]]
"""In how many tables a meaning is given one and the same stand-in."""


def _pair(arm: Arm) -> tuple[str, ...]:
    return str(arm.key.sense), segments(arm.result.text)[-1]


def _is_tiny(concept: Concept) -> bool:
    """Few libraries have had these for long, so bytes often hold them."""
    return concept.bits < 8 or (concept.kind == "float" and concept.bits == 8)


def _widths(sense: Sense, side: Sequence[Sense]) -> int:
    """How many widths of this one's kind a side of a table names."""
    kind = min(sense.concepts).kind.lstrip("u")
    every = (min(other.concepts) for other in side)
    return len({concept.bits for concept in every if concept.kind.lstrip("u") == kind})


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
        self._keys = [arm.key.sense for arm in self.arms]
        self._results = [arm.result.sense for arm in self.arms]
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
        if how is Relation.STORAGE and "quantized" in kinds:
            return True
        if how is Relation.PART:
            keeps_complex = any(min(a.key.sense.concepts).kind == "complex" for a in self._agreeing)
            return self._to_host or "complex" not in kinds or not keeps_complex
        if "bool" in kinds and any(c.bits == 1 for c in key.concepts | result.concepts):
            return True
        # Runtimes differ on whether a string is text or bytes.
        if kinds == {"string"} or (how is Relation.STORAGE and "string" in kinds):
            return True
        if self._from_host and how is Relation.STORAGE and all(map(is_exotic, result.concepts)):
            return True
        if not (self._to_host or result.is_host):
            return False
        is_word = any(c.name in ("uint8", "int32") for c in result.concepts)
        if all(map(is_exotic, key.concepts)) and (how in COMMON or is_word):
            return True
        is_shared = len(arm.row.keys) > 1
        return (is_shared and how is not Relation.NONE) or (
            how in (Relation.SIGN, Relation.WIDER) and self._lacks_unsigned(arm)
        )

    def _lacks_unsigned(self, arm: Arm) -> bool:
        def is_unsigned(arm: Arm) -> bool:
            return all(concept.kind == "uint" for concept in arm.key.sense.concepts)

        return (
            is_unsigned(arm)
            and not self._right_name(arm)
            and not any(
                is_unsigned(other) and len(other.result.sense.concepts) == 1
                for other in self._agreeing
            )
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
        # Among several statements, a language's own type may be that of anything.
        if self._to_host and arm.row.statements > 1 and is_stand_in:
            return None
        if self.domain != DTYPE and not self._is_clear_slip(arm):
            return None
        if self._is_within_one_type and (len(self._differing) > 1 or self._agreed < 4):
            return None
        if is_stand_in and (self._is_within_one_type or self._is_about_kinds(arm)):
            return None
        if alike > 1 and 3 * alike > self._agreed and has_member:
            return None
        if self._is_explained(arm, is_stand_in):
            return "warning", "a comment may explain it"
        if not has_member:
            return "warning", f"no member that means {arm.key.sense} was found in the result's type"
        if alike > 1 or (is_stand_in and how in COMMON and self._looks_meant(arm, how, habits)):
            return "warning", "it is a usual stand-in, and looks meant"
        return "error", ""

    def stand_ins(self) -> set[tuple[str, ...]]:
        """What this column adds to the habits of its project."""
        return {_pair(arm) for arm in self._differing}

    def _looks_meant(self, arm: Arm, how: Relation, habits: Habits) -> bool:
        if habits[_pair(arm)] > 1 or len(arm.row.keys) > 1:
            return True
        others = (other for other in self._differing if other is not arm)
        if any(other.result.text == arm.result.text for other in others):
            return True
        if how is Relation.STORAGE and all(_is_tiny(c) for c in arm.key.sense.concepts):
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
        """`int` may be any integer, unless its side of the table tells widths apart."""
        key, result = arm.key.sense, arm.result.sense
        if key.is_vague and (len(key.concepts) > 1 or _widths(key, self._keys) < 2):
            return True
        if not result.is_vague or (arm.result.form == "name" and self._right_name(arm)):
            return False
        return _widths(result, self._results) < 2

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

    def _is_explained(self, arm: Arm, is_stand_in: bool) -> bool:
        comment, above = arm.row.comment, self.table.comment
        if _GIVES_A_REASON.search(comment):
            return True
        if is_stand_in and _GIVES_A_REASON.search(above):
            mentioned = self._known.mentioned(above)
            if mentioned & arm.key.sense.concepts and mentioned & arm.result.sense.concepts:
                return True
        # Where most arms have a comment, it describes the key.
        commented = sum(bool(other.comment) for other in self.table.rows)
        if 2 * commented > len(self.table.rows) or _DOUBT_OR_CODE.search(comment):
            return False
        is_about_result = bool(self._known.mentioned(comment) & arm.result.sense.concepts)
        return is_about_result or (is_stand_in and bool(_SENTENCE.search(comment)))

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
