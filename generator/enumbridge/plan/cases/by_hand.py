"""The fields of an expected record that the user's own functions fill.

The plan cannot know what such a function gives, so it leaves those fields out of a vector. The
test calls the function itself, with the same source as the mapping under test.

Most back ends need only `Table.by_hand`, which lists the outermost record's fields. Rust and Java
cannot write a record with a field left out, so they fill those of inner records too.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import Step
from enumbridge.plan.values import Code, Items, Part, Struct, Value


class ByHand(NamedTuple):
    function: Function
    """The mapping that has this step. It can be that of an inner record."""
    step: Step
    source: Value
    path: tuple[str | int, ...]
    """The fields and list positions that lead from the vector's input to `source`."""


class Completer(NamedTuple):
    plan: Plan
    spell_call: Callable[[ByHand], str]

    def completed(
        self, function: Function, given: Value, expected: Value, *path: str | int
    ) -> Value:
        """With a call for each field that is missing, after the other fields."""
        if isinstance(given, Items) and isinstance(expected, Items):
            pairs = enumerate(zip(given.items, expected.items, strict=True))
            items = (self.completed(function, *pair, *path, place) for place, pair in pairs)
            return expected._replace(items=tuple(items))
        if not (function.steps and isinstance(given, Struct) and isinstance(expected, Struct)):
            return expected
        sources = {part.name: part.value for part in given.parts}
        results = {part.name: part.value for part in expected.parts}
        for step in function.steps:
            name = step.target.name
            if step.kind == "call":
                call = self.spell_call(ByHand(function, step, given, path))
                results[name] = Code(step.target_type, call)
            elif step.kind == "convert" and step.source:
                via, field = self.plan.functions[step.via], step.source.name
                results[name] = self.completed(via, sources[field], results[name], *path, field)
        types = {step.target.name: step.target_type for step in function.steps}
        return expected._replace(parts=tuple(Part(n, types[n], v) for n, v in results.items()))
