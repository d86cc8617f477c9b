"""Types and values as one file writes them, and the imports that this takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import copy

from enumbridge.languages.java import literals
from enumbridge.languages.java.literals import BOXES, INT, OPTIONALS, SCALARS, literal
from enumbridge.languages.java.names import Class, Names, dotted, member_name
from enumbridge.model.enums import Enum, HostType, Member, Native
from enumbridge.model.records import Record
from enumbridge.plan.conditions import When
from enumbridge.plan.values import Cast, Code, Items, Named, Plain, Struct, Symbol, Type, Value

BARE_CLASSES = frozenset(
    (
        *BOXES.values(),
        *("ArithmeticException", "Class", "Deprecated", "IllegalArgumentException", "Math"),
        *("IllegalStateException", "Object", "Override", "String", "SuppressWarnings", "System"),
        *("Builder", "Meaning", "Value"),
    )
)
"""Templates write these without a package, so no other class may have their names."""


class Spelling:
    """The first class of a simple name is imported. Later ones are written in full."""

    quoted = staticmethod(literals.quoted)
    comment = staticmethod(literals.comment)
    javadoc = staticmethod(literals.javadoc)

    def __init__(self, names: Names, own: Class, *, is_region: bool = False) -> None:
        self.names = names
        self.plan = names.plan
        self.own = own
        self.is_region = is_region
        self.respelled: Callable[[str], str] = str
        self.constants: set[str] = set()
        """The file's constants, each of which would hide a class of its name."""
        self.row = own
        """The generated row of the function that is being written."""
        self._meanings: dict[str, str] = dict.fromkeys(BARE_CLASSES, "")
        self._imports: set[str] = set()
        self.declare([own])

    def declare(self, classes: Iterable[Class]) -> None:
        self._meanings.update((declared.simple, declared.path) for declared in classes)

    def private_class(self, name: str) -> str:
        """A name for a class within the file's own, which hides no other."""
        while name in self._meanings:
            name += "_"
        self.declare([self.own.inner(name)])
        return name

    def within(self, respelled: Callable[[str], str], row: Class) -> Spelling:
        """For one function. It shares the file's imports."""
        inner = copy(self)
        inner.respelled, inner.row = respelled, row
        return inner

    @property
    def imports(self) -> list[str]:
        return sorted(self._imports)

    def use(self, named: str | Class) -> str:
        path = named.path if isinstance(named, Class) else dotted(named)
        package, _, simple = path.rpartition(".")
        if path == self._meanings.get(simple) and simple not in self.constants:
            return simple
        short = dotted(self.respelled(path))
        if short != path and (self.is_region or short != simple):
            return short
        if package == "java.lang" and simple not in self._meanings:
            return simple
        if self.is_region:
            return path.removeprefix(f"{self.own.package}.") if self._is_near(path) else path
        if simple in self.constants or self._meanings.setdefault(simple, path) != path:
            return path
        if package not in ("", self.own.package):
            self._imports.add(path)
        return simple

    def _is_near(self, path: str) -> bool:
        rest = path.removeprefix(f"{self.own.package}.")
        return rest != path and rest[0].isupper()

    def static(self, path: str) -> str:
        """One of the user's static methods or constants."""
        owner, _, name = dotted(path).rpartition(".")
        short = dotted(self.respelled(dotted(path)))
        if not owner or short == name:
            return name
        return f"{self.use(owner)}.{name}"

    def util(self, name: str) -> str:
        return self.use(f"java.util.{name}")

    def shared(self, name: str) -> str:
        return self.use(self.names.shared(name))

    @property
    def unsupported(self) -> str:
        has_own = "UnsupportedException" in self.names.support
        return self.shared("UnsupportedException") if has_own else "IllegalArgumentException"

    def native(self, enum: Enum) -> Native:
        return enum.natives[self.plan.output.native_key]

    def is_enum_set(self, type: Type) -> bool:
        """Upstream's flags are the constants of a Java enum, so a set of them is a `Set`."""
        return self.is_java_enum(type) and type.is_flags and type.kind == "native"

    def has_sign_bit(self, type: Type) -> bool:
        """Whether these flags can be negative in an `int`, as JNI passes them. Java would widen
        that to a `long` with unknown bits, so a method that takes one gets an overload."""
        return (
            type.is_flags and type.enum.repr.name == "u32" and not INT.holds(type.enum.known_bits)
        )

    def is_java_enum(self, type: Type) -> bool:
        if type.kind == "native":
            return self.native(type.enum).style == "enum"
        declared = type.declared
        return type.kind == "mirror" and isinstance(declared, Enum) and declared.kind != "flags"

    def type(self, type: Type) -> str:
        if type.is_list:
            return f"{self.util('List')}<{self.boxed(type.item)}>"
        if type.kind == "scalar":
            return SCALARS[type.name]
        if type.kind in ("symbol", "row"):
            return self.use(type.name or self.row)
        assert type.declared
        if type.kind != "native":
            mirror = self.use(self.names.of(type.declared))
            return f"{mirror}.Value" if type.kind == "fields" else mirror
        if not self.is_java_enum(type):
            wide = "long" if type.enum.repr.bits > 32 else "int"
            return "String" if type.enum.kind == "string" else wide
        named = self.use(self.native(type.enum).type)
        return f"{self.util('Set')}<{named}>" if self.is_enum_set(type) else named

    def boxed(self, type: Type) -> str:
        spelled = self.type(type)
        return BOXES.get(spelled, spelled)

    def optional(self, type: Type) -> str:
        """The class that holds a value of this type or nothing."""
        return self.util(OPTIONALS.get(self.type(type), "Optional"))

    def optional_type(self, type: Type) -> str:
        is_primitive = self.type(type) in OPTIONALS
        return self.optional(type) + ("" if is_primitive else f"<{self.boxed(type)}>")

    def value(self, value: Value) -> str:
        type = value.type
        match value:
            case Named() if self.is_enum_set(type):
                return self._enum_set(type.enum, value.member.bits)
            case Named() if type.kind == "native":
                return self.constant(type.enum, value.member)
            case Named():
                return f"{self.type(type)}.{member_name(value.member, value.alias)}"
            case Plain():
                return literal(value.value, self.type(type), as_bits=type.is_flags)
            case Cast():
                return self.bits(type, value.number)
            case Code():
                return value.path
            case Symbol():
                return self.static(value.path)
            case Struct():
                return self._struct(value)
            case Items():
                return self._list(value)

    def _struct(self, struct: Struct) -> str:
        parts, declared = {part.name: part.value for part in struct.parts}, struct.type.declared
        order = [f.name for f in declared.own_fields] if isinstance(declared, Record) else parts
        return f"new {self.type(struct.type)}({', '.join(self.value(parts[n]) for n in order)})"

    def _list(self, items: Items) -> str:
        if not items.items:
            return f"{self.util('Collections')}.emptyList()"
        return f"{self.util('Arrays')}.asList({', '.join(map(self.value, items.items))})"

    def constant(self, enum: Enum, member: Member) -> str:
        """Upstream's constant for a member."""
        return f"{self.use(self.native(enum).type)}.{member.symbols[self.plan.output.native_key]}"

    def host(self, host: HostType) -> str:
        element, bracket, rest = host.type.partition("[")
        return f"{self.use(element)}{bracket}{rest}.class"

    def bits(self, type: Type, number: int) -> str:
        """A number in any type that holds flags or raw values."""
        if self.is_enum_set(type):
            return self._enum_set(type.enum, number)
        if type.kind == "mirror":
            return f"{self.type(type)}.of({literal(number, 'long', as_bits=True)})"
        return literal(number, self.type(type), as_bits=type.is_flags)

    def native_flags(self, enum: Enum, bits: int) -> list[str]:
        key = self.plan.output.native_key
        return [self.constant(enum, m) for m in enum.members if m.bits & bits and key in m.symbols]

    def _enum_set(self, enum: Enum, bits: int) -> str:
        if flags := self.native_flags(enum, bits):
            return f"{self.util('EnumSet')}.of({', '.join(flags)})"
        return f"{self.util('EnumSet')}.noneOf({self.use(self.native(enum).type)}.class)"

    def printed(self, operand: str, scalar: str) -> str:
        """What to join to a string, so that a `u64` does not show as negative."""
        return f"Long.toUnsignedString({operand})" if scalar == "u64" else operand

    def condition(self, when: When | None) -> str:
        if not when:
            return "false" if when is None else "true"
        platform = self.shared("Platform")
        return " && ".join(f"{'!' if c.negated else ''}{platform}.{c.target.upper()}" for c in when)
