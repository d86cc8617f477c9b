"""Whether a comment explains an arm that is not exact."""

from __future__ import annotations

import re

from enumbridge.audit.judge.columns import Arm
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.tables import Row, Table

_GIVES_A_REASON = re.compile(
    r"support|\b(no|not|only|instead|because|since|use[ds]?|for now|on purpose)\b|n't|lack"
    r"|treat|fall.?back|cast|convert|hack|workaround|deliberate|intention|stored|widen|narrow"
    r"|assum|demot|promot|emulat",
    re.I,
)
_SENTENCE = re.compile(r"(?:[A-Za-z]\S* +){2}\w")
_DOUBT_OR_CODE = re.compile(r"TODO|[;,]$")
_PLAN = re.compile(r"TODO.*(?i:\b(?:add|implement|enable)\b)")
_SILENCER = re.compile(r"enumbridge: *ignore.*")


def gives_a_reason(row: Row) -> bool:
    return not row.admits_a_fault and bool(_GIVES_A_REASON.search(_SILENCER.sub("", row.comment)))


def _describes_its_keys(table: Table) -> bool:
    """Whether most arms have a comment. Such comments describe the keys, and excuse no result."""
    return 2 * sum(bool(row.comment) for row in table.rows) > len(table.rows)


def is_explained(column: MeaningColumn, arm: Arm, *, is_stand_in: bool) -> bool:
    table, mentioned = column.table, column.known.mentioned
    comment = _SILENCER.sub("", arm.row.comment)
    if gives_a_reason(arm.row):
        return True
    if arm.row.admits_a_fault:
        return False
    if is_stand_in and _GIVES_A_REASON.search(table.comment):
        above = mentioned(table.comment)
        if above & arm.key.sense.concepts and above & arm.result.sense.concepts:
            return True
    if _describes_its_keys(table):
        return False
    # "TODO: add bfloat16" explains the arm, as it says that the type is still missing. A bare TODO,
    # or code that is commented out, does not.
    if _DOUBT_OR_CODE.search(comment):
        return bool(_PLAN.search(comment) and mentioned(comment) & arm.key.sense.concepts)
    is_about_result = bool(mentioned(comment) & arm.result.sense.concepts)
    return is_about_result or (is_stand_in and bool(_SENTENCE.search(comment)))
