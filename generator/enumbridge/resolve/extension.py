"""Gives each enum one node: members as a map, and every `extend: true` applied."""

from __future__ import annotations

from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import spelled_as

_ROLES = ("means", "unmapped", "counter", "near")
_REPLACES = {
    "means": _ROLES,
    "unmapped": _ROLES,
    "stored_bits": ("stored_before",),
    "version": ("version_before",),
}
"""When an extension gives one of these keys, the listed keys of the original are removed, because
they would contradict it."""


def merged_enums(declared: list[tuple[str, Node]], scope: Scope) -> dict[str, Node]:
    enums: dict[str, Node] = {}
    extensions = []
    for name, written in declared:
        node = _with_member_map(written, scope)
        if node.flag_of("extend"):
            extensions.append((name, node))
        elif name in enums:
            first = enums[name].name_at.file_and_line
            hint = f"the first is at {first}; to add to it, say `extend: true`"
            scope.error(node.name_at, f"enum `{name}` is declared twice", hint)
        else:
            enums[name] = node
    for name, node in extensions:
        if base := scope.find(name, node.name_at, enums, "enum"):
            _require_values(base, node, scope)
            _note_overtaken(name, base, node, scope)
            enums[spelled_as(name, enums) or name] = _overlaid(base, node)
    return enums


def _with_member_map(enum: Node, scope: Scope) -> Node:
    written = enum.get("members")
    if written is None:
        return enum
    members: dict[str, Node] = {}
    for item in written.items:
        for name, node in item.entries.items() if item.is_map else [(item.text, item.replaced({}))]:
            if name in members:
                lines = f"{members[name].name_at.line} and {node.name_at.line}"
                scope.error(node.name_at, f"`{name}` is given twice, on lines {lines}")
            elif node.is_map:
                members[name] = node
            else:
                members[name] = node.replaced({} if node.is_null else {"value": node})
    return enum.replaced({**enum.entries, "members": written.replaced(members)})


def _require_values(base: Node, extension: Node, scope: Scope) -> None:
    """A new member must give its value. One that was counted on from the original's last member
    would change whenever the original grew."""
    if base.text_of("kind") == "string":
        return
    known = base.entries_of("members")
    for name, node in extension.entries_of("members").items():
        if name not in known and not node.get("value") and not node.damaged:
            like = spelled_as(name, known)
            hint = f"did you mean `{like}`?" if like else ""
            scope.error(node.name_at, f"`{name}` is a new member, so it needs a `value`", hint)
            node.damaged = True


def _note_overtaken(name: str, base: Node, extension: Node, scope: Scope) -> None:
    known = base.entries_of("members") if base.source.in_catalog else {}
    for own, node in extension.entries_of("members").items():
        ours, theirs = node.get("value"), known[own].get("value") if own in known else None
        # If the value differs between upstream versions, the user may repeat it on purpose, to
        # override a pinned one.
        if ours and theirs and _texts(ours) == _texts(theirs) and not known[own].get("before"):
            hint = "remove this member, or keep only the keys that you change"
            scope.problems.note(node.name_at, f"`{name}` already has `{own}` with this value", hint)


def _texts(value: Node) -> list[str]:
    return [item.text for item in value.items]


def _overlaid(base: Node, over: Node) -> Node:
    if not (base.is_map and over.is_map):
        return base if over.is_blank else over
    dropped = {old for key, replaced in _REPLACES.items() if over.get(key) for old in replaced}
    entries = {key: node for key, node in base.entries.items() if key not in dropped}
    for key, node in over.entries.items():
        entries[key] = _overlaid(entries[key], node) if key in entries else node
    merged = (base if over.get("extend") else over).replaced(entries)
    merged.damaged = base.damaged or over.damaged
    return merged
