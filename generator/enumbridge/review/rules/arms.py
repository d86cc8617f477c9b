"""The arms of a named mapping between enums."""

from __future__ import annotations

from collections.abc import Sequence

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import BYTE_SIZE, Arm, EnumMapping
from enumbridge.review import phrases
from enumbridge.review.phrases import code, member_name
from enumbridge.review.rules.findings import Findings, Topic
from enumbridge.review.rules.matching import EnumVersions, Versions

Arms = Sequence[Arm]
"""One input's arms, in the order in which they are tried."""

_REFUSED = (Arm(None, "refused", None),)


def compare_arms(
    versions: Versions, old: EnumMapping | None, new: EnumMapping, found: Findings
) -> None:
    """`old` is None for a new mapping, of which only the inexact arms are news."""
    after = _by_input(new)
    if old is None:
        for arms in after.values():
            _report_new(new, arms, [("mapping", new.name)], found, only_inexact=True)
        return
    before = _by_input(old)
    source = versions.enums[new.source.full_name]
    target = versions.enums[new.target.full_name] if isinstance(new.target, Enum) else None
    for old_member, member in source.kept:
        if old_member.name in before and member.name in after:
            _Input(new, target, before[old_member.name], after[member.name]).compare(found)
    for member in source.added:
        if member.name in after:
            _report_new(
                new, after[member.name], [("member", member_name(new.source, member))], found
            )
    # `unknown` applies only in the languages whose function takes an open input.
    is_open = {
        (old.signatures[language].open_input, signature.open_input)
        for language, signature in new.signatures.items()
        if language in old.signatures
    }
    for was, is_now in sorted(is_open):
        before_unknown = (old.unknown,) if was else _REFUSED
        after_unknown = (new.unknown,) if is_now else _REFUSED
        _Input(new, target, before_unknown, after_unknown).compare(found)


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
            f"{_input(mapping, arms)} {_outcome(arms)}{_reasons(arms)}",
            arms[0].location,
            because=because,
            explains=[("refusal", mapping.name)] * _refuses(arms),
        )


class _Input:
    """The old and new arms for one member, or for unknown values."""

    def __init__(
        self, mapping: EnumMapping, target: EnumVersions | None, old: Arms, new: Arms
    ) -> None:
        self.mapping, self.target, self.old, self.new = mapping, target, old, new

    def compare(self, found: Findings) -> None:
        mapping, old, new = self.mapping, self.old, self.new
        subject = phrases.arm_subject(mapping.name, new[0].source)
        location = new[0].location if new[0].location.line else mapping.location
        kind = self._kind()
        if not kind:
            if [arm.reason for arm in old] != [arm.reason for arm in new]:
                message = f"The reason for {code(subject)} changed{_reasons(new)}"
                alike = f"arms of {code(mapping.name)} have another reason"
                found.add("DOC_CHANGED", subject, message, location, alike=alike)
            return
        moved = self._choose_alike(old, new) and not self._give_alike()
        was = _outcome(old, self.target.old if moved and self.target else None)
        outcome = _outcome(new, self.target.new if moved and self.target else None)
        rest: list[Topic] = [("rest", mapping.name, was, outcome)]
        found.add(
            kind,
            subject,
            f"{_input(mapping, new)} {outcome} (was {was}){'' if moved else _reasons(new)}",
            location,
            because=self._causes() + rest * (new[0].source is None),
            explains=rest
            + [("refusal", mapping.name)] * (_refuses(old) != _refuses(new))
            + [("unknown", mapping.name)] * (new[0].source is None),
            alike=f"inputs of {code(mapping.name)} now end in {outcome} (was {was})",
        )

    def _kind(self) -> str:
        old, new = self.old, self.new
        if self._choose_alike(old, new) and self._give_alike():
            if [arm.kind for arm in old] == [arm.kind for arm in new]:
                return ""
            return _inexact_kind(new) or "ARM_NOW_EXACT"
        given = [arm for arm in old if arm.result is not None]
        if all(arm.result is None for arm in new):
            return "CONVERSION_REFUSED" if given else ""
        # What was given in some builds, and refused in the rest, is now given in all.
        widened = len(new) == 1 and all(self._same(arm, new[0], and_value=True) for arm in given)
        if widened or not given:
            return _inexact_kind(new) or "CONVERSION_ADDED"
        return "CONVERSION_CHANGED"

    def _same(self, old: Arm, new: Arm, *, and_value: bool = False) -> bool:
        if self.target and isinstance(old.result, Member) and isinstance(new.result, Member):
            moved = and_value and old.result.value != new.result.value
            return self.target.is_same(old.result, new.result) and not moved
        return old.result == new.result

    def _choose_alike(self, old: Arms, new: Arms) -> bool:
        return len(old) == len(new) and all(
            a.when == b.when and self._same(a, b) for a, b in zip(old, new, strict=True)
        )

    def _give_alike(self) -> bool:
        pairs = zip(self.old, self.new, strict=True)
        return all(self._same(old, new, and_value=True) for old, new in pairs)

    def _causes(self) -> list[Topic]:
        """Changes to the enums that would explain this one. None explains an edit to the
        mapping itself."""
        mapping, member = self.mapping, self.new[0].source
        results = [
            f"{mapping.target_name}.{arm.result.name}"
            for arm in self.new
            if isinstance(arm.result, Member)
        ]
        if self._choose_alike(self.old, self.new):
            if not self._give_alike():
                return [("value", name) for name in results]
            # The same answer has become exact, or has stopped being so.
            if member and any(arm.kind == "exact" for arm in (*self.old, *self.new)):
                names = (member_name(mapping.source, member), *results)
                return [("meaning", name) for name in names]
        causes: list[Topic] = [("condition", name) for name in results]
        lossy = ([arm for arm in arms if arm.kind == "lossy"] for arms in (self.old, self.new))
        is_derived = any(arm.kind == "exact" for arm in (*self.old, *self.new))
        if not (member and is_derived and self._choose_alike(*lossy)):
            return causes
        name = member_name(mapping.source, member)
        if isinstance(mapping.target, Enum):
            arrival = ("arrival", mapping.target.full_name, member.meaning)
            return [("meaning", name), arrival, *causes]
        return [("size", name) if mapping.target == BYTE_SIZE else ("text", name, mapping.target)]


def _refuses(arms: Arms) -> bool:
    return any(arm.result is None for arm in arms)


def _inexact_kind(arms: Arms) -> str:
    kinds = {arm.kind for arm in arms}
    return (
        "LOSSY_ARM_ADDED" if "lossy" in kinds else "FALLBACK_ADDED" if "fallback" in kinds else ""
    )


def _input(mapping: EnumMapping, arms: Arms) -> str:
    source = arms[0].source
    return f"{code(mapping.name)}: {code(source.name) if source else 'an unknown value'} →"


def _outcome(arms: Arms, values_in: Enum | None = None) -> str:
    parts = []
    for arm in arms:
        text = "refused"
        if arm.result is not None:
            text = phrases.result(arm)
            if values_in and isinstance(arm.result, Member):
                text += f" = {phrases.raw(values_in, arm.result.value)}"
            text = code(text) if arm.kind == "exact" else f"{arm.kind} {code(text)}"
        parts.append(f"{text} if {code(phrases.condition(arm.when))}" if arm.when else text)
    return ", else ".join(parts)


def _reasons(arms: Arms) -> str:
    reasons = dict.fromkeys(arm.reason for arm in arms if arm.reason)
    return "".join(f": {code(reason)}" for reason in list(reasons)[:1])
