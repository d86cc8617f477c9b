"""WRONG_ARM and SILENT_DEFAULT, in columns of like for like."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.audit.findings import Finding, Severity
from enumbridge.audit.judge.excuses import excuse_for
from enumbridge.audit.judge.habits import Habits
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.purposes import has_own_purpose
from enumbridge.meanings.vocabulary import DTYPE


def wrong_arms(column: MeaningColumn, habits: Habits) -> Iterator[Finding]:
    for arm in column.differing:
        if has_own_purpose(column, arm):
            continue
        key, result = arm.key, arm.result
        message = f"`{key.text}` is {key.sense}, but gives `{result.text}`, which is {result.sense}"
        severity: Severity = "warning"
        if not (hint := excuse_for(column, arm, habits)):
            right = column.right_name(arm)
            severity = "error"
            hint = f"the result should {f'be `{right}`' if right else f'mean {key.sense}'}"
        yield Finding.at(column.table, result, "WRONG_ARM", severity, message, hint)


def silent_defaults(column: MeaningColumn) -> Iterator[Finding]:
    usual = column.agreeing[0]
    if column.domain != DTYPE or column.to_host or column.is_within_one_type:
        return
    for row in column.table.rows:
        value = row.value
        if not (row.is_default and value and usual.row.value and value.sense.concepts):
            continue
        is_alike = (value.form, value.sense.prefix) == (
            usual.result.form,
            usual.result.sense.prefix,
        )
        if is_alike and not value.sense.is_host:
            message = f"every type that is not listed gives `{value.text}`, which is {value.sense}"
            hint = "refuse it instead, so that a new type cannot pass for this one"
            yield Finding.at(column.table, value, "SILENT_DEFAULT", "warning", message, hint)
