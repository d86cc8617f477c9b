"""What C++ calls the things in a spec."""

from __future__ import annotations

from collections.abc import Iterator

from enumbridge.languages.c_family.reserved import KEYWORDS
from enumbridge.model.enums import Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import camel, distinct, snake
from enumbridge.plan.outline import Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import member_identifier

LANGUAGE = "cpp"
PROFILE = PROFILES[LANGUAGE]

_API = (
    *("FlagsText", "byte_size", "contains", "convert", "detail", "dispatch", "from_native"),
    *("from_value", "host_type_t", "is_available", "is_host_type", "member_of", "native_t"),
    *("parse", "to_native", "to_string", "to_value", "type_tag", "value_t", "values"),
)


def safe(name: str) -> str:
    return f"{name}_" if name in KEYWORDS else name


def enumerator(member: Member, alias: str = "") -> str:
    return member_identifier(member, PROFILE, alias)


def field_name(name: str) -> str:
    return safe(snake(name))


def setter(name: str) -> str:
    return f"with_{snake(name)}"


def is_source_file(path: str) -> bool:
    return path.lower().endswith((".cpp", ".cc", ".cxx"))


class Names:
    """The names that depend on the whole spec."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.package = safe(plan.model.name)
        self.forms = sorted({snake(form) for enum in plan.enums for form in enum.string_forms})
        self.api = {*_API, *(n for f in self.forms for n in (f"to_{f}_string", f"parse_{f}"))}
        self.namespaces = {
            runtime.name: f"{runtime.name}_" if runtime.name in self.api else safe(runtime.name)
            for runtime in plan.runtimes
        }
        tags = distinct(f"{camel(name)}Domain" for name in plan.model.domains)
        self.domains = dict(zip(plan.model.domains, tags, strict=True))

    def mirror(self, declared: Enum | Record) -> str:
        return f"::{self.package}::{self.namespaces[declared.runtime]}::{safe(declared.name)}"

    def as_written(self) -> Iterator[str]:
        """The spec's names that C++ keeps as they are, so that a macro can have the same one."""
        yield from (self.package, *self.namespaces.values())
        for declared in self.plan.generated:
            yield from (safe(declared.name), *(field_name(f.name) for f in declared.fields))
        for enum in self.plan.enums:
            yield from (m.renames[LANGUAGE] for m in enum.named if LANGUAGE in m.renames)
        for name, function in self.plan.functions.items():
            yield from () if function.signature.name else (safe(name),)
            yield from map(field_name, function.row.columns if function.row else ())

    def hidden_macros(self) -> list[str]:
        """The names whose macros are set aside in generated code, unless it needs the macro."""
        hidden, needed = set(self.as_written()), set()
        for enum in self.plan.natives:
            if isinstance(enum, Enum):
                native = enum.natives[LANGUAGE]
                symbols = {one.symbols.get(LANGUAGE, "") for one in enum.named + enum.counters}
                if native.style == "constants":
                    needed |= {native.type, *symbols}
                else:
                    # C headers often define a macro for each enumerator, so that `#ifdef` sees it.
                    hidden |= {symbol for symbol in symbols if symbol.isidentifier()}
        for function in self.plan.functions.values():
            error = function.signature.error
            needed |= {error.symbol, error.ok, error.failed, *(error.args or ())}
        return sorted(hidden - needed)
