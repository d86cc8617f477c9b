"""Views of the field-by-field mappings between records."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.prose import remark
from enumbridge.languages.rust import text
from enumbridge.languages.rust.ends import End
from enumbridge.languages.rust.enums import field_name
from enumbridge.languages.rust.names import Scope, identifier
from enumbridge.languages.rust.records import default_of, each
from enumbridge.languages.rust.signatures import Function, type_in_form
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import FieldRule, Form, RecordMapping, form_within
from enumbridge.model.records import OPAQUE, Record, RecordField

# What a function's own names would hide.
_LOCALS = ("value", "item", "one", "result")


class RecordMappingView(NamedTuple):
    function: Function
    allowed: list[str]
    target: str
    fields: list[str]
    result: str
    """What to make of the inner function `one`. Empty when the function needs none."""
    wrapper: str
    """What holds the struct: `Ok` or nothing."""
    is_const: bool = False
    template: str = "rust/record_mapping.rs.jinja"


def record_mapping_view(mapping: RecordMapping, model: Model, scope: Scope) -> RecordMappingView:
    function = Function(mapping, model, scope)
    signature = function.signature
    can_refuse = signature.can_refuse
    # `?` gives only a `Result`, and only out of the function that it is in.
    is_direct = function.style in ("default", "result") or not can_refuse
    needs_inner = mapping.over_list or not is_direct
    source = "value" if needs_inner else function.given
    whole = source if needs_inner or function.by_reference else f"&{source}"
    rules, fields = mapping.rules_for(signature.returns), []
    for rule in rules:
        value = _value(rule, source, whole, function, model)
        comment = text.comment(remark("lossy" if rule.lossy else "exact", rule.reason))
        name = _name(rule.target, signature.returns)
        fields.append("\n".join((*comment, f"{name}: {value}")))
    # Only the compiler knows whether a native struct is `Copy`.
    held = [rule.source.type for rule in mapping.rules if rule.source]
    may_copy = any(one == OPAQUE or isinstance(one, Record) for one in held)
    reads_nothing = all(rule.kind == "default" for rule in rules)
    return RecordMappingView(
        function,
        function.allowed
        + ["clippy::clone_on_copy"] * may_copy
        + ["unused_variables"] * reads_nothing,
        type_in_form(mapping.target, signature.returns, scope),
        fields,
        _result(mapping, function) if needs_inner else "",
        "Ok" * can_refuse if needs_inner else function.wrapper,
    )


def _result(mapping: RecordMapping, function: Function) -> str:
    can_refuse = function.signature.can_refuse
    if mapping.over_list:
        call = f"support::{'try_each' if can_refuse else 'each'}(value, one)"
    else:
        call = f"one({'&' * (not function.by_reference)}{function.given})"
    if not can_refuse:
        return function.accepting(call)
    if function.style == "call":
        return function.accepting(
            f"{call}.unwrap_or_else(|_| {function.handler}({function.given}))"
        )
    if function.style == "macro":
        return function.accepting(f"{call}.unwrap_or_else(|error| {function.refusing('error')})")
    if function.style == "result":
        return f"{call}.map_err(Into::into)"
    return f"{call}.ok()" if function.wrapper == "Some" else call


def _name(field: RecordField, form: Form) -> str:
    return identifier(field.name) if form == "native" else field_name(field.name)


def _value(rule: FieldRule, source: str, whole: str, function: Function, model: Model) -> str:
    scope = function.scope
    if rule.kind == "call":
        return f"{scope.path(rule.call['rust'])}({whole})"
    if rule.source is None:
        return _default(rule.target, function.signature.returns, scope)
    place = f"{source}.{_name(rule.source, function.signature.takes)}"
    if rule.kind == "cast":
        return each(rule.source, place, f"{{value}} as {rule.target.type}", can_refuse=False)
    is_record = isinstance(rule.source.type, Record)
    if rule.via is None:
        may_own = is_record or rule.source.type == OPAQUE or rule.source.allocates
        return f"{place}.clone()" if may_own else place
    via = Function(rule.via, model, scope)
    is_near = not via.owner and via.module == function.module and via.name not in _LOCALS
    by_value = "{receiver}.clone()" if is_record else "{value}"
    convert = (
        f"{via.name if is_near else via.path}({'{reference}' if via.by_reference else by_value})"
    )
    return each(rule.source, place, convert, can_refuse=via.signature.can_refuse)


def _default(field: RecordField, form: Form, scope: Scope) -> str:
    held = field.type
    if held == OPAQUE:
        return "Default::default()"
    mirror = default_of(field, scope)
    if form == "mirror" or field.is_list or isinstance(held, str):
        return mirror
    if not isinstance(held, Enum):
        return f"{mirror}.to_native()"
    end = End(held, form_within(form, held, "rust"), scope)
    return end.value(field.default) if isinstance(field.default, Member) else end.of(mirror)
