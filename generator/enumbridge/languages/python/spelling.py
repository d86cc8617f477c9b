"""Types and values as Python, with the imports that they need."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from enumbridge.languages.python.imports import Import, Imports, seen_from
from enumbridge.languages.python.layout import bracketed, call, prefixed
from enumbridge.languages.python.literals import literal, raw_literal, string
from enumbridge.languages.python.names import (
    KEYWORDS,
    LANGUAGE,
    Names,
    column_name,
    member_name,
    module_of,
)
from enumbridge.model.enums import Enum, HostType, Member, Native
from enumbridge.model.records import Record
from enumbridge.plan.conditions import When
from enumbridge.plan.values import Cast, Items, Named, Plain, Struct, Symbol, Type, Value, member_of

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function

_SCALARS = {"bool": "bool", "f32": "float", "f64": "float", "string": "str"}


class Spelling:
    """For one file of a library, which imports upstream only when it is used."""

    def __init__(self, names: Names, file: str = "", runtime: str = "") -> None:
        self.names = names
        self.package = seen_from(module_of(file), names.package)
        """How the file imports the package."""
        self.runtime = runtime
        """The one whose types the file declares."""
        self.function: Function | None = None
        """The one that is being spelled."""
        self.imports = Imports()

    def need(self, name: str) -> str:
        """A name from the support code or the standard library."""
        here = self.names.imported(name)
        self.imports.helpers[name] = "" if here == name else here
        return here

    def declared(self, declared: Enum | Record) -> str:
        if declared.runtime != self.runtime and self.names.is_package:
            self.imports.running.add(Import(self.package, self.names.runtime(declared.runtime)))
        return self.names.path(declared, self.runtime)

    def member(self, enum: Enum, member: Member, alias: str = "") -> str:
        return f"{self.declared(enum)}.{member_name(member, alias)}"

    def member_for(self, value: Value) -> str:
        return self.member(value.type.enum, member_of(value))

    def foreign(self, module: str, name: str) -> str:
        """Something of upstream's or of the user's."""
        return f"{self.need('import_module')}({string(module)}).{name}" if module else name

    def foreign_type(self, module: str, name: str) -> str:
        if not module:
            return name
        if not self.names.output.annotations:
            return self.need("Any")
        # Upstream's module is often named like the runtime.
        alias = f"{module.replace('.', '_')}_module"
        self.imports.annotated.add(Import(module, alias=alias))
        return f"{alias}.{name}"

    def users(self, path: str, within: str = "") -> str:
        """A name of the user's. One that starts with the type `within` is an attribute of it."""
        path, within = self._in_full(path), self._in_full(within)
        module = (within if path.startswith(f"{within}.") else path).rpartition(".")[0]
        return self.foreign(module, path.removeprefix(f"{module}."))

    def _in_full(self, path: str) -> str:
        path = path.replace("::", ".").lstrip(".")
        return self.function.unspelled(path) if self.function else path

    def row(self) -> str:
        """The generated type of the function's rows."""
        assert self.function and self.function.row
        return ("mappings." if self.names.has_namespaces else "") + self.function.row.name

    def native_of(self, declared: Enum | Record | None) -> Native:
        assert declared
        return declared.natives[LANGUAGE]

    def has_raw_value(self, type: Type) -> bool:
        native = self.native_of(type.declared) if type.kind == "native" else None
        return not native or not (native.by_name or native.style in ("object", "call"))

    def type(self, type: Type) -> str:
        declared = type.declared
        if type.is_list:
            return f"list[{self.type(type.item)}]"
        if type.kind == "scalar":
            return _SCALARS.get(type.name, "int")
        if type.kind == "row" and not type.name:
            return self.row()
        if declared is None:
            module, _, name = self._in_full(type.name).rpartition(".")
            return self.foreign_type(module, name)
        if type.kind != "native":
            return self.declared(declared) if type.kind == "mirror" else "tuple[int, ...]"
        native = self.native_of(declared)
        if not self.names.output.annotations:
            return self.need("Any")
        if native.style == "tuple":
            return f"tuple[{'int' if isinstance(declared, Enum) else self.need('Any')}, ...]"
        if native.style == "int":
            return "str" if type.enum.kind == "string" and not native.by_name else "int"
        return self.foreign_type(native.origin, native.type) if native.type else self.need("Any")

    def value(self, value: Value) -> str:
        type = value.type
        if isinstance(value, Plain):
            is_raw = isinstance(type.declared, Enum)
            return raw_literal(type.enum, value.value) if is_raw else literal(value.without_f32)
        if isinstance(value, Named) and type.kind == "mirror":
            return self.member(type.enum, value.member, value.alias)
        if isinstance(value, Named):
            return self.native_member(type.enum, value.member)
        if isinstance(value, Cast):
            return self.from_number(type, raw_literal(type.enum, value.number))
        if isinstance(value, Symbol):
            return self.users(value.path, type.name)
        if isinstance(value, Items):
            return bracketed("[", map(self.value, value.items), "]")
        return self.struct(value)

    def native_member(self, enum: Enum, member: Member) -> str:
        return f"{self.member(enum, member)}.to_native()"

    def added_by(self, value: Value) -> HostType | None:
        """The member's host type, if upstream has the member only once an optional module is
        imported, as NumPy has `bfloat16` only with `ml_dtypes`."""
        if not isinstance(value, Named) or value.type.kind != "native":
            return None
        enum, native = value.type.enum, self.native_of(value.type.enum)
        host = self.names.model.domains[enum.domain].host_type(enum, value.member, LANGUAGE)
        is_added = native.style == "call" and host and host.needs in native.optional_imports
        return host if is_added else None

    def called(self, enum: Enum, argument: str) -> str:
        """Upstream's value, for `style: call`."""
        native = self.native_of(enum)
        return f"{self.foreign(native.origin, native.type)}({argument})"

    def from_number(self, type: Type, number: str) -> str:
        if type.kind == "mirror":
            return call(self.declared(type.enum), [number])
        native = self.native_of(type.declared) if type.kind == "native" else None
        if native is None or native.style == "int":
            return number
        return call(self.foreign(native.origin, native.type), [number])

    def struct(self, struct: Struct) -> str:
        written = self.number if isinstance(struct.type.declared, Enum) else self.value
        return self.built(struct.type, {part.name: written(part.value) for part in struct.parts})

    def number(self, value: Value) -> str:
        """A flag or a composite's field as a plain integer, by its name where it has one."""
        is_int = value.type.kind == "native" and self.native_of(value.type.declared).style == "int"
        if not isinstance(value, Named) or (is_int and not self.native_of(value.type.enum).by_name):
            return self.value(value)
        native = self.native_of(value.type.declared) if value.type.kind == "native" else None
        if native and (native.by_name or native.style != "enum"):
            return literal(value.member.value)
        return f"{self.value(value)}.value"

    def keys(self, type: Type) -> dict[str, str | int]:
        """By a field's name in the spec: its attribute, or its position in a tuple."""
        declared = type.declared
        if declared is None:
            assert self.function and self.function.row
            return {c: c if type.name else column_name(c) for c in self.function.row.columns}
        if type.kind == "mirror" and isinstance(declared, Record):
            return dict(self.names.fields(declared))
        is_struct = type.kind == "native" and self.native_of(declared).style == "struct"
        fields = [field.name for field in declared.fields]
        return {name: name if is_struct else place for place, name in enumerate(fields)}

    def built(self, type: Type, values: Mapping[str, str]) -> str:
        """A composite, record or row, from its fields' names in the spec and their expressions."""
        declared, keys = type.declared, self.keys(type)
        if declared is None:
            return call(self.users(type.name) if type.name else self.row(), values.values())
        if 0 in keys.values():
            return bracketed("(", (values.get(name, "None") for name in keys), ")")
        pairs = [(str(keys[name]), value) for name, value in values.items()]
        arguments = [prefixed(f"{key}=", value) for key, value in pairs if key not in KEYWORDS]
        if awkward := [f"{string(key)}: {value}" for key, value in pairs if key in KEYWORDS]:
            arguments.append(bracketed("**{", awkward, "}"))
        if type.kind == "mirror":
            return call(self.declared(declared), arguments)
        native = self.native_of(declared)
        return call(self.foreign(native.origin, native.type), arguments)

    def read(self, variable: str, key: str | int) -> str:
        if isinstance(key, int):
            return f"{variable}[{key}]"
        return f"getattr({variable}, {string(key)})" if key in KEYWORDS else f"{variable}.{key}"

    def condition(self, when: When | None) -> str:
        """Empty for always. The plan has decided the build switches, so only targets are left."""
        if when is None:
            return "False"
        return " and ".join(
            f"{'not ' if one.negated else ''}{self.need('_runs_on')}({string(one.target)})"
            for one in when
        )


class DropInSpelling(Spelling):
    """For a file that imports upstream at the top, and writes its names as the user does."""

    def declared(self, declared: Enum | Record) -> str:
        return self.need(self.names.class_name(declared))

    def foreign(self, module: str, name: str) -> str:
        return self._imported(module, name, self.imports.running)

    def foreign_type(self, module: str, name: str) -> str:
        if module and not self.names.output.annotations:
            return self.need("Any")
        return self._imported(module, name, self.imports.annotated)

    def native_member(self, enum: Enum, member: Member) -> str:
        native = self.native_of(enum)
        if native.style == "call":
            # The module that adds a member is named with it, so that its import is plainly in use.
            host = self.added_by(Named(Type("native", enum), member))
            return self.called(enum, self.users(host.type) if host else literal(member.value))
        self.imports.running.update(map(Import, native.optional_imports))
        return self.foreign(native.origin, f"{native.scope}.{member.symbols[LANGUAGE]}".lstrip("."))

    def _imported(self, module: str, name: str, imports: set[Import]) -> str:
        if not module:
            return name
        path = f"{module}.{name}"
        spelled = self.function.spelled(path).replace("::", ".") if self.function else path
        head, dot, rest = spelled.partition(".")
        if spelled == path or not path.endswith(dot + rest):
            imports.add(Import(module if spelled == path else head))
            return spelled
        home, _, last = path.removesuffix(dot + rest).rpartition(".")
        alias = "" if last == head else head
        imports.add(Import(home, last, alias) if home else Import(last, alias=alias))
        return spelled
