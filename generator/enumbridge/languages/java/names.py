"""Java's identifiers, and the class that each generated thing lives in."""

from __future__ import annotations

from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.model.enums import LABEL, Domain, Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import camel, lower_camel, snake, upper_snake, word_set
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import field_identifier, member_identifier

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function

PROFILE = PROFILES["java"]
_KEYWORDS = word_set("""
    _ abstract assert boolean break byte case catch char class const continue default do double else
    enum extends false final finally float for goto if implements import instanceof int interface
    long native new null package private protected public return short static strictfp super switch
    synchronized this throw throws transient true try void volatile while yield
""")
# Every class inherits these, and a record has `of` too.
_METHODS = frozenset(
    ("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "of", "toString", "wait")
)


def safe(name: str) -> str:
    return f"{name}_" if name in _KEYWORDS else name


def safe_field(name: str) -> str:
    """A field's name is also that of its accessor."""
    return f"{name}_" if name in _METHODS else safe(name)


def member_name(member: Member, alias: str = "") -> str:
    return safe(member_identifier(member, PROFILE, alias))


def field_name(name: str) -> str:
    return safe_field(field_identifier(name, PROFILE))


def setter_name(name: str) -> str:
    return f"with{camel(name)}"


def label_name(form: str) -> str:
    return "label" if form == LABEL else f"{lower_camel(form)}Label"


def parser_name(form: str) -> str:
    return "parse" if form == LABEL else f"parse{camel(form)}"


def table_name(form: str) -> str:
    """Of the map in which `parse` finds a text of this form."""
    return "byLabel" if form == LABEL else f"by{camel(form)}Text"


def function_name(function: Function) -> str:
    cased = upper_snake if function.signature.constant else lower_camel
    name = function.signature.name or cased(function.mapping.name)
    return "wait_" if name == "wait" else safe(name)


def dotted(path: str) -> str:
    return path.removeprefix("::").replace("::", ".")


class Class(NamedTuple):
    package: str
    name: str
    """A nested class has its outer one before a dot."""

    @property
    def path(self) -> str:
        return f"{self.package}.{self.name}"

    @property
    def simple(self) -> str:
        return self.name.rpartition(".")[2]

    def inner(self, name: str) -> Class:
        return Class(self.package, f"{self.name}.{name}")


class Holder(NamedTuple):
    """The class that has a function as a static method, and its file."""

    owner: Class
    file: str
    region: str


class Names:
    """A package has a file for each class. A module nests them all in one."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        output = plan.output
        self.is_module = output.layout == "module"
        self.package = output.namespace or safe(snake(plan.model.name))
        self.main_file = output.file or f"{camel(plan.model.name)}.java"
        self.main = Class(self.package, PurePosixPath(self.main_file).stem)
        self.test = Class(self.package, f"{self.main.name}GeneratedTest")

    def shared(self, name: str) -> Class:
        """A class that belongs to no runtime."""
        return self.main.inner(name) if self.is_module else Class(self.package, name)

    def of(self, declared: Enum | Record) -> Class:
        name = declared.name if declared.name[0].isupper() else camel(declared.name)
        if self.is_module:
            return self.main.inner(camel(declared.runtime) + name)
        return Class(f"{self.package}.{safe(declared.runtime.lower())}", name)

    def interface(self, domain: str) -> Class:
        return self.shared(f"{camel(domain)}Member")

    def file(self, declared: Class, tree: str = "main") -> str:
        if self.is_module:
            return str(PurePosixPath(self.main_file).with_name(f"{declared.name}.java"))
        return f"src/{tree}/java/{declared.path.replace('.', '/')}.java"

    def holder(self, function: Function) -> Holder:
        signature = function.signature
        package, stem = signature.namespace or self.package, PurePosixPath(signature.file).stem
        name = signature.owner or stem or (self.main.name if self.is_module else "Mappings")
        # A region may lie in a class that is nested in the file's own.
        owner = Class(package, f"{stem}.{name}" if signature.region and name != stem else name)
        return Holder(owner, signature.file or self.file(owner), signature.region)

    @cached_property
    def holders(self) -> dict[Holder, list[Function]]:
        holders: dict[Holder, list[Function]] = {}
        for function in self.plan.functions.values():
            holders.setdefault(self.holder(function), []).append(function)
        return holders

    @cached_property
    def domains(self) -> dict[str, Domain]:
        """Those that get an interface. An enum that is alone in its domain has no use for one."""
        return {domain.name: domain for domain in self.plan.domains if len(domain.enums) > 1}

    @cached_property
    def support(self) -> list[str]:
        """The support classes that the output uses. Each has a template of its name."""
        plan, functions = self.plan, self.plan.functions.values()
        refusals = (refusal for function in functions for refusal in function.refusals())
        wanted = {
            "UnsupportedException": not plan.is_drop_in
            or any(refusal.style == "throw" and refusal.subject for refusal in refusals),
            "ByteSizes": plan.needs.sizes,
            "Platform": bool(plan.targets),
        }
        return [name for name, is_wanted in wanted.items() if is_wanted]

    @cached_property
    def classes(self) -> list[Class]:
        """All but those that only hold functions."""
        return [
            *map(self.of, self.plan.generated),
            *map(self.interface, self.domains),
            *map(self.shared, self.support),
        ]
