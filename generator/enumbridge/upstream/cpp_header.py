"""The enums, constants and structs of a parsed header."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from enumbridge.model.enums import Native
from enumbridge.upstream import cpp_parse as clang
from enumbridge.upstream.cpp_parse import Cursor, Kind, Parser
from enumbridge.upstream.definitions import (
    Definition,
    Found,
    TypeGoneError,
    UnreadableError,
    Wanted,
)

_CONSTANT = "template <auto value> constexpr auto enumbridge_constant = value;"
_LAST = "using enumbridge_probe_last = int;"


class Header:
    def __init__(self, parser: Parser, wanted: Sequence[Wanted]) -> None:
        self._parser = parser
        natives = [each.native for each in wanted]
        self._unit = parser.parse(
            [probe for at, native in enumerate(natives) for probe in _type_probes(native, at)],
            macros=any(native.style == "constants" for native in natives),
        )
        probes = self._unit.probes
        self._types = {n: probes[2 * at] or probes[2 * at + 1] for at, n in enumerate(natives)}
        errors = self._unit.errors
        self._trouble = f"the header does not compile: {errors[0]}" if errors else ""

    @cached_property
    def _declarations(self) -> list[tuple[str, Cursor]]:
        return list(clang.declarations(self._unit.root))

    def survey(self, *, everywhere: bool) -> list[Native]:
        names: dict[str, str] = {}
        for scope, cursor in self._declarations:
            if clang.kind(cursor) == Kind.TYPEDEF_DECL:
                # C code knows `typedef enum tag_ {...} Name` by its second name.
                enums = clang.children(cursor, Kind.ENUM_DECL)
            else:
                enums = [cursor] if clang.kind(cursor) == Kind.ENUM_DECL else []
            for enum in enums:
                here = everywhere or Path(enum.location.file.name).samefile(self._parser.path)
                if here and clang.is_named(cursor) and enum.is_definition():
                    names[enum.get_usr()] = scope + cursor.spelling
        if self._trouble and not names:
            raise UnreadableError(self._trouble)
        return [Native(name, "enum", self._parser.origin) for name in names.values()]

    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        if native.style == "constants":
            return self._constants(wanted)
        probe = self._types[native]
        if probe is None and self._trouble:
            raise UnreadableError(self._trouble)
        if probe is None:
            raise TypeGoneError(f"{self._parser.path} has no type `{native.type}`")
        declared = probe.underlying_typedef_type.get_canonical().get_declaration()
        kinds = clang.RECORDS if native.style == "struct" else (Kind.ENUM_DECL,)
        cursor = declared.get_definition() if clang.kind(declared) in kinds else None
        if cursor is None:
            what = "a struct" if native.style == "struct" else "an enum"
            problem = f"{self._parser.path} does not define `{native.type}` as {what}"
            raise UnreadableError(self._trouble) if self._trouble else TypeGoneError(problem)
        return (
            self._struct(native, cursor) if native.style == "struct" else self._enum(native, cursor)
        )

    def _enum(self, native: Native, enum: Cursor) -> Definition:
        if self._trouble and not clang.stands_alone(enum, self._unit.errors):
            raise UnreadableError(self._trouble)
        head = _words_before_body(enum)
        return Definition(
            native,
            clang.place(enum),
            clang.enumerators(enum),
            repr=clang.integer_type(enum.enum_type) if ":" in head else None,
            note=self._trouble and f"its own text gives every value, but {self._trouble}",
        )

    def _struct(self, native: Native, struct: Cursor) -> Definition:
        if self._trouble:
            raise UnreadableError(self._trouble)
        fields = {
            field.spelling: clang.integer_type(field.type) for field in struct.type.get_fields()
        }
        return Definition(native, clang.place(struct), fields=fields)

    def _constants(self, wanted: Wanted) -> Definition:
        # Nothing bounds what a macro depends on.
        if self._trouble:
            raise UnreadableError(self._trouble)
        family = self._family(wanted)
        names = list(dict.fromkeys([*family, *wanted.symbols]))
        # Which macros there are is known only after a parse, so their values take a second.
        probes = [
            probe for number, name in enumerate(names) for probe in _value_probes(name, number)
        ]
        _, *answers, last = self._parser.parse([_CONSTANT, *probes, _LAST]).probes
        if last is None:
            raise UnreadableError("a macro with the prefix stops the others from being read")
        values: dict[str, Found] = {}
        for number, name in enumerate(names):
            integer, anything = answers[2 * number : 2 * number + 2]
            value = _integer(integer) if integer else _text(anything) if anything else None
            if value is not None or (name in wanted.symbols and (anything or name in family)):
                values[name] = value
        texts = {isinstance(value, str) for value in wanted.symbols.values()} or {False}
        kept = {
            name: value
            for name, value in values.items()
            if name in wanted.symbols or isinstance(value, str) in texts
        }
        return Definition(wanted.native, str(self._parser.path), kept, lists_all=bool(family))

    def _family(self, wanted: Wanted) -> list[str]:
        """The names that may be members: those of the declared ones' enum, or with the prefix."""
        prefix = wanted.native.prefix
        groups = list(self._constant_groups(prefix))
        declared = [group for group in groups if not wanted.symbols.keys().isdisjoint(group)]
        if len(declared) == 1 and len(declared[0]) > 1:
            groups = declared
        elif not prefix.rpartition(":")[2]:
            return []
        return [name for group in groups for name in group if name.startswith(prefix)]

    def _constant_groups(self, prefix: str) -> Iterator[list[str]]:
        for scope, cursor in self._declarations:
            found = clang.kind(cursor)
            if found == Kind.MACRO_DEFINITION:
                if cursor.spelling.startswith(prefix) and _may_be_expression(cursor):
                    yield [cursor.spelling]
            elif found == Kind.VAR_DECL:
                yield [scope + cursor.spelling]
            elif found == Kind.ENUM_DECL:
                inner = f"{scope}{cursor.spelling}::" if cursor.is_scoped_enum() else scope
                yield [inner + name for name in clang.enumerators(cursor)]


def _words_before_body(enum: Cursor) -> list[str]:
    words = [token.spelling for token in enum.get_tokens()]
    return words[: words.index("{")] if "{" in words else []


def _may_be_expression(macro: Cursor) -> bool:
    """A macro such as `extern "C" {` would swallow the probes after its own."""
    words = Counter(token.spelling for token in macro.get_tokens())
    return not words[";"] and all(words[left] == words[right] for left, right in ("()", "[]", "{}"))


def _type_probes(native: Native, number: int) -> tuple[str, str]:
    """The second finds a type that a function hides, as `stat` does."""
    keyword = "struct" if native.style == "struct" else "enum"
    return (
        f"using enumbridge_probe{number} = {native.type};",
        f"using enumbridge_probe{number}_tag = {keyword} ::{native.type.removeprefix('::')};",
    )


def _value_probes(name: str, number: int) -> tuple[str, str]:
    """One that compiles if the name is an integer constant, and one if it is any expression."""
    # A template argument of type `auto` refuses floating-point numbers and string literals.
    return (
        f"enum class enumbridge_probe{number} : unsigned long long {{"
        f" bits = (unsigned long long)enumbridge_constant<({name})>,"
        f" negative = ({name}) < decltype(enumbridge_constant<({name})>)() }};",
        f"const auto& enumbridge_probe{number}_any = ({name});",
    )


def _integer(probe: Cursor) -> int:
    answer = clang.enumerators(probe)
    return answer["bits"] - (answer["negative"] << 64)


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
