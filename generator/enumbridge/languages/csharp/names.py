"""What C# calls the things of a spec."""

from __future__ import annotations

from functools import cached_property

from enumbridge.model.enums import Domain, Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import camel, distinct, lower_camel, word_set
from enumbridge.plan.functions import Function
from enumbridge.plan.outline import Plan
from enumbridge.plan.symbols import alias_identifiers, member_identifier

KEYWORDS = word_set("""
    abstract as base bool break byte case catch char checked class const continue decimal default
    delegate do double else enum event explicit extern false finally fixed float for foreach goto
    if implicit in int interface internal is lock long namespace new null object operator out
    override params private protected public readonly ref return sbyte sealed short sizeof
    stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe
    ushort using virtual void volatile while __arglist __makeref __reftype __refvalue
""")
OBJECT_MEMBERS = frozenset(
    {"Equals", "GetHashCode", "GetType", "ToString"}
    | {"Finalize", "MemberwiseClone", "ReferenceEquals"}
)

# Generated code writes these without a qualifier, so a runtime or a type must not hide them.
_TAKEN = frozenset(
    {"System", "Mappings", "Conversions", "ElementSize", "TargetSystem"}
    | {"GeneratedTests", "Refused"}
)
# What the generated classes hold, whatever the spec says.
_FIXED_MEMBERS = OBJECT_MEMBERS | word_set("""
    All IsDefined IsAvailable Contains ToValue TryFromValue ToLabel TryParse TryGetByteSize With
    ToNative TryToNative TryFromNative TryBuild TryConvert MeaningOf Meanings ByMeaning Table Unwrap
    Id Count Value Find NameOf Covers Main Run Outcome Private Compare AreSame IsList Parts Shown
""")


def escaped(identifier: str) -> str:
    return f"@{identifier}" if identifier in KEYWORDS else identifier


def dotted(path: str) -> str:
    """A qualified name that may be written with `::`."""
    return ".".join(map(escaped, path.removeprefix("::").replace("::", ".").split(".")))


def tried(name: str, can_refuse: bool) -> str:
    """.NET's name for a method that returns false when it has no result."""
    return f"Try{name}" if can_refuse else name


def _free(name: str) -> str:
    return f"{name}_" if name in _TAKEN else name


class Names:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.package = plan.output.namespace or _free(camel(plan.model.name))
        self.root = dotted(self.package)

    def runtime(self, name: str) -> str:
        return _free(camel(name))

    def namespace(self, declared: Enum | Record) -> str:
        return f"{self.root}.{self.runtime(declared.runtime)}"

    def type(self, declared: Enum | Record, suffix: str = "") -> str:
        """With a suffix, a type that goes with it, such as `DataTypeExtensions`."""
        return _free(declared.name[0].upper() + declared.name[1:] + suffix)

    def member(self, member: Member, alias: str = "") -> str:
        return escaped(member_identifier(member, self.plan.profile, alias))

    def aliases(self, member: Member) -> list[str]:
        return list(alias_identifiers(member, self.plan.profile))

    def field(self, name: str) -> str:
        return camel(name)

    def argument(self, name: str) -> str:
        return escaped(lower_camel(name))

    def setter(self, name: str) -> str:
        return camel(f"with_{name}")

    def printer(self, form: str) -> str:
        return "ToLabel" if form == "label" else f"To{camel(form)}String"

    def parser(self, form: str) -> str:
        return "TryParse" if form == "label" else f"TryParse{camel(form)}"

    def function(self, function: Function) -> str:
        usual = tried(camel(function.mapping.name), function.shape == "status")
        return escaped(function.signature.name) or usual

    def home(self, function: Function) -> tuple[str, str]:
        """The namespace and the class of a mapping's function."""
        signature = function.signature
        return dotted(signature.namespace) or self.root, escaped(signature.owner) or "Mappings"

    def hub(self, domain: str) -> str:
        """The struct that every enum of the domain converts to."""
        return self._hubs[domain]

    def meanings(self, domain: Domain) -> dict[str, str]:
        used = [meaning.name for meaning in domain.used_meanings]
        wanted = (name if name[0].isalpha() else f"_{name}" for name in map(camel, used))
        return dict(zip(used, distinct(wanted, ["None"]), strict=True))

    @cached_property
    def _hubs(self) -> dict[str, str]:
        domains = [domain.name for domain in self.plan.domains]
        wanted = (f"{camel(name)}Meaning" for name in domains)
        taken = self.runtimes | self.types | _TAKEN
        return dict(zip(domains, distinct(wanted, taken), strict=True))

    @cached_property
    def runtimes(self) -> set[str]:
        return {self.runtime(runtime.name) for runtime in self.plan.runtimes}

    @cached_property
    def types(self) -> set[str]:
        return {self.type(declared) for declared in self.plan.generated}

    @cached_property
    def class_members(self) -> set[str]:
        """The names of generated methods and properties. Within its class, each hides a type or a
        namespace of the same name."""
        fields = {
            self.field(field.name) for holder in self.plan.generated for field in holder.fields
        }
        return fields | _FIXED_MEMBERS | set(map(self.function, self.plan.functions.values()))

    @cached_property
    def hiding_upstream(self) -> set[str]:
        """Generated names that can hide the first part of an upstream type's name."""
        members = {self.member(member) for enum in self.plan.asserted for member in enum.members}
        inner = set(self.root.split(".")[1:])
        return self.runtimes | self.types | self.class_members | members | inner
