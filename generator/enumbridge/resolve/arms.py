"""Decides every arm of a named mapping."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Location, listed
from enumbridge.model.enums import Condition, Enum, Member
from enumbridge.model.mappings import Arm, Column
from enumbridge.resolve.conditions import condition_of
from enumbridge.resolve.look_ups import Result, Results
from enumbridge.resolve.near import near_arms, near_hint
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.signatures import is_only_rows
from enumbridge.spec.nodes import Node


def resolve_arms(
    name: str, node: Node, source: Enum, columns: tuple[Column, ...], scope: Scope
) -> tuple[tuple[Arm, ...], Arm, frozenset[str]]:
    """The members' arms, the arm for unknown values, and the members that are undecided."""
    refusal = Arm(None, "refused", None, location=node.name_at)
    can_wait = is_only_rows(node, scope)
    decider = _Decider(node, source, columns, scope)
    arms: list[Arm] = []
    uncovered = []
    for member in source.members:
        for arm in decider.candidates(member):
            if not (arms and arms[-1].source is member and arm.when and arms[-1].when == arm.when):
                arms.append(arm)
            if arm.when is None:
                break
        else:
            uncovered.append(member.name)
            if can_wait:
                arms.append(refusal._replace(source=member))
    ends = {
        name,
        source.full_name,
        *(c.type.full_name for c in columns if isinstance(c.type, Enum)),
    }
    if uncovered and not can_wait and not node.damaged and not ends & scope.broken:
        is_own = any(column.kind in ("value", "symbol") for column in columns)
        hint = (
            f"decide each under `{'values' if is_own else 'except'}`, or the rest with "
            "`otherwise: refuse` or `otherwise: {to: X, because: ...}`"
        )
        if lines := near_arms((source.by_name[name] for name in uncovered), columns):
            hint = f"{near_hint(lines)}; else {hint}"
        message = f"mapping `{name}` has no arm for {listed(uncovered)} of `{source.full_name}`"
        scope.error(node.name_at, message, hint)
    unknown = decider.rest("unknown") or decider.otherwise or refusal
    return tuple(arms), unknown, frozenset(uncovered)


class _Decider:
    def __init__(self, node: Node, source: Enum, columns: tuple[Column, ...], scope: Scope) -> None:
        self.node = node
        self.source = source
        self.scope = scope
        self.results = Results(node, source, columns, scope)
        column = columns[0]
        self.is_derived = not column.name and column.kind in ("member", "size", "text")
        self.is_derived &= not node.get("values")
        """The members' meanings say which result is right, so any other result needs a reason."""
        self.passes_data = self.is_derived and column.kind == "member" and not column.form
        self.columns = columns
        self.written = self._written_arms()
        self.otherwise = self.rest("otherwise")
        self.only = self._only()

    def candidates(self, member: Member) -> Iterator[Arm]:
        yield from self.written.get(member.name, ())
        is_let_through = self.only is None or member.name in self.only
        if is_let_through and (result := self.results.exact(member)) is not None:
            yield self._exact_arm(member, result)
        if self.otherwise:
            yield self.otherwise._replace(source=member)

    def rest(self, key: str) -> Arm | None:
        node = self.node.get(key)
        if node is None:
            return None
        if not node.is_map:
            return Arm(None, "refused", None, location=node.name_at)
        arm = self._outcome(node)
        if arm.result is not None:
            self._check_available(arm.result, None, node.at_of("to"))
            if not arm.reason:
                self._ask_why("this fallback is not exact", node)
        return arm

    def _exact_arm(self, member: Member, result: Result) -> Arm:
        place = self.results.places.get(member.name)
        location = result.location if isinstance(result, Member) else member.location
        location = place.name_at if place else location
        when = self._condition(result)
        self._check_available(result, when, location)
        arm = self._marked(Arm(member, "exact", result, when=when, location=location))
        decision = self.node.get("repacked")
        if not (arm.repacked and decision):
            return arm
        if decision.is_map:
            return arm._replace(reason=decision.text_of("because").strip())
        reason = f"It is stored differently: {arm.repacked}."
        return Arm(member, "refused", None, reason, None, decision.name_at, arm.repacked)

    def _marked(self, arm: Arm) -> Arm:
        if self.passes_data and arm.source and isinstance(arm.result, Member):
            return arm._replace(repacked=arm.source.repacking(arm.result))
        return arm

    def _only(self) -> set[str] | None:
        if not self.node.get("only"):
            return None
        names = set()
        for item in self.node.items_of("only"):
            member = self.scope.member(self.source, item.text, item.at)
            if member is None:
                self.node.damaged = True
                continue
            names.add(member.name)
            if member.name in self.written:
                message = f"`{member.name}` is in both `only` and `except`"
                self.scope.error(item.at, message, "take it out of `only`")
            elif member in self.source.presets:
                self.scope.error(item.at, f"`{member.name}` is not a single bit")
            elif self.results.exact(member) is None and not self.node.damaged:
                message = f"`{member.name}` is in `only`, but has no exact arm"
                self.scope.error(item.at, message, "move it to `except`, and say what it gives")
                self.node.damaged = True
        return names

    def _written_arms(self) -> dict[str, list[Arm]]:
        written: dict[str, list[Arm]] = {}
        for name, entry in self.node.entries_of("except").items():
            member = self.scope.member(self.source, name, entry.name_at)
            if member and (member.name in written or member in self.source.presets):
                cause = "has an arm already" if member.name in written else "is not a single bit"
                self.scope.error(entry.name_at, f"`{member.name}` {cause}")
            elif member:
                arms = written[member.name] = []
                for node in entry.items or [entry]:
                    arm = self._arm(member, node)
                    self._check_reached(arm, arms, node)
                    arms.append(arm)
            else:
                self.node.damaged = True
        return written

    def _check_reached(self, arm: Arm, above: list[Arm], node: Node) -> None:
        conditions = {earlier.when for earlier in above if earlier.when}
        if above and above[-1].when is None:
            self.scope.error(node.at, "this arm is never reached: the one above has no `when`")
        elif arm.when in conditions or any(when.opposite in conditions for when in conditions):
            message = "this arm is never reached: those above cover its builds"
            self.scope.problems.note(node.at, message, "remove it")

    def _arm(self, member: Member, node: Node) -> Arm:
        when = condition_of(node.get("when"), self.scope)
        arm = self._outcome(node)._replace(source=member, when=when)
        result = arm.result
        if result is None:
            return arm
        is_exact = not self.is_derived or result == self.results.exact(member)
        if isinstance(result, Member):
            is_exact |= bool(member.meaning) and member.meaning == result.meaning
        when = when or self._condition(result)
        self._check_available(result, when, node.at_of("to"))
        if not is_exact and not arm.reason:
            self._ask_why(f"the arm for `{member.name}` is not exact", node)
        arm = arm._replace(kind="exact" if is_exact else "lossy", when=when)
        return self._marked(arm) if is_exact else arm

    def _outcome(self, node: Node) -> Arm:
        to, refuse = node.get("to"), node.get("refuse")
        if bool(to) == bool(refuse) and not node.damaged:
            hint = "write `{to: X, because: ...}` or `{refuse: reason}`"
            self.scope.error(node.name_at, "an arm needs either `to` or `refuse`", hint)
        if to is None:
            reason = " ".join(filter(None, (node.text_of("refuse"), node.text_of("because"))))
            return Arm(None, "refused", None, reason.strip(), location=node.name_at)
        result, reason = self.results.read(to), node.text_of("because").strip()
        arm = Arm(None, "fallback", result, reason, location=node.name_at)
        return arm._replace(kind="refused") if result is None else arm

    def _conditional(self, result: Result) -> list[Member]:
        """The members in a result that some builds lack. A member's text is in every build."""
        cells = result if self.results.gives_rows and isinstance(result, tuple) else (result,)
        return [
            cell
            for column, cell in zip(self.columns, cells, strict=True)
            if isinstance(cell, Member) and cell.when and not column.form
        ]

    def _condition(self, result: Result) -> Condition | None:
        return next((member.when for member in self._conditional(result)), None)

    def _check_available(self, result: Result, when: Condition | None, at: Location) -> None:
        for member in self._conditional(result):
            if member.when != when:
                message = f"`{member.name}` is available only when {member.when}, unlike this arm"
                self.scope.error(at, message)

    def _ask_why(self, message: str, node: Node) -> None:
        if self.is_derived and not node.damaged:
            hint = "add `because:`, so that a reviewer sees the reason beside it"
            self.scope.problems.warn(node.name_at, f"{message}, and does not say why", hint)
