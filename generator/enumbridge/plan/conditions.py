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
    """The conditions that the generated code must still test, or None if they can never hold
    together. A build switch that `enable` decides is left out."""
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
    """The builds in which conversions can give this member, and code can name its native symbol.
    None if there are none."""
    return remaining([member.when], output) if member.when else ()


def split_by(when: When | None) -> Iterator[tuple[bool, When]]:
    """Splits the builds by one condition, or by none: gives True with the builds where it holds,
    and False with the others."""
    if when is not None:
        yield True, when
    if when != ():
        yield False, (when[0].opposite,) if when else ()


def live_arms(mapping: EnumMapping, output: Output) -> Iterator[tuple[Member, Arm, When]]:
    """The arms that some input can reach, each with its condition. In any one build, at most one
    arm of a member holds."""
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
