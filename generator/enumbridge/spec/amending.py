"""A mapping that says `like`: one of the catalog's, with the spec's own keys laid over it."""

from __future__ import annotations

from enumbridge.naming import folded
from enumbridge.spec.nodes import Node


def amended(base: Node, own: Node) -> Node:
    """Each key of `own` replaces that of `base`. `except` is merged instead: an arm of `own`
    replaces only the arm for the same member."""
    written = {key: node for key, node in own.entries.items() if not node.is_blank or node.damaged}
    entries = {**base.entries, **written}
    if arms := own.entries_of("except"):
        replaced = set(map(folded, arms))
        kept = {n: arm for n, arm in base.entries_of("except").items() if folded(n) not in replaced}
        entries["except"] = entries["except"].replaced({**kept, **arms})
    return own.replaced(entries)
