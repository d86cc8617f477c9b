"""The generated tests: their files, and each test vector as a call and its answer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from enumbridge.languages import Page
from enumbridge.languages.c_family.cmake import PackageView
from enumbridge.languages.c_family.types import is_loose, is_text
from enumbridge.languages.cpp.functions import FunctionView
from enumbridge.languages.cpp.library import Library, Section, Unit
from enumbridge.languages.cpp.names import is_source_file, setter
from enumbridge.languages.cpp.spelling import Spelling, part_name
from enumbridge.model.enums import LABEL, Enum
from enumbridge.naming import snake
from enumbridge.plan.cases.suite import Suite, suite_of
from enumbridge.plan.cases.vectors import Table
from enumbridge.plan.conditions import When
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.values import Host, Items, Named, Struct, Symbol, Type, Value, type_of

_HEADERS = (
    *("array", "csignal", "cstdint", "cstdio", "cstdlib", "optional"),
    *("stdexcept", "string", "string_view", "type_traits", "vector"),
)

# `{0}` and `{1}` are the inputs, `{all}` is all of them, and `{type}` is the generated type.
_CALLS = {
    "value": "lib::to_value({0})",
    "from_value": "lib::from_value<{type}>({0})",
    "members": "lib::values<{type}>",
    "text": "lib::to{form}_string({0})",
    "parse": "lib::parse{form}<{type}>({0})",
    "byte_size": "lib::byte_size({0}, {1})",
    "is_available": "lib::is_available({0})",
    "build": "{builder}(){setters}.build()",
    "convert": "lib::convert<{target}>({0})",
    "native_value": "static_cast<{raw}>({0})",
    "to_native": "lib::to_native({0})",
    "from_native": "lib::from_native<{type}>({0})",
    "host_type": "lib::dispatch({0}, kTypeOf)",
    "from_host_type": "lib::member_of<{type}, {0}>",
    "new": "{type}({all})",
    "with": "{0}.{setter}({1})",
    "call": "call({0})",
}


class Check(NamedTuple):
    call: str
    answer: str
    when: When


class TableView(NamedTuple):
    checks: list[Check]
    fields: list[str]
    """Where the results are structs, the paths of the fields that are compared."""
    function: FunctionView | None


class TestView(NamedTuple):
    name: str
    """For ctest."""
    subject: str
    """What a failure names."""
    namespace: str
    """That of the function under test, so that the user's own names are found."""
    identifier: str
    type: str
    """The generated type that is tested, if it is one. Checks call it `T`."""
    tables: list[TableView]


class SuiteView:
    def __init__(self, library: Library) -> None:
        self.library = library
        views = library.functions.values()
        # Another file cannot name what is private, or a type or table that a source file defines.
        closed = {v.file for v in views if v.signature.visibility or v.signature.constant}
        closed |= {v.file for v in views if v.function.generated_row}
        closed |= {library.module} if library.plan.runtimes else set()
        paths = list(dict.fromkeys(unit.path for unit in library.units))
        self.linked = [path for path in paths if is_source_file(path) and path not in closed]
        self.included = [path for path in paths if path not in self.linked]
        self.has_macros = any(view.signature.error.kind == "macro" for view in views)

    def key_fields(self, view: FunctionView) -> list[str]:
        """What tells the keys of a `constant` apart: a struct's fields, or the whole key."""
        takes = view.function.takes
        fields = takes.enum.fields if takes.has_fields else ()
        return [f".{part_name(takes, field.name)}" for field in fields] or [""]

    @cached_property
    def suite(self) -> Suite:
        return suite_of(self.library.plan)

    @cached_property
    def tests(self) -> list[TestView]:
        found, names = [], self.library.names
        for test in self.suite.tests:
            parts: dict[str, list[Table]] = {}
            for table in test.tables:
                parts.setdefault(_ctest_name(test.name, table), []).append(table)
            declared, function = test.tables[0].declared, test.tables[0].function
            view = self.library.functions[function.mapping.name] if function else None
            type = names.mirror(declared) if not view and "enums" in names.plan.parts else ""
            spell = Spelling(names, aliases={type: "T"})
            for name, tables in parts.items():
                kind = "test" if name == test.name else name.partition(".")[0]
                views = [_table_view(table, view, spell) for table in tables]
                namespace = view.namespace if view else f"{names.package}_tests"
                identifier = f"enumbridge_{kind}_{test.identifier}"
                found.append(TestView(name, test.name, namespace, identifier, type, views))
        return found

    def _cases(self, path: str, needs: list[str], first: list[Section]) -> Page:
        views = self.library.functions.values()
        declarations = self.library.declarations(v for v in views if v.file in self.linked)
        sections = [*first, *declarations, ("cpp/tests/cases.jinja", self)]
        headers = [*_HEADERS, *(header for view in views for header in view.signature.imports)]
        # A library's own headers bring upstream's, which may have no guard against a second time.
        if self.library.plan.is_drop_in:
            headers += [one.natives["cpp"].origin for one in self.library.plan.natives]
        return self.library.page(Unit(path, sections, needs, headers))

    def one_file(self, path: str) -> Page:
        return self._cases(path, self.included, [("cpp/tests/checks.jinja", self)])

    def folder(self, package: PackageView) -> Iterator[Page]:
        library, checks = self.library, "tests/checks.hpp"
        sections: list[Section] = [("cpp/tests/checks.jinja", self)]
        yield library.page(Unit(checks, sections, [library.umbrella], _HEADERS))
        yield self._cases("tests/tests.cpp", [checks, *filter(is_source_file, self.included)], [])
        context = {"view": package, "tests": self}
        yield Page("tests/CMakeLists.txt", "cpp/tests/CMakeLists.txt.jinja", context)


def _ctest_name(name: str, table: Table) -> str:
    """String forms and builders are ctest tests of their own."""
    if table.probe in ("text", "parse") and table.detail != LABEL:
        return f"strings.{table.declared.full_name}"
    return f"builder.{table.declared.full_name}" if table.probe == "build" else name


def _table_view(table: Table, view: FunctionView | None, spell: Spelling) -> TableView:
    declared, probe = table.declared, table.probe
    words = {"form": "" if table.detail == LABEL else f"_{snake(table.detail)}"}
    words["setter"] = setter(table.detail)
    if probe == "native_value" and isinstance(declared, Enum):
        words["raw"] = spell.type(type_of(declared, "raw"))
    elif probe != "call":
        words["type"] = spell.type(Type("mirror", declared))
        words["builder"] = f"{spell.names.mirror(declared)}Builder"
        words["target"] = spell.names.mirror(table.target or declared)
    checks, fields = [], []
    has_fields = any(_is_struct(vector.expected) for vector in table.vectors)
    with_fields = f"::{spell.names.package}_tests::fields_of(fields, {{}})" if has_fields else "{}"
    for vector in table.vectors:
        given = [_typed(value, spell) for value in vector.given]
        flags = (one.member for one in vector.given if isinstance(one, Named) and probe == "build")
        setters = "".join(f".{setter(flag.identifier)}()" for flag in flags)
        call = _CALLS[probe].format(*given, all=", ".join(given), setters=setters, **words)
        leaves = dict(_leaves("", vector.expected, spell))
        if _is_struct(vector.expected):
            if view and table.by_hand:
                item = ".at(0)" if view.function.takes.is_list else ""
                for name, function in table.by_hand:
                    path = f"{item}.{part_name(view.function.gives, name)}"
                    leaves[path] = f"{spell.users(function)}({given[0]}{item})"
            fields = list(leaves)
        answer = ", ".join(leaves.values())
        if probe == "members" and isinstance(vector.expected, Items):
            # A vector of each enum would be slow to compile.
            answer = f"std::array<T, {len(vector.expected.items)}>{spell.value(vector.expected)}"
        if view and isinstance(vector.expected, Refusal) and vector.expected.style == "call":
            by_hand = view.handed_over(vector.expected, spell, given[0])
            answer = with_fields.format(f"static_cast<Result>({by_hand})")
        checks.append(Check(with_fields.format(call), answer, vector.when))
    return TableView(checks, fields, view)


def _is_struct(value: object) -> bool:
    """Whether it is a struct, or a list of structs."""
    return any(map(_is_struct, value.items)) if isinstance(value, Items) else type(value) is Struct


def _typed(value: Value | Host, spell: Spelling) -> str:
    """A value, with a cast where the constant alone could have another type."""
    if isinstance(value, Host):
        return spell.upstreams(value.host.type)
    spelled = spell.value(value)
    if isinstance(value, Items):
        return spell.type(value.type) + spelled
    is_untyped = isinstance(value, Named) and is_loose(value.type) and not is_text(value.type)
    if is_untyped or isinstance(value, Symbol):
        return f"static_cast<{spell.type(value.type)}>({spelled})"
    return spelled


def _leaves(
    path: str, expected: Value | Host | Refusal | None, spell: Spelling
) -> Iterator[tuple[str, str]]:
    """Upstream's structs may have no `==`, so results are compared field by field."""
    if expected is None or isinstance(expected, Refusal):
        yield path, "std::nullopt"
    elif isinstance(expected, Host):
        yield path, f"kTypeOf(lib::type_tag<{_typed(expected, spell)}>{{}})"
    elif isinstance(expected, Struct):
        for part in expected.parts:
            yield from _leaves(f"{path}.{part_name(expected.type, part.name)}", part.value, spell)
    elif isinstance(expected, Items) and _is_struct(expected):
        yield f"{path}.size()", str(len(expected.items))
        for place, item in enumerate(expected.items):
            yield from _leaves(f"{path}.at({place})", item, spell)
    else:
        yield path, _typed(expected, spell)
