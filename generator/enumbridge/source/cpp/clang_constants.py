"""Reads enums that are written as macros, loose constants or the constants of a class."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from enumbridge.model.enums import Repr
from enumbridge.source.cpp import clang_parse as clang
from enumbridge.source.cpp.clang_parse import Cursor, Kind, Parser
from enumbridge.source.natives import Definition, Found, UnreadableError, Wanted
from enumbridge.source.values.constants import of_one_kind

_CONSTANT = "template <auto value> constexpr auto enumbridge_constant = value;"
_LAST = "using enumbridge_probe_last = int;"
_INTEGERS = {"int": "i32", "uint32_t": "u32", "int64_t": "i64", "uint64_t": "u64"}

_Declarations = Sequence[tuple[str, Cursor]]


def class_constants(record: Cursor, *, alone: bool) -> bool:
    """Whether a class has several constants; with `alone`, also no fields and no methods."""
    if alone and clang.children(record, Kind.FIELD_DECL, Kind.CXX_METHOD):
        return False
    count = sum(each.type.is_const_qualified() for each in clang.children(record, Kind.VAR_DECL))
    for enum in clang.children(record, Kind.ENUM_DECL):
        count += 0 if clang.is_named(enum) else len(clang.enumerator_names(enum))
    return count > 1


def read_constants(parser: Parser, declarations: _Declarations, wanted: Wanted) -> Definition:
    family = _family(declarations, wanted)
    values = _values(parser, list(dict.fromkeys([*family, *wanted.symbols])), family)
    kept, note = of_one_kind(values, wanted)
    native = wanted.native
    if not wanted.symbols:
        native = native._replace(type=_type(declarations, kept))
    return Definition(native, str(parser.path), kept, lists_all=bool(family), note=note)


def _values(parser: Parser, names: list[str], family: list[str]) -> dict[str, Found]:
    # The first parse only tells which macros exist. A second one evaluates them.
    probes = [probe for number, name in enumerate(names) for probe in _value_probes(name, number)]
    _, *answers, last = parser.parse([_CONSTANT, *probes, _LAST]).probes
    if last is None:
        raise UnreadableError("a macro with the prefix stops the others from being read")
    return {
        name: _integer(integer) if integer else _text(anything) if anything else None
        for name, integer, anything in zip(names, answers[::2], answers[1::2], strict=True)
        if integer or anything or name in family
    }


def _type(declarations: _Declarations, values: Mapping[str, Found]) -> str:
    """The typedef that the constants share, or else a type that holds them all."""
    numbers = [value for value in values.values() if isinstance(value, int)]
    if not numbers:
        return "std::string_view"
    types = {
        c.type.get_declaration().spelling: c for s, c in declarations if s + c.spelling in values
    }
    if len(types) == 1 and "" not in types:
        [constant] = types.values()
        name = str(constant.type.get_declaration().type.spelling)
        if all(map(str.isidentifier, name.split("::"))):
            return name
    fitting = (n for n, name in _INTEGERS.items() if all(map(Repr.named(name).holds, numbers)))
    return next(fitting, "int64_t")


def _family(declarations: _Declarations, wanted: Wanted) -> list[str]:
    """The names that may be members.

    If the spec's members all lie in one C enum, the names come from that enum. Otherwise any
    constant with the prefix counts.
    """
    prefix = wanted.native.prefix
    groups = list(_groups(declarations, prefix))
    declared = [group for group in groups if not wanted.symbols.keys().isdisjoint(group)]
    classes = (f"{s}{c.spelling}::" for s, c in declarations if clang.kind(c) in clang.RECORDS)
    if len(declared) == 1 and len(declared[0]) > 1:
        groups = declared
    elif wanted.symbols and not prefix.rpartition(":")[2] and prefix not in classes:
        return []  # A namespace holds all sorts of constants.
    names = (name for group in groups for name in group if name.startswith(prefix))
    return [name for name in names if "::" not in name.removeprefix(prefix)]


def _groups(declarations: _Declarations, prefix: str) -> Iterator[list[str]]:
    for scope, cursor in declarations:
        found = clang.kind(cursor)
        if found == Kind.MACRO_DEFINITION:
            if cursor.spelling.startswith(prefix) and _may_be_expression(cursor):
                yield [cursor.spelling]
        elif found == Kind.VAR_DECL:
            if cursor.access_specifier.name not in ("PRIVATE", "PROTECTED"):
                yield [scope + cursor.spelling]
        elif found == Kind.ENUM_DECL:
            inner = f"{scope}{cursor.spelling}::" if cursor.is_scoped_enum() else scope
            yield [inner + name for name in clang.enumerator_names(cursor)]


def _may_be_expression(macro: Cursor) -> bool:
    """A macro such as `extern "C" {` would swallow the probes after its own."""
    words = Counter(token.spelling for token in macro.get_tokens())
    return not words[";"] and all(words[left] == words[right] for left, right in ("()", "[]", "{}"))


def _value_probes(name: str, number: int) -> tuple[str, str]:
    """Two probes: the first compiles if the name is an integer constant, and the second if it is
    any expression."""
    # A template argument of type `auto` refuses floating-point numbers and string literals.
    return (
        f"enum class enumbridge_probe{number} : unsigned long long {{"
        f" bits = (unsigned long long)enumbridge_constant<({name})>,"
        f" negative = ({name}) < decltype(enumbridge_constant<({name})>)(),"
        f" size = sizeof({name}) }};",
        f"const auto& enumbridge_probe{number}_any = ({name});",
    )


def _integer(probe: Cursor) -> int | None:
    answer = clang.enumerators(probe)
    return answer["bits"] - (answer["negative"] << 64) if answer["size"] <= 8 else None


def _text(probe: Cursor) -> str | None:
    """The string, if the constant is made from exactly one literal."""
    literals = [str(cursor.spelling) for cursor in _literals(probe, frozenset())]
    if len(literals) != 1 or not literals[0].startswith('"'):
        return None
    # clang prints a literal in ASCII, with the escapes that Python's bytes have too.
    return str(ast.literal_eval("b" + literals[0]).decode(errors="replace"))


def _literals(cursor: Cursor, seen: frozenset[int]) -> Iterator[Cursor]:
    for part in cursor.walk_preorder():
        if clang.kind(part) == Kind.STRING_LITERAL:
            yield part
        elif clang.kind(part) == Kind.DECL_REF_EXPR:
            variable = part.referenced
            if clang.kind(variable) == Kind.VAR_DECL and variable.hash not in seen:
                yield from _literals(variable, seen | {variable.hash})
