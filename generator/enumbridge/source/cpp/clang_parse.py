"""Parses a header with libclang.

A probe is a one-line declaration that is put after the header, such as
`using enumbridge_probe0 = Kind;`. clang then does the name lookup and the arithmetic for us.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from clang import cindex  # type: ignore[import-untyped]

from enumbridge.model.enums import Repr
from enumbridge.source.natives import UnreadableError

Cursor = Any
Kind = cindex.CursorKind
RECORDS = (Kind.STRUCT_DECL, Kind.CLASS_DECL, Kind.UNION_DECL)

_MAIN = "enumbridge-probes.cpp"
_KEEP_GOING = 0x200  # CXTranslationUnit_KeepGoing: a missing include does not end the parse.
_DEFAULTS = ("-xc++", "-std=gnu++17", "-w", "-ferror-limit=0", "-fno-access-control")
_UNSIGNED = {"BOOL", "CHAR_U", "UCHAR", "CHAR16", "CHAR32", "USHORT", "UINT", "ULONG", "ULONGLONG"}
_SIGNED = {"CHAR_S", "SCHAR", "WCHAR", "SHORT", "INT", "LONG", "LONGLONG"}


class Error(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}" if self.file else self.message


class Unit(NamedTuple):
    root: Cursor
    probes: list[Cursor | None]
    """Each probe's declaration, or None if it did not compile."""
    errors: list[Error]
    """The errors in the header and its includes, without those expected in `compiler_folders`."""


class Parser(NamedTuple):
    origin: str
    path: Path
    arguments: Sequence[str]
    compiler_folders: Sequence[Path]
    """The folders of the compiler's own headers. They were not written for libclang, so errors in
    them are expected."""

    def parse(self, probes: Sequence[str], *, macros: bool = False) -> Unit:
        """Parses the header and then the probes, each of which must be one line."""
        text = "\n".join([f'#include "{self.path.absolute().as_posix()}"', *probes])
        options = cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES | _KEEP_GOING
        if macros:
            options |= cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
        try:
            unit = cindex.Index.create().parse(
                _MAIN, [*_DEFAULTS, *self.arguments], [(_MAIN, text + "\n")], options
            )
        except cindex.TranslationUnitLoadError:
            raise UnreadableError(f"libclang cannot parse {self.path}; check CXXFLAGS") from None
        errors = [
            Error(file_of(found), found.location.line, found.spelling)
            for found in unit.diagnostics
            if found.severity >= cindex.Diagnostic.Error
        ]
        failed = {error.line for error in errors if error.file == _MAIN}
        top = unit.cursor.get_children()
        by_line = {c.location.line: c for c in top if c.spelling.startswith("enumbridge_probe")}
        lines = range(2, len(probes) + 2)
        return Unit(
            unit.cursor,
            [None if line in failed else by_line.get(line) for line in lines],
            [error for error in errors if self._matters(error, lines)],
        )

    def _matters(self, error: Error, probe_lines: range) -> bool:
        if error.file == _MAIN:
            return error.line not in probe_lines
        expected = any(map(Path(error.file).is_relative_to, self.compiler_folders))
        return not expected or "file not found" in error.message


def file_of(located: Any) -> str:
    return located.location.file.name if located.location.file else ""


def kind(cursor: Cursor) -> object:
    try:
        return cursor.kind
    except ValueError:  # The Python bindings lack some kinds of attribute and expression.
        return None


def children(cursor: Cursor, *kinds: object) -> list[Cursor]:
    return [child for child in cursor.get_children() if kind(child) in kinds]


def place(cursor: Cursor) -> str:
    file = f"{file_of(cursor)}:{cursor.location.line}"
    return file.removeprefix(f"{Path.cwd().as_posix()}/")


def is_named(cursor: Cursor) -> bool:
    return bool(cursor.spelling.isidentifier())


def declarations(scope: Cursor, prefix: str = "") -> Iterator[tuple[str, Cursor]]:
    """Everything in namespaces and classes, each with the `a::b::` that users put before it."""
    for cursor in scope.get_children():
        found = kind(cursor)
        if found in (Kind.LINKAGE_SPEC, Kind.UNEXPOSED_DECL):
            yield from declarations(cursor, prefix)
        elif found == Kind.NAMESPACE or found in RECORDS:
            # `std` and the reserved names are most of a translation unit.
            if cursor.spelling != "std" and not cursor.spelling.startswith("__"):
                inner = f"{prefix}{cursor.spelling}::" if is_named(cursor) else prefix
                if found in RECORDS:
                    yield prefix, cursor
                yield from declarations(cursor, inner)
        else:
            yield prefix, cursor


def integer_type(type_: Any) -> Repr | None:
    canonical = type_.get_canonical()
    if canonical.kind == cindex.TypeKind.ENUM:
        return integer_type(canonical.get_declaration().enum_type)
    if canonical.spelling == "char8_t":  # libclang has no kind for it.
        return Repr(False, 8)
    if canonical.kind.name in _SIGNED | _UNSIGNED:
        return Repr(canonical.kind.name in _SIGNED, canonical.get_size() * 8)
    return None


def enumerator_names(enum: Cursor) -> list[str]:
    return [constant.spelling for constant in children(enum, Kind.ENUM_CONSTANT_DECL)]


def enumerators(enum: Cursor) -> dict[str, int]:
    underlying, spelling = integer_type(enum.enum_type), enum.enum_type.get_canonical().spelling
    if underlying is None:
        raise UnreadableError(f"libclang cannot give the values of an enum of `{spelling}`")
    # The bindings read a value as signed when the underlying type is a typedef, so that 200
    # becomes -56, and when it is `bool`, so that `true` becomes -1.
    mask = 1 if spelling == "bool" else -1 if underlying.signed else underlying.maximum
    return {c.spelling: c.enum_value & mask for c in children(enum, Kind.ENUM_CONSTANT_DECL)}
