"""Java's enums, and its classes of `static final` constants."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import takewhile
from pathlib import PurePath

from enumbridge.model.enums import Native, Repr
from enumbridge.naming import snake
from enumbridge.source import trees
from enumbridge.source.java.classes import (
    INTEGERS,
    JavaClass,
    JavaClasses,
    members,
    modifiers,
    name_of,
    type_of,
)
from enumbridge.source.java.files import SourcePath, not_found
from enumbridge.source.java.instances import Blueprint, Instance
from enumbridge.source.natives import Definition, Found, Opaque, TypeGoneError, Wanted
from enumbridge.source.values.classes import is_generated
from enumbridge.source.values.constants import of_one_kind
from enumbridge.source.values.expressions import Typed

_VALUE_WORDS = {"value", "val", "code", "id", "number"}


class JavaTypes:
    def __init__(self, path: SourcePath) -> None:
        self._path = path
        self._classes = JavaClasses(path)

    @trees.refusing_cycles()
    def survey(self, *, everywhere: bool) -> list[Native]:
        natives = []
        for file in self._path.surveyed():
            for each in self._classes.of_file(file).values():
                # Nothing leads from its name to a second class at the top of a file.
                is_findable = each.name[len(each.packages[0])] == PurePath(file.place).stem
                if "private" in modifiers(each.node) or not is_findable:
                    continue
                if each.is_enum:
                    natives.append(Native(".".join(each.name), "enum", value=self._accessor(each)))
                elif len(_plain_constants(each)) > 1 and (everywhere or _has_only_constants(each)):
                    natives.append(Native(".".join(each.name), "constants"))
        return natives

    @trees.refusing_cycles()
    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        name = tuple(native.type.split("."))
        for found in self._classes.declarations(name):
            if native.style == "constants":
                return self._constants(wanted, found)
            if not found.is_enum:
                raise TypeGoneError(f"`{native.type}` at {found.place} is not an enum")
            return self._enum(wanted, found)
        package = list(takewhile(str.islower, name))
        for file in (*self._path.candidates(name), *self._path.package(package)):
            if not is_generated(file.source):
                raise TypeGoneError(f"{PurePath(file.place).parent} has no `{native.type}`")
        raise not_found(native)

    def _enum(self, wanted: Wanted, enum: JavaClass) -> Definition:
        enum.check_parses()
        native, blueprint = wanted.native, Blueprint(self._classes, enum)
        if not native.value:
            names = map(name_of, members(enum.node, "enum_constant"))
            return Definition(native, enum.place, {name: Opaque(name) for name in names})
        if native.value not in (*blueprint.fields, *blueprint.getters, "ordinal()"):
            raise TypeGoneError(f"`{native.type}` at {enum.place} has no `{native.value}`")
        values = _read(blueprint, native.value)
        note = ""
        if not (wanted.symbols or _is_public(blueprint, native.value)):
            note = f"its values are from `{native.value}`, which is not public: `verify` skips them"
            native = native._replace(value="")
        elif not (wanted.symbols or _is_named_as_value(native.value)):
            note = f"took its values from `{native.value}`, which may be something else"
        return Definition(native, enum.place, _found(values), repr=_repr(values), note=note)

    def _accessor(self, enum: JavaClass) -> str:
        """The field or method that gives each constant a number of its own, if any."""
        blueprint = Blueprint(self._classes, enum)
        evidence = {
            name: (_is_named_as_value(name), _is_public(blueprint, name))
            for name in (*blueprint.fields, *blueprint.getters)
        }
        for accessor in sorted(evidence, key=evidence.__getitem__, reverse=True):
            if not any(evidence[accessor]):
                break
            numbers = list(_found(_read(blueprint, accessor)).values())
            are_distinct = len(set(numbers)) == len(numbers) or _is_named_as_value(accessor)
            if are_distinct and all(isinstance(number, int) for number in numbers):
                return accessor
        return ""

    def _constants(self, wanted: Wanted, class_: JavaClass) -> Definition:
        prefix = wanted.native.prefix
        owners = {name: class_ for name in _plain_constants(class_) if name.startswith(prefix)}
        inherited = {name: self._classes.holder([class_], name) for name in wanted.symbols}
        if not all(inherited.values()) or trees.parts(trees.field(class_.node, "body"), "ERROR"):
            class_.check_parses()
        typed = {n: self._classes.constant(o, n) for n, o in {**owners, **inherited}.items() if o}
        found = _found(typed)
        values, note = of_one_kind(found, wanted)
        # Its type says that it is an integer or a string, even if its value is out of reach.
        values |= {name: None for name, value in found.items() if value is None and wanted.symbols}
        integer = _repr({name: typed[name] for name in values})
        unseen = [base for base in class_.bases if not self._classes.type_at(class_, base)]
        may_lack = f"its base `{'.'.join(unseen[0])}` is not at hand" if unseen else ""
        return Definition(
            wanted.native, class_.place, values, repr=integer, may_lack=may_lack, note=note
        )


def _read(blueprint: Blueprint, accessor: str) -> dict[str, Typed | None]:
    constants = enumerate(members(blueprint.enum.node, "enum_constant"))
    return {name_of(node): Instance(blueprint, node, at).read(accessor) for at, node in constants}


def _found(values: Mapping[str, Typed | None]) -> dict[str, Found]:
    return {name: typed.value if typed else None for name, typed in values.items()}


def _repr(values: Mapping[str, Typed | None]) -> Repr | None:
    types = {typed.integer for typed in values.values() if typed and isinstance(typed.value, int)}
    return types.pop() if len(types) == 1 else None


def _is_public(blueprint: Blueprint, accessor: str) -> bool:
    field = blueprint.fields.get(accessor)
    return "public" in modifiers(field.parent if field else blueprint.getters.get(accessor))


def _is_named_as_value(accessor: str) -> bool:
    return snake(accessor).rpartition("_")[2] in _VALUE_WORDS


def _plain_constants(class_: JavaClass) -> list[str]:
    """The integers and strings that other classes can use."""
    return [
        name
        for name, declarator in class_.constants.items()
        if trees.dotted(type_of(declarator))[-1] in (*INTEGERS, "String")
        if "private" not in modifiers(declarator.parent)
    ]


def _has_only_constants(class_: JavaClass) -> bool:
    has_methods = members(class_.node, "method_declaration")
    return not has_methods and len(class_.fields) == len(class_.constants)
