"""The expressions in a method's body: of a switch, and of tests of bits."""

from __future__ import annotations

from enumbridge.languages.java.functions import FunctionView
from enumbridge.languages.java.literals import INT
from enumbridge.languages.java.names import field_name, member_name
from enumbridge.naming import distinct
from enumbridge.plan.flags import BitTest
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Branch, Switch
from enumbridge.plan.values import Named, Plain, Type, Value, type_of


class SwitchBody:
    def __init__(self, method: FunctionView, switch: Switch) -> None:
        self.spell, field = method.spell, switch.field
        self.subject = method.parameter + (f".{field_name(field.name)}()" if field else "")
        is_long = self.spell.type(field.type if field else method.function.takes) == "long"
        labels = [label for case in switch.cases for label in case.labels]
        # Java cannot switch on a long. If every label is an int, no other long matches one.
        self.narrows = is_long and all(
            isinstance(label, Plain) and INT.holds(int(label.value)) for label in labels
        )
        self.is_chain = is_long and not self.narrows
        self.branches = switch.branches
        self.has_default_inside = not (
            is_long or switch.is_exhaustive or any(branch.is_open for branch in self.branches)
        )

    def labels(self, branch: Branch) -> list[str]:
        return [self._label(label) for label in branch.labels]

    def note(self, branch: Branch) -> str:
        """Above the label. Where there are several cases, each has its own."""
        return branch.cases[0].note if len(branch.cases) == 1 else ""

    def remark(self, branch: Branch) -> str:
        return _trailing(branch.cases[0].remark)

    def _label(self, label: Value) -> str:
        if isinstance(label, Named) and self.spell.is_java_enum(label.type):
            return label.symbol or member_name(label.member)
        return (
            str(label.value)
            if isinstance(label, Plain) and self.narrows
            else self.spell.value(label)
        )


def _trailing(remark: str) -> str:
    return f" // {remark}" if remark else ""


class BitsBody:
    """A generated set of flags is read and gathered as its raw value."""

    def __init__(self, method: FunctionView) -> None:
        self.method, self.spell = method, method.spell
        self.takes, self.gives = method.function.takes, method.function.gives
        self.result = distinct(["result"], [method.parameter])[0]
        self.gathered = _as_number(self.gives)

    @property
    def returned(self) -> str:
        is_mirror = self.gives.kind == "mirror"
        made = f"{self.spell.type(self.gives)}.of({self.result})" if is_mirror else self.result
        return self.method.wrapped(made)

    def condition(self, test: BitTest) -> str:
        spell, subject, type = self.spell, self.method.parameter, self.takes
        if test.reads_result:
            subject, type = self.result, self.gathered
        elif type.kind == "mirror":
            subject += ".value()"
        if spell.is_enum_set(type):
            holds = self._in_set(test, subject, type)
        else:
            holds = test.expression(subject, self._mask(test, type))
        return f"{spell.condition(test.when)} && {holds}" if test.when else holds

    def _in_set(self, test: BitTest, subject: str, type: Type) -> str:
        if test.test == "any":
            return f"{subject}.contains({self.spell.native_flags(type.enum, test.mask)[0]})"
        flags = self.spell.bits(type, test.mask)
        if test.test == "outside":
            return f"!{flags}.containsAll({subject})"
        is_whole = len(self.spell.native_flags(type.enum, test.mask)) == test.mask.bit_count()
        return f"{subject}.containsAll({flags})" if is_whole else "false"

    def _mask(self, test: BitTest, type: Type) -> str:
        if test.label:
            return self._number(test.label)
        # Upstream's names keep a drop-in right when their values move.
        flags = self.spell.native_flags(type.enum, test.mask) if type.kind == "native" else []
        if flags and len(flags) == test.mask.bit_count():
            return f"({' | '.join(flags)})"
        return self.spell.bits(_as_number(type), test.mask)

    def statement(self, test: BitTest) -> str:
        outcome = test.outcome
        if isinstance(outcome, Refusal):
            return self.method.statement(outcome)
        if self.spell.is_enum_set(outcome.type):
            return f"{self.result}.addAll({self.spell.value(outcome)});"
        return f"{self.result} |= {self._number(outcome)};{_trailing(test.remark)}"

    def _number(self, flag: Value) -> str:
        return self.spell.value(flag) + (".value()" if flag.type.kind == "mirror" else "")


def _as_number(type: Type) -> Type:
    return type_of(type.enum, "raw") if type.kind == "mirror" else type
