"""The generated tests of mappings, bindings and host types."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from enumbridge.languages.rust import text
from enumbridge.languages.rust.expectations import Test, literal
from enumbridge.languages.rust.names import Scope
from enumbridge.languages.rust.natives import NativeType, binding_view, unwrapped_native
from enumbridge.languages.rust.signatures import Function
from enumbridge.model import Model
from enumbridge.model.enums import Condition, Enum, Member, Value
from enumbridge.model.mappings import Arm, EnumMapping
from enumbridge.model.outputs import HostTrait, Output
from enumbridge.naming import snake
from enumbridge.plan.cases.non_members import non_members

# The widest range that every integer type of bindgen's holds.
_ANY_INTEGER = range(128)


def feature_tests(model: Model, output: Output, scope: Scope) -> list[Test]:
    tests = [
        Test(f"mapping_{snake(mapping.name)}", list(_mapping_lines(mapping, model, scope)))
        for mapping in model.mappings_in("rust")
        if isinstance(mapping, EnumMapping)
    ]
    for enum in filter(output.native, model.enums.values()):
        tests.append(Test(f"binding_{snake(enum.full_name)}", list(_binding_lines(enum, scope))))
    for trait in output.host_types:
        lines = list(_host_lines(trait, model, scope))
        tests.append(Test(f"host_types_{snake(trait.enum.full_name)}", lines))
    if model.records:
        from enumbridge.languages.rust.record_expectations import record_tests

        tests += record_tests(model, output, scope)
    return [test for test in tests if any("same(" in line for line in test.lines)]


def raw(enum: Enum, value: Value, scope: Scope) -> str:
    return literal(enum, value, scope.raw_type(enum))


def _only_when(line: str, *conditions: Condition | None) -> str:
    return " ".join((*text.cfg(*conditions), line))


def _unknown_natives(enum: Enum, scope: Scope) -> list[Value]:
    """Values that are no member, where the native type can hold them."""
    native = NativeType(enum, scope)
    holds_numbers = enum.kind == "flags" or (enum.kind == "int" and native.style != "enum")
    return [value for value in non_members(enum) if holds_numbers and value in _ANY_INTEGER]


def _mapping_lines(mapping: EnumMapping, model: Model, scope: Scope) -> Iterator[str]:
    """A closure from a literal raw value to an optional one, and a line for each arm."""
    function = Function(mapping, model, scope)
    signature, source, target = function.signature, mapping.source, mapping.target
    argument = f"of::<{scope.type_of(source)}>(raw)"
    unknown: list[Value] = []
    if signature.takes == "raw":
        argument = "raw"
        unknown = non_members(source, signature.takes_repr)
    elif signature.takes == "native" and (unknown := _unknown_natives(source, scope)):
        number = NativeType(source, scope).from_number(f"(raw as {source.repr.name})")
        argument = f"{{ let native: {function.takes} = {number}; native }}"
    elif signature.takes == "native":
        argument = unwrapped_native(argument, source)
    call = f"{function.path}({'&' * function.by_reference}{argument})"
    call = {"Ok": f"{call}.ok()", "Some": call}.get(function.wrapper, f"Some({call})")
    if isinstance(target, Enum) and signature.returns == "native":
        call += f".map(|native| {scope.type_of(target)}::from_native(native).unwrap().value())"
    elif signature.returns == "mirror":
        call += ".map(|member| member.value())"
    is_cast = signature.takes == "native" and unknown
    yield f"let map = |raw{f': {source.repr.name}' if is_cast else ''}| {call};"
    cases: list[tuple[Value, Arm, list[Condition | None]]] = []
    for member, arms in groupby(
        mapping.arms_from(signature.takes, "rust"), key=lambda arm: arm.source
    ):
        assert member
        conditions = [member.when if signature.takes == "native" else None]
        for arm in arms:
            cases.append((member.value, arm, [*conditions, arm.when]))
            conditions.append(text.negation(arm.when) if arm.when else None)
    if signature.open_input:
        # An extreme could hold flags as well as unknown bits.
        known = source.known_bits if source.kind == "flags" else 0
        pure = [v for v in unknown if not (isinstance(v, int) and v & known)]
        cases += [(value, mapping.unknown, []) for value in pure]
    for value, arm, conditions in cases:
        # What the user's own code does with a refusal is not the spec's to say.
        if arm.result is not None or function.style not in ("macro", "call"):
            line = f"same(map({raw(source, value, scope)}), {_expected(arm, target, scope)});"
            yield _only_when(line, *conditions)


def _expected(arm: Arm, target: Enum | str, scope: Scope) -> str:
    result = arm.result
    if isinstance(result, Member) and isinstance(target, Enum):
        return f"Some({raw(target, result.value, scope)})"
    if result is None:
        return "None"
    return f"Some({text.string(result) if isinstance(result, str) else result})"


def _binding_lines(enum: Enum, scope: Scope) -> Iterator[str]:
    name, native = scope.type_of(enum), NativeType(enum, scope)
    view = binding_view(enum, scope, "")
    there = unwrapped_native(f"of::<{name}>(raw)", enum)
    yield f"let back = |native| {name}::from_native(native).ok().map({name}::value);"
    yield f"let there = |raw| {there};"
    present = [member for member in enum.members if "rust" in member.symbols]
    for member, arm in zip(present, view.arms, strict=True):
        value = raw(enum, member.value, scope)
        if view.fields:
            fields = ", ".join(view.fields)
            upstream = f"{{ let fields = {arm.native}; {native.type} {{ {fields} }} }}"
        else:
            upstream = arm.native + " as _" * (enum.kind == "flags" and native.style == "enum")
        line = f"same([back({upstream}), back(there({value}))], [Some({value}); 2]);"
        yield _only_when(line, member.when)
    for number in _unknown_natives(enum, scope):
        yield f"same(back({native.from_number(f'{number}u8')}), None);"


def _host_lines(trait: HostTrait, model: Model, scope: Scope) -> Iterator[str]:
    from enumbridge.languages.rust.host_types import feature_cfg, host_view, is_string

    enum = trait.enum
    view, name = host_view(trait, model, scope), scope.type_of(enum)
    path = scope.item(enum.runtime, view.trait)
    described = f"<T as {path}>::{view.function}()"
    if trait.returns == "native":
        described = f"{name}::from_native({described}).unwrap()"
    yield "struct Describe;"
    yield f"impl {scope.item(enum.runtime, view.visitor)} for Describe {{"
    yield f"    type Output = ({scope.raw_type(enum)}, std::any::TypeId);"
    yield f"    fn visit<T: {path}>(self) -> Self::Output {{"
    yield f"        ({described}.value(), std::any::TypeId::of::<T>())"
    yield "    }"
    yield "}"
    yield f"let describe = |raw| of::<{name}>(raw).dispatch(Describe).ok();"
    hosts = {member.name: host for member, host in model.hosted(enum, "rust")}
    for member in enum.members:
        value, host = raw(enum, member.value, scope), hosts.get(member.name)
        if host is None:
            yield f"same(describe({value}), None);"
        elif member.preferred:
            host_type = "String" if is_string(host) else scope.path(host.type)
            type_id = f"std::any::TypeId::of::<{host_type}>()"
            line = f"same(describe({value}), Some(({value}, {type_id})));"
            yield _only_when(" ".join((*feature_cfg(host), line)), member.when)
