"""The enums and structs of a parsed header."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from enumbridge.model.enums import Native
from enumbridge.source.cpp import clang_parse as clang
from enumbridge.source.cpp.clang_constants import class_constants, read_constants
from enumbridge.source.cpp.clang_parse import Cursor, Kind, Parser
from enumbridge.source.cpp.header_text import HeaderText
from enumbridge.source.natives import Definition, TypeGoneError, UnreadableError, Wanted
from enumbridge.source.prefixes import common_prefix


class Header:
    def __init__(self, parser: Parser, wanted: Sequence[Wanted]) -> None:
        self._parser = parser
        self._text = cache(HeaderText)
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
        origin = self._parser.origin
        natives: dict[str, Native] = {}
        classes: set[str] = set()
        for scope, cursor in self._declarations:
            found = clang.kind(cursor)
            is_class = found in clang.RECORDS and clang.is_named(cursor)
            if is_class and self._is_wanted_class(cursor, everywhere):
                prefix = f"{scope}{cursor.spelling}::"
                natives[cursor.get_usr()] = Native("int", "constants", origin, prefix)
                classes.add(prefix)
            # C code knows `typedef enum tag_ {...} Name` by its second name.
            enums = clang.children(cursor, Kind.ENUM_DECL) if found == Kind.TYPEDEF_DECL else []
            for enum in [cursor] if found == Kind.ENUM_DECL else enums:
                if not (enum.is_definition() and (everywhere or self._is_own(enum))):
                    continue
                names = clang.enumerator_names(enum)
                if clang.is_named(cursor):
                    natives[enum.get_usr()] = Native(scope + cursor.spelling, "enum", origin)
                elif len(names) > 1 and not everywhere and scope not in classes:
                    prefix = scope + (common_prefix(names) or names[0])
                    natives[enum.get_usr()] = Native("", "enum", origin, prefix)
        if self._trouble:
            # libclang misses an enum that an undefined macro declares, such as `NS_ENUM`.
            seen = {native.type.split("::")[-1] for native in natives.values()}
            unseen = [
                n for n in self._text(self._parser.path).names if n.split("::")[-1] not in seen
            ]
            natives |= {name: Native(name, "enum", origin) for name in unseen}
        if self._trouble and not natives:
            raise UnreadableError(self._trouble)
        return list(natives.values())

    def _is_wanted_class(self, record: Cursor, everywhere: bool) -> bool:
        has_constants = class_constants(record, alone=not everywhere)
        return has_constants and (everywhere or self._is_own(record))

    def _is_own(self, cursor: Cursor) -> bool:
        return Path(cursor.location.file.name).samefile(self._parser.path)

    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        if native.style == "constants":
            # A macro may depend on anything in the header, so any error makes its value unsure.
            if self._trouble:
                raise UnreadableError(self._trouble)
            return read_constants(self._parser, self._declarations, wanted)
        if not native.type:
            raise UnreadableError("the enum has no name; --constants takes it by its prefix")
        probe = self._types[native]
        if self._trouble:
            return self._from_text(native, probe)
        if probe is None:
            raise TypeGoneError(f"{self._parser.path} has no type `{native.type}`")
        declared = probe.underlying_typedef_type.get_canonical().get_declaration()
        kinds = clang.RECORDS if native.style == "struct" else (Kind.ENUM_DECL,)
        cursor = declared.get_definition() if clang.kind(declared) in kinds else None
        if cursor is None:
            what = "a struct" if native.style == "struct" else "an enum"
            problem = f"{self._parser.path} does not define `{native.type}` as {what}"
            raise TypeGoneError(problem)
        return (
            self._struct(native, cursor) if native.style == "struct" else self._enum(native, cursor)
        )

    def _from_text(self, native: Native, probe: Cursor | None) -> Definition:
        """Reads the enum from its text, because libclang's values may be wrong after an error.

        libclang is still asked which file defines the enum.
        """
        path, name = self._parser.path, native.type.removeprefix("::")
        enum = probe and probe.underlying_typedef_type.get_canonical().get_declaration()
        if enum and clang.kind(enum) == Kind.ENUM_DECL and enum.get_definition():
            path = Path(clang.file_of(enum.get_definition()))
        found = self._text(path).find(native, name) if native.style == "enum" else None
        if found is None:
            raise UnreadableError(self._trouble)
        return found._replace(note=f"its own text gives every value, but {self._trouble}")

    def _enum(self, native: Native, enum: Cursor) -> Definition:
        head = _words_before_body(enum)
        return Definition(
            native,
            clang.place(enum),
            clang.enumerators(enum),
            repr=clang.integer_type(enum.enum_type) if ":" in head else None,
        )

    def _struct(self, native: Native, struct: Cursor) -> Definition:
        fields = {
            field.spelling: clang.integer_type(field.type) for field in struct.type.get_fields()
        }
        return Definition(native, clang.place(struct), fields=fields)


def _words_before_body(enum: Cursor) -> list[str]:
    words = [token.spelling for token in enum.get_tokens()]
    return words[: words.index("{")] if "{" in words else []


def _type_probes(native: Native, number: int) -> tuple[str, str]:
    """Two probes that name the type. The second says `struct` or `enum` first, which is needed when
    a function has the same name, as with `struct stat` and `stat()`."""
    keyword = "struct" if native.style == "struct" else "enum"
    return (
        f"using enumbridge_probe{number} = {native.type};",
        f"using enumbridge_probe{number}_tag = {keyword} ::{native.type.removeprefix('::')};",
    )
