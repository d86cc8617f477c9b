"""Every rule, for those who list, test or measure them."""

from __future__ import annotations

from typing import Any

from enumbridge.audit.judge import (
    arm_rules,
    arms,
    copy_rules,
    gap_rules,
    misspellings,
    round_trips,
    size_rules,
    storage,
    strays,
    twins,
    values,
)
from enumbridge.audit.judge.rules import Rule, Rules

ORDERED: tuple[Rules[Any], ...] = (
    storage.RULES,
    arm_rules.RULES,
    size_rules.RULES,
    values.RULES,
    copy_rules.DIFFERING,
    copy_rules.LAGGING,
    gap_rules.RULES,
)
SINGLE = (
    strays.TAKES_ANOTHERS_RESULT,
    twins.TWIN_OF_ANOTHER_FLOAT,
    twins.NAME_AND_TYPE_DIFFER,
    misspellings.MISSPELT,
    round_trips.NOT_UNDONE,
    arms.DEFAULT_IS_A_TYPE,
)
"""Each of these looks for its own fault, and has no exceptions."""


def every_rule() -> list[Rule]:
    return [*(rule for rules in ORDERED for rule in rules.tests), *SINGLE]
