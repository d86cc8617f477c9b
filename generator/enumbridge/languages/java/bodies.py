"""The expressions in a method's body: of a switch, of tests of bits, and of a record's steps."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.java.literals import INT, OPTIONALS, cast
from enumbridge.languages.java.methods import Method, name_of
from enumbridge.languages.java.names import field_name, function_name, member_name
from enumbridge.naming import distinct
from enumbridge.plan.flags import BitTest
from enumbridge.plan.records import Step, Steps
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.values import Named, Plain, Struct, Type, Value, type_of


class Branch(NamedTuple):
    """The cases of one label, which differ in their conditions."""

    labels: list[str]
    cases: list[Case]
    remark: str
    """The names of members that are written as bare numbers."""

    def is_conditional(self, case: Case) -> bool:
        return bool(case.when) and not (case.is_else and case is not self.cases[0])

    @property
    def note(self) -> str:
        """Above the label. Where there are several cases, each has its own."""
        return self.cases[0].note if len(self.cases) == 1 else ""

    @property
    def is_one_line(self) -> bool:
        return not (self.cases[0].when or isinstance(self.cases[0].outcome, Switch))

    @property
    def is_open(self) -> bool:
        """On some platform no case holds, and the default applies."""
        return self.is_conditional(self.cases[-1])


class SwitchBody:
    def __init__(self, method: Method, switch: Switch) -> None:
        self.java, field = method.java, switch.field
        self.subject = method.parameter + (f".{field_name(field.name)}()" if field else "")
        is_long = self.java.type(field.type if field else method.function.takes) == "long"
        labels = [label for case in switch.cases for label in case.labels]
        # Java cannot switch on a long. If every label is an int, no other long matches one.
        self.narrows = is_long and all(
            isinstance(label, Plain) and INT.holds(int(label.value)) for label in labels
        )
        self.is_chain = is_long and not self.narrows
        grouped: dict[tuple[str, ...], list[Case]] = {}
        for case in switch.cases:
            grouped.setdefault(tuple(map(self._label, case.labels)), []).append(case)
        self.branches = [
            Branch(list(labels), cases, _remark(cases[0])) for labels, cases in grouped.items()
        ]
        self.has_default_inside = not (
            is_long or switch.is_exhaustive or any(branch.is_open for branch in self.branches)
        )

    def _label(self, label: Value) -> str:
        if isinstance(label, Named) and self.java.is_java_enum(label.type):
            return label.symbol or member_name(label.member)
        return (
            str(label.value)
            if isinstance(label, Plain) and self.narrows
            else self.java.value(label)
        )


def _remark(case: Case) -> str:
    given = [name_of(label) for label in case.labels if isinstance(label, Plain)]
    outcome = case.outcome
    is_bare = isinstance(outcome, Plain) or (isinstance(outcome, Struct) and outcome.member)
    result = name_of(outcome) if is_bare and isinstance(outcome, Plain | Struct) else ""
    names = dict.fromkeys(filter(None, (", ".join(filter(None, given)), result)))
    return f" // {' to '.join(names)}" if names else ""


class BitsBody:
    """A generated set of flags is read and gathered as its raw value."""

    def __init__(self, method: Method) -> None:
        self.method, self.java = method, method.java
        self.takes, self.gives = method.function.takes, method.function.gives
        self.result = distinct(["result"], [method.parameter])[0]
        self.gathered = _as_number(self.gives)

    @property
    def returned(self) -> str:
        is_mirror = self.gives.kind == "mirror"
        made = f"{self.java.type(self.gives)}.of({self.result})" if is_mirror else self.result
        return self.method.wrapped(made)

    def condition(self, test: BitTest) -> str:
        java, subject, type = self.java, self.method.parameter, self.takes
        if test.test == "all_of_result":
            subject, type = self.result, self.gathered
        elif type.kind == "mirror":
            subject += ".value()"
        if java.is_enum_set(type):
            holds = self._in_set(test, subject, type)
        else:
            mask = self._mask(test, type)
            holds = f"({subject} & {'~' * (test.test == 'outside')}{mask})"
            holds += f" == {mask}" if test.test.startswith("all") else " != 0"
        return f"{java.condition(test.when)} && {holds}" if test.when else holds

    def _in_set(self, test: BitTest, subject: str, type: Type) -> str:
        if test.test == "any":
            return f"{subject}.contains({self.java.native_flags(type.enum, test.mask)[0]})"
        flags = self.java.bits(type, test.mask)
        if test.test == "outside":
            return f"!{flags}.containsAll({subject})"
        is_whole = len(self.java.native_flags(type.enum, test.mask)) == test.mask.bit_count()
        return f"{subject}.containsAll({flags})" if is_whole else "false"

    def _mask(self, test: BitTest, type: Type) -> str:
        if test.label:
            return self._number(test.label)
        # Upstream's names keep a drop-in right when their values move.
        flags = self.java.native_flags(type.enum, test.mask) if type.kind == "native" else []
        if flags and len(flags) == test.mask.bit_count():
            return f"({' | '.join(flags)})"
        return self.java.bits(_as_number(type), test.mask)

    def statement(self, test: BitTest) -> str:
        outcome = test.outcome
        if isinstance(outcome, Refusal):
            return self.method.statement(outcome)
        if self.java.is_enum_set(outcome.type):
            return f"{self.result}.addAll({self.java.value(outcome)});"
        remark = _remark(Case(tuple(filter(None, [test.label])), outcome))
        return f"{self.result} |= {self._number(outcome)};{remark}"

    def _number(self, flag: Value) -> str:
        return self.java.value(flag) + ".value()" * (flag.type.kind == "mirror")


def _as_number(type: Type) -> Type:
    return type_of(type.enum, "raw") if type.kind == "mirror" else type


class Filling(NamedTuple):
    """How one field of a record is worked out."""

    step: Step
    name: str
    """Of the variable that gets the field's value."""
    each: str
    """For a list that is filled item by item: the source's list."""
    given: str
    """The expression of the value or of one item. It is an optional if the step can refuse."""
    present: str
    """The value in that optional."""


class StepsBody:
    def __init__(self, method: Method) -> None:
        body = method.function.body
        assert isinstance(body, Steps)
        self.java = method.java
        wanted = ["source", "results", "item", "converted"]
        wanted += [field_name(step.target.name) for step in body.steps]
        source, self.results, self.item, self.converted, *names = distinct(
            wanted, [method.parameter]
        )
        self.source = source if method.function.takes.is_list else method.parameter
        self.fillings = [self._filling(*pair) for pair in zip(body.steps, names, strict=True)]

    def _filling(self, step: Step, name: str) -> Filling:
        java, wanted = self.java, step.target_type
        field = f"{self.source}.{field_name(step.source.name)}()" if step.source else ""
        each = field if wanted.is_list and step.kind in ("cast", "convert") else ""
        given = self.item if each else field
        if step.kind == "cast" and step.source_type:
            given = cast(given, step.source_type.name, wanted.name)
        elif step.kind == "convert":
            via = java.plan.functions[step.via]
            owner = java.layout.holder(via).owner
            prefix = "" if owner == java.own else f"{java.use(owner)}."
            given = f"{prefix}{function_name(via)}({given})"
        elif step.kind == "call":
            given = f"{java.static(step.via)}({self.source})"
        elif step.default:
            given = java.value(step.default)
        getter = OPTIONALS.get(java.type(wanted.item), "").replace("Optional", "As")
        return Filling(step, name, each, given, f"{self.converted if each else name}.get{getter}()")

    @property
    def arguments(self) -> list[tuple[str, Filling]]:
        """Of the result's constructor. A value that cannot be refused needs no variable."""
        return [
            (one.name if one.each else one.present if one.step.refusal else one.given, one)
            for one in self.fillings
        ]
