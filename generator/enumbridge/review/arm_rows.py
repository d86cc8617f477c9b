"""Arms as the rows of a table, for `explain` and the report."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.diagnostics import Location
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, EnumMapping, FieldRule, RecordMapping
from enumbridge.review import phrases


class Row(NamedTuple):
    subject: str
    """As in a `Change` of this arm."""
    source: str
    result: str
    kind: str
    why: str
    location: Location
    about: tuple[str, ...] = ()
    """Of a named mapping: its input and its result, each a member or else the whole type. An
    unknown value is the member `?`."""
    repacked: bool = False


def derived_row(source: Enum, member: Member, target: Enum) -> Row:
    result = target.counterpart(member)
    subject, given = phrases.pair_subject(source, member, target), valued(source, member)
    if result:
        when = f"only if {phrases.condition(result.when)}" if result.when else ""
        storage = _storage(member, result)
        why, gives = _joined(when, storage), valued(target, result)
        return Row(subject, given, gives, "exact", why, result.location, repacked=bool(storage))
    if member.meaning is None:
        return Row(subject, given, "", "refused", f"unmapped: {member.unmapped}", member.location)
    return Row(subject, given, "", "refused", f"nothing means {member.meaning}", target.location)


def mapping_rows(mapping: EnumMapping | RecordMapping) -> list[Row]:
    if isinstance(mapping, RecordMapping):
        return [_rule_row(mapping, rule) for rule in mapping.rules]
    return [arm_row(mapping, arm) for arm in phrases.reachable_arms(mapping)]


def arm_row(mapping: EnumMapping, arm: Arm) -> Row:
    result, storage = "", ""
    if isinstance(mapping.target, Enum) and isinstance(arm.result, Member):
        result = valued(mapping.target, arm.result)
        storage = _storage(arm.source, arm.result) if arm.source and arm.kind == "exact" else ""
    elif arm.result is not None:
        result = phrases.result(arm)
    when = f"if {phrases.condition(arm.when)}" if arm.when else ""
    no_reason = "" if arm.kind == "exact" or (arm.kind == "refused" and when) else _unexplained(arm)
    return Row(
        phrases.arm_subject(mapping.name, arm.source),
        valued(mapping.source, arm.source) if arm.source else "unknown value",
        result,
        arm.kind,
        _joined(when, storage, arm.reason or no_reason),
        arm.location,
        (
            f"{mapping.source.full_name}.{arm.source.name if arm.source else '?'}",
            mapping.target_name + (f".{arm.result.name}" if isinstance(arm.result, Member) else ""),
        ),
        bool(storage),
    )


def _unexplained(arm: Arm) -> str:
    if arm.kind != "refused":
        return "no reason is given"
    return "no exact result" if arm.source else "no member has it"


def _rule_row(mapping: RecordMapping, rule: FieldRule) -> Row:
    subject = phrases.arm_subject(mapping.name, rule.target)
    kind = "lossy" if rule.lossy else "exact" if rule.kind in ("copy", "cast") else rule.kind
    given, ends = phrases.field_rule(rule), (mapping.source.full_name, mapping.target_name)
    return Row(subject, given, rule.target.name, kind, rule.reason, rule.location, ends)


def valued(enum: Enum, member: Member) -> str:
    if member.value == member.name:
        return member.name
    return f"{member.name} = {phrases.raw(enum, member.value)}"


def _storage(source: Member, result: Member) -> str:
    if source.size == result.size:
        return ""
    return f"storage differs: {phrases.size(source.size)} → {phrases.size(result.size)}"


def _joined(*parts: str) -> str:
    return "; ".join(filter(None, parts))
