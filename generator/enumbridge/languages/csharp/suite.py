"""The planned tests, as tables of inputs and answers."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages.csharp.functions import FunctionView
from enumbridge.languages.csharp.literals import quoted
from enumbridge.languages.csharp.names import Names
from enumbridge.languages.csharp.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import RecordMapping
from enumbridge.model.records import OPAQUE
from enumbridge.naming import camel, distinct
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Host, Items, Struct, Value


class SuiteView:
    def __init__(self, names: Names) -> None:
        suite = suite_of(names.plan)
        methods = distinct(f"Test{camel(test.identifier)}" for test in suite.tests)
        self.pairs = suite.pairs
        self.tests = [
            (test.name, method, [TableView(names, table) for table in test.tables])
            for test, method in zip(suite.tests, methods, strict=True)
        ]


def _tried(method: str, arguments: str, type: str = "var") -> str:
    return f"{method}({arguments}, out {type} found) ? found : Refused"


class TableView:
    """One table: the type of its inputs, and the expression that answers for the input `value`."""

    def __init__(self, names: Names, table: Table) -> None:
        self.names = names
        self.table = table
        function = table.function
        # The tests are not in the user's file, so its short spellings do not hold here.
        signature = function and function.signature._replace(spellings={}, parameter="", region="")
        self.method = None
        if function and signature:
            self.method = FunctionView(
                names, names.home(function)[0], function._replace(signature=signature)
            )
        self.spell = self.method or Spelling(names, names.root)
        self.namespace = self.spell.namespace

    @property
    def takes(self) -> str:
        table, spell = self.table, self.spell
        if table.probe == "build":
            return f"{spell.type_of(table.declared)}[]"
        if table.probe == "byte_size":
            return f"({spell.type_of(table.declared)}, long)"
        given = table.vectors[0].given
        types = ["System.Type" if isinstance(one, Host) else spell.type(one.type) for one in given]
        return types[0] if len(types) == 1 else f"({', '.join(types)})" if types else "int"

    def given(self, vector: Vector) -> str:
        values = [self.spell.value(one) for one in vector.given]
        if self.table.probe == "build":
            return f"new {self.takes} {{ {', '.join(values)} }}"
        return values[0] if len(values) == 1 else f"({', '.join(values)})" if values else "0"

    @property
    def answer(self) -> str:
        if self.method:
            return self._called(self.method)
        spell, names = self.spell, self.names
        probe, declared, _, detail, target, *_ = self.table
        own, mirror = spell.companion(declared), spell.type_of(declared)
        match probe:
            case "value":
                return f"{own}.ToValue(value)"
            case "members":
                return f"{own}.All"
            case "text":
                return f"{own}.{names.printer(detail)}(value)"
            case "is_available":
                return f"{own}.IsAvailable(value)"
            case "parse":
                return _tried(f"{own}.{names.parser(detail)}", "value")
            case "byte_size":
                return _tried(f"{own}.TryGetByteSize", "value.Item1, value.Item2")
            case "from_value" | "from_native":
                return _tried(f"{own}.Try{camel(probe)}", "value")
            case "to_native" if declared.is_partly_native("csharp"):
                return _tried(f"{own}.TryToNative", "value")
            case "to_native":
                return f"{own}.ToNative(value)"
            case "native_value" if isinstance(declared, Enum):
                return f"unchecked(({spell.upstream_integer(declared)})value)"
            case "host_type" | "from_host_type":
                name = "TryGetHostType" if probe == "host_type" else "TryFromHostType"
                return _tried(f"{spell.companion(declared, 'HostTypes')}.{name}", "value")
            case "convert" if target:
                return _tried("Conversions.TryConvert", "value", spell.type_of(target))
            case "build" if isinstance(declared, Enum):
                setters = "".join(
                    f".{names.setter(flag.identifier)}"
                    f"(value.Contains({spell.member(declared, flag)}))"
                    for flag in declared.members
                )
                builder = f"new {spell.companion(declared, 'Builder')}(){setters}"
                return f"{builder}.TryBuild(out var found) ? found : Refused"
            case "with":
                return f"value.Item1.{names.setter(detail)}(value.Item2)"
        count = len(self.table.vectors[0].given)
        items = ["value"] if count == 1 else [f"value.Item{n + 1}" for n in range(count)]
        return f"new {mirror}({', '.join(items)})"

    def _called(self, method: FunctionView) -> str:
        function, owner = method.function, method.own(*self.names.home(method.function))
        callee, types = f"{owner}.{method.name}", f"{method.takes}, {method.gives}"
        is_constant = function.signature.constant
        if function.signature.visibility == "private":
            kind = f"Try<{types}>" if method.is_try else f"System.Func<{types}>"
            kind = (
                f"System.Collections.Generic.IReadOnlyDictionary<{types}>" if is_constant else kind
            )
            callee = f"Private<{kind}>(typeof({owner}), {quoted(method.name.lstrip('@'))})"
        if is_constant:
            return _tried(f"{callee}.TryGetValue", "value")
        return _tried(callee, "value") if method.is_try else f"{callee}(value)"

    def expected(self, vector: Vector) -> str:
        expected, method = vector.expected, self.method
        if expected is None:
            return "Refused"
        if not isinstance(expected, Refusal):
            return self._completed(expected, vector.given[0] if vector.given else expected)
        assert method
        if expected.style == "call":
            call = f"value => {method.call(expected)}"
            return f"Outcome<{self.takes}>({self.given(vector)}, {call})"
        is_thrown = expected.style == "throw"
        return f"typeof({method.exception(expected)})" if is_thrown else "Refused"

    def _completed(self, expected: Value | Host, given: Value | Host) -> str:
        """With the fields that the user's functions fill."""
        spell = self.spell
        if self.table.by_hand and isinstance(expected, Items) and isinstance(given, Items):
            return f"new[] {{ {self._completed(expected.items[0], given.items[0])} }}"
        if not (self.table.by_hand and isinstance(expected, Struct)):
            return spell.value(expected)
        parts = {part.name: spell.part(part) for part in expected.parts}
        parts |= {
            name: f"{spell.users(call)}({spell.value(given)})" for name, call in self.table.by_hand
        }
        return spell.struct(expected.type, parts)

    @property
    def unknown_fields(self) -> list[str]:
        """Those that no vector gives: opaque ones, and those filled by hand in an inner record."""
        mapping = self.table.function and self.table.function.mapping
        if not isinstance(mapping, RecordMapping):
            return []
        return sorted(set(self._unknown_fields(mapping, is_inner=False)))

    def _unknown_fields(self, mapping: RecordMapping, is_inner: bool) -> Iterator[str]:
        is_native = mapping.signatures[self.spell.output.name].returns == "native"
        for rule in mapping.rules:
            if rule.kind == "call" and (is_inner or rule.target.type == OPAQUE):
                yield rule.target.name if is_native else self.names.field(rule.target.name)
            elif isinstance(rule.via, RecordMapping):
                yield from self._unknown_fields(rule.via, is_inner=True)
