"""WRONG_VALUE, in copies of the enums that the catalog or the spec declares."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.columns import Arm, repeats_keys
from enumbridge.audit.judge.relations import is_usual
from enumbridge.audit.judge.rules import Rules
from enumbridge.audit.tables import Table
from enumbridge.diagnostics import Problems, Source
from enumbridge.meanings.vocabulary import Concept, Sense, Vocabulary, fold, segments
from enumbridge.model.enums import Enum
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import parse_number
from enumbridge.spec.yaml_reader import read_yaml

# With fewer equal numbers than this, two enums can agree by chance.
_FEWEST_SAME = 7
_FEWEST_SAME_IF_NAMED = 3


class Copy(NamedTuple):
    enum: Enum
    values: Mapping[Concept, set[int]]
    """The numbers of each meaning, in every known version."""
    same: list[Arm]
    wrong: list[Arm]
    is_named: bool
    """True if the table's names, comments or path say which enum it copies."""

    @property
    def shared(self) -> int:
        return len({arm.result.number for arm in self.same})


class OddNumber(NamedTuple):
    table: Table
    copy: Copy
    arm: Arm


RULES: Rules[OddNumber] = Rules("WRONG_VALUE")


@RULES.add("fine", "in a table from numbers, a type may also serve for a smaller one")
def number_given_a_stand_in(suspect: OddNumber) -> bool:
    _, copy, arm = suspect
    if any(arm.row is other.row for other in copy.same):
        return True
    if arm.result not in arm.row.keys or all(other.key.text != arm.key.text for other in copy.same):
        return False
    meant = frozenset(c for c, numbers in copy.values.items() if arm.result.number in numbers)
    return not meant or is_usual(Sense(meant), arm.key.sense)


@RULES.add("fine", "an enum that counts on from names of its own has gone its own way")
def follows_own_members(suspect: OddNumber) -> bool:
    _, copy, arm = suspect
    line = arm.row.first_line
    before = [other for other in copy.same + copy.wrong if other.row.first_line < line]
    if not before:
        return False
    last = max(before, key=lambda other: other.row.first_line)
    step = (arm.result.number or 0) - (last.result.number or 0)
    return step > 2 and step == line - last.row.first_line


@RULES.add("error", "the table names the enum whose numbers it has")
def number_in_a_named_copy(suspect: OddNumber) -> bool:
    return suspect.copy.is_named


@RULES.add("fine", "an enum that has a stretch of another may begin and end in its own way")
def outside_the_copied_stretch(suspect: OddNumber) -> bool:
    _, copy, arm = suspect
    if len(copy.same) < _FEWEST_SAME:
        return False
    return not copy.same[0].row.first_line <= arm.row.first_line <= copy.same[-2].row.first_line


@RULES.add("warning", "it looks like a copy, but may be numbered apart")
def number_in_a_likely_copy(suspect: OddNumber) -> bool:
    return True


class Originals:
    """The enums that a table may be a copy of."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._values: dict[Enum, dict[Concept, set[int]]] = {}
        self._having: dict[tuple[Concept, int], list[Enum]] = defaultdict(list)
        self._owners: dict[Concept, set[Enum]] = defaultdict(set)
        self._vocabulary = vocabulary
        for enum in vocabulary.enums.values():
            values = self._values[enum] = defaultdict(set)
            for member in enum.members if enum.has_numbers else ():
                if concept := vocabulary.concept_of(enum, member):
                    self._owners[concept].add(enum)
                    for value in {member.bits, *_older_values(enum, member.name)}:
                        values[concept].add(value)
                        self._having[concept, value].append(enum)

    def copied_by(self, table: Table, arms: Sequence[Arm]) -> Copy | None:
        arms = [arm for arm in arms if arm.result.number is not None]
        if repeats_keys(table, [arm.key for arm in arms]):
            return None
        candidates = dict.fromkeys(
            enum
            for arm in arms
            for concept in sorted(arm.key.sense.concepts)
            for enum in self._having.get((concept, arm.result.number or 0), ())
        )
        copies = filter(None, (self._as_copy(table, arms, enum) for enum in candidates))
        return max(copies, key=lambda copy: (copy.shared, -len(copy.wrong)), default=None)

    def findings(self, table: Table, copy: Copy) -> Iterator[Finding]:
        for arm in copy.wrong:
            key, number, _ = arm
            if not (rule := RULES.decide(OddNumber(table, copy, arm))):
                continue
            members = self._vocabulary.members_of(copy.enum)
            member = next(members[c] for c in sorted(key.sense.concepts) if c in members)
            message = (
                f"`{key.text}` has the number {number.number}, "
                f"but {copy.enum.full_name}.{member.name} is {member.value}"
            )
            hint = f"{copy.shared} other members have the numbers of {copy.enum.full_name}"
            # Point at whichever comes later in the source, since a table may run from numbers to
            # names.
            result = max(key, number, key=lambda term: (term.line, term.column))
            yield rule.finding(Place.of(table.file, result), message, hint)

    def _as_copy(self, table: Table, arms: Sequence[Arm], enum: Enum) -> Copy | None:
        values = self._values[enum]
        same, wrong = [], []
        for arm in arms:
            known = {value for c in arm.key.sense.concepts for value in values.get(c, ())}
            if arm.result.number in known:
                same.append(arm)
            elif known:
                wrong.append(arm)
        copy = Copy(enum, values, same, wrong, is_named=True)
        count = copy.shared
        if _is_named(table, arms, enum):
            if count >= max(_FEWEST_SAME_IF_NAMED, len(wrong)):
                return copy
            # In C it may be the original, of a version that the catalog does not know.
            has_its_symbols = all(enum.full_name in arm.key.sense.enums for arm in arms)
            is_binding = table.is_enum and table.language != "cpp" and has_its_symbols
            return copy._replace(is_named=False) if is_binding else None
        if count >= 3 * len(wrong) and self._has_its_own_meanings(table, same):
            return copy._replace(is_named=False)
        if count < 4 * max(1, len(wrong)):
            return None
        if not table.is_enum and _is_mentioned(table, enum):
            return copy
        is_likely = table.shape != "ordinals" and count >= _FEWEST_SAME
        return copy._replace(is_named=False) if is_likely else None

    def _has_its_own_meanings(self, table: Table, same: Sequence[Arm]) -> bool:
        """Whether the table has many meanings that only one known enum has, all with one prefix."""
        rare = (c for arm in same for c in arm.key.sense.concepts if len(self._owners[c]) == 1)
        is_plain = len({key.sense.prefix for key in table.keys if key.sense.concepts}) == 1
        return is_plain and table.shape != "ordinals" and len(set(rare)) >= _FEWEST_SAME


def _is_named(table: Table, arms: Sequence[Arm], enum: Enum) -> bool:
    """Whether the table uses the original's exact symbols, or is an enum that is named after it."""
    if 2 * sum(enum.full_name in arm.key.sense.enums for arm in arms) > len(arms):
        return table.shape != "branches"
    if not table.is_enum:
        return False
    names = {fold(segments(native.type)[-1]) for native in enum.natives.values()}
    runtime = fold(enum.runtime)
    name = fold(table.name)
    is_distinct = (
        len(re.sub("data|tensor|type|device|format|element|scalar|kind|mode", "", name)) > 1
    )
    return runtime in name + arms[0].key.sense.prefix or (is_distinct and name in names)


def _is_mentioned(table: Table, enum: Enum) -> bool:
    """Whether the enum's runtime is named in the table's name or comments, or near the end of its
    file's path."""
    texts = (table.name, table.comment, table.rows[0].comment, *PurePath(table.file).parts[-3:])
    return any(fold(enum.runtime) in fold(text) for text in texts)


def _older_values(enum: Enum, member: str) -> list[int]:
    """A member's numbers in older versions. The model has only one version, so these are read from
    the enum's YAML."""
    source = enum.location.source
    if "before:" not in source.text:
        return []
    declared = _enums_in(source).get(enum.full_name)
    node = declared.entries_of("members").get(member) if declared else None
    return [parse_number(old.text) for old in node.entries_of("before").values()] if node else []


@cache
def _enums_in(source: Source) -> dict[str, Node]:
    root = read_yaml(source.text.encode(), Source(source.name), Problems())
    return root.entries_of("enums") if root else {}
