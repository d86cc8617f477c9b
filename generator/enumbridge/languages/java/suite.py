"""The planned tests as Java expressions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from enumbridge.languages.java.functions import FunctionView
from enumbridge.languages.java.literals import quoted
from enumbridge.languages.java.names import (
    function_name,
    label_name,
    member_name,
    parser_name,
    setter_name,
)
from enumbridge.languages.java.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.naming import camel, distinct, lower_camel
from enumbridge.plan.cases.by_hand import ByHand, Completer
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Host, Named, Type, Value

# A method holds 64 KB of bytecode. These statements compile to less than one byte for each
# character of their source, so their length is a safe bound.
_LETTERS_IN_A_METHOD = 40_000
# No import may take a name that the test runner writes.
_RUNNERS_NAMES = ("AssertionError", "Checker", "IllegalAccessException", "Throwable")


class Group(NamedTuple):
    """A class of tests. Its statements are split among methods."""

    name: str
    class_name: str
    parts: list[list[str]]


class SuiteView:
    def __init__(self, spell: Spelling) -> None:
        self.spell = spell
        spell.declare(map(spell.own.inner, _RUNNERS_NAMES))
        suite, functions = suite_of(spell.plan), spell.plan.functions.values()
        self.reflects = any(map(_is_hidden, functions))
        self.has_own_rows = any(f.row and not f.row.is_generated for f in functions)
        found = [
            (test.name, [line for table in test.tables for line in self._table(table)])
            for test in suite.tests
        ]
        for pairs in suite.pairs:
            if pairs.domain in spell.names.domains:
                lines = []
                for enum, spokes in pairs.spokes.items():
                    source = spell.use(spell.names.interface(pairs.domain))
                    convert = f"{spell.use(spell.names.of(enum))}.from(({source}) in[0])"
                    lines.append(f"check.spokes({quoted(enum.full_name)}, in -> {convert});")
                    lines += [
                        f"check.spoke({spell.value(member)}, {quoted(meaning)}, "
                        f"{spell.condition(arrives)});"
                        for member, _, meaning, arrives in spokes
                    ]
                found.append((f"pairs.{pairs.domain}", [*lines, "check.pairs();"]))
        classes = distinct(f"Test_{camel(name)}" for name, _ in found)
        self.groups = [
            Group(name, own, _split(lines))
            for (name, lines), own in zip(found, classes, strict=True)
        ]

    def _table(self, table: Table) -> Iterator[str]:
        spell = self.spell
        if table.target and table.target.domain not in spell.names.domains:
            return
        probe = self._probe(table, table.vectors[0])
        yield f"check.probe({quoted(f'{table.probe} {table.detail}'.strip())}, in -> {probe});"
        for vector in table.vectors:
            given = [self._constant(value) for value in vector.given]
            if table.probe == "build":
                given = [f"{spell.type(Type('mirror', table.declared))}.builder()"]
                given[0] += "".join(f".{_setter(flag)}(true)" for flag in vector.given)
            condition = f"if ({spell.condition(vector.when)}) " if vector.when else ""
            yield f"{condition}check.given({', '.join(given)}).{self._outcome(table, vector)};"

    def _constant(self, value: Value | Host) -> str:
        return self.spell.host(value.host) if isinstance(value, Host) else self.spell.value(value)

    def _argument(self, value: Value | Host, place: int = 0) -> str:
        type = "Class<?>" if isinstance(value, Host) else self.spell.type(value.type)
        return f"({type}) in[{place}]"

    def _probe(self, table: Table, first: Vector) -> str:
        spell, probe = self.spell, table.probe
        arguments = [self._argument(value, place) for place, value in enumerate(first.given)]
        if table.function:
            return self._call(table.function)
        if probe == "native_value":
            assert isinstance(table.declared, Enum)
            return self._native_value(table.declared, arguments[0])
        own = spell.use(spell.names.of(table.target or table.declared))
        if probe == "members":
            return f"{spell.util('Arrays')}.asList({own}.values())"
        if probe == "build":
            return f"(({own}.Builder) in[0]).build()"
        statics = {"new": "of", "convert": "from", "parse": parser_name(table.detail)}
        if probe in statics or probe.startswith("from_"):
            return f"{own}.{statics.get(probe, lower_camel(probe))}({', '.join(arguments)})"
        methods = {"text": label_name(table.detail), "with": setter_name(table.detail)}
        return (
            f"({arguments[0]}).{methods.get(probe, lower_camel(probe))}({', '.join(arguments[1:])})"
        )

    def _native_value(self, enum: Enum, argument: str) -> str:
        spell, native = self.spell, Type("native", enum)
        number = argument
        if spell.is_java_enum(native):
            one = ".iterator().next()" if spell.is_enum_set(native) else ""
            number = f"({argument}){one}.{spell.native(enum).value}"
        widened = {"u32": " & 0xffffffffL", "i64": " + 0L", "u64": " + 0L"}
        return number + widened.get(enum.repr.name, " + 0" if spell.is_java_enum(native) else "")

    def _method(self, function: Function) -> FunctionView:
        owner = self.spell.names.holder(function).owner
        # The user's `spell` is for the user's own file.
        plain = function._replace(signature=function.signature._replace(spellings={}))
        return FunctionView(
            self.spell, plain, owner, f"(({self.spell.type(function.takes)}) in[0])"
        )

    def _call(self, function: Function) -> str:
        name = function_name(function)
        if _is_hidden(function):
            return self._reflected(function, name, "in[0]", is_table=function.signature.constant)
        target = f"{self.spell.use(self.spell.names.holder(function).owner)}.{name}"
        if function.signature.constant:
            return f"{self.spell.util('Optional')}.ofNullable({target}.get(in[0]))"
        return f"{target}(({self.spell.type(function.takes)}) in[0])"

    def _reflected(
        self, function: Function, name: str, arguments: str, *, is_table: bool = False
    ) -> str:
        """A call of a method in the function's class, whoever may see it."""
        package, owner = self.spell.names.holder(function).owner
        words = (quoted(f"{package}.{owner.replace('.', '$')}"), quoted(name), arguments)
        return f"Checker.{'lookUp' if is_table else 'invoke'}({', '.join(filter(None, words))})"

    def _by_hand(self, function: Function, symbol: str, arguments: str) -> str:
        """A call of the user's method. One without a class is beside the function's region."""
        if symbol.isidentifier():
            return self._reflected(function, symbol, arguments)
        return f"{self.spell.static(symbol)}({arguments})"

    def _outcome(self, table: Table, vector: Vector) -> str:
        expected, function = vector.expected, table.function
        if expected is None:
            raises = table.probe in ("build", "byte_size")
            return f"raises({self.spell.unsupported}.class)" if raises else "isEmpty()"
        if function is None or isinstance(expected, Host):
            assert not isinstance(expected, Refusal)
            return f"gives({self._constant(expected)})"
        method = self._method(function)
        if not isinstance(expected, Refusal):
            assert not isinstance(vector.given[0], Host)
            return f"gives({self._result(method.spell, function, vector.given[0], expected)})"
        if expected.style == "call":
            call = self._by_hand(function, expected.symbol, method.arguments(expected))
            return f"actsAs(in -> {call})"
        is_empty = expected.style == "optional"
        return "isEmpty()" if is_empty else f"raises({method.exception_class(expected)}.class)"

    def _result(self, spell: Spelling, function: Function, given: Value, expected: Value) -> str:
        if function.row and not function.row.is_generated:
            return f"new Checker.OwnRow({spell.value(expected)})"
        return spell.value(
            Completer(spell.plan, self._filling).completed(function, given, expected)
        )

    def _filling(self, by_hand: ByHand) -> str:
        function, step, source, _ = by_hand
        call = self._by_hand(function, step.via, self.spell.value(source))
        # A call through reflection gives an `Object`.
        return f"({self.spell.type(step.target_type)}) {call}" if step.via.isidentifier() else call


def _is_hidden(function: Function) -> bool:
    """The method, or the user's class that holds it, may be out of the test's reach."""
    return bool(function.signature.visibility or function.signature.region)


def _setter(flag: Value | Host) -> str:
    assert isinstance(flag, Named)
    return setter_name(member_name(flag.member))


def _split(lines: list[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    letters = 0
    for line in lines:
        letters += len(line)
        if letters > _LETTERS_IN_A_METHOD and parts[-1]:
            parts.append([])
            letters = len(line)
        parts[-1].append(line)
    return parts
