"""The classes of Java files, and the values of their `static final` fields."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from tree_sitter import Node

from enumbridge.model.enums import Repr
from enumbridge.source import trees
from enumbridge.source.files import SourceFile
from enumbridge.source.trees import name_of
from enumbridge.source.values import literals
from enumbridge.source.values.arithmetic import UnknownValueError
from enumbridge.source.values.classes import Class, Classes, Imports, Name
from enumbridge.source.values.expressions import I32, I64, Expressions, Typed

INTEGERS = {
    **dict.fromkeys(("byte", "Byte"), Repr(True, 8)),
    **dict.fromkeys(("short", "Short"), Repr(True, 16)),
    **dict.fromkeys(("char", "Character"), Repr(False, 16)),
    **dict.fromkeys(("int", "Integer"), I32),
    **dict.fromkeys(("long", "Long"), I64),
}
_TYPES = [
    f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")
]


class JavaClass(Class):
    @cached_property
    def constants(self) -> Mapping[str, Node]:
        return {
            name: declarator
            for name, declarator in self.fields.items()
            if (declaration := declarator.parent) is not None
            if declaration.type == "constant_declaration"
            or {"static", "final"} <= modifiers(declaration)
        }

    @cached_property
    def fields(self) -> Mapping[str, Node]:
        return {
            name_of(declarator): declarator
            for declaration in members(self.node, "field_declaration", "constant_declaration")
            for declarator in declaration.children_by_field_name("declarator")
        }

    @property
    def bases(self) -> list[Name]:
        clauses = trees.parts(self.node, "superclass", "super_interfaces", "extends_interfaces")
        lists = (trees.parts(clause, "type_list") or [clause] for clause in clauses)
        return [trees.dotted(base) for [each] in lists for base in trees.parts(each)]


def modifiers(declaration: Node | None) -> set[str]:
    return {word.type for each in trees.parts(declaration, "modifiers") for word in each.children}


def members(type_: Node, *kinds: str) -> list[Node]:
    body = type_.child_by_field_name("body")
    blocks = [body, *trees.parts(body, "enum_body_declarations")]
    return [member for block in blocks for member in trees.parts(block, *kinds)]


def type_of(declarator: Node) -> Node:
    assert declarator.parent
    return trees.field(declarator.parent, "type")


class JavaClasses(Classes):
    def __init__(self, candidates: Callable[[Name], Iterable[SourceFile]]) -> None:
        """`candidates` gives the files that may declare a type."""
        super().__init__()
        self._candidates = candidates
        self._files: dict[str, dict[Name, JavaClass]] = {}
        self._found: dict[Name, JavaClass] = {}
        self._sought: set[Name] = set()
        self.damaged: list[str] = []
        """The parsed files in which a syntax error may hide a whole class."""

    def declarations(self, name: Name) -> Sequence[JavaClass]:
        if name not in self._sought:
            self._sought.add(name)
            for file in self._candidates(name):
                if name in self.of_file(file):
                    break
        return [self._found[name]] if name in self._found else []

    def of_file(self, file: SourceFile) -> dict[Name, JavaClass]:
        if file.path not in self._files:
            root = trees.parse(file.code, "java")
            if root.is_error or trees.parts(root, "ERROR"):
                self.damaged.append(file.path)
            self._files[file.path] = {each.name: each for each in _classes(root, file.path)}
            for name, each in self._files[file.path].items():
                self._found.setdefault(name, each)
        return self._files[file.path]

    def evaluate(self, owner: Class, name: str) -> Typed:
        declarator = owner.fields[name]
        written = declarator.child_by_field_name("value") if name in owner.constants else None
        if written is None or (declarator.parent and declarator.parent.has_error):
            raise UnknownValueError
        expressions = JavaExpressions(self, owner)
        return expressions.cast(expressions.value(written), type_of(declarator))


def _classes(root: Node, file: str) -> Iterator[JavaClass]:
    def path_in(statement: Node) -> Name:
        names = trees.parts(statement, "identifier", "scoped_identifier")
        return trees.dotted(names[0] if names else None)

    package = next(map(path_in, trees.parts(root, "package_declaration")), ())
    statements = trees.parts(root, "import_declaration")
    imports = Imports(
        {path_in(s)[-1]: path_in(s) for s in statements if not trees.parts(s, "asterisk")},
        [path_in(statement) for statement in statements if trees.parts(statement, "asterisk")],
    )

    def within(scope: Name, nodes: list[Node]) -> Iterator[JavaClass]:
        for node in nodes:
            name = (*scope, name_of(node))
            yield JavaClass(name, node, file, imports, [package])
            yield from within(name, members(node, *_TYPES))

    return within(package, trees.parts(root, *_TYPES))


class JavaExpressions(Expressions):
    def __init__(self, classes: Classes, scope: Class) -> None:
        self._classes = classes
        self._scope = scope

    def named(self, path: Name) -> Typed:
        integer = INTEGERS.get(path[-2]) if len(path) > 1 else None
        if integer and path[-1] in ("MIN_VALUE", "MAX_VALUE"):
            return Typed(integer.minimum if path[-1] == "MIN_VALUE" else integer.maximum, integer)
        return self._classes.named(self._scope, path)

    def cast(self, value: Typed, type_: Node) -> Typed:
        name = trees.dotted(type_)[-1]
        if name in INTEGERS:
            return value.cast(INTEGERS[name])
        if name == "String" and isinstance(value.value, str):
            return value
        raise UnknownValueError

    def operand(self, node: Node) -> Typed:
        written = trees.text(node)
        if node.type.endswith("integer_literal"):
            number, suffix = literals.integer(written, zero_starts_octal=True)
            return Typed(number).cast(I64 if suffix else I32)
        if node.type == "character_literal":
            return Typed(literals.character(written))
        if node.type == "string_literal":
            return Typed(literals.string(written))
        raise UnknownValueError
