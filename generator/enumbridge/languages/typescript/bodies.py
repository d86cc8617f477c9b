"""What the templates print for a switch, for tests of bits and for the fields of a record."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from enumbridge.languages.typescript.numbers import bits_literal, cast, is_bigint, masked, unsigned
from enumbridge.languages.typescript.spelling import Speller
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import Form
from enumbridge.model.records import OPAQUE, Record
from enumbridge.naming import camel
from enumbridge.plan.flags import BitTest
from enumbridge.plan.functions import Function
from enumbridge.plan.records import Step, Steps
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.values import Named, Type, field_type


class Clause(NamedTuple):
    """A `switch` takes a label once, so its cases for different systems share a clause."""

    labels: tuple[str, ...]
    cases: list[Case]

    @property
    def always_leaves(self) -> bool:
        return not self.cases[-1].when or self.cases[-1].is_else


def clauses(switch: Switch, spell: Speller) -> list[Clause]:
    found: dict[tuple[str, ...], list[Case]] = {}
    for case in (case for case in switch.cases if not _counter_types(case, spell)):
        cases = found.setdefault(tuple(map(spell.value, case.labels)), [])
        cases.append(case if cases else case._replace(is_else=False))
    return [Clause(*item) for item in found.items()]


def left_over(switch: Switch, spell: Speller) -> str:
    """The type that the default arm of an exhaustive switch is given."""
    return (
        " | ".join(one for case in switch.cases for one in _counter_types(case, spell)) or "never"
    )


def _counter_types(case: Case, spell: Speller) -> list[str]:
    """If the case is that of an `enum`'s counters, whose numbers the spec need not have right."""
    return [
        spell.native_constant(label.type.enum, label.symbol, is_value=False)
        for label in case.labels
        if isinstance(label, Named) and label.member in label.type.enum.counters
        if label.type.enum.natives[spell.output.native_key].style == "enum"
    ]


def bit_condition(test: BitTest, function: Function, spell: Speller) -> str:
    is_of_result = test.test == "all_of_result"
    is_big = is_bigint(function.gives if is_of_result else function.takes)
    name, mask = "result" if is_of_result else spell.parameter, bits_literal(test.mask, is_big)
    if test.test == "any":
        holds = f"{name} & {spell.value(test.label) if test.label else mask}"
    elif test.test == "outside":
        # This also holds for what is no whole number, or has bits past the 32nd.
        holds = f"{masked(name, test.mask, is_big)} !== {name}"
        if spell.sign_flag(function.takes):
            holds += f" && ({name} & {mask}) !== {name}"
    else:
        holds = f"{masked(name, test.mask, is_big)} === {mask}"
    return f"{spell.condition(test.when)} && {holds}" if test.when else holds


def bit_result(gives: Type, spell: Speller) -> str:
    if spell.sign_flag(gives):
        return spell.with_upstreams_sign("result", gives)
    return spell.as_flags(unsigned("result", gives.enum.known_bits, is_bigint(gives)), gives)


class Filling(NamedTuple):
    """One field of a result. If it can be refused, it is first kept in the variable `local`."""

    key: str
    expression: str
    note: str = ""
    refusal: str = ""
    local: str = ""
    item_type: str = ""
    """Of a list that can be refused."""


def mapped_fields(function: Function, spell: Speller) -> Iterator[Filling]:
    assert isinstance(function.body, Steps)
    whole = "item" if function.takes.is_list else spell.parameter
    for step in function.body.steps:
        key = spell.key(function.gives, step.target.name)
        if step.kind == "call":
            yield Filling(key, f"{spell.foreign(step.via)}({whole})", step.note)
        elif step.source:
            given = f"{whole}.{spell.key(function.takes, step.source.name)}"
            refusal = spell.outcome(step.refusal) if step.refusal else ""
            filling = _filled(key, given, _change(step, spell), step.target_type, refusal, spell)
            yield filling._replace(note=step.note)
        elif step.default:
            yield Filling(key, spell.value(step.default), step.note)


def _change(step: Step, spell: Speller) -> Callable[[str], str]:
    source = step.source_type
    if step.kind == "cast" and source:
        return lambda one: cast(one, source, step.target_type, is_lossy=step.is_lossy)
    if step.kind == "copy":
        return str
    via = spell.layout.plan.functions[step.via]
    return _calling(spell.callee(via) + ".get" * via.signature.constant)


def _calling(function: str) -> Callable[[str], str]:
    return lambda one: f"{function}({one})"


def bound_fields(record: Record, gives: Form, spell: Speller) -> Iterator[Filling]:
    """Those of `toNative`, which gives the native form, or of `fromNative`."""
    output, is_outward = spell.output, gives == "native"
    source, target = Type("mirror" if is_outward else "native", record), Type("mirror", record)
    target = target._replace(kind="native") if is_outward else target
    for field in record.own_fields:
        held, can_refuse = field.type, False
        convert: Callable[[str], str] = str
        if isinstance(held, Enum | Record):
            method = ("to" if is_outward else "from") + (
                "Native" if output.native(held) else "Value"
            )
            convert = _calling(f"{spell.generated(held)}.{method}")
            can_refuse = held.is_partly_native(output.native_key) if is_outward else True
        given = f"value.{spell.key(source, field.name)}"
        type, refusal = field_type(field, gives, output), "return undefined;" * can_refuse
        yield _filled(spell.key(target, field.name), given, convert, type, refusal, spell)


def _filled(
    key: str, given: str, change: Callable[[str], str], type: Type, refusal: str, spell: Speller
) -> Filling:
    expression = change(given)
    if type.is_list:
        is_copy = expression == given
        expression = f"[...{given}]" if is_copy else f"{given}.map((part) => {change('part')})"
    if not refusal:
        return Filling(key, expression)
    item_type = spell.type(type.item) if type.is_list else ""
    local = spell.scope.local(f"mapped{camel(key)}")
    return Filling(key, expression, "", refusal, local, item_type)


def is_incomplete(function: Function) -> bool:
    """Whether the result leaves out a field that only upstream's type has."""
    steps = function.body.steps if isinstance(function.body, Steps) else ()
    return any(step.kind == "default" and step.target.type == OPAQUE for step in steps)
