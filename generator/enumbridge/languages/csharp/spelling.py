"""Types, values and conditions, as C# writes them."""

from __future__ import annotations

from collections.abc import Mapping

from enumbridge.languages.csharp import literals
from enumbridge.languages.csharp.literals import SCALARS
from enumbridge.languages.csharp.names import Names, dotted, escaped
from enumbridge.model.enums import Condition, Enum, Member
from enumbridge.model.mappings import Form
from enumbridge.model.records import Record
from enumbridge.plan.conditions import When
from enumbridge.plan.functions import Function
from enumbridge.plan.values import (
    Cast,
    Host,
    Items,
    Named,
    Part,
    Plain,
    Struct,
    Symbol,
    Type,
    Value,
    member_value,
    raw_value,
    type_of,
)


class Spelling:
    """For code within one namespace."""

    quoted = staticmethod(literals.quoted)
    comment = staticmethod(literals.comment)
    summary = staticmethod(literals.summary)
    HAS_NULLABLE_ATTRIBUTES = "NETSTANDARD2_1_OR_GREATER || NETCOREAPP3_0_OR_GREATER"

    def __init__(self, names: Names, namespace: str, function: Function | None = None) -> None:
        self.names = names
        self.plan = names.plan
        self.output = names.plan.output
        self.namespace = namespace
        self.spelled = function.spelled if function else str
        self.row = function.generated_row if function else None
        self.row_namespace = names.home(function)[0] if function else ""
        self.has_usings = not (self.plan.is_drop_in or (function and function.signature.region))

    def own(self, namespace: str, name: str) -> str:
        """A generated type, by the shortest name that nothing hides."""
        names = self.names
        if namespace == self.namespace and name not in names.class_members:
            return name
        path = f"{namespace}.{name}"
        is_near = all(f"{one}.".startswith(f"{names.root}.") for one in (namespace, self.namespace))
        path = path.removeprefix(f"{names.root}.") if is_near else path
        head = path.partition(".")[0]
        is_hidden = head in names.types or head in names.class_members
        is_hidden |= head in names.runtimes and not is_near
        return f"global::{namespace}.{name}" if is_hidden else self.spelled(path)

    def companion(self, declared: Enum | Record, suffix: str = "Extensions") -> str:
        return self.own(self.names.namespace(declared), self.names.type(declared, suffix))

    def system(self, path: str) -> str:
        """A type from one of the namespaces that a library's files have a `using` for."""
        return path.rpartition(".")[2] if self.has_usings else self.spelled(path)

    def users(self, path: str) -> str:
        return self._unhidden(dotted(self.spelled(path)))

    def host(self, name: str) -> str:
        """A type as the spec gives it, which can be a keyword, an array or a generic type."""
        return self._unhidden(self.spelled(name).replace("::", "."))

    def _unhidden(self, path: str) -> str:
        """Adds `global::` where it is needed: the runtime `vendor` becomes the namespace `Vendor`,
        which would hide the user's own `Vendor`."""
        head, dot, _ = path.partition(".")
        return f"global::{path}" if dot and head in self.names.runtimes else path

    def type(self, type: Type) -> str:
        if type.is_list:
            collection = self.system("System.Collections.Generic.IReadOnlyList")
            return f"{collection}<{self.type(type.item)}>"
        if type.kind == "scalar":
            own = self.spelled(type.name)
            return SCALARS[type.name] if own == type.name else dotted(own)
        if type.kind == "row" and self.row:
            return self.own(self.row_namespace, self.row.name)
        if type.declared is None:
            return self.host(type.name)
        if type.kind != "native":
            return self.companion(type.declared, "Value" if type.kind == "fields" else "")
        path = type.declared.natives["csharp"].type
        head, dot, _ = path.partition(".")
        is_hidden = head in self.names.hiding_upstream and (dot or not self.plan.is_drop_in)
        return f"global::{dotted(path)}" if is_hidden else self.users(path)

    def value(self, value: Value | Host) -> str:
        match value:
            case Host():
                return f"typeof({self.host(value.host.type)})"
            case Named():
                own = escaped(value.symbol) or self.names.member(value.member, value.alias)
                return f"{self.type(value.type)}.{own}"
            case Plain() if value.type.kind == "native":
                return self.value(Cast(value.type, int(value.value)))
            case Plain():
                name = f" /* {value.stands_for} */" if value.stands_for else ""
                return literals.literal(value) + name
            case Cast():
                is_flags = value.type.is_flags and value.number > 0
                number = f"0x{value.number:X}" if is_flags else str(value.number)
                cast = f"({self.type(value.type)}){f'({number})' if value.number < 0 else number}"
                # Upstream's enum may be signed where the spec's is not.
                return f"unchecked({cast})" if value.type.kind == "native" else cast
            case Symbol():
                return self.users(value.path)
            case Items() if not value.items:
                return f"System.Array.Empty<{self.type(value.type.item)}>()"
            case Items():
                items = ", ".join(map(self.value, value.items))
                return f"new {self.type(value.type.item)}[] {{ {items} }}"
            case Struct():
                return self.struct(value.type, {part.name: self.part(part) for part in value.parts})

    def part(self, part: Part) -> str:
        cast = f"({self.type(part.type)})" if part.value.type.kind != part.type.kind else ""
        return cast + self.value(part.value)

    def struct(self, type: Type, parts: Mapping[str, str]) -> str:
        arguments, assignments = self.construction(type, parts)
        if not assignments:
            return f"new {self.type(type)}({arguments})"
        passed = f"({arguments})" if arguments else ""
        return f"new {self.type(type)}{passed} {{ {', '.join(assignments)} }}"

    def construction(self, type: Type, parts: Mapping[str, str]) -> tuple[str, list[str]]:
        """The constructor's arguments, and the assignments of the object initializer."""
        passed = [] if type.kind == "native" else list(parts)
        if type.kind == "mirror" and isinstance(type.declared, Record):
            passed = [field.name for field in type.declared.own_fields if field.required]
        rest = [f"{self.field(type, name)} = {parts[name]}" for name in parts if name not in passed]
        return ", ".join(parts.get(name, "default!") for name in passed), rest

    def field(self, holder: Type, name: str) -> str:
        return escaped(name) if holder.kind == "native" else self.names.field(name)

    def type_of(self, declared: Enum | Record, form: Form = "mirror") -> str:
        return self.type(type_of(declared, form))

    def member(self, enum: Enum, member: Member, form: Form = "mirror") -> str:
        return self.value(member_value(type_of(enum, form), member, self.output))

    def raw(self, enum: Enum, member: Member) -> str:
        return self.value(raw_value(type_of(enum, "raw"), member.value, self.output))

    def scalar(self, name: str) -> str:
        return SCALARS[name]

    def upstream_integer(self, enum: Enum) -> str:
        """The type in which upstream's values are compared. Flags can have either sign there."""
        return (
            SCALARS[enum.repr.name] if enum.kind == "flags" or enum.repr.name == "u64" else "long"
        )

    def directive(self, when: When) -> str:
        """The build switches of a condition, for `#if`."""
        return " && ".join(
            f"!{one.switch}" if one.negated else one.switch for one in when if not one.target
        )

    def guard(self, when: When) -> str:
        """The targets of a condition. One assembly runs on all of them, so it has to ask."""
        return " && ".join(self._runs_on(one) for one in when if one.target)

    def _runs_on(self, condition: Condition) -> str:
        test = f"{self.own(self.names.root, 'TargetSystem')}.Is{condition.target.title()}"
        return f"!{test}" if condition.negated else test
