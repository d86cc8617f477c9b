"""The types of C# files, and the values of their constants and enum members."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import tree_sitter_c_sharp
from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.csharp.directives import compiled_text
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.classes import Class, Classes, Imports, Name, is_generated
from enumbridge.source.values.expressions import I32, I64, U32, U64, Expressions, Typed, character

_INTEGERS = {
    name: Repr.named(repr)
    for repr, names in {
        "i8": "sbyte SByte",
        "u8": "byte Byte",
        "i16": "short Int16",
        "u16": "ushort UInt16 char Char",
        "i32": "int Int32",
        "u32": "uint UInt32",
        "i64": "long Int64",
        "u64": "ulong UInt64",
    }.items()
    for name in names.split()
}
_TYPES = [f"{kind}_declaration" for kind in ("class", "struct", "interface", "enum", "record")]
_DECLARED = re.compile(rb"\b(?:class|struct|interface|enum|record)\s+@?(?=(\w+))")


@dataclass(frozen=True, eq=False)
class CSharpClass(Class):
    is_conditional: bool
    """Whether an `#if` chose some of its text."""

    @cached_property
    def constants(self) -> Mapping[str, Node]:
        body = self.node.child_by_field_name("body")
        nodes = trees.parts(body, "enum_member_declaration")
        for field in trees.parts(body, "field_declaration"):
            if "const" in modifiers(field):
                nodes += trees.descendants(field, "variable_declarator")
        return {_name(node)[0]: node for node in nodes}

    @cached_property
    def before(self) -> Mapping[str, str]:
        """The member before each of an enum's."""
        return dict(zip(list(self.constants)[1:], self.constants, strict=False))

    @property
    def bases(self) -> list[Name]:
        lists = trees.parts(self.node, "base_list")
        return [trees.dotted(base) for each in lists for base in trees.parts(each)]

    @cached_property
    def underlying(self) -> Repr | None:
        """Of an enum."""
        for base in self.bases:
            return self.integer(base)
        return I32

    def integer(self, path: Name) -> Repr | None:
        """The built-in type that a name stands for here, which may be an alias."""
        return _INTEGERS.get(self.imports.single.get(path[0], path)[-1])


def modifiers(declaration: Node) -> list[str]:
    return [trees.text(modifier) for modifier in trees.parts(declaration, "modifier")]


def _name(node: Node) -> Name:
    return trees.dotted(node.child_by_field_name("name") or trees.parts(node)[0])


class CSharpClasses(Classes):
    """Nothing ties a type to a file's name, so a file is parsed if its text may declare it."""

    def __init__(self, groups: Sequence[Sequence[Path]], defines: Sequence[str]) -> None:
        super().__init__()
        self._defines = defines
        self._files: dict[Path, list[CSharpClass]] = {}
        self.damaged: list[Path] = []
        """The parsed files that have a syntax error."""
        self.namespaces: set[str] = set()
        self._indexes = [self._index(files) for files in groups]

    def _index(self, files: Sequence[Path]) -> Mapping[str, list[Path]]:
        index = defaultdict(list)
        for file in files:
            source = trees.contents(file)
            for name in set(_DECLARED.findall(source)):
                index[name.decode()].append(file)
            if not is_generated(source):
                self.namespaces.update(
                    map(bytes.decode, re.findall(rb"namespace\s+([\w.]+)", source))
                )
        return index

    def declarations(self, name: Name) -> Sequence[CSharpClass]:
        """Those in the first folder that has any."""
        for index in self._indexes if name else ():
            files = index.get(name[-1], ())
            if found := [c for file in files for c in self.of_file(file) if c.name == name]:
                return found
        return []

    def of_file(self, file: Path) -> list[CSharpClass]:
        if file not in self._files:
            source, governed = compiled_text(trees.contents(file), self._defines)
            root = trees.parse(source, tree_sitter_c_sharp.language())
            self.damaged += [file] if root.has_error else []
            self._files[file] = list(_classes(root, str(file), governed))
        return self._files[file]

    def evaluate(self, owner: Class, name: str) -> Typed:
        assert isinstance(owner, CSharpClass)
        node, expressions = owner.constants[name], _Expressions(self, owner)
        is_given = any(child.type == "=" for child in node.children)
        if not owner.is_enum:
            assert node.parent
            written = expressions.value(trees.parts(node)[-1])
            return expressions.cast(written, trees.field(node.parent, "type"))
        if owner.underlying is None:
            raise UnknownValueError
        if is_given:
            return expressions.value(trees.parts(node)[-1]).cast(owner.underlying)
        before = self.constant(owner, owner.before[name]) if name in owner.before else Typed(-1)
        if before is None:
            raise UnknownValueError
        return Typed(before.number + 1, owner.underlying)


def _classes(root: Node, file: str, governed: set[int]) -> Iterator[CSharpClass]:
    def within(body: Node, scope: Name, space: Name, imports: Imports) -> Iterator[CSharpClass]:
        for node in trees.parts(body):
            inner = node.child_by_field_name("body")
            if node.type == "using_directive":
                imports = _with_using(imports, node)
            elif node.type == "namespace_declaration" and inner:
                yield from within(inner, space + _name(node), space + _name(node), imports)
            elif node.type == "file_scoped_namespace_declaration":
                # By the grammar's version, the types follow this node or lie within it.
                scope = space = _name(node)
                yield from within(node, scope, space, imports)
            elif node.type in _TYPES:
                spaces = [space[:length] for length in range(len(space), -1, -1)]
                rows = range(node.start_point.row, node.end_point.row + 1)
                name = scope + _name(node)
                yield CSharpClass(name, node, file, imports, spaces, not governed.isdisjoint(rows))
                yield from within(inner, name, space, imports) if inner else ()

    return within(root, (), (), Imports({}, []))


def _with_using(imports: Imports, directive: Node) -> Imports:
    *alias, target = map(trees.dotted, trees.parts(directive))
    if alias:
        return Imports({**imports.single, alias[0][0]: target}, imports.open)
    return Imports(imports.single, [*imports.open, target])


class _Expressions(Expressions):
    def __init__(self, classes: CSharpClasses, scope: CSharpClass) -> None:
        self._classes = classes
        self._scope = scope

    def named(self, path: Name) -> Typed:
        integer = self._scope.integer(path[:-1]) if len(path) > 1 else None
        if integer and path[-1] in ("MinValue", "MaxValue"):
            return Typed(integer.minimum if path[-1] == "MinValue" else integer.maximum, integer)
        return self._classes.named(self._scope, path)

    def cast(self, value: Typed, type_: Node) -> Typed:
        path = trees.dotted(type_)
        integer = self._scope.integer(path)
        for found in () if integer else self._classes.type_at(self._scope, path):
            integer = found.underlying if isinstance(found, CSharpClass) and found.is_enum else None
        if integer is None:
            raise UnknownValueError
        return value.cast(integer)

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        types = {operand.integer for operand in operands}
        if sign == "unary -" or any(operand.number < 0 for operand in operands):
            # A signed constant converts to an unsigned type only if it is not negative.
            return I32 if types.isdisjoint((U32, I64, U64)) else I64
        return next((integer for integer in (U64, I64, U32) if integer in types), I32)

    def literal(self, node: Node) -> Typed:
        if node.type == "character_literal":
            return character(node)
        if node.type != "integer_literal":
            raise UnknownValueError
        written = trees.text(node).lower().replace("_", "")
        digits = written.rstrip("ul")
        number, suffix = int(digits, 10 if digits.isdigit() else 0), written[len(digits) :]
        for integer in (I32, U32, I64, U64):
            is_allowed = not (
                ("u" in suffix and integer.signed) or ("l" in suffix and integer.bits < 64)
            )
            if is_allowed and integer.holds(number):
                return Typed(number, integer)
        raise UnknownValueError
