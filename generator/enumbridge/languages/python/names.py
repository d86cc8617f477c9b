"""What everything in a spec is called in one Python output."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from keyword import kwlist
from typing import TYPE_CHECKING

from enumbridge.model import Runtime
from enumbridge.model.enums import Enum, Member
from enumbridge.model.records import Record
from enumbridge.naming import camel, snake, upper_snake, word_set
from enumbridge.plan.outline import Place, Plan
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.symbols import member_identifier

if TYPE_CHECKING:
    from enumbridge.plan.functions import Function

LANGUAGE = "python"
PROFILE = PROFILES[LANGUAGE]
KEYWORDS = frozenset(kwlist)


# What generated classes and functions refer to, and so nothing beside them may be called.
IN_USE = KEYWORDS | word_set("""
    Any Self TYPE_CHECKING Unsupported annotations bool classmethod cls dataclasses enable float
    getattr int list property refusal self staticmethod str tuple
""")
IN_FUNCTIONS = IN_USE | word_set("KeyError dict type")
_IN_PACKAGE = word_set("AttributeError convert convert_array converter mappings object")
# In one file, a runtime also shares its scope with the support code. A name added here would
# rename users' runtimes, so the support code must do without others or import them in a function.
IN_SUPPORT = word_set("""
    AttributeError Callable ClassVar ImportError Integral Iterable Iterator RuntimeError Sequence
    TypeError TypeVar ValueError all array attrgetter bytearray bytes cache divmod enum format
    hasattr import_module index isinstance issubclass iter len map max min object range
    resolve_name set setattr slice sorted sum super suppress sys vars zip
""")
MEMBER_API = word_set("""
    builder byte_size from_host_type from_native host_type is_available label mro name parse
    to_native value
""")


def _escaped(name: str, taken: frozenset[str]) -> str:
    return f"{name}_" if name in taken else name


def member_name(member: Member, alias: str = "") -> str:
    return member_identifier(member, PROFILE, alias)


def type_name(declared: Enum | Record) -> str:
    return _escaped(declared.name, IN_USE)


def column_name(name: str) -> str:
    return _escaped(snake(name), IN_USE | {"count", "index"})


def composite_fields(enum: Enum) -> list[str]:
    return [_escaped(snake(field.name), IN_USE | MEMBER_API) for field in enum.fields]


def form_methods(enum: Enum) -> list[tuple[str, str]]:
    return [(f"{snake(form)}_label", f"parse_{snake(form)}") for form in enum.string_forms]


def builder_method(name: str) -> str:
    return f"with_{snake(name)}"


def function_name(function: Function) -> str:
    name, signature = function.mapping.name, function.signature
    usual = upper_snake(name) if signature.constant else _escaped(name, IN_FUNCTIONS)
    return signature.name or usual


def function_path(function: Function) -> str:
    """Within its module."""
    return ".".join(filter(None, (function.signature.owner, function_name(function))))


def other_runtimes(runtime: Runtime) -> set[str]:
    """Those that its module mentions."""
    return {held.runtime for record in runtime.records for held in record.held} - {runtime.name}


class Names:
    """The names that depend on the layout, or on the rest of the spec."""

    def __init__(self, plan: Plan) -> None:
        model, output = plan.model, plan.output
        self.plan, self.model, self.output = plan, model, output
        self.is_drop_in = output.is_drop_in
        self.is_package = output.layout == "package"
        self.has_namespaces = not self.is_package and not self.is_drop_in
        self.package = _escaped(model.name, KEYWORDS)
        files = {place.file for place in self.plan.places} if self.is_drop_in else set()
        only_file = files.pop() if len(files) == 1 else ""
        self.file = output.file or only_file or f"{self.package}.py"
        """In a drop-in, it has the generated types."""
        self._usual_file = f"{self.package}/mappings.py" if self.is_package else self.file
        self.test_file = f"tests/test_{model.name}.py"
        beside = IN_SUPPORT if self.has_namespaces else frozenset()
        self._not_runtimes = IN_FUNCTIONS | _IN_PACKAGE | beside

    def runtime(self, name: str) -> str:
        return _escaped(name, self._not_runtimes)

    def class_name(self, declared: Enum | Record) -> str:
        """A drop-in has no namespaces, so types of one name get their runtime in front."""
        if self.is_drop_in and self._namesakes[declared.name] > 1:
            return camel(declared.runtime) + declared.name
        return type_name(declared)

    def path(self, declared: Enum | Record, within: str = "") -> str:
        """How code in the module of runtime `within` refers to a type."""
        if self.is_drop_in or (declared.runtime == within and self.is_package):
            return self.class_name(declared)
        return f"{self.runtime(declared.runtime)}.{type_name(declared)}"

    def fields(self, record: Record) -> dict[str, str]:
        """Each field's identifier, by its name in the spec. A field must not hide a runtime or a
        type that the annotations of the other fields name."""
        held = record.held
        heads = {name for each in held for name in (self.runtime(each.runtime), type_name(each))}
        taken = IN_USE | heads | {"from_native", "to_native"}
        return {field.name: _escaped(snake(field.name), taken) for field in record.fields}

    def file_of(self, function: Function) -> str:
        return function.signature.file or self._usual_file

    @property
    def places(self) -> dict[Place, list[Function]]:
        """As in the plan, with the usual file named."""
        return dict(sorted(self.plan.places_with(self._usual_file).items()))

    def local(self, name: str, *beside: str) -> str:
        """A name for a variable that hides nothing."""
        while name in self._globals or name in beside:
            name += "_"
        return name

    def imported(self, name: str) -> str:
        """The name under which a library imports a helper. It gets underscores if a runtime or a
        function has that name."""
        while name in self._beside_helpers:
            name += "_"
        return name

    @cached_property
    def tables(self) -> dict[str, str]:
        """By mapping."""
        tables: dict[str, str] = {}
        taken = set(self._globals)
        for name, function in self.plan.functions.items():
            table = f"_{upper_snake(name)}"
            while table in taken:
                table += "_"
            taken.add(table)
            tables[name] = function_name(function) if function.signature.constant else table
        return tables

    @cached_property
    def _namesakes(self) -> Counter[str]:
        return Counter(each.name for each in self.plan.generated)

    @cached_property
    def _beside_helpers(self) -> set[str]:
        runtimes = () if self.is_drop_in else self.plan.runtimes
        functions = self.plan.functions.values() if self.is_package else ()
        heads = {function.signature.owner or function_name(function) for function in functions}
        return heads | {self.runtime(runtime.name) for runtime in runtimes}

    @cached_property
    def _globals(self) -> frozenset[str]:
        declared = self.model.declarations
        return IN_USE.union(
            (self.runtime(each.runtime) for each in declared),
            map(type_name, declared),
            (function_path(each).partition(".")[0] for each in self.plan.functions.values()),
        )


def module_of(file: str) -> str:
    return file.removesuffix(".py").replace("/", ".")
