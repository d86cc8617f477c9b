"""Declarations that name each other, in an order in which they can be resolved."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from graphlib import CycleError, TopologicalSorter

from enumbridge.resolve.scope import Scope
from enumbridge.spec.nodes import Node
from enumbridge.spec.references import spelled_as


def in_dependency_order(
    declared: list[tuple[str, Node]],
    needs: Callable[[Node], Iterable[str]],
    what: str,
    scope: Scope,
) -> list[tuple[str, Node]]:
    """Sorted by name, with each after those that it needs."""
    nodes: dict[str, Node] = {}
    for name, node in declared:
        if nodes.setdefault(name, node) is not node:
            hint = f"the first is at {nodes[name].name_at.file_and_line}"
            scope.error(node.name_at, f"{what} `{name}` is declared twice", hint)
    graph = {
        name: sorted(filter(None, (spelled_as(needed, nodes) for needed in needs(node))))
        for name, node in nodes.items()
    }
    sorter = TopologicalSorter(dict(sorted(graph.items())))
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = error.args[1]
        scope.error(nodes[cycle[0]].name_at, f"{what}s form a cycle: {' -> '.join(cycle)}")
        scope.broken.update(nodes)
    ordered: list[str] = []
    while ready := sorted(sorter.get_ready()):
        ordered += ready
        sorter.done(*ready)
    return [(name, nodes[name]) for name in ordered]
