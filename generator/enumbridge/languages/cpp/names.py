"""What C++ calls the things in a spec."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.cpp.literals import integer_type
from enumbridge.languages.cpp.reserved import API, BUILT_IN_TYPES, KEYWORDS
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Form
from enumbridge.model.records import Record
from enumbridge.naming import camel, distinct, snake

LANGUAGE = "cpp"


class Hub(NamedTuple):
    """The enum of a domain's meanings."""

    name: str
    meanings: dict[str, str]
    has_sizes: bool


def safe(name: str) -> str:
    return f"{name}_" if name in KEYWORDS else name


def enumerator(member: Member) -> str:
    return member.renames.get(LANGUAGE) or f"k{camel(member.identifier)}"


def alias_enumerators(member: Member) -> dict[str, str]:
    """Identifier to alias."""
    own = enumerator(member)
    return {name: alias for alias in member.aliases if (name := f"k{camel(alias)}") != own}


def field_name(name: str) -> str:
    return safe(snake(name))


def setter(name: str) -> str:
    return f"with_{snake(name)}"


def is_source_file(path: str) -> bool:
    return path.lower().endswith((".cpp", ".cc", ".cxx"))


def rooted(name: str) -> str:
    """Someone else's type, written so that no name of ours or of the user's can hide it."""
    first = name.replace("::", " ").partition(" ")[0]
    is_built_in = first in BUILT_IN_TYPES or first == "std" or first.startswith("_")
    return name if is_built_in or not first else f"::{name}"


def native_symbol(enum: Enum, member: Member, scope: str = "") -> str:
    """Upstream's name for a member; `scope` is a shorter name for its type."""
    native, symbol = enum.natives[LANGUAGE], member.symbols[LANGUAGE]
    if "::" in symbol:
        return rooted(symbol)
    # A loose constant can be a macro, which takes no scope.
    return f"{scope or rooted(native.type)}::{symbol}" if native.style == "enum" else symbol


def native_type(declared: Enum | Record) -> str:
    native = declared.natives[LANGUAGE]
    # C lets a function share an enum's name (`ggml_backend_dev_type`), and C++ then finds only the
    # function. `enum X` would fail on a typedef.
    is_like_function = native.type.islower() and not native.type.endswith("_t")
    if isinstance(declared, Enum) and native.style == "enum" and is_like_function:
        for member in declared.members:
            if member.is_always_native(LANGUAGE):
                return f"decltype({native_symbol(declared, member)})"
    return rooted(native.type)


class Names:
    """The names that depend on the whole spec."""

    def __init__(self, model: Model) -> None:
        self.package = safe(model.name)
        forms = (snake(form) for enum in model.enums.values() for form in enum.string_forms)
        self.string_forms = sorted(set(forms))
        self.api = API.union(
            *((f"to_{form}_string", f"parse_{form}") for form in self.string_forms)
        )
        self.namespaces = {
            runtime.name: f"{runtime.name}_" if runtime.name in self.api else safe(runtime.name)
            for runtime in model.runtimes
        }
        self.hubs: dict[str, Hub] = {}
        hub_names = distinct(f"{camel(name)}Meaning" for name in model.domains)
        for domain, hub_name in zip(model.domains.values(), hub_names, strict=True):
            meanings = [meaning.name for meaning in domain.used_meanings]
            enumerators = distinct(f"k{camel(meaning)}" for meaning in meanings)
            self.hubs[domain.name] = Hub(
                hub_name, dict(zip(meanings, enumerators, strict=True)), domain.has_sizes
            )

    def mirror(self, declared: Enum | Record) -> str:
        return f"::{self.package}::{self.namespaces[declared.runtime]}::{safe(declared.name)}"

    def raw(self, enum: Enum) -> str:
        if enum.kind == "composite":
            return f"{self.mirror(enum)}Value"
        return "std::string_view" if enum.kind == "string" else integer_type(enum.repr)

    def type_in(self, form: Form, declared: Enum | Record) -> str:
        if form == "native":
            return native_type(declared)
        if form == "raw" and isinstance(declared, Enum):
            return self.raw(declared)
        return self.mirror(declared)

    def users(self, symbol: str) -> str:
        """The user's own function or constant, which can be a macro or a relative name."""
        first = symbol.partition("::")[0]
        return f"::{symbol}" if first in self.namespaces.values() or first in self.api else symbol
