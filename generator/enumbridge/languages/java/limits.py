"""Errors for what a class file has no room for."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.diagnostics import Diagnostic, Location
from enumbridge.languages.java.literals import SCALARS
from enumbridge.languages.java.names import Names
from enumbridge.model.enums import Enum
from enumbridge.plan.functions import Function
from enumbridge.plan.switch import Switch

# A method holds 65,535 bytes of code. Each size below is the most that one member, label or test
# takes.
_METHOD_BYTES = 65_000
_MEMBER_BYTES = 48
_ARGUMENT_BYTES = 4
_LABEL_BYTES = 24
_TEXT_LABEL_BYTES = 52
_SWITCH_MAP_BYTES = 18
"""For each constant that a file's switches name, javac adds this to one hidden method."""
_TEST_BYTES = 28
_PARAMETER_SLOTS = 254
"""The most parameters that a constructor can have. A long or a double counts as two."""


def size_problems(names: Names) -> Iterator[Diagnostic]:
    plan = names.plan
    for enum in plan.enums:
        subject = f"`{enum.full_name}`"
        arguments = len(enum.string_forms) + 2 * len(enum.fields) + 4 * bool(enum.fields)
        each = _MEMBER_BYTES * (1 + plan.is_bound(enum)) + _ARGUMENT_BYTES * arguments
        count = sum(1 + len(member.aliases) for member in enum.members)
        yield from _over(enum.location, subject, count, each, "members and aliases")
        # Flags are parsed by a switch on text, and a string enum's raw values are found by one.
        is_switched = enum.kind in ("string", "flags")
        count = sum(len(member.spellings) for member in enum.members)
        each = _TEXT_LABEL_BYTES if is_switched else _LABEL_BYTES
        yield from _over(enum.location, subject, count, each, "names and labels")
    for record in plan.records:
        types = [None if f.is_list else SCALARS.get(str(f.type)) for f in record.own_fields]
        if sum(1 + (type in ("long", "double")) for type in types) > _PARAMETER_SLOTS:
            message = f"`{record.full_name}` has more fields than a Java constructor can take"
            hint = f"the limit is {_PARAMETER_SLOTS}, and a field of 64 bits counts twice"
            yield Diagnostic(record.location, message, hint)
    of_flags = (domain for domain in names.domains.values() if domain.enums[0].kind == "flags")
    nested = sum(len(domain.used_meanings) for domain in of_flags)
    nested += sum(
        len(enum.members) * (2 * plan.is_bound(enum) + enum.has_conditions) for enum in plan.enums
    )
    at, switched = plan.output.location, "members in its switches"
    yield from _over(at, "the module", nested * names.is_module, _SWITCH_MAP_BYTES, switched)
    tests = len(plan.enums) + len(plan.natives) + len(plan.records) + len(plan.functions)
    yield from _over(at, "the output", tests + len(names.domains), _TEST_BYTES, "tests")
    for holder, functions in names.holders.items():
        at, subject = functions[-1].mapping.location, f"the class `{holder.owner.name}`"
        sources = {f.takes.declared for f in functions if isinstance(f.takes.declared, Enum)}
        count = sum(len(enum.members) for enum in sources) + nested * (holder.owner == names.main)
        yield from _over(at, subject, count, _SWITCH_MAP_BYTES, switched)
        count = sum(_kept_values(function, is_drop_in=plan.is_drop_in) for function in functions)
        yield from _over(at, subject, count, _ARGUMENT_BYTES, "values in its constants")
        for function in functions:
            each = _TEXT_LABEL_BYTES if function.takes.is_text else _LABEL_BYTES
            each += _ARGUMENT_BYTES * _cells(function)
            mapping = function.mapping
            yield from _over(mapping.location, f"`{mapping.name}`", _arms(function), each, "arms")


def _arms(function: Function) -> int:
    cases = function.body.leaves() if isinstance(function.body, Switch) else ()
    return sum(len(case.labels) * (1 + len(case.when)) for case in cases)


def _cells(function: Function) -> int:
    """How many values one result is made of, if it is a row or a composite."""
    if function.row:
        return 2 + len(function.row.columns)
    return 2 + len(function.gives.enum.fields) if function.gives.kind == "fields" else 0


def _kept_values(function: Function, *, is_drop_in: bool) -> int:
    """How many values the class sets up when it loads: the rows of a `constant`, or the cached
    results."""
    is_object = function.shape == "optional" or function.gives.kind in ("row", "fields")
    is_cached = is_object and function.gives.kind != "mirror" and not is_drop_in
    return _arms(function) * (4 + _cells(function)) * (is_cached or function.signature.constant)


def _over(at: Location, subject: str, count: int, each: int, what: str) -> Iterator[Diagnostic]:
    if count > (most := _METHOD_BYTES // each):
        message = f"{subject} has {count:,} {what}, and a Java method has room for {most:,}"
        yield Diagnostic(at, message, "split it, or keep it out of the Java output")
