"""The function that a mapping or a binding becomes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from enumbridge.model.enums import Condition, Enum
from enumbridge.model.mappings import Arm, EnumMapping, Form, RecordMapping, Signature
from enumbridge.model.outputs import Output
from enumbridge.model.records import Record
from enumbridge.naming import camel
from enumbridge.plan.ends import Ends
from enumbridge.plan.flags import BitTests, bit_tests
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.records import Step, Steps, binding_steps, record_steps
from enumbridge.plan.refusals import Refusal, Shape, shape_of
from enumbridge.plan.switch import Switch, SwitchPlanner
from enumbridge.plan.values import Items, Struct, Type, Value, type_of

_REFUSED = Arm(None, "refused", None)


class Row(NamedTuple):
    """The type of a look-up's rows."""

    name: str
    columns: dict[str, Type]
    is_generated: bool


class Function(NamedTuple):
    mapping: EnumMapping | RecordMapping
    signature: Signature
    takes: Type
    gives: Type
    shape: Shape
    body: Switch | BitTests | Steps
    """A `constant` has a switch too: each case is one row, and there is no default."""
    row: Row | None = None

    @property
    def kind(self) -> Literal["switch", "constant", "bit_tests", "steps"]:
        """Each back end has a template or a macro for each."""
        if isinstance(self.body, Switch):
            return "constant" if self.signature.constant else "switch"
        return "bit_tests" if isinstance(self.body, BitTests) else "steps"

    @property
    def steps(self) -> tuple[Step, ...]:
        """Empty unless it maps records."""
        return self.body.steps if isinstance(self.body, Steps) else ()

    @property
    def callees(self) -> list[str]:
        """The mappings through which it converts a record's fields."""
        return [step.via for step in self.steps if step.kind == "convert"]

    @property
    def ignores_source(self) -> bool:
        """Whether it fills every field with a default, so that its parameter is unused."""
        return self.kind == "steps" and all(step.kind == "default" for step in self.steps)

    @property
    def may_have_no_rows(self) -> bool:
        """Whether it is a `constant` whose every row is missing from some build."""
        cases = self.body.cases if isinstance(self.body, Switch) else ()
        return self.kind == "constant" and all(case.when for case in cases)

    @property
    def generated_row(self) -> Row | None:
        return self.row if self.row and self.row.is_generated else None

    @property
    def error_type(self) -> str:
        """The user's error or status type, if the function returns one. "" means the language's
        own."""
        error = self.signature.error
        return error.symbol if error.kind in ("result", "status") else error.error_type

    def outcomes(self) -> Iterator[Value | Refusal]:
        body = self.body
        if isinstance(body, Steps):
            yield from filter(None, (step.refusal or step.default for step in body.steps))
        elif isinstance(body, BitTests):
            yield from (test.outcome for test in body.tests)
        else:
            yield from (c.outcome for c in body.leaves() if not isinstance(c.outcome, Switch))

    def refusals(self) -> Iterator[Refusal]:
        return (outcome for outcome in self.outcomes() if isinstance(outcome, Refusal))

    def conditions(self) -> Iterator[Condition]:
        """Those that its arms test, some more than once."""
        if isinstance(self.body, Switch):
            yield from self.body.conditions()
        elif isinstance(self.body, BitTests):
            yield from (one for test in self.body.tests for one in test.when)

    def types(self) -> Iterator[Type]:
        """Every type that its text may name, some more than once."""
        yield from (self.takes, self.gives, *(self.row.columns.values() if self.row else ()))
        for step in self.steps:
            yield from filter(None, (step.source_type, step.target_type))
        for outcome in self.outcomes():
            if not isinstance(outcome, Refusal):
                yield from _types_in(outcome)

    def spelled(self, path: str) -> str:
        """A qualified name, as the signature's `spell` says that the user's file writes it."""
        for start in sorted(self.signature.spellings, key=len, reverse=True):
            rest = path.removeprefix("::").removeprefix(start.removeprefix("::"))
            if rest != path.removeprefix("::") and rest[:1] in ("", ".", ":"):
                short = self.signature.spellings[start]
                return short + rest if short else rest.lstrip(".:") or path
        return path

    def unspelled(self, path: str) -> str:
        """The reverse of `spelled`: the whole name for one that the spec gives in the user's short
        form."""
        for full, short in self.signature.spellings.items():
            if short and f"{path}.".startswith(f"{short}."):
                return full + path.removeprefix(short)
        return path


def _types_in(value: Value) -> Iterator[Type]:
    yield value.type
    if isinstance(value, Struct):
        yield from (type for part in value.parts for type in _types_in(part.value))
    elif isinstance(value, Items):
        yield from (type for item in value.items for type in _types_in(item))


def function_of(mapping: EnumMapping | RecordMapping, output: Output) -> Function:
    signature = mapping.signatures[output.name]
    shape = shape_of(signature, output)
    if isinstance(mapping, RecordMapping):
        takes = type_of(mapping.source, signature.takes)._replace(is_list=mapping.over_list)
        gives = type_of(mapping.target, signature.returns)._replace(is_list=mapping.over_list)
        return Function(mapping, signature, takes, gives, shape, record_steps(mapping, output))
    ends = Ends(mapping, output)
    row = None
    if mapping.gives_rows:
        row = Row(signature.row or f"{camel(mapping.name)}Row", ends.columns, not signature.row)
    body = _body(SwitchPlanner(mapping, ends, output))
    shape = "plain" if signature.constant else shape
    return Function(mapping, signature, ends.takes, ends.gives, shape, body, row)


def _body(planner: SwitchPlanner) -> Switch | BitTests:
    takes, kind = planner.ends.takes, planner.mapping.source.kind
    if planner.signature.constant:
        cases = (entry.case for entry in planner.entries if entry.arm.result is not None)
        return Switch(tuple(cases), None)
    if kind == "flags":
        return bit_tests(planner)
    nests = takes.has_fields and PROFILES[planner.output.language].nests_composites
    return planner.nested() if nests else planner.flat()


def binding_functions(declared: Enum | Record, output: Output) -> Iterator[Function]:
    """`to_native` and `from_native`, planned as mappings of a bound type to itself."""
    is_partial = declared.is_partly_native(output.native_key)
    for signature in (
        Signature("mirror", "native", False, is_partial, name="to_native"),
        Signature("native", "mirror", True, True, name="from_native"),
    ):
        name, signatures = signature.name, {output.name: signature}
        if isinstance(declared, Enum):
            arms = tuple(_binding_arms(declared, signature.returns, output.native_key))
            mapping = EnumMapping(name, declared, declared, arms, _REFUSED, signatures)
            yield function_of(mapping, output)
        else:
            fields = RecordMapping(name, declared, declared, (), signatures=signatures)
            yield function_of(fields, output)._replace(body=binding_steps(fields, output))


def _binding_arms(enum: Enum, gives: Form, native_key: str) -> Iterator[Arm]:
    for member in enum.members:
        if gives == "mirror":
            yield Arm(member, "exact", member)
            continue
        if native_key in member.symbols:
            yield Arm(member, "exact", member, when=member.when)
        if not member.is_always_native(native_key):
            yield _REFUSED._replace(source=member)
