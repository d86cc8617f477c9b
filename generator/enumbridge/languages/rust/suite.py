"""The planned test vectors, as rows of the macro `test!`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from enumbridge.languages.rust import literals
from enumbridge.languages.rust.host_types import HostView
from enumbridge.languages.rust.names import field_name, identifier, setter
from enumbridge.languages.rust.refusals import Refusals
from enumbridge.languages.rust.signatures import Signature
from enumbridge.languages.rust.spelling import Spelling, is_rust_enum
from enumbridge.model.enums import LABEL, Enum
from enumbridge.model.records import Record
from enumbridge.naming import distinct, snake
from enumbridge.plan.cases.by_hand import ByHand, Completer
from enumbridge.plan.cases.suite import Suite, suite_of
from enumbridge.plan.cases.vectors import Spoke, Table, Vector
from enumbridge.plan.conditions import When
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.records import has_opaque_fields
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import (
    Host,
    Named,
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
    """The expression that turns an answer into text, for upstream's or the user's types, which may
    have no `==`."""
    rows: list[tuple[str, str]]


def library_suite(plan: Plan) -> SuiteView:
    root = f"{plan.model.name}::" if plan.output.layout == "package" else "super::"
    return SuiteView(suite_of(plan), Spelling(plan, set(), root=root, is_test=True))


class SuiteView:
    def __init__(self, suite: Suite, spell: Spelling) -> None:
        self.spell = spell
        self.pairs = suite.pairs
        self.pair_tests = distinct(snake(f"pairs.{pairs.domain}") for pairs in suite.pairs)
        self.hosts = {table.trait.enum: HostView(table, spell) for table in spell.plan.host_tables}
        tests = [(test, [g for t in test.tables for g in self._groups(t)]) for test in suite.tests]
        self.tests = [(test, groups) for test, groups in tests if groups]

    def host_item(self, host: HostView, name: str) -> str:
        """The path of a trait that was generated for it, or of the user's own."""
        is_at_hand = host.written.existing or self.spell.plan.is_drop_in
        return name if is_at_hand else self.spell.item(host.written.enum.runtime, name)

    def arrives(self, spoke: Spoke) -> str:
        tests = (f"cfg!({literals.predicate(when)})" for when in spoke.arrives or ())
        return " && ".join(tests) or str(spoke.arrives is not None).lower()

    def _groups(self, table: Table) -> Iterator[Group]:
        first, function = table.vectors[0], table.function
        if any(map(_is_opaque, first.given)) or (
            table.probe == "host_type" and self.spell.plan.is_drop_in
        ):
            # Rust cannot make up an opaque field, and a drop-in has no `dispatch`.
            return
        spell = self.spell._replace(spelled=function.spelled) if function else self.spell
        signature = Signature(function, spell) if function else None
        spell = signature.outer if signature else spell
        run, is_optional = _call(signature) if signature else self._probe(table)
        rows: dict[When, list[tuple[str, str]]] = {}
        for vector in self._vectors(table):
            given = self._given(table, vector, spell)
            answer = self._answer(table, vector, spell, given, is_optional)
            rows.setdefault(vector.when, []).append((given, answer))
        values = (v.expected for v in table.vectors if not isinstance(v.expected, Refusal | Host))
        type = function.gives if function else next((v.type for v in values if v), None)
        key = _key("it", type, spell, function) if type else "&it"
        key = "" if key == "&it" and not (type and type.kind == "symbol") else f"shown({key})"
        key = f"it.map(|it| {key})" if key and is_optional else key
        yield from (Group(literals.cfg(when), run, key, own) for when, own in rows.items())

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
        spell, declared, form = self.spell, table.declared, snake(table.detail)
        mirror, is_label = spell.mirror(declared), table.detail == LABEL
        is_set = isinstance(declared, Enum) and declared.kind == "flags"
        is_partial = table.probe == "to_native" and declared.is_partly_native("rust")
        if table.probe == "native_value" and isinstance(declared, Enum):
            return (
                f"{spell.number('given', Type('native', declared))} as {declared.repr.name}",
                False,
            )
        borrow = "&" if isinstance(declared, Record) else ""
        as_form = f"given.as_{form}_str(){'.unwrap()' if is_set else ''}"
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
            "convert": f"given.convert::<{spell.mirror(table.target or declared)}>().ok()",
            "to_native": "given.to_native().ok()" if is_partial else "given.to_native()",
            "from_native": f"{mirror}::from_native({borrow}given).ok()",
            "host_type": "given.dispatch(TypeName).ok()",
            "with": f"given.0.with_{form}(given.1)",
        }.get(table.probe, "given")
        return run, is_partial or table.probe in _MAY_REFUSE

    def _given(self, table: Table, vector: Vector, spell: Spelling) -> str:
        declared, given = table.declared, vector.given
        if given and isinstance(given[0], Host) and isinstance(declared, Enum):
            host = self.hosts[declared]
            item = host.item + ("" if host.written.constant else "()")
            type = host.impls[given[0].host.type].type
            return f"<{type} as {self.host_item(host, host.trait)}>::{item}"
        if table.probe == "build":
            setters = (f".{setter(flag.member)}(true)" for flag in given if isinstance(flag, Named))
            return f"{spell.mirror(declared)}::builder(){''.join(setters)}"
        is_record = isinstance(declared, Record)
        values = [spell.value(one, owned=is_record) for one in given if not isinstance(one, Host)]
        if table.probe == "new":
            return f"{spell.mirror(declared)}::new({', '.join(values)})"
        return values[0] if len(values) == 1 else literals.tuple_of(values)

    def _answer(
        self, table: Table, vector: Vector, spell: Spelling, given: str, is_optional: bool
    ) -> str:
        expected, function = vector.expected, table.function
        if isinstance(expected, Refusal) and expected.style == "call" and function:
            written = function.signature._replace(owner="", trait="", parameter="given")
            signature = Signature(function._replace(signature=written), spell)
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
            source = vector.given[0]
            assert not isinstance(source, Host)
            completer = Completer(spell.plan, partial(_call_by_hand, spell))
            whole = completer.completed(function, source, expected)
            answer = ("&" if function.signature.constant else "") + spell.value(whole)
            answer = answer if whole == expected else f"{{ let given = {given}; {answer} }}"
        else:
            answer = spell.value(expected)
        return f"Some({answer})" if is_optional else answer


def _call(signature: Signature) -> tuple[str, bool]:
    function, spell = signature.function, signature.outer
    if function.signature.constant:
        ours, theirs = (_key(one, function.takes, spell, function) for one in ("row.0", "given"))
        found = f"find(|row| shown({ours}) == shown({theirs}))"
        if function.takes.kind == "scalar" and not function.takes.is_text:
            # Only `==` gives the input's literal the key's type. Alone it would be an `i32`.
            found = "find(|row| row.0 == given)"
        return f"{signature.path}.iter().{found}.map(|row| &row.1)", True
    given = "&given" if signature.by_reference or function.takes.is_list else "given"
    call = f"{signature.path}({given})"
    call = "&*given.to_string().leak()" if signature.trait == "Display" else call
    answer = {"result": f"{call}.ok()", "optional": call}.get(function.shape)
    if function.signature.error.kind in ("macro", "call"):
        return f"attempt(|| {answer or f'Some({call})'})", True
    return answer or call, bool(answer)


def _key(expression: str, type: Type, spell: Spelling, function: Function | None) -> str:
    """Something with `Debug` that tells a value of this type from any other."""
    declared, output = type.declared, spell.plan.output
    if type.kind == "row" and function and function.row:
        fields = {field_name(name): own for name, own in function.row.columns.items()}
    elif type.kind != "native" or declared is None:
        return f"&{expression}"
    elif type.is_list:
        one = _key("(*it)", type.item, spell, function)
        return f"{expression}.iter().map(|it| shown({one})).collect::<Vec<_>>()"
    elif isinstance(declared, Record):
        fields = {identifier(f.name): field_type(f, "native", output) for f in declared.own_fields}
    elif declared.fields:
        fields = {identifier(f.name): part_type(type, f, output) for f in declared.fields}
    elif is_rust_enum(type):
        return f"discriminant::<{spell.type(type)}>(&{expression})"
    else:
        return f"&{spell.number(expression, type)}"
    keys = (_key(f"{expression}.{name}", own, spell, function) for name, own in fields.items())
    return f"[{', '.join(f'shown({key})' for key in keys)}]"


def _call_by_hand(spell: Spelling, call: ByHand) -> str:
    is_native = call.function.takes.kind == "native"
    path = (
        f"[{part}]" if isinstance(part, int) else f".{field_name(part, is_native=is_native)}"
        for part in call.path
    )
    return f"{spell.path(call.step.via)}(&given{''.join(path)})"


def _is_opaque(value: Value | Host) -> bool:
    if isinstance(value, Host) or value.type.kind != "native":
        return False
    return isinstance(value.type.declared, Record) and has_opaque_fields(value.type.declared)
