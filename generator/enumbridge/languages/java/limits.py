"""Errors for what a class file has no room for."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.java.literals import SCALARS
from enumbridge.languages.java.names import Layout
from enumbridge.plan.switch import Switch

# A method holds 65,535 bytes of code. These are the most that javac was seen to take.
_METHOD_BYTES = 65_000
_MEMBER_BYTES = 44
"""To make one member of an enum, without its texts and fields."""
_ARGUMENT_BYTES = 4
_LABEL_BYTES = 24
_TEXT_LABEL_BYTES = 52
"""javac makes two switches of one on text."""
_PARAMETER_SLOTS = 254
"""Of a constructor. A long or a double takes two."""


def size_problems(layout: Layout) -> Iterator[Diagnostic]:
    plan = layout.plan
    for enum in plan.enums:
        arguments = len(enum.string_forms) + len(enum.fields) + 2 * bool(enum.fields)
        each = _MEMBER_BYTES + _ARGUMENT_BYTES * arguments
        each += _MEMBER_BYTES * plan.is_bound(enum)
        count = sum(1 + len(member.aliases) for member in enum.members)
        yield from _over(enum.location, enum.full_name, count, each, "members and aliases")
        if "text" in plan.parts:
            count = sum(len(member.spellings) for member in enum.members)
            yield from _over(enum.location, enum.full_name, count, _TEXT_LABEL_BYTES, "names")
    for record in plan.records:
        types = [None if f.is_list else SCALARS.get(str(f.type)) for f in record.own_fields]
        if sum(1 + (type in ("long", "double")) for type in types) > _PARAMETER_SLOTS:
            message = f"`{record.full_name}` has more fields than a Java constructor can take"
            hint = f"the limit is {_PARAMETER_SLOTS}, and a field of 64 bits counts twice"
            yield Diagnostic(record.location, message, hint)
    for functions in layout.holders.values():
        # One method makes the cached results and the tables of a whole class.
        made = 0
        for function in functions:
            if isinstance(function.body, Switch):
                cases = list(function.body.leaves())
                name, location = function.mapping.name, function.mapping.location
                each = _TEXT_LABEL_BYTES if function.takes.is_text else _LABEL_BYTES
                columns = len(function.row.columns) + 2 if function.row else 0
                each += _ARGUMENT_BYTES * columns
                labels = sum(len(case.labels) for case in cases)
                yield from _over(location, name, labels, each, "arms")
                is_cached = function.gives.kind != "mirror" and not plan.is_drop_in
                is_cached &= function.shape == "optional" or function.gives.kind in (
                    "row",
                    "fields",
                )
                if is_cached or function.signature.constant:
                    made += len(cases) * _ARGUMENT_BYTES * (4 + columns)
                if made > _METHOD_BYTES:
                    message = f"with `{name}`, one Java class has more results than it can hold"
                    yield Diagnostic(location, message, "move some mappings to another `class`")
                    break


def _over(at: Location, name: str, count: int, each: int, what: str) -> Iterator[Diagnostic]:
    if count > (most := _METHOD_BYTES // each):
        message = f"`{name}` has {count:,} {what}, and a Java method has room for {most:,}"
        yield Diagnostic(at, message, "split it, or keep it out of the Java output")
