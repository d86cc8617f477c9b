"""`when`."""

from __future__ import annotations

from enumbridge.model.enums import Condition
from enumbridge.naming import kebab, upper_snake
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def condition_of(owner: Node, scope: Scope) -> Condition | None:
    node = owner.get("when")
    if node is None or node.damaged:
        return None
    target, feature = node.text_of("target"), node.text_of("feature")
    macro = node.text_of("macro", node.text) or upper_snake(feature)
    feature = feature or kebab(macro)
    if bool(target) == bool(macro):
        scope.error(node.at, "`when` takes either `target`, or `macro` and `feature`")
    elif macro and not (macro.isidentifier() and feature):
        scope.error(node.at, "this condition needs both `macro` and `feature`")
    return Condition(target, macro, feature, node.flag_of("not"))
