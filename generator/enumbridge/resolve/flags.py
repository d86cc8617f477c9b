"""What only flags have: presets, and bits that exclude each other."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

from enumbridge.model.enums import Enum, Member, Repr
from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node


def resolve_excludes(enum: Enum, node: Node, scope: Scope) -> tuple[tuple[Member, Member], ...]:
    pairs: dict[tuple[int, int], tuple[Member, Member]] = {}
    for group in _groups(node):
        found = [scope.member(enum, item.text, item.at) for item in group]
        flags = {member.bits: member for member in found if member}
        if None in found:
            continue
        if len(flags) < 2 or any(bits.bit_count() != 1 for bits in flags):
            at = group[0].at if group else node.at
            scope.error(at, "a group of `excludes` needs two or more flags, each a single bit")
            continue
        for low, high in combinations(sorted(flags), 2):
            pairs[low, high] = flags[low], flags[high]
    return tuple(pairs[bits] for bits in sorted(pairs))


def _groups(node: Node) -> list[list[Node]]:
    if node.is_map:
        return [[of.key, one] for of in node.entries.values() for one in of.items if of.key]
    if any(item.is_list for item in node.items):
        return [item.items for item in node.items]
    return [node.items] if node.items else []


def is_all_bits(value: object, repr: Repr) -> bool:
    """Whether every bit is set, with or without the sign bit. Upstream uses such a value for all
    flags, including future ones."""
    return value in (-1, Repr(False, repr.bits).maximum, Repr(True, repr.bits).maximum)


def without_all_bits(enum: Enum) -> Enum:
    """Makes a counter of each name for all bits, because a set cannot hold bits that no flag
    has."""
    beyond = [p for p in enum.presets if is_all_bits(p.value, enum.repr)]
    beyond = [preset for preset in beyond if preset.bits & ~enum.known_bits]
    presets = tuple(preset for preset in enum.presets if preset not in beyond)
    return replace(enum, presets=presets, counters=(*enum.counters, *beyond))


def check_flags(enum: Enum, scope: Scope) -> None:
    known = enum.known_bits
    for member in enum.named:
        if any("|" in text for text in (member.label, *member.strings.values())):
            scope.error(member.location, "a flag's text cannot hold `|`, which joins a set's flags")
    for preset in enum.presets:
        bits = preset.bits
        if bits < 0 or bits & ~known:
            hint = "a member that is not one bit names a set of the other members"
            scope.error(preset.location, f"`{preset.name}` has bits that no flag has", hint)
        for first, second in enum.clashes(bits):
            message = f"`{preset.name}` holds `{first.name}` and `{second.name}`"
            scope.error(preset.location, f"{message}, which exclude each other")
