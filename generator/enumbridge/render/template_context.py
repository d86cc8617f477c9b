"""What the templates of a user's own output see. It is plain data, so that a change to the model's
classes does not break them."""

from __future__ import annotations

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, EnumMapping

Data = dict[str, object]


def template_context(model: Model) -> Data:
    enums = {enum: _enum(enum) for enum in model.enums.values()}
    return {
        "name": model.name,
        "package": model.package._asdict(),
        "enums": list(enums.values()),
        "runtimes": [
            {"name": runtime.name, "enums": [enums[enum] for enum in runtime.enums]}
            for runtime in model.runtimes
        ],
        "domains": [
            {
                "name": domain.name,
                "meanings": [meaning.name for meaning in domain.used_meanings],
                "enums": [enums[enum] for enum in domain.enums],
            }
            for domain in model.domains.values()
        ],
        "mappings": [
            {
                "name": mapping.name,
                "doc": mapping.doc,
                "source": enums[mapping.source],
                "target": enums[mapping.target],
                "arms": [_arm(arm) for arm in mapping.arms],
                "unknown": _arm(mapping.unknown),
            }
            for mapping in model.mappings.values()
            if isinstance(mapping, EnumMapping)
            and isinstance(mapping.target, Enum)
            and not mapping.source_form
        ],
    }


def _enum(enum: Enum) -> Data:
    return {
        "runtime": enum.runtime,
        "name": enum.name,
        "kind": enum.kind,
        "repr": enum.repr.name,
        "domain": enum.domain,
        "doc": enum.doc,
        "fields": [field.name for field in enum.fields],
        "members": [_member(member) for member in enum.members],
    }


def _member(member: Member) -> Data:
    return {
        "name": member.name,
        "identifier": member.identifier,
        "value": member.value,
        "label": member.label,
        "aliases": member.aliases,
        "meaning": member.meaning,
        "preferred": member.preferred,
        "bits": member.size.bits if member.size else None,
        "block": member.size.block if member.size else None,
        "when": str(member.when) if member.when else None,
        "doc": member.doc,
    }


def _arm(arm: Arm) -> Data:
    return {
        "source": _member(arm.source) if arm.source else None,
        "result": _member(arm.result) if isinstance(arm.result, Member) else None,
        "kind": arm.kind,
        "reason": arm.reason,
        "when": str(arm.when) if arm.when else None,
    }
