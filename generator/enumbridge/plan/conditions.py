"""The conditions that are left for the generated code to test."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from enumbridge.model.enums import Condition, Member
from enumbridge.model.mappings import Arm, EnumMapping
from enumbridge.model.outputs import Output
from enumbridge.plan.profiles import PROFILES

When = tuple[Condition, ...]
"""All of them hold. Empty: always."""


def remaining(conditions: Iterable[Condition | None], output: Output) -> When | None:
    """None if they can never hold together. Switches that `enable` decides are gone."""
    left: dict[Condition, None] = {}
    for condition in filter(None, conditions):
        if condition.opposite in left:
            return None
        if condition.target or PROFILES[output.language].builds_switches:
            left[condition] = None
        elif (condition.switch in output.enable) == condition.negated:
            return None
    return tuple(left)


def availability(member: Member, output: Output) -> When | None:
    """Where conversions arrive at this member and its native symbol may be named."""
    return remaining([member.when], output) if member.when else ()


def split_by(when: When | None) -> Iterator[tuple[bool, When]]:
    """For one condition or none: each truth that it can have, and where it has it."""
    if when is not None:
        yield True, when
    if when != ():
        yield False, (when[0].opposite,) if when else ()


def live_arms(mapping: EnumMapping, output: Output) -> Iterator[tuple[Member, Arm, When]]:
    """The arms that the function's input can reach. No two of one member hold in one build."""
    signature = mapping.signatures[output.name]
    arms = mapping.arms_from(signature.takes, output.native_key)
    for member, own in groupby(arms, lambda arm: arm.source):
        assert member
        earlier = [member.when] if signature.takes == "native" else []
        for arm in own:
            when = remaining([*earlier, arm.when], output)
            if when is not None:
                yield member, arm, when
            if arm.when:
                earlier.append(arm.when.opposite)
