"""A mapping between flags, as tests of its bits."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from enumbridge.model.enums import Enum
from enumbridge.plan.conditions import When, availability, split_by
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Case, Switch, SwitchPlanner, remark_on
from enumbridge.plan.values import Value


class BitTest(NamedTuple):
    """If the test holds, the function refuses, or adds the outcome's bits to its result.

    any: the input has a bit of `mask`.
    outside: the input has a bit that `mask` lacks.
    all: the input has every bit of `mask`.
    all_of_result: the result so far has every bit of `mask`.
    """

    test: Literal["any", "outside", "all", "all_of_result"]
    mask: int
    outcome: Value | Refusal
    label: Value | None = None
    """The flag whose bit `mask` is, where it can be named."""
    note: str = ""
    when: When = ()

    @property
    def refuses(self) -> bool:
        return isinstance(self.outcome, Refusal)

    @property
    def reads_result(self) -> bool:
        return self.test == "all_of_result"

    @property
    def needs_all(self) -> bool:
        return self.test in ("all", "all_of_result")

    @property
    def remark(self) -> str:
        return remark_on([self.label] if self.label else [], self.outcome)

    def expression(self, bits: str, mask: str) -> str:
        """With the operators of C, which C++, C# and Java share."""
        if self.needs_all:
            return f"({bits} & {mask}) == {mask}"
        return f"({bits} & ~{mask}) != 0" if self.test == "outside" else f"({bits} & {mask}) != 0"


class BitTests(NamedTuple):
    """The result starts empty, and is returned after the last test."""

    tests: tuple[BitTest, ...]


def bit_tests(planner: SwitchPlanner) -> BitTests:
    mapping, signature = planner.mapping, planner.signature
    assert isinstance(mapping.target, Enum)
    tests: list[BitTest] = []
    if planner.unknown:
        tests += _exclusions(planner, mapping.source, "all")
    for member, _, case in planner.entries:
        tests.append(_test("any", member.bits, case)._replace(label=case.labels[0]))
    if unknown := planner.unknown:
        tests += _unknown_bits(planner, unknown)
    if signature.can_refuse:
        tests += _exclusions(planner, mapping.target, "all_of_result")
    return BitTests(tuple(tests))


def _test(test: Literal["any", "outside"], mask: int, case: Case) -> BitTest:
    assert not isinstance(case.outcome, Switch)
    return BitTest(test, mask, case.outcome, None, case.note, case.when)


def _unknown_bits(planner: SwitchPlanner, unknown: Case) -> Iterator[BitTest]:
    output, is_native = planner.output, planner.signature.takes == "native"
    flags = planner.mapping.source.members
    known = [flag for flag in flags if not is_native or output.native_key in flag.symbols]
    # Where upstream lacks a flag, its bit is unknown.
    for flag in known if is_native else ():
        for is_available, when in split_by(availability(flag, output)):
            if not is_available:
                yield _test("any", flag.bits, unknown._replace(when=when))
    yield _test("outside", sum(flag.bits for flag in known), unknown)


def _exclusions(
    planner: SwitchPlanner, enum: Enum, test: Literal["all", "all_of_result"]
) -> Iterator[BitTest]:
    for first, second in enum.excludes:
        cause = f"{first.name} and {second.name} exclude each other in {enum.full_name}"
        refusal = planner.refuser.saying(cause)
        yield BitTest(test, first.bits | second.bits, refusal, note=f"{cause}.")
