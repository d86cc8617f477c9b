"""The planned test vectors, as rows of the macro `test!`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.host_types import HostView
from enumbridge.languages.rust.names import field_name, identifier, setter
from enumbridge.languages.rust.refusals import Refusals
from enumbridge.languages.rust.signatures import Signature
from enumbridge.languages.rust.spelling import Code, Scope, is_rust_enum
from enumbridge.model.enums import LABEL, Enum
from enumbridge.model.records import Record
from enumbridge.naming import distinct, snake
from enumbridge.plan.cases.records import has_opaque_fields
from enumbridge.plan.cases.suite import Suite, suite_of
from enumbridge.plan.cases.vectors import Spoke, Table, Vector
from enumbridge.plan.conditions import When
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import Steps
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import (
    Host,
    Items,
    Named,
    Part,
    Struct,
    Type,
    Value,
    field_type,
    part_type,
)

_MAY_REFUSE = ("from_value", "parse", "byte_size", "build", "convert", "from_native", "host_type")


class Group(NamedTuple):
    """The rows of one table that are in the same builds."""

    cfg: list[str]
    run: str
    key: str
    """Makes an answer comparable, if upstream's or the user's types are in it."""
    rows: list[tuple[str, str]]


def library_suite(plan: Plan) -> SuiteView:
    root = f"{plan.model.name}::" if plan.output.layout == "package" else "super::"
    return SuiteView(suite_of(plan), Scope(plan, set(), root=root, is_test=True))


class SuiteView:
    def __init__(self, suite: Suite, scope: Scope) -> None:
        self.scope = scope
        self.pairs = suite.pairs
        self.pair_tests = distinct(snake(f"pairs.{pairs.domain}") for pairs in suite.pairs)
        self.hosts = {table.trait.enum: HostView(table, scope) for table in scope.plan.host_tables}
        tests = [(test, [g for t in test.tables for g in self._groups(t)]) for test in suite.tests]
        self.tests = [(test, groups) for test, groups in tests if groups]

    def host_item(self, host: HostView, name: str) -> str:
        """The path of a trait that was generated for it, or of the user's own."""
        is_at_hand = host.written.existing or self.scope.plan.is_drop_in
        return name if is_at_hand else self.scope.item(host.written.enum.runtime, name)

    def arrives(self, spoke: Spoke) -> str:
        tests = (f"cfg!({text.predicate(when)})" for when in spoke.arrives or ())
        return " && ".join(tests) or str(spoke.arrives is not None).lower()

    def _groups(self, table: Table) -> Iterator[Group]:
        first, function = table.vectors[0], table.function
        if any(map(_is_opaque, first.given)) or (
            table.probe == "host_type" and self.scope.plan.is_drop_in
        ):
            # Rust cannot make up an opaque field, and a drop-in has no `dispatch`.
            return
        scope = self.scope._replace(spelled=function.spelled) if function else self.scope
        signature = Signature(function, scope) if function else None
        scope = signature.outer if signature else scope
        run, is_optional = _call(signature) if signature else self._probe(table)
        rows: dict[When, list[tuple[str, str]]] = {}
        for vector in self._vectors(table):
            given = self._given(table, vector, scope)
            answer = self._answer(table, vector, scope, given, is_optional)
            rows.setdefault(vector.when, []).append((given, answer))
        values = (v.expected for v in table.vectors if not isinstance(v.expected, Refusal | Host))
        type = function.gives if function else next((v.type for v in values if v), None)
        key = _key("it", type, scope, function) if type else "&it"
        key = "" if key == "&it" and not (type and type.kind == "symbol") else f"shown({key})"
        key = f"it.map(|it| {key})" if key and is_optional else key
        yield from (Group(text.cfg(when), run, key, own) for when, own in rows.items())

    def _vectors(self, table: Table) -> Iterator[Vector]:
        """A host type can be behind a feature, of which the plan knows nothing."""
        for vector in table.vectors:
            host = next((v for v in (*vector.given, vector.expected) if isinstance(v, Host)), None)
            if host is None or not isinstance(table.declared, Enum):
                yield vector
                continue
            when = self.hosts[table.declared].impls[host.host.type].when
            yield vector._replace(when=when)
            if table.probe == "host_type":
                yield from (Vector(vector.given, None, (one.opposite,)) for one in when)

    def _probe(self, table: Table) -> tuple[str, bool]:
        """What is done with `given`, and whether that gives an `Option`."""
        scope, declared, form = self.scope, table.declared, snake(table.detail)
        mirror, is_label = scope.mirror(declared), table.detail == LABEL
        is_set = isinstance(declared, Enum) and declared.kind == "flags"
        is_partial = table.probe == "to_native" and declared.is_partly_native("rust")
        if table.probe == "native_value" and isinstance(declared, Enum):
            return (
                f"{scope.number('given', Type('native', declared))} as {declared.repr.name}",
                False,
            )
        as_form = f"given.as_{form}_str(){'.unwrap()' * is_set}"
        run = {
            "value": "given.value()",
            "from_value": f"{mirror}::from_value(given)",
            "members": f"{mirror}::ALL.to_vec()",
            "text": "&*given.to_string().leak()" if is_label else as_form,
            "parse": f"given.parse::<{mirror}>().ok()"
            if is_label
            else f"{mirror}::parse_{form}(given).ok()",
            "byte_size": "given.0.byte_size(given.1)",
            "is_available": "given.is_available()",
            "build": "given.build().ok()",
            "convert": f"given.convert::<{scope.mirror(table.target or declared)}>().ok()",
            "to_native": "given.to_native()" + ".ok()" * is_partial,
            "from_native": f"{mirror}::from_native({'&' * isinstance(declared, Record)}given).ok()",
            "host_type": "given.dispatch(TypeName).ok()",
            "with": f"given.0.with_{form}(given.1)",
        }.get(table.probe, "given")
        return run, is_partial or table.probe in _MAY_REFUSE

    def _given(self, table: Table, vector: Vector, scope: Scope) -> str:
        declared, given = table.declared, vector.given
        if given and isinstance(given[0], Host) and isinstance(declared, Enum):
            host = self.hosts[declared]
            item = host.item + "()" * (not host.written.constant)
            type = host.impls[given[0].host.type].type
            return f"<{type} as {self.host_item(host, host.trait)}>::{item}"
        if table.probe == "build":
            setters = (f".{setter(flag.member)}(true)" for flag in given if isinstance(flag, Named))
            return f"{scope.mirror(declared)}::builder(){''.join(setters)}"
        is_record = isinstance(declared, Record)
        values = [scope.value(one, owned=is_record) for one in given if not isinstance(one, Host)]
        if table.probe == "new":
            return f"{scope.mirror(declared)}::new({', '.join(values)})"
        return values[0] if len(values) == 1 else text.tuple_of(values)

    def _answer(
        self, table: Table, vector: Vector, scope: Scope, given: str, is_optional: bool
    ) -> str:
        expected, function = vector.expected, table.function
        if isinstance(expected, Refusal) and expected.style == "call" and function:
            written = function.signature._replace(owner="", trait="", parameter="given")
            signature = Signature(function._replace(signature=written), scope)
            member = getattr(vector.given[0], "member", None)
            call = Refusals(signature).call(expected, member)
            call = f"{call}.ok()" if written.error.error_type else f"Some({call})"
            given = f"&({given})" if signature.by_reference or function.takes.is_list else given
            return f"{{ let given = {given}; attempt(|| {call}) }}"
        if expected is None or isinstance(expected, Refusal):
            return "None"
        if isinstance(expected, Host):
            assert isinstance(table.declared, Enum)
            answer = f"type_name::<{self.hosts[table.declared].impls[expected.host.type].type}>()"
        elif function:
            whole = _with_fields_by_hand(expected, function, "given", scope)
            answer = "&" * function.signature.constant + scope.value(whole)
            answer = answer if whole == expected else f"{{ let given = {given}; {answer} }}"
        else:
            answer = scope.value(expected)
        return f"Some({answer})" if is_optional else answer


def _call(signature: Signature) -> tuple[str, bool]:
    function, scope = signature.function, signature.outer
    if function.signature.constant:
        ours, theirs = (_key(one, function.takes, scope, function) for one in ("row.0", "given"))
        found = f"find(|row| shown({ours}) == shown({theirs}))"
        if function.takes.kind == "scalar" and not function.takes.is_text:
            # Only `==` gives the input's literal the key's type. Alone it would be an `i32`.
            found = "find(|row| row.0 == given)"
        return f"{signature.path}.iter().{found}.map(|row| &row.1)", True
    call = f"{signature.path}({'&' * (signature.by_reference or function.takes.is_list)}given)"
    call = "&*given.to_string().leak()" if signature.trait == "Display" else call
    answer = {"result": f"{call}.ok()", "optional": call}.get(function.shape)
    if function.signature.error.kind in ("macro", "call"):
        return f"attempt(|| {answer or f'Some({call})'})", True
    return answer or call, bool(answer)


def _key(expression: str, type: Type, scope: Scope, function: Function | None) -> str:
    """Something with `Debug` that tells a value of this type from any other."""
    declared, output = type.declared, scope.plan.output
    if type.kind == "row" and function and function.row:
        fields = {field_name(name): own for name, own in function.row.columns.items()}
    elif type.kind != "native" or declared is None:
        return f"&{expression}"
    elif type.is_list:
        one = _key("(*it)", type.item, scope, function)
        return f"{expression}.iter().map(|it| shown({one})).collect::<Vec<_>>()"
    elif isinstance(declared, Record):
        fields = {identifier(f.name): field_type(f, "native", output) for f in declared.own_fields}
    elif declared.fields:
        fields = {identifier(f.name): part_type(type, f, output) for f in declared.fields}
    elif is_rust_enum(type):
        return f"discriminant::<{scope.type(type)}>(&{expression})"
    else:
        return f"&{scope.number(expression, type)}"
    keys = (_key(f"{expression}.{name}", own, scope, function) for name, own in fields.items())
    return f"[{', '.join(f'shown({key})' for key in keys)}]"


def _with_fields_by_hand(expected: Value, function: Function, source: str, scope: Scope) -> Value:
    """The plan leaves out the fields that the user's functions fill. They are called here too."""
    if isinstance(expected, Items):
        items = (_with_fields_by_hand(i, function, f"{source}[0]", scope) for i in expected.items)
        return expected._replace(items=tuple(items))
    if not (isinstance(expected, Struct) and isinstance(function.body, Steps)):
        return expected
    parts = {part.name: part for part in expected.parts}
    for step in function.body.steps:
        name, type = step.target.name, step.target_type
        if step.kind == "call":
            parts[name] = Part(name, type, Code(type, f"{scope.path(step.via)}(&{source})"))
        elif step.kind == "convert" and step.source:
            field = field_name(step.source.name, is_native=function.takes.kind == "native")
            via = scope.plan.functions[step.via]
            value = _with_fields_by_hand(parts[name].value, via, f"{source}.{field}", scope)
            parts[name] = Part(name, type, value)
    return expected._replace(parts=tuple(parts.values()))


def _is_opaque(value: Value | Host) -> bool:
    if isinstance(value, Host) or value.type.kind != "native":
        return False
    return isinstance(value.type.declared, Record) and has_opaque_fields(value.type.declared)
