"""The plan's test vectors, as checks of one C program."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from enumbridge.languages.c.functions import FunctionView
from enumbridge.languages.c.names import Names
from enumbridge.languages.c.spelling import Spelling, is_struct, part_name
from enumbridge.languages.c_family import literals
from enumbridge.model.enums import Enum
from enumbridge.model.records import Record
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.conditions import When
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Host, Items, Struct, Type, Value, type_of

# In C a field is set by assignment, so there is no function to test.
_WITHOUT_CODE = ("with",)


class Check(NamedTuple):
    when: When
    statements: list[str]
    conditions: list[str]
    variables: list[str]
    stops: str = ""
    """A call that must not return."""

    @property
    def assertion(self) -> str:
        if self.stops:
            return f"CHECK_STOPS({self.stops});"
        joined = " && ".join(f"CHECK({condition})" for condition in self.conditions)
        return f"(void)({joined});" if len(self.conditions) > 1 else joined and f"{joined};"


class Call(NamedTuple):
    function: str
    out: Type | None = None
    """The type of its out-parameter, if it has one."""
    by_pointer: bool = False
    ok: str = "true"


class SuiteView:
    def __init__(self, names: Names) -> None:
        suite = suite_of(names.plan)
        self.pairs = suite.pairs
        self.tests = [
            (test, [one for table in test.tables for one in TableView(table, names).checks()])
            for test in suite.tests
        ]
        self.stops = any(check.stops for _, checks in self.tests for check in checks)


class TableView:
    def __init__(self, table: Table, names: Names) -> None:
        self.table, self.plan, self.names = table, names.plan, names
        self.view = FunctionView(table.function, self.names) if table.function else None
        self.spell = self.view.spell if self.view else Spelling(self.names)
        self.type = self.names.type(table.declared)
        self.mirror = Type("mirror", table.declared)

    def checks(self) -> Iterator[Check]:
        for vector in () if self.table.probe in _WITHOUT_CODE else self.table.vectors:
            check = Check(vector.when, [], [], [])
            stops = self._fill(check, vector)
            yield check._replace(stops=stops or "")

    def _fill(self, check: Check, vector: Vector) -> str | None:
        """Adds to the check's lists. Returns the call that must not return, if there is one."""
        probe, expected, spell = self.table.probe, vector.expected, self.spell
        if probe in ("host_type", "from_host_type"):
            check.conditions.append(self._host(vector))
            return None
        if self.view and self.view.signature.constant:
            self._look_up(check, vector, self.view.name)
            return None
        given = [self._argument(check, one, f"given{n}") for n, one in enumerate(vector.given)]
        assert not isinstance(expected, Host)
        if isinstance(expected, Items):
            array = f"{self.type}_members"
            check.conditions.append(f"sizeof {array} / sizeof *{array} == {len(expected.items)}")
            check.conditions.extend(
                f"{array}[{n}] == {spell.value(m)}" for n, m in enumerate(expected.items)
            )
        elif probe == "native_value":
            assert expected and not isinstance(expected, Refusal)
            raw = spell.type(expected.type)
            check.conditions.append(f"({raw}){given[0]} == ({raw}){spell.value(expected)}")
        elif probe == "text" and self._enum.kind == "flags":
            assert expected and not isinstance(expected, Refusal)
            check.variables.append(f"char out[{self.type.upper()}_TEXT_SIZE]")
            printer = self.names.printer(self._enum, self.table.detail)
            check.conditions.append(f"{printer}({given[0]}, out, sizeof out)")
            check.conditions.extend(spell.comparisons("out", expected))
        else:
            return self._call(check, self._callee, given, expected)
        return None

    @property
    def _enum(self) -> Enum:
        assert isinstance(self.table.declared, Enum)
        return self.table.declared

    def _argument(self, check: Check, value: Value | Host, name: str) -> str:
        """A struct, or what is passed by its address, needs a variable."""
        assert not isinstance(value, Host)
        if not (isinstance(value, Struct) or (self.view and self.view.by_pointer)):
            return self.spell.value(value)
        check.variables.append(self.spell.declare(value.type, name))
        check.statements.extend(self.spell.assignments(name, value))
        return name

    @cached_property
    def _callee(self) -> Call:
        table, view, name = self.table, self.view, self.type
        declared, probe = table.declared, table.probe
        if view:
            return Call(
                view.name, view.function.gives if view.has_out else None, view.by_pointer, view.ok
            )
        if isinstance(declared, Record):
            out = type_of(declared, "native") if probe == "to_native" else self.mirror
            return Call(f"{name}_new") if probe == "new" else Call(f"{name}_{probe}", out, True)
        if probe == "to_native":
            has_out = self.plan.binding(declared).to_native.shape == "status"
            return Call(f"{name}_to_native", type_of(declared, "native") if has_out else None)
        calls = {
            "value": Call(
                f"{name}_to_value", type_of(declared, "raw") if declared.fields else None
            ),
            "build": Call(f"{name}_from_value", self.mirror),
            "byte_size": Call(f"{name}_byte_size", Type("scalar", name="usize")),
            "convert": Call(f"{self.names.macro}_CONVERT", Type("mirror", table.target)),
            "is_available": Call(f"{name}_is_available"),
            "text": Call(self.names.printer(declared, table.detail or "label")),
            "parse": Call(self.names.parser(declared, table.detail or "label"), self.mirror),
        }
        return calls.get(probe) or Call(f"{name}_{probe}", self.mirror)

    def _call(
        self, check: Check, callee: Call, given: list[str], expected: Value | Refusal | None
    ) -> str | None:
        spell, table, view = self.spell, self.table, self.view
        arguments = [f"&{one}" for one in given] if callee.by_pointer else given
        if table.probe == "build":
            arguments = [" | ".join(given) or "0"]
        elif table.target:
            arguments = [self.type, self.names.type(table.target), *given]
        out = ["&out"] if callee.out else []
        call = f"{callee.function}({', '.join([*arguments, *out])})"
        if callee.out:
            check.variables.append(spell.declare(callee.out, "out"))
        if isinstance(expected, Refusal) and view and expected.style == "macro":
            return call
        if isinstance(expected, Refusal) and view and expected.style == "call":
            self._same_as_by_hand(check, view, call, view.handed_over(expected, given[0]))
        elif expected is None or isinstance(expected, Refusal):
            is_constant = view and expected and not expected.arguments
            failed = (
                view.handed_over(expected, given[0]) if view and expected and is_constant else ""
            )
            check.conditions.append(f"{call} == {failed}" if failed else f"{call} != {callee.ok}")
        elif callee.out:
            check.conditions.append(call if callee.ok == "true" else f"{call} == {callee.ok}")
            check.conditions.extend(spell.comparisons("out", expected))
        elif is_struct(expected.type):
            check.variables.append(spell.declare(expected.type, "out"))
            check.statements.append(f"out = {call};")
            check.conditions.extend(spell.comparisons("out", expected))
        else:
            check.conditions.extend(spell.comparisons(call, expected))
        if isinstance(expected, Struct):
            check.conditions.extend(self._filled_by_hand(expected, arguments))
        return None

    def _filled_by_hand(self, expected: Struct, arguments: list[str]) -> Iterator[str]:
        for name, function in self.table.by_hand:
            assert isinstance(expected.type.declared, Record)
            held = next(f.type for f in expected.type.declared.fields if f.name == name)
            field, wanted = f"out.{part_name(expected.type, name)}", f"{function}({arguments[0]})"
            if held == "string":
                yield f"same({field}, {wanted})"
            elif isinstance(held, str) or (isinstance(held, Enum) and not held.fields):
                yield f"{field} == {wanted}"

    def _same_as_by_hand(self, check: Check, view: FunctionView, call: str, by_hand: str) -> None:
        gives, row = view.function.gives, view.function.row
        if not is_struct(gives):
            check.conditions.append(_equal(gives, call, by_hand))
            return
        check.variables.extend(self.spell.declare(gives, name) for name in ("out", "wanted"))
        check.statements.extend((f"out = {call};", f"wanted = {by_hand};"))
        columns = row.columns if row else {}
        if gives.declared:
            columns = {f.name: self.mirror for f in gives.declared.fields if hasattr(f, "repr")}
        for name, type in columns.items():
            field = part_name(gives, name)
            check.conditions.append(_equal(type, f"out.{field}", f"wanted.{field}"))

    def _look_up(self, check: Check, vector: Vector, table: str) -> None:
        key, expected = vector.given[0], vector.expected
        assert expected and not isinstance(key, Host) and not isinstance(expected, Host)
        rows = f"sizeof {table} / sizeof *{table}"
        found = " && ".join(self.spell.comparisons(f"{table}[row].key", key))
        check.variables.append("size_t row")
        check.statements.append(f"while (row < {rows} && !({found})) ++row;")
        if isinstance(expected, Refusal):
            check.conditions.append(f"row == {rows}")
        else:
            check.conditions.extend(
                (f"row < {rows}", *self.spell.comparisons(f"{table}[row].value", expected))
            )

    def _host(self, vector: Vector) -> str:
        given, expected, prefix = vector.given[0], vector.expected, f"test_{self.type}"
        assert not isinstance(expected, Refusal)
        if isinstance(given, Host):
            assert expected and not isinstance(expected, Host)
            host = literals.string(given.host.type)
            return f"{prefix}_member({host}) == {self.spell.value(expected)}"
        host = literals.string(expected.host.type if isinstance(expected, Host) else "")
        return f"same({prefix}_host({self.spell.value(given)}), {host})"


def _equal(type: Type, one: str, other: str) -> str:
    return f"same({one}, {other})" if type.is_text else f"{one} == {other}"
