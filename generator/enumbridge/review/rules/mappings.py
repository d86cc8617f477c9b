"""Named mappings: which there are, and their types."""

from __future__ import annotations

from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.plan.profiles import PROFILES
from enumbridge.review import phrases
from enumbridge.review.phrases import code
from enumbridge.review.rules.arms import compare_arms
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.functions import compare_functions, uses
from enumbridge.review.rules.matching import Named, Versions
from enumbridge.review.rules.records import compare_rules


def compare_mappings(versions: Versions, found: Findings) -> None:
    renamed = versions.renamed_mappings
    olds = {renamed.get(name, name): old for name, old in versions.old.mappings.items()}
    comparable: dict[str, Named] = {}
    for old, new in found.in_both("mapping", olds, versions.new.mappings):
        if old.name != new.name:
            message = f"Mapping {code(old.name)} is now named {code(new.name)}"
            topics: list[Topic] = [("renamed", new.name)]
            found.add("MAPPING_RENAMED", new.name, message, new.location, explains=topics)
        before, after = phrases.mapping_type(old), phrases.mapping_type(new)
        if before == after:
            comparable[new.name] = old
        else:
            topics = [("mapping", new.name), *uses(old, PROFILES), *uses(new, PROFILES)]
            message = now(new.name, "type", before, after)
            found.add("MAPPING_TYPE_CHANGED", new.name, message, new.location, explains=topics)
        found.doc(new.name, old.doc, new.doc, new.location)
    for name, mapping in (*olds.items(), *versions.new.mappings.items()):
        for topic in (*uses(mapping, mapping.signatures), *_switches(mapping)):
            found.pass_on([("mapping", name)], to=topic)
    # In the model's order, a mapping comes after those whose refusals it passes on.
    for name, new in versions.new.mappings.items():
        was = comparable.get(name)
        if isinstance(new, EnumMapping):
            compare_arms(versions, was if isinstance(was, EnumMapping) else None, new, found)
        else:
            compare_rules(versions, was if isinstance(was, RecordMapping) else None, new, found)
        compare_functions(versions, was, new, found)


def _switches(mapping: Named) -> set[Topic]:
    arms = mapping.arms if isinstance(mapping, EnumMapping) else ()
    return {("switch", arm.when.feature) for arm in arms if arm.when}
