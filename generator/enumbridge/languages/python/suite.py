"""The planned test vectors as the data of a test file."""

from __future__ import annotations

import builtins
from pathlib import Path
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.python.enums import host_path
from enumbridge.languages.python.layout import bracketed, call
from enumbridge.languages.python.literals import literal, string
from enumbridge.languages.python.names import (
    LANGUAGE,
    Names,
    builder_method,
    function_path,
    module_of,
)
from enumbridge.languages.python.refusals import code_word
from enumbridge.languages.python.spelling import Spelling
from enumbridge.languages.python.tables import is_mutable
from enumbridge.model.enums import LABEL, Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import distinct, snake
from enumbridge.plan.cases.suite import suite_of
from enumbridge.plan.cases.vectors import Spoke, Table, Vector
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Piece, Refusal
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Host, Items, Named, Plain, Struct, Type, Value, member_of

_PROBES = {
    "value": "lambda x: pickled(x).value",
    "from_value": "{type}",
    "members": "lambda: list({type})",
    "text": "lambda x: x.{form_}label",
    "parse": "{type}.parse{_form}",
    "byte_size": "{type}.byte_size",
    "is_available": "lambda x: x.is_available",
    "build": "lambda *steps: built({type}.builder(), *steps)",
    "convert": "lambda x: library.convert(x, {target})",
    "native_value": 'lambda x: x.value if hasattr(x, "value") else int(x)',
    "to_native": "{type}.to_native",
    "from_native": "{type}.from_native",
    "host_type": "lambda x: x.host_type",
    "from_host_type": "{type}.from_host_type",
    "new": "lambda *given: {type}(**dict(zip({required}, given, strict=True)))",
    "with": "{type}.with_{detail}",
}


class TableView(NamedTuple):
    title: str
    probe: str
    vectors: list[tuple[str, str]]
    """Each with its condition."""


class SuiteSpelling(Spelling):
    """Names upstream's values itself, so that no test goes through the code that it checks."""

    def declared(self, declared: Enum | Record) -> str:
        return f"library.{self.names.path(declared)}"

    def foreign(self, module: str, name: str) -> str:
        return call("named", [string(f"{module or 'builtins'}:{name}")])

    def users(self, path: str, within: str = "") -> str:
        function = self.function
        if function and function.signature.region and not hasattr(builtins, path):
            spelled = function.spelled(path.replace("::", "."))
            return call("named", [string(spelled), self.home(function)])
        return super().users(path, within)

    def home(self, function: Function) -> str:
        """The module or namespace that holds a function."""
        names, file = self.names, self.names.file_of(function)
        if names.is_package:
            return call("named", [string(module_of(file))])
        return call("load", [string(file)]) if names.is_drop_in else "library.mappings"

    def native_member(self, enum: Enum, member: Member) -> str:
        native = self.native_of(enum)
        if native.style == "call":
            found: str = call(self.foreign(native.origin, native.type), [literal(member.value)])
        else:
            name = f"{native.scope}.{member.symbols[LANGUAGE]}".lstrip(".")
            found = self.foreign(native.origin, name)
        if native.style == "call" or native.optional_imports:
            return call("if_installed", [f"lambda: {found}", *map(string, native.optional_imports)])
        return found

    def table(self, table: Table) -> TableView:
        self.function = table.function
        vectors = [(self._vector(v, table), self.condition(v.when)) for v in table.vectors]
        return TableView(f"{table.probe} {table.detail}".strip(), self._probe(table), vectors)

    def spoke(self, spoke: Spoke) -> str:
        arrives = self.condition(spoke.arrives) or "True"
        cells = [self.value(spoke.member), string(spoke.meaning), arrives]
        return bracketed("(", cells, ")")

    def _probe(self, table: Table) -> str:
        declared, function = table.declared, table.function
        if function:
            found = f"{self.home(function)}.{function_path(function)}"
            if function.signature.constant and is_mutable(function.takes, self):
                key = [self.read("x", key) for key in self.keys(function.takes).values()]
                return f"lambda x: {found}.get({bracketed('(', key, ')')})"
            return f"{found}.get" if function.signature.constant else found
        form = "" if table.detail == LABEL else snake(table.detail)
        fields = self.names.fields(declared) if isinstance(declared, Record) else {}
        required = [fields[f.name] for f in declared.fields if getattr(f, "required", False)]
        return _PROBES[table.probe].format(
            type=self.declared(declared),
            form_=form and f"{form}_",
            _form=form and f"_{form}",
            detail=snake(table.detail),
            target=table.target and self.declared(table.target),
            required=required,
        )

    def _vector(self, vector: Vector, table: Table) -> str:
        given, expected = [self._given(one) for one in vector.given], vector.expected
        if table.probe == "build":
            flags = (one.member for one in vector.given if isinstance(one, Named))
            given = [string(builder_method(flag.identifier)) for flag in flags]
        if table.probe == "from_host_type" and isinstance(expected, Named | Struct):
            expected = Named(Type("mirror", table.declared), member_of(expected))
        if expected is None or isinstance(expected, Refusal):
            result = self._refusal(expected, vector, given)
        else:
            source = vector.given[0] if table.by_hand else None
            source = source.items[0] if isinstance(source, Items) else source
            by_hand = {
                field: call("outcome", [self.users(function), self._given(source)])
                for field, function in table.by_hand
                if source
            }
            result = self._expected(expected, by_hand)
        return bracketed("(", [*given, result], ")")

    def _given(self, value: Value | Host) -> str:
        if isinstance(value, Host):
            return f"if_installed(lambda: named({string(host_path(value.host))}))"
        return self.value(value)

    def _expected(self, value: Value | Host, by_hand: dict[str, str]) -> str:
        """Structs are compared field by field, since upstream's may have no `==`."""
        if isinstance(value, Items):
            return bracketed("[", (self._expected(item, by_hand) for item in value.items), "]")
        if not isinstance(value, Struct) or value.type.kind == "fields":
            return self._given(value)
        is_composite, keys = isinstance(value.type.declared, Enum), self.keys(value.type)
        parts = {
            part.name: self.number(part.value) if is_composite else self._expected(part.value, {})
            for part in value.parts
        }
        pairs = (f"{literal(keys[name])}: {text}" for name, text in (parts | by_hand).items())
        return bracketed("Fields({", pairs, "})")

    def _refusal(self, refusal: Refusal | None, vector: Vector, given: list[str]) -> str:
        function = self.function
        if refusal is None or function is None:
            return "Raises([library.Unsupported])"
        if refusal.style == "optional":
            return "None"
        if refusal.style == "call":
            arguments = [self.users(refusal.symbol)]
            pieces = [self._piece(piece, vector.given[0]) for piece in refusal.message]
            for kind, text, _ in refusal.arguments:
                message = f'"".join(map(str, {bracketed("[", pieces, "]")}))'
                words = {"value": given, "pieces": pieces, "message": [message]}
                arguments += words.get(kind) or [code_word(text, self)]
            return call("outcome", arguments)
        # Where flags or fields are refused, the message depends on which of them is at fault.
        texts = [refusal.reason, *(p.text for p in refusal.message if p.kind == "text")]
        texts = texts if isinstance(function.body, Switch) else []
        error = (
            self.users(refusal.symbol) if refusal.symbol else f"library.{self.need('Unsupported')}"
        )
        return bracketed("Raises([", [error, *map(string, filter(None, texts))], "])")

    def _piece(self, piece: Piece, given: Value | Host) -> str:
        if piece.kind == "text":
            return string(piece.text)
        assert not isinstance(given, Host)
        enum = given.type.declared
        if isinstance(given, Struct) and piece.kind == "field":
            return next(self.number(part.value) for part in given.parts if part.name == piece.text)
        member = given.member if isinstance(given, Named | Struct) else None
        if isinstance(given, Plain) and isinstance(enum, Enum):
            member = None if isinstance(given.value, float) else enum.by_value.get(given.value)
        if member and piece.kind == "name":
            return string(member.label)
        if not isinstance(enum, Enum) or not self.has_raw_value(given.type):
            return self.value(given)
        if isinstance(given, Struct):
            return bracketed("(", (self.number(part.value) for part in given.parts), ")")
        return literal(member.value) if member else self.number(given)


class SuiteView:
    def __init__(self, names: Names) -> None:
        self.names, self.spell = names, SuiteSpelling(names)
        suite = suite_of(names.plan)
        self.tests = [(test, [*map(self.spell.table, test.tables)]) for test in suite.tests]
        self.pairs = suite.pairs
        enums = [enum for pairs in suite.pairs for enum in pairs.spokes]
        identifiers = distinct(f"pairs_of_{snake(enum.full_name)}" for enum in enums)
        self.pair_tests = dict(zip(enums, identifiers, strict=True))
        self.spokes = {
            enum: [*map(self.spell.spoke, spokes)]
            for pairs in suite.pairs
            for enum, spokes in pairs.spokes.items()
        }

    @property
    def library(self) -> str:
        """The expression that loads the code under test."""
        names = self.names
        if names.is_package:
            return call("named", [string(names.package)])
        if names.has_namespaces:
            return call("load", [string(names.file), '"generated_under_test"'])
        is_used = names.plan.generated or "Unsupported" in self.spell.imports.helpers
        return call("load", [string(names.file)]) if is_used else "None"


def test_page(names: Names, folder: Path | None = None) -> Page:
    """With `folder`, the file stands outside the output that it tests."""
    suite = SuiteView(names)
    paths = [f"str(FOLDER / {string(path)})" for path in names.output.test_paths]
    context = {
        "folder": f"Path({string(str(folder))})" if folder else "Path(__file__).parent.parent",
        "import_paths": ["str(FOLDER)", *paths] if names.is_package else paths,
        "suite": suite,
        "needs": names.plan.needs,
        "runs_on": "_runs_on" in suite.spell.imports.helpers,
        "use": suite.spell.imports.use,
    }
    return Page(names.test_file, "python/tests/suite.py.jinja", context)
