"""`when`."""

from __future__ import annotations

from enumbridge.model.enums import Condition
from enumbridge.naming import kebab, upper_snake
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import parse_version


def condition_of(node: Node | None, scope: Scope) -> Condition | None:
    if node is None or node.damaged:
        return None
    target, feature = node.text_of("target"), node.text_of("feature")
    macro = node.text_of("macro", node.text) or upper_snake(feature)
    at_least = node.number_of("at_least")
    feature = feature or kebab(macro if at_least is None else f"{macro}-{at_least}")
    if at_least is not None and not node.get("macro"):
        scope.error(node.at, "`at_least` needs `macro`, the one that holds the version")
        return None
    if bool(target) == bool(macro):
        scope.error(node.at, "`when` takes either `target`, or `macro` and `feature`")
    elif macro and not (macro.isidentifier() and feature):
        scope.error(node.at, "this condition needs both `macro` and `feature`")
    return Condition(target, macro, feature, node.flag_of("not"), at_least)


def version_condition(name: str, member: Node, enum: Node, scope: Scope) -> Condition | None:
    """What the enum's `when_since` says about the version that added this member."""
    by_version = {parse_version(text): when for text, when in enum.entries_of("when_since").items()}
    since = parse_version(member.text_of("since"))
    if not by_version or since < min(by_version):
        return None
    if since > max(by_version):
        message = f"`{name}` came with version {member.text_of('since')}, which is not listed"
        scope.error(enum.entries["when_since"].name_at, message, "list it, or pin under `use`")
        return None
    return condition_of(by_version[min(v for v in by_version if v >= since)], scope)
