"""Records, and the rules of mappings between them."""

from __future__ import annotations

import json

from enumbridge.model.enums import Member
from enumbridge.model.mappings import FieldRule, RecordMapping
from enumbridge.model.records import Record, RecordField
from enumbridge.review import phrases
from enumbridge.review.phrases import code
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.matching import Versions


def compare_records(versions: Versions, found: Findings) -> None:
    for old, new in found.in_both("record", versions.old.records, versions.new.records):
        _fields(old, new, found)
        found.doc(new.full_name, old.doc, new.doc, new.location)


def _fields(old: Record, new: Record, found: Findings) -> None:
    before, after = ({field.name: field for field in record.fields} for record in (old, new))
    for name in {**before, **after}:
        subject = f"{new.full_name}.{name}"
        if name in before and name in after:
            _field(new.full_name, before[name], after[name], found)
            continue
        if name in before:
            kind, message = "FIELD_REMOVED", f"Field {code(subject)} was removed"
        elif after[name].required:
            kind, message = "FIELD_REQUIRED", f"Field {code(subject)} was added, with no default"
        else:
            kind, message = "FIELD_ADDED", f"Field {code(subject)} was added"
        topics = [("field", subject), ("range", new.full_name)]
        found.add(kind, subject, message, after.get(name, new).location, explains=topics)
    # Callers can fill a struct by position, so a new field must come last.
    kept = [name for name in before if name in after]
    if list(after)[: len(kept)] != kept:
        message = now(new.full_name, "order of fields", ", ".join(before), ", ".join(after))
        because = [("field", f"{new.full_name}.{name}") for name in after if name not in before]
        found.add(
            "FIELD_ORDER_CHANGED",
            new.full_name,
            message,
            new.location,
            because=because,
            explains=[("range", new.full_name)],
        )


def _field(record: str, old: RecordField, new: RecordField, found: Findings) -> None:
    subject = f"{record}.{new.name}"
    topic = [("field", subject)]
    before, after = phrases.field_type(old), phrases.field_type(new)
    if before != after:
        message = now(subject, "type", before, after)
        found.add(
            "FIELD_TYPE_CHANGED",
            subject,
            message,
            new.location,
            explains=[*topic, ("range", record)],
        )
    before, after = _default(old), _default(new)
    because: list[Topic] = [*topic]
    if isinstance(new.default, Member):
        because.append(("name", f"{phrases.type_name(new.type)}.{new.default.name}"))
    if old.required != new.required:
        because += [(what, phrases.type_name(new.type)) for what in ("required", "range")]
        kind, verb = (
            ("FIELD_REQUIRED", "no longer") if new.required else ("FIELD_DEFAULT_ADDED", "now")
        )
        message = f"Field {code(subject)} {verb} has a default" + (
            f", {code(after)}" if after else ""
        )
        explains = [("required", record)]
        found.add(kind, subject, message, new.location, because=because, explains=explains)
    elif before != after:
        message = now(subject, "default", before, after)
        found.add("FIELD_DEFAULT_CHANGED", subject, message, new.location, because=because)
    found.doc(subject, old.doc, new.doc, new.location)


def _default(field: RecordField) -> str:
    if isinstance(field.default, Member):
        return field.default.name
    if isinstance(field.default, list):
        return f"[{', '.join(sorted(flag.name for flag in field.default))}]"
    return "" if field.default is None else json.dumps(field.default, ensure_ascii=False)


def compare_rules(
    versions: Versions, old: RecordMapping | None, new: RecordMapping, found: Findings
) -> None:
    """`old` is None for a new mapping. Only its lossy rules are then reported."""
    before = {}
    for rule in old.rules if old else ():
        if rule.via and (name := versions.renamed_mappings.get(rule.via.name)):
            rule = rule._replace(via=rule.via._replace(name=name))
        before[rule.target.name] = rule
    for rule in new.rules:
        _rule(new, before.get(rule.target.name), rule, found)


def _rule(mapping: RecordMapping, old: FieldRule | None, new: FieldRule, found: Findings) -> None:
    subject = phrases.arm_subject(mapping.name, new.target)
    topic = ("rule", subject)
    because: list[Topic] = [topic, ("mapping", mapping.name)]
    because.append(("field", f"{mapping.target.full_name}.{new.target.name}"))
    because += [
        ("field", f"{mapping.source.full_name}.{rule.source.name}")
        for rule in (old, new)
        if rule and rule.source
    ]
    after = phrases.field_rule(new)
    if old and phrases.field_rule(old) != after:
        found.add(
            "FIELD_RULE_CHANGED",
            subject,
            now(mapping.name, f"rule for {code(new.target.name)}", phrases.field_rule(old), after),
            new.location,
            because=because,
            explains=[topic, ("refusal", mapping.name)],
        )
    if new.lossy and not (old and old.lossy):
        reason = f", because {code(new.reason)}" if new.reason else ""
        message = f"{code(mapping.name)}: {code(new.target.name)} gets a lossy cast{reason}"
        found.add("LOSSY_ARM_ADDED", subject, message, new.location, because=because)
    elif old and old.lossy and not new.lossy:
        message = f"{code(mapping.name)}: {code(new.target.name)} no longer gets a lossy cast"
        found.add("ARM_NOW_EXACT", subject, message, new.location, because=because)
    elif old:
        found.doc(subject, old.reason, new.reason, new.location, "reason")
