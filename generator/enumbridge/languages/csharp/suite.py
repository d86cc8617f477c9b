"""The planned tests, as tables of inputs and answers."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages import Page
from enumbridge.languages.csharp.files import shared_context
from enumbridge.languages.csharp.methods import Method
from enumbridge.languages.csharp.names import Names
from enumbridge.languages.csharp.projects import suite_path
from enumbridge.languages.csharp.spelling import Speller, quoted
from enumbridge.model.enums import Enum
from enumbridge.model.mappings import RecordMapping
from enumbridge.model.records import OPAQUE
from enumbridge.naming import camel, distinct
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.cases.vectors import Table, Vector
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Host, Items, Struct, Value


def suite_page(names: Names) -> Page:
    suite = suite_of(names.plan)
    methods = distinct(f"Test{camel(test.identifier)}" for test in suite.tests)
    tests = [
        (test.name, method, [Probe(names, table) for table in test.tables])
        for test, method in zip(suite.tests, methods, strict=True)
    ]
    context = {**shared_context(names), "tests": tests, "pairs": suite.pairs}
    return Page(suite_path(names), "csharp/tests/suite.cs.jinja", context)


def _tried(method: str, arguments: str, type: str = "var") -> str:
    return f"{method}({arguments}, out {type} found) ? found : Refused"


class Probe:
    """One table: the type of its inputs, and the expression that answers for the input `value`."""

    def __init__(self, names: Names, table: Table) -> None:
        self.names = names
        self.table = table
        function = table.function
        # The tests are not in the user's file, so its short spellings do not hold here.
        signature = function and function.signature._replace(spellings={}, parameter="", region="")
        self.method = None
        if function and signature:
            self.method = Method(
                names, names.home(function)[0], function._replace(signature=signature)
            )
        self.cs = self.method or Speller(names, names.root)
        self.namespace = self.cs.namespace

    @property
    def takes(self) -> str:
        table, cs = self.table, self.cs
        if table.probe == "build":
            return f"{cs.type_of(table.declared)}[]"
        if table.probe == "byte_size":
            return f"({cs.type_of(table.declared)}, long)"
        given = table.vectors[0].given
        types = ["System.Type" if isinstance(one, Host) else cs.type(one.type) for one in given]
        return types[0] if len(types) == 1 else f"({', '.join(types)})" if types else "int"

    def given(self, vector: Vector) -> str:
        values = [self.cs.value(one) for one in vector.given]
        if self.table.probe == "build":
            return f"new {self.takes} {{ {', '.join(values)} }}"
        return values[0] if len(values) == 1 else f"({', '.join(values)})" if values else "0"

    @property
    def answer(self) -> str:
        if self.method:
            return self._called(self.method)
        cs, names = self.cs, self.names
        probe, declared, _, detail, target, *_ = self.table
        own, mirror = cs.companion(declared), cs.type_of(declared)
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
                return f"unchecked(({cs.upstream_integer(declared)})value)"
            case "host_type" | "from_host_type":
                name = "TryGetHostType" if probe == "host_type" else "TryFromHostType"
                return _tried(f"{cs.companion(declared, 'HostTypes')}.{name}", "value")
            case "convert" if target:
                return _tried("Conversions.TryConvert", "value", cs.type_of(target))
            case "build" if isinstance(declared, Enum):
                setters = "".join(
                    f".{names.setter(flag.identifier)}(value.Contains({cs.member(declared, flag)}))"
                    for flag in declared.members
                )
                builder = f"new {cs.companion(declared, 'Builder')}(){setters}"
                return f"{builder}.TryBuild(out var found) ? found : Refused"
            case "with":
                return f"value.Item1.{names.setter(detail)}(value.Item2)"
        count = len(self.table.vectors[0].given)
        items = ["value"] if count == 1 else [f"value.Item{n + 1}" for n in range(count)]
        return f"new {mirror}({', '.join(items)})"

    def _called(self, method: Method) -> str:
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
        cs = self.cs
        if self.table.by_hand and isinstance(expected, Items) and isinstance(given, Items):
            return f"new[] {{ {self._completed(expected.items[0], given.items[0])} }}"
        if not (self.table.by_hand and isinstance(expected, Struct)):
            return cs.value(expected)
        parts = {part.name: cs.part(part) for part in expected.parts}
        parts |= {name: f"{cs.users(call)}({cs.value(given)})" for name, call in self.table.by_hand}
        return cs.struct(expected.type, parts)

    @property
    def unknown_fields(self) -> list[str]:
        """Those that no vector gives: opaque ones, and those filled by hand in an inner record."""
        mapping = self.table.function and self.table.function.mapping
        if not isinstance(mapping, RecordMapping):
            return []
        return sorted(set(self._unknown_fields(mapping, is_inner=False)))

    def _unknown_fields(self, mapping: RecordMapping, is_inner: bool) -> Iterator[str]:
        is_native = mapping.signatures[self.cs.output.name].returns == "native"
        for rule in mapping.rules:
            if rule.kind == "call" and (is_inner or rule.target.type == OPAQUE):
                yield rule.target.name if is_native else self.names.field(rule.target.name)
            elif isinstance(rule.via, RecordMapping):
                yield from self._unknown_fields(rule.via, is_inner=True)
