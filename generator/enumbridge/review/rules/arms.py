"""The arms of a named mapping between enums."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, Cell, Column, EnumMapping
from enumbridge.plan.api.functions import declaration_of
from enumbridge.review import phrases
from enumbridge.review.kept_rows import places_of
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic
from enumbridge.review.rules.matching import Versions

Arms = Sequence[Arm]
"""One input's arms, in the order in which they are tried."""

_REFUSED = (Arm(None, "refused", None),)
_INEXACT = {
    "lossy": "LOSSY_ARM_ADDED",
    "fallback": "FALLBACK_ADDED",
    "repacked": "REPACKED_ARM_ADDED",
}


def compare_arms(
    versions: Versions, old: EnumMapping | None, new: EnumMapping, found: Findings
) -> None:
    """`old` is None for a new mapping. Only its inexact arms are then reported."""
    after = _by_input(new)
    if old is None:
        for arms in after.values():
            _report_new(new, arms, [("mapping", new.name)], found, only_inexact=True)
        return
    before = _by_input(old)
    source = versions.enums[new.source.full_name]
    for old_member, member in source.kept:
        if old_member.name in before and member.name in after:
            _Input(versions, old, new, before[old_member.name], after[member.name]).compare(found)
    for member in source.added:
        if member.name in after:
            because: list[Topic] = [("member", member_name(new.source, member))]
            # If the mapping has no function, the change to its row already says what the arm gives.
            is_only_rows = not new.signatures and bool(places_of(new.name, versions.new))
            _report_new(new, after[member.name], because, found, only_inexact=is_only_rows)
    # `unknown` applies only in the languages whose function can be given an unknown value.
    is_open = {
        (declaration_of(old, plans[0]).takes_unknown, declaration_of(new, plans[1]).takes_unknown)
        for language, plans in versions.plans.items()
        if language in old.signatures and language in new.signatures
    }
    for was, is_now in sorted(is_open):
        before_unknown = (old.unknown,) if was else _REFUSED
        after_unknown = (new.unknown,) if is_now else _REFUSED
        _Input(versions, old, new, before_unknown, after_unknown).compare(found)


def _by_input(mapping: EnumMapping) -> dict[str | None, Arms]:
    grouped: dict[str | None, list[Arm]] = {}
    for arm in phrases.reachable_arms(mapping):
        grouped.setdefault(arm.source and arm.source.name, []).append(arm)
    return {**grouped}


def _report_new(
    mapping: EnumMapping,
    arms: Arms,
    because: list[Topic],
    found: Findings,
    only_inexact: bool = False,
) -> None:
    kind = _inexact_kind(arms)
    if kind or not only_inexact:
        found.add(
            kind or "ARM_ADDED",
            phrases.arm_subject(mapping.name, arms[0].source),
            f"{_input(mapping, arms)} {_outcome(mapping, arms)}{_reasons(arms)}",
            arms[0].location,
            because=because,
            explains=[("refusal", mapping.name)] if _refuses(arms) else [],
        )


class _Input:
    """The old and new arms for one member, or for unknown values."""

    def __init__(
        self, versions: Versions, was: EnumMapping, mapping: EnumMapping, old: Arms, new: Arms
    ) -> None:
        self.versions, self.was, self.mapping, self.old, self.new = versions, was, mapping, old, new

    def compare(self, found: Findings) -> None:
        mapping, old, new = self.mapping, self.old, self.new
        subject = phrases.arm_subject(mapping.name, new[0].source)
        location = new[0].location if new[0].location.line else mapping.location
        kind = self._kind()
        if not kind:
            if [(a.reason, a.repacked) for a in old] != [(a.reason, a.repacked) for a in new]:
                message = f"The reason for {code(subject)} changed{_reasons(new)}"
                alike = f"arms of {code(mapping.name)} have another reason"
                topic = [("reason", mapping.name, old[0].reason, new[0].reason)]
                because = [*self._storage(), *topic * (new[0].source is None)]
                found.add(
                    "DOC_CHANGED",
                    subject,
                    message,
                    location,
                    because=because,
                    explains=topic,
                    alike=alike,
                )
            return
        moved = self._choose_alike(old, new) and not self._give_alike()
        was, outcome = _outcome(self.was, old, moved), _outcome(mapping, new, moved)
        rest: list[Topic] = [("rest", mapping.name, was, outcome)]
        found.add(
            kind,
            subject,
            f"{_input(mapping, new)} {outcome} (was {was}){'' if moved else _reasons(new)}",
            location,
            because=self._causes() + (rest if new[0].source is None else []),
            explains=rest
            + [("arm", mapping.name, new[0].source and new[0].source.name)]
            + ([("refusal", mapping.name)] if _refuses(old) != _refuses(new) else [])
            + ([("widened", mapping.name)] if kind == "CONVERSION_ADDED" else [])
            + ([("unknown", mapping.name)] if new[0].source is None else [])
            + [("switch", arm.when.feature) for arm in old if arm.when],
            alike=f"inputs of {code(mapping.name)} now end in {outcome} (was {was})",
        )

    def _kind(self) -> str:
        old, new = self.old, self.new
        if self._choose_alike(old, new) and self._give_alike():
            if list(map(_exactness, old)) == list(map(_exactness, new)):
                return ""
            return _inexact_kind(new) or "ARM_NOW_EXACT"
        given = [arm for arm in old if arm.result is not None]
        if all(arm.result is None for arm in new):
            return "CONVERSION_REFUSED" if given else ""
        # The input had this result in some builds and was refused in the rest. Now it has it in
        # all.
        widened = len(new) == 1 and all(self._same(arm, new[0], and_value=True) for arm in given)
        if widened or not given:
            return _inexact_kind(new) or "CONVERSION_ADDED"
        return "CONVERSION_CHANGED"

    def _same(self, old: Arm, new: Arm, *, and_value: bool = False) -> bool:
        if old.result is None or new.result is None:
            return old.result is new.result
        cells = zip(self.mapping.gives, self.was.cells(old), self.mapping.cells(new), strict=True)
        return all(self._same_cell(*each, and_value) for each in cells)

    def _same_cell(self, column: Column, old: Cell, new: Cell, and_value: bool) -> bool:
        if not (isinstance(old, Member) and isinstance(new, Member)):
            return repr(old) == repr(new)
        is_same = self.versions.enums[phrases.type_name(column.type)].is_same(old, new)
        if column.form:
            return old.text(column.form) == new.text(column.form) or (is_same and not and_value)
        return is_same and not (and_value and old.value != new.value)

    def _choose_alike(self, old: Arms, new: Arms) -> bool:
        """Whether both give the same results under the same conditions. A member counts as the same
        even if its value or text has changed."""
        return len(old) == len(new) and all(
            a.when == b.when and self._same(a, b) for a, b in zip(old, new, strict=True)
        )

    def _give_alike(self) -> bool:
        """Whether the results also have the same values and texts."""
        pairs = zip(self.old, self.new, strict=True)
        return all(self._same(old, new, and_value=True) for old, new in pairs)

    def _results(self) -> list[tuple[str, str]]:
        """The members that the new arms give, each with its string form if it is given as text."""
        return [
            (member_name(column.type, cell), column.form)
            for arm in self.new
            if arm.result is not None
            for column, cell in zip(self.mapping.gives, self.mapping.cells(arm), strict=True)
            if isinstance(column.type, Enum) and isinstance(cell, Member)
        ]

    def _storage(self) -> list[Topic]:
        """The topics that would explain why an arm has become `repacked`, or no longer is."""
        member, target = self.new[0].source, self.mapping.target
        if not member or [a.repacked for a in self.old] == [a.repacked for a in self.new]:
            return []
        names = [member_name(self.mapping.source, member), *(name for name, _ in self._results())]
        if isinstance(target, Enum) and (exact := target.counterpart(member)):
            names.append(member_name(target, exact))
        return [("storage", name) for name in names]

    def _causes(self) -> list[Topic]:
        """The changes to the enums that could explain this one. There are none if the mapping
        itself was edited."""
        mapping, member, results = self.mapping, self.new[0].source, self._results()
        causes = self._storage()
        is_derived = any(arm.kind == "exact" for arm in (*self.old, *self.new))
        if self._choose_alike(self.old, self.new):
            if not self._give_alike():
                return [("text", name, form) if form else ("value", name) for name, form in results]
            # The same answer has become exact, or has stopped being so.
            if member and is_derived:
                names = (member_name(mapping.source, member), *(name for name, _ in results))
                return [*(("meaning", name) for name in names), *causes]
        causes += [("condition", name) for name, _ in results]
        lossy = ([arm for arm in arms if arm.kind == "lossy"] for arms in (self.old, self.new))
        if not (member and is_derived and self._choose_alike(*lossy)):
            return causes
        derived = (topic for column in mapping.gives for topic in self._inputs_of(column, member))
        return [*derived, *causes]

    def _inputs_of(self, column: Column, member: Member) -> list[Topic]:
        """The topics that the column's exact result for this member depends on."""
        source, of = self.mapping.source, phrases.type_name(column.type)
        name = member_name(source, member)
        inputs: dict[str, list[Topic]] = {
            "member": [("meaning", name), ("arrival", of, member.meaning)],
            "size": [("size", name)],
            "text": [("text", name, of)],
            "predicate": [("meaning", name), ("properties", source.domain, member.meaning)],
        }
        return inputs.get(column.kind, [])


def _refuses(arms: Arms) -> bool:
    return any(arm.result is None for arm in arms)


def _exactness(arm: Arm) -> str:
    return "repacked" if arm.kind == "exact" and arm.repacked else arm.kind


def _inexact_kind(arms: Arms) -> str:
    found = set(map(_exactness, arms))
    return next((kind for exactness, kind in _INEXACT.items() if exactness in found), "")


def _input(mapping: EnumMapping, arms: Arms) -> str:
    source = arms[0].source
    return f"{code(mapping.name)}: {code(source.name) if source else 'an unknown value'} →"


def _outcome(mapping: EnumMapping, arms: Arms, with_values: bool = False) -> str:
    parts = []
    for arm in arms:
        text = "no arm" if arm.source and arm.source.name in mapping.undecided else "refused"
        if arm.result is not None:
            cells = zip(mapping.gives, mapping.cells(arm), strict=True)
            text = code(", ".join(phrases.cell(*each, with_value=with_values) for each in cells))
            text = text if _exactness(arm) == "exact" else f"{_exactness(arm)} {text}"
        parts.append(f"{text} if {code(phrases.condition(arm.when))}" if arm.when else text)
    return ", else ".join(parts)


def _reasons(arms: Arms) -> str:
    reasons = dict.fromkeys(arm.reason for arm in arms if arm.reason)
    return "".join(f": {code(reason)}" for reason in list(reasons)[:1])
