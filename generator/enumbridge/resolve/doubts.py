"""Notes on a mapping's lines that do nothing, and on arms that need a decision."""

from __future__ import annotations

from enumbridge.diagnostics import listed
from enumbridge.model.mappings import EnumMapping
from enumbridge.resolve.near import near_arms, near_hint
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def note_doubts(mapping: EnumMapping, node: Node, scope: Scope) -> None:
    if node.damaged:
        return
    note = scope.problems.note
    takes_non_members = any(signature.open_input for signature in mapping.signatures.values())
    otherwise, unknown = node.get("otherwise"), node.get("unknown")
    rest = [
        a.source for a in mapping.arms if a.source and otherwise and a.location == otherwise.name_at
    ]
    if not node.get("only") and (lines := near_arms(rest, mapping.gives)):
        message = f"`otherwise` takes {listed(lines)}, though `{mapping.target_name}` comes close"
        note(node.name_at, message, f"{near_hint(lines)}; else refuse each there")
    if otherwise and _is_own(otherwise) and not rest and (unknown or not takes_non_members):
        message = f"nothing reaches `otherwise`: every member of `{mapping.source.full_name}` has"
        note(otherwise.name_at, f"{message} an arm", "without it, a new member asks for a decision")
    if unknown and mapping.signatures and not takes_non_members:
        message = "nothing reaches `unknown`: the parameter can hold only members"
        note(unknown.name_at, message, "remove it, or say `takes: raw`")
    _note_unreached_members(mapping, node, scope)
    note_repacked(mapping, node, scope, "say `repacked: refuse`, or `repacked: {because: ...}`")


def note_repacked(mapping: EnumMapping, node: Node, scope: Scope, hint: str) -> None:
    by_hand = _places_of_written_arms(node)
    repacked = [arm for arm in mapping.arms if arm.repacked and arm.location not in by_hand]
    if repacked and not node.get("repacked"):
        names = [arm.source.name for arm in repacked if arm.source]
        message = (
            f"`{mapping.target_name}` stores {listed(names)} differently "
            f"(`{names[0]}`: {repacked[0].repacked}), so the data needs repacking"
        )
        scope.problems.note(node.name_at, message, hint)


def _is_own(key: Node) -> bool:
    """A key that came from the catalog with `like` is not the user's to remove."""
    return not key.source.in_catalog


def _places_of_written_arms(node: Node) -> set[object]:
    return {arm.name_at for entry in node.entries_of("except").values() for arm in entry.items}


def _note_unreached_members(mapping: EnumMapping, node: Node, scope: Scope) -> None:
    signatures = mapping.signatures
    if not signatures or any(signature.takes != "native" for signature in signatures.values()):
        return
    keys = {scope.profiles[language].binds_to or language for language in signatures}
    by_hand = _places_of_written_arms(node)
    for arm in mapping.arms:
        if arm.source and arm.location in by_hand and not keys & arm.source.symbols.keys():
            message = f"this arm is never reached: the native type has no `{arm.source.name}`"
            scope.problems.note(arm.location, message, "remove it")
