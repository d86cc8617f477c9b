"""The data for the page's script, which searches it and works out a pair's conversions on demand.

Writing out every pair of enums would make the page far too large.
"""

from __future__ import annotations

from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.review import phrases
from enumbridge.review.arm_rows import stored, valued
from enumbridge.review.report.marks import Marks
from enumbridge.review.report.paths import Paths


def script_data(model: Model, marks: Marks, paths: Paths) -> dict[str, object]:
    return {
        "enums": {
            name: {
                "domain": enum.domain,
                "kind": enum.kind,
                "at": paths.at(enum.location),
                "members": [_member(enum, member, paths) for member in enum.members],
                "others": [
                    _member(enum, other, paths) for other in (*enum.presets, *enum.counters)
                ],
            }
            for name, enum in model.enums.items()
        },
        "records": list(model.records),
        "changed": {",".join(pair): words for pair, words in marks.arms.items()},
    }


def _member(enum: Enum, member: Member, paths: Paths) -> dict[str, object]:
    """Empty keys are left out to keep the page small, since most keys of most members are empty."""
    names = [*member.spellings, *member.strings.values(), *member.symbols.values()]
    if isinstance(member.value, str):
        names.append(member.value)
    parts = member.value if isinstance(member.value, tuple) else (member.value,)
    facts = {
        "name": member.name,
        "also": [name for name in dict.fromkeys(names) if name != member.name],
        # This is text, because JavaScript would round a 64-bit number.
        "number": "" if enum.kind == "string" else ",".join(map(str, parts)),
        "text": valued(enum, member),
        "meaning": member.meaning,
        "preferred": member.preferred,
        "unmapped": member.unmapped,
        "stored": member.size and stored(member),
        "when": member.when and phrases.condition(member.when),
        "doc": member.doc,
        "at": paths.at(member.location),
    }
    return {key: value for key, value in facts.items() if value}
