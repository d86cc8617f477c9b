"""Reports WRONG_ARM and SILENT_DEFAULT, in columns whose results should mean what their keys do."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.arm_rules import RULES, InexactArm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.rules import Rule
from enumbridge.meanings.vocabulary import DTYPE

DEFAULT_IS_A_TYPE = Rule(
    "default-is-a-type",
    "SILENT_DEFAULT",
    "warning",
    "a new type would pass for this one, unless the default refuses it",
)
# `generate` writes this above an arm that the spec makes inexact, with its reason.
_DECIDED_IN_A_SPEC = "Not exact:"


def wrong_arms(column: MeaningColumn) -> Iterator[Finding]:
    for arm, held in column.inexact.items():
        if held:
            yield held.finding(Place.of(column.table.file, arm.result), arm.said)
    for arm in column.differing:
        key, result, row = arm
        rule = RULES.decide(InexactArm(column, arm))
        if not rule or _DECIDED_IN_A_SPEC in row.comment:
            continue
        hint = rule.reason
        if rule.verdict == "error":
            right = column.right_name(arm)
            hint = f"the result should be `{right}`" if right else f"it should mean {key.sense}"
        yield rule.finding(Place.of(column.table.file, result), arm.said, hint)


def silent_defaults(column: MeaningColumn) -> Iterator[Finding]:
    usual = column.agreeing[0]
    if column.domain != DTYPE or column.to_host or column.is_within_one_type:
        return
    for row in column.table.rows:
        value = row.value
        if not (row.is_default and value and usual.row.value and value.sense.concepts):
            continue
        is_alike = (
            value.form == usual.result.form and value.sense.prefix == usual.result.sense.prefix
        )
        if is_alike and not value.sense.is_host:
            message = f"every type that is not listed gives `{value.text}`, which is {value.sense}"
            yield DEFAULT_IS_A_TYPE.finding(Place.of(column.table.file, value), message)
