"""The plan's test vectors, as the function to run and the rows to give it."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.typescript.functions import FunctionView
from enumbridge.languages.typescript.names import field_name, text_methods
from enumbridge.languages.typescript.numbers import is_bigint
from enumbridge.languages.typescript.spelling import Spelling
from enumbridge.model.records import Record
from enumbridge.naming import lower_camel
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.cases.vectors import Table, Test, Vector
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Host, Items, Named, Type, Value


class TableView(NamedTuple):
    run: str
    rows: list[tuple[str, str]]
    """Each with its condition, if it has one."""


class SuiteView:
    def __init__(self, file: Spelling) -> None:
        self.file = file
        self.tests, self.pairs = suite_of(file.names.plan)

    def tables(self, test: Test) -> list[TableView]:
        # A record is a plain object, whose field is replaced by a spread and not by generated code.
        return [self._table(table) for table in test.tables if table.probe != "with"]

    def _table(self, table: Table) -> TableView:
        spell = FunctionView(table.function, self.file) if table.function else self.file
        rows = []
        for vector in table.vectors:
            cells = [*_given(table, vector, spell), _expected(table, vector, spell)]
            when = spell.condition(vector.when) if vector.when else ""
            rows.append((f"[{', '.join(cells)}]", when))
        return TableView(_run(table, spell), rows)


def _run(table: Table, spell: Spelling) -> str:
    if function := table.function:
        callee = spell.callee(function)
        return f"(value: never) => {callee}.get(value)" if function.signature.constant else callee
    if table.probe == "native_value" and spell.sign_flag(Type("native", table.declared)):
        return "(value: number) => value >>> 0"
    if table.probe == "native_value":
        return "BigInt" if is_bigint(Type("native", table.declared)) else "Number"
    name = spell.generated(table.declared)
    if table.target:
        convert, target = spell.support("convert"), spell.generated(table.target)
        return f"(value: {name}) => {convert}(value, {name}, {target})"
    if table.probe == "members":
        return f"() => {name}.values"
    if table.probe in ("text", "parse"):
        return f"{name}.{text_methods(table.detail)[table.probe == 'parse']}"
    method = {"value": "toValue", "new": "create"}.get(table.probe) or lower_camel(table.probe)
    return f"{name}.{method}"


def _given(table: Table, vector: Vector, spell: Spelling) -> list[str]:
    given = [_value(one, spell) for one in vector.given] if table.probe != "build" else []
    if table.probe == "build":
        flags = (one.member for one in vector.given if isinstance(one, Named))
        options = [f"{field_name(flag.identifier)}: true" for flag in flags]
    elif table.probe == "new":
        assert isinstance(table.declared, Record)
        required = (field.name for field in table.declared.own_fields if field.required)
        options = [f"{field_name(f)}: {one}" for f, one in zip(required, given, strict=True)]
    else:
        return given
    return [f"{{ {', '.join(options)} }}" if options else "{}"]


def _value(value: Value | Host, spell: Spelling) -> str:
    return spell.host(value.host) if isinstance(value, Host) else spell.value(value)


def _expected(table: Table, vector: Vector, spell: Spelling) -> str:
    expected, function = vector.expected, table.function
    if expected is None or (isinstance(expected, Refusal) and expected.style == "optional"):
        return "undefined"
    if isinstance(expected, Refusal):
        assert function and isinstance(spell, FunctionView)
        # For flags, records and composites, the message depends on which part is at fault. A vector
        # does not say, so only the error's class is compared.
        is_flat = isinstance(function.body, Switch) and not function.body.field
        parameter = ""
        if spell.names_input(expected):
            parameter = f"{spell.parameter}: {spell.readonly(function.takes)}"
        return f"new Like(({parameter}) => {{ {spell.outcome(expected)} }}, {str(is_flat).lower()})"
    if not (table.by_hand and function) or isinstance(expected, Host):
        return _value(expected, spell)
    is_list = isinstance(expected, Items)
    known = spell.value(expected.items[0] if isinstance(expected, Items) else expected)
    by_hand = (
        f"{spell.key(function.gives, field)}: {spell.foreign(call)}(item)"
        for field, call in table.by_hand
    )
    one = f"(item: {spell.type(function.takes.item)}) => ({{ ...{known}, {', '.join(by_hand)} }})"
    return f"new Like({f'(value: never[]) => value.map({one})' if is_list else one}, true)"
