"""Where a mapping's `impl` meets one that a generated enum has by itself."""

from __future__ import annotations

from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping
from enumbridge.plan.outline import Plan


def with_replaced_try_from(plan: Plan) -> set[Enum]:
    """The enums that must not get their usual `TryFrom` of raw values, since a mapping's `impl` is
    for the same two types."""
    output, found = plan.output, set()
    for mapping in plan.model.mappings_in(output.name) if "mappings" in plan.parts else ():
        signature = mapping.signatures[output.name]
        if not (signature.trait in ("From", "TryFrom") and isinstance(mapping, EnumMapping)):
            continue
        native = output.native(mapping.source) if signature.takes == "native" else None
        style = native.style if native else ""
        # Loose constants, and a set of an enum's constants, are integers under another name.
        is_raw = signature.takes == "raw" or style in ("constants", "module")
        is_raw |= style == "enum" and mapping.source.kind == "flags"
        if is_raw and signature.returns == "mirror" and isinstance(mapping.target, Enum):
            found.add(mapping.target)
    return found
