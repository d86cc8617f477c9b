"""Named mappings: which there are, their types, and their function in each language."""

from __future__ import annotations

from enumbridge.model.mappings import EnumMapping, RecordMapping, Signature
from enumbridge.review.phrases import code
from enumbridge.review.rules.arms import compare_arms
from enumbridge.review.rules.findings import Findings, Topic, now
from enumbridge.review.rules.matching import Versions
from enumbridge.review.rules.records import compare_rules

Named = EnumMapping | RecordMapping


def compare_mappings(versions: Versions, found: Findings) -> None:
    comparable: dict[str, Named] = {}
    for old, new in found.in_both("mapping", versions.old.mappings, versions.new.mappings):
        if _type(old) == _type(new):
            comparable[new.name] = old
        else:
            message = now(new.name, "type", _type(old), _type(new))
            topic = [("mapping", new.name)]
            found.add("MAPPING_TYPE_CHANGED", new.name, message, new.location, explains=topic)
        found.doc(new.name, old.doc, new.doc, new.location)
    # In the model's order, a mapping comes after those whose refusals it passes on.
    for name, new in versions.new.mappings.items():
        before = comparable.get(name)
        if isinstance(new, EnumMapping):
            compare_arms(versions, before if isinstance(before, EnumMapping) else None, new, found)
        else:
            compare_rules(before if isinstance(before, RecordMapping) else None, new, found)
        if before:
            _functions(versions, before, new, found)


def _type(mapping: Named) -> str:
    ends = mapping.source.full_name, mapping.target_name
    if isinstance(mapping, RecordMapping) and mapping.over_list:
        return f"[{ends[0]}] -> [{ends[1]}]"
    return " -> ".join(ends)


def _functions(versions: Versions, old: Named, new: Named, found: Findings) -> None:
    for language in versions.languages:
        before, after = old.signatures.get(language), new.signatures.get(language)
        if before and after:
            _signature(versions.new.name, language, before, after, new, found)
        elif before or after:
            found.add(
                "FUNCTION_ADDED" if after else "FUNCTION_REMOVED",
                new.name,
                f"{code(new.name)} is {'now' if after else 'no longer'} generated "
                f"in {code(language)}",
                new.location,
            )


def _signature(
    package: str, language: str, old: Signature, new: Signature, mapping: Named, found: Findings
) -> None:
    name = mapping.name
    ends = mapping.source.full_name, mapping.target_name
    binding: list[Topic] = [("binding", language, end) for end in ends]
    refusal: list[Topic] = []
    if old.can_refuse != new.can_refuse:
        refusal = [("refusal", name), *binding, *(("range", end) for end in ends)]
        if isinstance(mapping, RecordMapping):
            refusal += [("refusal", rule.via.name) for rule in mapping.rules if rule.via]
    location = new.location if new.location.line else mapping.location

    before, after = _returns(old, language, ends[1]), _returns(new, language, ends[1])
    if before != after:
        found.add(
            "RETURN_TYPE_CHANGED",
            name,
            f"In {code(language)}, {code(name)} now returns {code(after)} (was {code(before)})",
            location,
            because=binding if old.returns != new.returns else refusal,
            explains=[("refusal", name)],
            alike=f"functions in {code(language)} return another type",
        )
    elif new.can_refuse and not old.can_refuse:
        message = f"In {code(language)}, {code(name)} can now refuse"
        topic = [("refusal", name)]
        found.add("FUNCTION_CAN_REFUSE", name, message, location, because=refusal, explains=topic)

    if old.open_input != new.open_input and old.takes == new.takes:
        verb = "now takes" if new.open_input else "no longer takes"
        topic = [("unknown", name)]
        found.add(
            "INPUT_RANGE_CHANGED",
            name,
            f"In {code(language)}, {code(name)} {verb} values that are no member",
            location,
            because=[*topic, ("refusal", name), ("range", ends[0])],
            explains=topic,
        )

    parts = [_parts(signature, language, package, name) for signature in (old, new)]
    for what, value in parts[1].items():
        if parts[0][what] != value:
            found.add(
                "DEPENDENCY_CHANGED" if what == "list of includes" else "SIGNATURE_CHANGED",
                name,
                now(name, f"{code(language)} {what}", parts[0][what], value),
                location,
                because=binding if what == "parameter" else (),
                alike=f"functions in {code(language)} have another {what}",
            )


def _returns(signature: Signature, language: str, target: str) -> str:
    form = "" if signature.returns == "mirror" or "." not in target else f"{signature.returns} "
    plain = signature.returns_repr.name if signature.returns_repr else form + target
    style = signature.error.kind
    if not signature.can_refuse or signature.trait:
        return plain
    if style == "optional" or (style, language) == ("default", "cpp"):
        return f"optional<{plain}>"
    return f"Result<{plain}>" if (style, language) == ("default", "rust") else plain


def _parts(signature: Signature, language: str, package: str, name: str) -> dict[str, str]:
    """With defaults spelled out, so that writing one down is no change."""
    takes = signature.takes_repr.name if signature.takes_repr else signature.takes
    kind, *symbols = (
        signature.error[:5] if signature.error.kind == "status" else signature.error[:2]
    )
    is_default = (language, kind) == ("cpp", "optional")
    is_usual_namespace = signature.namespace == f"{package}::mappings"
    return {
        "name": signature.name or name,
        "namespace": "" if is_usual_namespace else signature.namespace,
        "class": signature.owner,
        "file": signature.file,
        "parameter": takes + " by reference" * signature.by_reference,
        "trait": signature.trait,
        "error style": "default" if is_default else " ".join([kind, *symbols]).strip(),
        "list of includes": ", ".join(sorted(signature.imports)),
    }
