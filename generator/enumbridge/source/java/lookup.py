"""The Java types that a spec names, or that `import` offers."""

from __future__ import annotations

from itertools import takewhile
from pathlib import PurePath

from enumbridge.diagnostics import listed
from enumbridge.model.enums import Native
from enumbridge.source import trees
from enumbridge.source.java.classes import INTEGERS, JavaClass, JavaClasses, modifiers, type_of
from enumbridge.source.java.enums import holds_constants, plain_constants
from enumbridge.source.java.files import SourcePath, not_found
from enumbridge.source.java.instances import Instances
from enumbridge.source.listing import is_named_as_value
from enumbridge.source.natives import (
    Definition,
    Opaque,
    TypeGoneError,
    UnreadableError,
    Wanted,
)
from enumbridge.source.values.classes import may_be_our_output
from enumbridge.source.values.constants import of_one_kind


class JavaTypes:
    def __init__(self, path: SourcePath) -> None:
        self._path = path
        self._classes = JavaClasses(path.candidates)

    @trees.refusing_cycles()
    def survey(self, *, everywhere: bool) -> list[Native]:
        natives = []
        for file in self._path.surveyed():
            for each in self._classes.of_file(file).values():
                # A type is looked up by its file's name, so a top-level class that is named unlike
                # its file could not be found again.
                is_findable = each.name[len(each.packages[0])] == PurePath(file.path).stem
                if "private" in modifiers(each.node) or not is_findable:
                    continue
                if each.is_enum:
                    accessor = Instances(self._classes, each).numbering
                    natives.append(Native(".".join(each.name), "enum", value=accessor))
                elif holds_constants(each) or (everywhere and len(plain_constants(each)) > 1):
                    natives.append(Native(".".join(each.name), "constants"))
        self._check_parsed()
        return natives

    @trees.refusing_cycles()
    def find(self, wanted: Wanted) -> Definition:
        native = wanted.native
        name = tuple(native.type.split("."))
        declared = self._classes.declarations(name)
        self._check_parsed()
        for found in declared:
            if native.style == "constants":
                return self._constants(wanted, found)
            if not found.is_enum:
                raise TypeGoneError(f"`{native.type}` at {found.place} is not an enum")
            return self._enum(wanted, found)
        package = list(takewhile(str.islower, name))
        for file in (*self._path.candidates(name), *self._path.package(package)):
            if not may_be_our_output(file.code):
                raise TypeGoneError(f"{PurePath(file.path).parent} has no `{native.type}`")
        raise not_found(native)

    def _check_parsed(self) -> None:
        if self._classes.damaged:
            raise UnreadableError(f"{self._classes.damaged[0]} does not parse")

    def _enum(self, wanted: Wanted, enum: JavaClass) -> Definition:
        enum.check_parses()
        native, instances = wanted.native, Instances(self._classes, enum)
        if native.value and native.value not in (*instances.accessors, "ordinal()"):
            raise TypeGoneError(f"`{native.type}` at {enum.place} has no `{native.value}`")
        # If the spec has numbers, compare them even if it does not name the Java field or method
        # that holds them.
        has_numbers = any(isinstance(value, int) for value in wanted.symbols.values())
        accessor, note = native.value, ""
        if has_numbers and not (accessor or native.by_name):
            accessor = instances.numbering or ("" if wanted.is_flags else "ordinal()")
            note = accessor and f"compared by `{accessor}`, since the native lacks `by_name: true`"
        elif accessor and not wanted.symbols and None in instances.values(accessor).values():
            note = f"cannot work out `{accessor}`, so only its names are drafted"
            accessor, native = "", native._replace(value="")
        if not accessor:
            names = map(trees.name_of, instances.constants)
            return Definition(native, enum.place, {name: Opaque(name) for name in names}, note=note)
        if not (wanted.symbols or instances.is_public(accessor)):
            note = f"its values are from `{accessor}`, which is not public"
            native = native._replace(value="")
        elif not (wanted.symbols or is_named_as_value(accessor)):
            note = f"took its values from `{accessor}`, which may be something else"
        return Definition(
            native,
            enum.place,
            instances.values(accessor),
            repr=instances.integer(accessor),
            note=note,
            throwing=instances.throwing(accessor),
        )

    def _constants(self, wanted: Wanted, class_: JavaClass) -> Definition:
        prefix = wanted.native.prefix
        owners = {name: class_ for name in plain_constants(class_) if name.startswith(prefix)}
        inherited = {name: self._classes.holder([class_], name) for name in wanted.symbols}
        if not all(inherited.values()) or trees.parts(trees.field(class_.node, "body"), "ERROR"):
            class_.check_parses()
        declared = {name: owner for name, owner in {**owners, **inherited}.items() if owner}
        types = {n: trees.dotted(type_of(owner.fields[n]))[-1] for n, owner in declared.items()}
        # The type says whether it is an integer or a string, even if the value is out of reach.
        kept, note = of_one_kind({n: 0 if t in INTEGERS else "" for n, t in types.items()}, wanted)
        typed = {name: self._classes.constant(declared[name], name) for name in kept}
        values = {name: each.value if each else None for name, each in typed.items()}
        integers = {INTEGERS.get(types[name]) for name in kept}
        integer = integers.pop() if len(integers) == 1 else None
        unseen = [base for base in class_.bases if not self._classes.type_at(class_, base)]
        if unseen and (absent := [name for name, owner in inherited.items() if not owner]):
            base = ".".join(unseen[0])
            raise UnreadableError(f"{listed(absent, 3)} may be in `{base}`, which is not at hand")
        return Definition(wanted.native, class_.place, values, repr=integer, note=note)
