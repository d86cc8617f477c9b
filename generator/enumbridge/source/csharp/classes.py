"""The types of C# files, and the values of their constants and enum members."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.csharp.directives import compiled_text
from enumbridge.source.directives import Directives
from enumbridge.source.files import SourceFile
from enumbridge.source.listing import is_built_with
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.classes import Class, Classes, Imports, Name, may_be_our_output
from enumbridge.source.values.expressions import (
    I32,
    I64,
    U32,
    U64,
    Expressions,
    Typed,
    in_first_that_holds,
)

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
    directives: Directives
    is_decided: bool
    """True if the build's symbols are known, so only its own `#if` branches were parsed."""

    @property
    def is_conditional(self) -> bool:
        start, end = self.node.byte_range
        inner = self.directives.between(start, end)
        return bool(self.directives.condition(start)) or any(line.word == "if" for line in inner)

    @cached_property
    def entries(self) -> list[Node]:
        body = self.node.child_by_field_name("body")
        nodes = trees.parts(body, "enum_member_declaration")
        for field in trees.parts(body, "field_declaration"):
            if "const" in modifiers(field):
                nodes += trees.descendants(field, "variable_declarator")
        return nodes

    @cached_property
    def constants(self) -> Mapping[str, Node]:
        return {_name(node)[0]: node for node in self.entries}

    @cached_property
    def repeated(self) -> set[str]:
        """The names that several branches of an `#if` declare."""
        uses = Counter(_name(node)[0] for node in self.entries)
        return {name for name, count in uses.items() if count > 1}

    @cached_property
    def before(self) -> Mapping[Node, Node]:
        return {later: earlier for earlier, later in pairwise(self.entries)}

    def condition(self, member: Node) -> str:
        if self.is_decided:
            return ""
        return self.directives.condition(member.start_byte, since=self.node.start_byte)

    def is_split(self, member: Node) -> bool:
        """Whether an undecided `#if` chooses a part of a member's value."""
        return not self.is_decided and any(
            line.word in ("if", "elif", "else")
            for line in self.directives.between(*member.byte_range)
        )

    @property
    def bases(self) -> list[Name]:
        lists = trees.parts(self.node, "base_list")
        return [trees.dotted(base) for each in lists for base in trees.parts(each)]

    @cached_property
    def underlying(self) -> Repr | None:
        """An enum's integer type, which is `int` unless it states another."""
        for base in self.bases:
            return self.integer(base)
        return I32

    @property
    def is_flags(self) -> bool:
        lists = trees.parts(self.node, "attribute_list")
        names = (trees.name_of(each) for list_ in lists for each in trees.parts(list_, "attribute"))
        return any(name.split(".")[-1] in ("Flags", "FlagsAttribute") for name in names)

    def integer(self, path: Name) -> Repr | None:
        """The built-in type that a name stands for here, which may be an alias."""
        return _INTEGERS.get(self.imports.single.get(path[0], path)[-1])


def modifiers(declaration: Node) -> list[str]:
    return [trees.text(modifier) for modifier in trees.parts(declaration, "modifier")]


def _name(node: Node) -> Name:
    return trees.dotted(node.child_by_field_name("name") or trees.parts(node)[0])


class CSharpClasses(Classes):
    """Finds C# types by name. A type may be in a file of any name, so every file's text is
    searched, and only those that seem to declare it are parsed."""

    def __init__(self, groups: Sequence[Sequence[Path]], defines: Sequence[str] | None) -> None:
        """Without `defines`, every branch of an `#if` is read."""
        super().__init__()
        self._defines = defines
        self._files: dict[str, list[CSharpClass]] = {}
        self.damaged: list[str] = []
        """The parsed files that have a syntax error."""
        self.namespaces: set[str] = set()
        self._alone: list[CSharpClass] | None = None
        self._indexes = [self._index(files) for files in groups]

    def _index(self, files: Sequence[Path]) -> Mapping[str, list[Path]]:
        index = defaultdict(list)
        for file in files:
            source = trees.source_at(file).code
            for name in set(_DECLARED.findall(source)):
                index[name.decode()].append(file)
            if not may_be_our_output(source):
                self.namespaces.update(
                    map(bytes.decode, re.findall(rb"namespace\s+([\w.]+)", source))
                )
        return index

    def declarations(self, name: Name) -> Sequence[CSharpClass]:
        """The declarations of a type, from the first group of files that has any."""
        if self._alone is not None:
            return [each for each in self._alone if each.name == name]
        for index in self._indexes if name else ():
            files = index.get(name[-1], ())
            if found := [c for file in files for c in self.of_file(file) if c.name == name]:
                return found
        return []

    def of_file(self, file: Path) -> list[CSharpClass]:
        if str(file) not in self._files:
            self._files[str(file)] = self._parsed(trees.source_at(file))
        return self._files[str(file)]

    def alone(self, source: SourceFile) -> list[CSharpClass]:
        """Returns the types of one file, and limits all later lookups to that file."""
        self._alone = self._parsed(source)
        return self._alone

    def _parsed(self, source: SourceFile) -> list[CSharpClass]:
        directives = Directives(source.code)
        root = trees.parse(compiled_text(source.code, directives, self._defines), "csharp")
        self.damaged += [source.path] if root.has_error else []
        return list(_classes(root, source.path, directives, self._defines is not None))

    def evaluate(self, owner: Class, name: str) -> Typed:
        assert isinstance(owner, CSharpClass)
        node, expressions = owner.constants[name], _Expressions(self, owner)
        if name in owner.repeated or node.has_error or owner.is_split(node):
            raise UnknownValueError
        if not owner.is_enum:
            assert node.parent
            written = expressions.value(trees.parts(node)[-1])
            return expressions.cast(written, trees.field(node.parent, "type"))
        if owner.underlying is None:
            raise UnknownValueError
        if given := node.child_by_field_name("value"):
            return expressions.value(given).cast(owner.underlying)
        if node not in owner.before:
            return Typed(0, owner.underlying)
        earlier = owner.before[node]
        value = self.constant(owner, _name(earlier)[0])
        if value is None or not is_built_with(owner.condition(earlier), owner.condition(node)):
            raise UnknownValueError
        return Typed(value.number + 1, owner.underlying)


def _classes(
    root: Node, file: str, directives: Directives, is_decided: bool
) -> Iterator[CSharpClass]:
    def within(body: Node, scope: Name, space: Name, imports: Imports) -> Iterator[CSharpClass]:
        for node in trees.parts(body):
            inner = node.child_by_field_name("body")
            if node.type == "using_directive":
                imports = _with_using(imports, node)
            elif node.type == "namespace_declaration" and inner:
                yield from within(inner, space + _name(node), space + _name(node), imports)
            elif node.type == "file_scoped_namespace_declaration":
                # Depending on the grammar's version, the types follow this node or lie within it.
                scope = space = _name(node)
                yield from within(node, scope, space, imports)
            elif node.type in _TYPES:
                spaces = [space[:length] for length in range(len(space), -1, -1)]
                name = scope + _name(node)
                yield CSharpClass(name, node, file, imports, spaces, directives, is_decided)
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
        found = self._classes.named(self._scope, path)
        # Within its own enum a member is a plain number, so a narrow one becomes an `int`.
        is_own = len(path) == 1 and path[0] in self._scope.constants
        return Typed(found.value) if is_own and found.integer.bits < 32 else found

    def cast(self, value: Typed, type_: Node) -> Typed:
        path = trees.dotted(type_)
        integer = self._scope.integer(path)
        for found in () if integer else self._classes.type_at(self._scope, path):
            integer = found.underlying if isinstance(found, CSharpClass) and found.is_enum else None
        if integer is None:
            raise UnknownValueError
        return value.cast(integer)

    def promoted(self, sign: str, *operands: Typed) -> Repr:
        integer = super().promoted(sign, *operands)
        is_negative = sign == "unary -" or any(operand.number < 0 for operand in operands)
        # The result is left unknown where C# may choose another type than C: when a negative number
        # meets an unsigned type, and for `~` of another enum's narrow member.
        if (is_negative and not integer.signed) or (
            sign == "unary ~" and operands[0].integer.bits < 32
        ):
            raise UnknownValueError
        return integer

    def value(self, node: Node) -> Typed:
        # C# makes this an `int`, although 2147483648 by itself is a `uint`.
        return Typed(I32.minimum) if trees.text(node) == "-2147483648" else super().value(node)

    def operand(self, node: Node) -> Typed:
        if node.type == "character_literal":
            return Typed(literals.character(trees.text(node)))
        if node.type != "integer_literal":
            raise UnknownValueError
        number, suffix = literals.integer(trees.text(node))
        types = (I64, U64) if "l" in suffix else (I32, U32, I64, U64)
        return in_first_that_holds(number, *(t for t in types if not (t.signed and "u" in suffix)))
