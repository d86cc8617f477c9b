"""A mapping between records, as one step for each field of the result."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import FieldRule, Form, RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import OPAQUE, Record, RecordField
from enumbridge.plan.refusals import Refusal, Refuser
from enumbridge.plan.values import (
    Items,
    Part,
    Plain,
    Struct,
    Type,
    Value,
    field_type,
    member_value,
    raw_value,
)


class Step(NamedTuple):
    """How one field of the result is filled. On a list, it is done to each item.

    copy: with the source field as it is.
    cast: with the source field, cast as C casts a number.
    convert: through the function of the mapping `via`.
    bind: through the function `via` of the field's generated type: `to_native` or `from_native`,
        and for an enum that has no native type, `to_value` or `from_value`.
    call: by the user's function `via`, which is given the whole source.
    default: with `default`. An opaque field keeps what the native struct starts with.
    """

    kind: Literal["copy", "cast", "convert", "bind", "call", "default"]
    target: RecordField
    target_type: Type
    source: RecordField | None = None
    source_type: Type | None = None
    via: str = ""
    default: Value | None = None
    refusal: Refusal | None = None
    """What to do when `via` refuses, if it can. Where the generated error is wanted, pass on the
    one that `via` gave."""
    is_lossy: bool = False
    note: str = ""

    @property
    def changes_items(self) -> bool:
        """Whether it needs a loop over a list."""
        return self.target.is_list and self.kind in ("cast", "convert", "bind")

    @property
    def held(self) -> Enum | Record:
        """The enum or record in the target field."""
        assert not isinstance(self.target.type, str)
        return self.target.type


class Steps(NamedTuple):
    """Where the function takes a list, they fill one item of the result from each."""

    steps: tuple[Step, ...]


def record_steps(mapping: RecordMapping, output: Output) -> Steps:
    rules = mapping.rules_for(mapping.signatures[output.name].returns)
    refuser = Refuser(mapping, output)
    return Steps(tuple(_step(rule, mapping, refuser, output) for rule in rules))


def binding_steps(mapping: RecordMapping, output: Output) -> Steps:
    """Between a bound record and upstream's struct, in the direction of the mapping's signature."""
    signature, refusal = mapping.signatures[output.name], Refuser(mapping, output).of(None)
    is_outward, steps = signature.returns == "native", []
    for field in mapping.source.own_fields:
        start, end = (
            field_type(field, form, output) for form in (signature.takes, signature.returns)
        )
        step = Step("copy", field, end, field, start)
        if not isinstance(field.type, str):
            theirs = "native" if output.native(field.type) else "value"
            can_refuse = not is_outward or field.type.is_partly_native(output.native_key)
            via = f"to_{theirs}" if is_outward else f"from_{theirs}"
            step = step._replace(kind="bind", via=via, refusal=refusal if can_refuse else None)
        steps.append(step)
    return Steps(tuple(steps))


def has_opaque_fields(record: Record) -> bool:
    """Whether upstream's struct, or one within it, has fields that the generated record lacks."""
    inner = (held for held in record.held if isinstance(held, Record))
    return len(record.own_fields) < len(record.fields) or any(map(has_opaque_fields, inner))


def _step(rule: FieldRule, mapping: RecordMapping, refuser: Refuser, output: Output) -> Step:
    signature, reason = mapping.signatures[output.name], " ".join(rule.reason.split())
    step = Step(
        "convert" if rule.kind == "via" else rule.kind,
        rule.target,
        field_type(rule.target, signature.returns, output),
        rule.source,
        field_type(rule.source, signature.takes, output) if rule.source else None,
        is_lossy=rule.lossy,
        note=(f"Not exact: {reason}" if reason else "Not exact.") if rule.lossy else reason,
    )
    if rule.via and rule.source:
        cause = f"cannot convert {rule.source.name} of {mapping.source.full_name}"
        can_refuse = rule.via.signatures[output.name].can_refuse
        refusal = refuser.saying(f"{cause} to {rule.via.target_name}") if can_refuse else None
        return step._replace(via=rule.via.name, refusal=refusal)
    if rule.kind == "default" and rule.target.type != OPAQUE:
        return step._replace(default=default_of(rule.target, signature.returns, output))
    return step._replace(via=rule.call.get(output.name, ""))


def default_of(field: RecordField, record_form: Form, output: Output) -> Value:
    """Of a field that is not required."""
    type, held, default = field_type(field, record_form, output), field.type, field.default
    if field.is_list:
        return Items(type, ())
    if isinstance(held, Record):
        parts = (
            Part(
                own.name, field_type(own, record_form, output), default_of(own, record_form, output)
            )
            for own in held.own_fields
        )
        return Struct(type, tuple(parts))
    if isinstance(default, Member):
        return member_value(type, default, output)
    if isinstance(held, Enum):
        return raw_value(type, field.default_bits, output)
    assert isinstance(default, bool | int | float | str)
    return Plain(type, default)
