"""Arms as the rows of a table, for `explain` and the report."""

from __future__ import annotations

import json
from typing import NamedTuple

from enumbridge.diagnostics import Location
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, Cell, Column, EnumMapping, FieldRule, RecordMapping
from enumbridge.review import phrases


class Row(NamedTuple):
    subject: str
    """The subject that a `Change` of this arm would have."""
    source: str
    result: str
    kind: str
    why: str
    location: Location
    about: tuple[str, ...] = ()
    """The names by which the report's search finds an arm of a named mapping: its input and its
    result. Each is a member if it can be, and otherwise the whole type. An unknown value is written
    as the member `?`."""
    repacked: bool = False
    columns: tuple[tuple[str, str], ...] = ()
    """Where the result is a row of a look-up: each column's name and value."""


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
    given = [] if arm.result is None else list(zip(mapping.gives, mapping.cells(arm), strict=True))
    cells = [(column.name, _cell(column, cell)) for column, cell in given]
    result = ", ".join(f"{name}: {text}" if name else text for name, text in cells)
    when = f"if {phrases.condition(arm.when)}" if arm.when else ""
    storage = ""
    if arm.repacked and arm.source and isinstance(arm.result, Member):
        storage = _storage(arm.source, arm.result)
    has_no_arm = arm.source and arm.source.name in mapping.undecided and not arm.when
    return Row(
        phrases.arm_subject(mapping.name, arm.source),
        _input(mapping, arm.source),
        result,
        "no arm" if has_no_arm else arm.kind,
        "" if has_no_arm else _joined(when, storage, _reason(mapping, arm)),
        arm.location,
        _about(mapping, arm, given),
        bool(arm.repacked),
        tuple(cells) if mapping.gives_rows else (),
    )


def _input(mapping: EnumMapping, member: Member | None) -> str:
    if member is None:
        return "unknown text" if mapping.source_form else "unknown value"
    if mapping.source_form:
        return phrases.quoted(member.text(mapping.source_form))
    return valued(mapping.source, member)


def _cell(column: Column, cell: Cell) -> str:
    if isinstance(cell, Member):
        assert isinstance(column.type, Enum)
        return phrases.quoted(cell.text(column.form)) if column.form else valued(column.type, cell)
    return str(cell) if column.kind == "symbol" else json.dumps(cell, ensure_ascii=False)


def _about(mapping: EnumMapping, arm: Arm, given: list[tuple[Column, Cell]]) -> tuple[str, ...]:
    results = [
        phrases.member_name(column.type, cell)
        for column, cell in given
        if isinstance(column.type, Enum) and isinstance(cell, Member)
    ]
    source = f"{mapping.source.full_name}.{arm.source.name if arm.source else '?'}"
    return (source, *(results or types_of(mapping)[1:]))


def types_of(mapping: EnumMapping | RecordMapping) -> tuple[str, ...]:
    """The names of the enum or record that the mapping takes, and then of those that it gives."""
    if isinstance(mapping, RecordMapping):
        return mapping.source.full_name, mapping.target.full_name
    enums = (mapping.source, *(column.type for column in mapping.gives))
    return tuple(enum.full_name for enum in enums if isinstance(enum, Enum))


def _reason(mapping: EnumMapping, arm: Arm) -> str:
    if _is_left_out(mapping, arm):
        return _joined("not listed in `only`", arm.reason)
    if arm.reason or arm.kind == "exact" or (arm.kind == "refused" and arm.when):
        return arm.reason
    if arm.kind != "refused":
        return "no reason is given"
    return "no exact result" if arm.source else "no member has it"


def _is_left_out(mapping: EnumMapping, arm: Arm) -> bool:
    """Whether `only` has left this member out. Nothing else sends a member that has an exact result
    to `otherwise`."""
    is_otherwise = arm.kind == "fallback" or (arm.kind == "refused" and not arm.reason)
    if not (is_otherwise and arm.source and isinstance(mapping.target, Enum)):
        return False
    exact = mapping.target.counterpart(arm.source)
    return bool(exact and not exact.when)


def _rule_row(mapping: RecordMapping, rule: FieldRule) -> Row:
    subject = phrases.arm_subject(mapping.name, rule.target)
    kind = "lossy" if rule.lossy else "exact" if rule.kind in ("copy", "cast") else rule.kind
    given, ends = phrases.field_rule(rule), types_of(mapping)
    return Row(subject, given, rule.target.name, kind, rule.reason, rule.location, ends)


def valued(enum: Enum, member: Member) -> str:
    if member.value == member.name:
        return member.name
    return f"{member.name} = {phrases.raw(enum, member.value)}"


def stored(member: Member) -> str:
    """A member's size in words, with "msb first" if its elements are packed in that order."""
    is_packed = member.size and member.size.bits % (8 * member.size.block)
    return phrases.size(member.size) + (
        ", msb first" if is_packed and member.bit_order == "msb" else ""
    )


def _storage(source: Member, result: Member) -> str:
    return (
        f"storage differs: {stored(source)} → {stored(result)}" if source.repacking(result) else ""
    )


def _joined(*parts: str) -> str:
    return "; ".join(filter(None, parts))
