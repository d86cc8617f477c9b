"""What everything in a spec is called in one Python output."""

from __future__ import annotations

from functools import cache, cached_property
from keyword import kwlist

from enumbridge.model import Model, Runtime
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record
from enumbridge.naming import snake, upper_snake

LANGUAGE = "python"
KEYWORDS = frozenset(kwlist)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# What generated classes and functions refer to, and so nothing beside them may be called.
IN_USE = KEYWORDS | _set("""
    Any Self TYPE_CHECKING Unsupported annotations bool classmethod cls dataclasses enable float
    getattr int list property refusal self staticmethod str tuple
""")
IN_FUNCTIONS = IN_USE | _set("KeyError dict type")
_IN_PACKAGE = _set("AttributeError convert convert_array converter mappings object")
# In one file, a runtime also shares its scope with the support code.
IN_SUPPORT = _set("""
    AttributeError Callable ClassVar ImportError Integral Iterable Iterator RuntimeError Sequence
    TypeError TypeVar ValueError all array attrgetter bytearray bytes cache divmod enum format
    hasattr import_module index isinstance issubclass iter len map max min object range
    resolve_name set setattr slice sorted sum super suppress sys vars zip
""")
MEMBER_API = _set("""
    builder byte_size from_host_type from_native host_type is_available label mro name parse
    to_native value
""")


def _escaped(name: str, taken: frozenset[str]) -> str:
    return f"{name}_" if name in taken else name


@cache
def constant(name: str) -> str:
    upper = upper_snake(name)
    return f"_{upper}" if upper[0].isdigit() else upper


def member_name(member: Member) -> str:
    return member.renames.get(LANGUAGE) or constant(member.identifier)


def alias_names(member: Member) -> list[str]:
    if not member.aliases:
        return []
    own = member_name(member)
    return [name for name in dict.fromkeys(map(constant, member.aliases)) if name != own]


def type_name(declared: Enum | Record) -> str:
    return _escaped(declared.name, IN_USE)


def composite_fields(enum: Enum) -> list[str]:
    return [_escaped(snake(field.name), IN_USE | MEMBER_API) for field in enum.fields]


def form_methods(enum: Enum) -> list[tuple[str, str]]:
    return [(f"{snake(form)}_label", f"parse_{snake(form)}") for form in enum.string_forms]


def builder_method(name: str) -> str:
    return f"with_{snake(name)}"


def function_name(mapping: EnumMapping | RecordMapping) -> str:
    return mapping.signatures[LANGUAGE].name or _escaped(mapping.name, IN_FUNCTIONS)


def table_names(mapping: EnumMapping | RecordMapping) -> tuple[str, str]:
    """Its earlier answers, and the function that applies its arms."""
    return f"_{mapping.name}_seen", f"_{mapping.name}_arms"


def function_path(mapping: EnumMapping | RecordMapping) -> str:
    """Within its module."""
    owner = mapping.signatures[LANGUAGE].owner
    return f"{owner}.{function_name(mapping)}" if owner else function_name(mapping)


def other_runtimes(runtime: Runtime) -> set[str]:
    """Those that its module mentions."""
    return {held.runtime for record in runtime.records for held in record.held} - {runtime.name}


class Names:
    """The names that depend on the layout, or on the rest of the spec."""

    def __init__(self, model: Model, output: Output) -> None:
        self.model = model
        self.output = output
        self.is_one_file = output.layout == "module"
        self.package = _escaped(model.name, KEYWORDS)
        self.file = output.file or f"{self.package}.py"
        self.test_file = f"tests/test_{model.name}.py"
        self.mappings = model.mappings_in(LANGUAGE)
        beside = IN_SUPPORT if self.is_one_file else frozenset()
        self._not_runtimes = IN_FUNCTIONS | _IN_PACKAGE | beside

    def runtime(self, name: str) -> str:
        return _escaped(name, self._not_runtimes)

    def path(self, declared: Enum | Record, within: str = "") -> str:
        """How code in the module of runtime `within` refers to a type."""
        if declared.runtime == within and not self.is_one_file:
            return type_name(declared)
        return f"{self.runtime(declared.runtime)}.{type_name(declared)}"

    def fields(self, record: Record) -> dict[str, str]:
        """By name in the spec. None may hide a name that the fields' types begin with."""
        held = record.held
        heads = {name for each in held for name in (self.runtime(each.runtime), type_name(each))}
        taken = IN_USE | heads | {"from_native", "to_native"}
        return {field.name: _escaped(snake(field.name), taken) for field in record.fields}

    def module_of(self, mapping: EnumMapping | RecordMapping) -> str:
        """The dotted name of the module that holds its function."""
        file = mapping.signatures[LANGUAGE].file or f"{self.package}/mappings.py"
        return file.removesuffix(".py").replace("/", ".")

    def local(self, name: str) -> str:
        """A name for a variable that hides nothing."""
        while name in self._globals:
            name += "_"
        return name

    @cached_property
    def _globals(self) -> frozenset[str]:
        declared = self.model.declarations
        return IN_USE.union(
            (self.runtime(each.runtime) for each in declared),
            map(type_name, declared),
            (function_path(mapping).partition(".")[0] for mapping in self.mappings),
        )
