"""Decides every arm of a named mapping."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Location, listed
from enumbridge.model.enums import Condition, Enum, Member
from enumbridge.model.mappings import BYTE_SIZE, LABEL, Arm
from enumbridge.resolve.conditions import condition_of
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def resolve_arms(
    name: str, node: Node, source: Enum, target: Enum | str, scope: Scope
) -> tuple[tuple[Arm, ...], Arm]:
    """The members' arms, and the arm for unknown values."""
    written = _written_arms(node, source, target, scope)
    otherwise = _rest(node.get("otherwise"), target, scope)
    arms: list[Arm] = []
    uncovered = []
    for member in source.members:
        for arm in _candidates(member, source, target, written.get(member.name, []), otherwise):
            if not (arms and arms[-1].source is member and arm.when and arms[-1].when == arm.when):
                arms.append(arm)
            if arm.when is None:
                break
        else:
            uncovered.append(member.name)
    ends = {source.full_name, target if isinstance(target, str) else target.full_name}
    if uncovered and not node.damaged and not ends & scope.broken and name not in scope.broken:
        scope.error(
            node.name_at,
            f"mapping `{name}` has no arm for {listed(uncovered)} of `{source.full_name}`",
            "decide each under `except`, or the rest with `otherwise: refuse` "
            "or `otherwise: {to: X, because: ...}`",
        )
    refusal = Arm(None, "refused", None, location=node.name_at)
    return tuple(arms), _rest(node.get("unknown"), target, scope) or otherwise or refusal


def _candidates(
    member: Member, source: Enum, target: Enum | str, written: list[Arm], otherwise: Arm | None
) -> Iterator[Arm]:
    yield from written
    result = _exact_result(member, source, target)
    if isinstance(result, Member):
        yield Arm(member, "exact", result, when=result.when, location=result.location)
    elif result is not None:
        yield Arm(member, "exact", result, location=member.location)
    if otherwise:
        yield otherwise._replace(source=member)


def _exact_result(member: Member, source: Enum, target: Enum | str) -> Member | int | str | None:
    if isinstance(target, Enum):
        return member if target is source else target.counterpart(member)
    if target != BYTE_SIZE:
        return member.label if target == LABEL else member.strings[target]
    size = member.size
    return size.bits // 8 if size and size.block == 1 and size.bits % 8 == 0 else None


def _written_arms(
    mapping: Node, source: Enum, target: Enum | str, scope: Scope
) -> dict[str, list[Arm]]:
    written: dict[str, list[Arm]] = {}
    for name, entry in mapping.entries_of("except").items():
        member = scope.member(source, name, entry.name_at)
        if member and (member.name in written or member in source.presets):
            cause = "has an arm already" if member.name in written else "is not a single bit"
            scope.error(entry.name_at, f"`{member.name}` {cause}")
        elif member:
            arms = written[member.name] = []
            for node in entry.items or [entry]:
                if arms and arms[-1].when is None:
                    scope.error(node.at, "this arm is never reached: the one above has no `when`")
                arms.append(_arm(member, node, source, target, scope))
        else:
            mapping.damaged = True
    return written


def _arm(member: Member, node: Node, source: Enum, target: Enum | str, scope: Scope) -> Arm:
    when = condition_of(node, scope)
    arm = _outcome(node, target, scope)._replace(source=member, when=when)
    result = arm.result
    if result is None:
        return arm
    is_exact = result == _exact_result(member, source, target)
    if isinstance(result, Member):
        is_exact |= bool(member.meaning) and member.meaning == result.meaning
        if when:
            _check_available(result, when, node.at_of("to"), scope)
        arm = arm._replace(when=when or result.when)
    if not is_exact and not arm.reason:
        _ask_why(f"the arm for `{member.name}` is not exact", node, scope)
    return arm._replace(kind="exact" if is_exact else "lossy")


def _rest(node: Node | None, target: Enum | str, scope: Scope) -> Arm | None:
    if node is None:
        return None
    if not node.is_map:
        return Arm(None, "refused", None, location=node.name_at)
    arm = _outcome(node, target, scope)
    if isinstance(arm.result, Member):
        _check_available(arm.result, None, node.at_of("to"), scope)
    if arm.result is not None and not arm.reason:
        _ask_why("this fallback is not exact", node, scope)
    return arm


def _outcome(node: Node, target: Enum | str, scope: Scope) -> Arm:
    to, refuse = node.get("to"), node.get("refuse")
    if bool(to) == bool(refuse) and not node.damaged:
        hint = "write `{to: X, because: ...}` or `{refuse: reason}`"
        scope.error(node.name_at, "an arm needs either `to` or `refuse`", hint)
    if to is None:
        reason = " ".join(filter(None, (node.text_of("refuse"), node.text_of("because"))))
        return Arm(None, "refused", None, reason.strip(), location=node.name_at)
    result: Member | int | str | None = to.text
    if isinstance(target, Enum):
        result = scope.member(target, to.text, to.at)
    elif target == BYTE_SIZE:
        result = scope.number(to)
    reason = node.text_of("because").strip()
    return Arm(
        None, "refused" if result is None else "fallback", result, reason, None, node.name_at
    )


def _check_available(result: Member, when: Condition | None, at: Location, scope: Scope) -> None:
    if result.when and result.when != when:
        scope.error(at, f"`{result.name}` is available only when {result.when}, unlike this arm")


def _ask_why(message: str, node: Node, scope: Scope) -> None:
    if not node.damaged:
        hint = "add `because:`, so that a reviewer sees the reason beside it"
        scope.problems.warn(node.name_at, f"{message}, and does not say why", hint)
