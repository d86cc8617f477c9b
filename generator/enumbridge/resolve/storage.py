"""How a member's elements are stored, at the pinned upstream version."""

from __future__ import annotations

from enumbridge.model.enums import Member, Size
from enumbridge.resolve.scope import Scope
from enumbridge.resolve.values import as_it_was
from enumbridge.spec.nodes import Node
from enumbridge.spec.scalars import Version


def written_size(node: Node, scope: Scope) -> Size | None:
    """What the keys `bits` and `block` say."""
    bits, block = node.number_of("bits"), node.get("block")
    if block and bits:
        scope.error(node.at_of("bits"), "give `bits` or `block`, not both")
    elif block:
        elements = block.number_of("elements") or 1
        is_padded = block.flag_of("padded") and elements > 1
        return Size(8 * (block.number_of("bytes") or 1), elements, is_padded)
    return Size(bits) if bits else None


def with_storage_at(pin: Version | None, member: Member, node: Node, scope: Scope) -> Member:
    stored = as_it_was(node, "stored_before", pin)
    if stored is None:
        return member
    is_msb_first = stored.text_of("bit_order", member.bit_order) == "msb"
    size = written_size(stored, scope) or member.size
    return member._replace(size=size, bit_order="msb" if is_msb_first else "lsb")
