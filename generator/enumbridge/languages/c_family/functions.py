"""What a function has in both C and C++. The templates in `templates/c_family/` print it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from enumbridge.plan.flags import BitTest
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Switch
from enumbridge.plan.values import Value


class SharedFunctionView(ABC):
    AS_UINT64: str
    """A format that widens a literal to 64 bits."""
    STATEMENT: Callable[[str], object] = str
    """Gives a line of code the form in which the language's templates take a statement."""

    def __init__(self, function: Function) -> None:
        self.function, self.signature, self.body = function, function.signature, function.body
        self.parameter = function.signature.parameter or "value"

    @abstractmethod
    def subject(self, switch: Switch) -> str:
        """The input or, in a nested switch, one of its fields."""

    @abstractmethod
    def label(self, label: Value) -> str: ...

    @abstractmethod
    def equals_text(self, label: Value) -> str:
        """The condition that the input is this text."""

    @abstractmethod
    def bits(self, flags: Value) -> str:
        """Flags as an unsigned number."""

    @abstractmethod
    def statements(self, outcome: Value | Refusal) -> Sequence[object]:
        """Those that end the function with this outcome."""

    def local(self, name: str) -> str:
        """A variable's name, changed if the user gave the parameter the same one."""
        return f"{name}_" if name == self.parameter else name

    def bit_condition(self, test: BitTest) -> str:
        mask = self.bits(test.label) if test.label else hex(test.mask)
        if test.test == "outside":
            # Without its upper bits, the inverted mask would miss unknown flags there.
            mask = self.AS_UINT64.format(mask)
        return test.expression(self.local("joined" if test.reads_result else "bits"), mask)

    def bit_statements(self, test: BitTest) -> Sequence[object]:
        if isinstance(test.outcome, Refusal):
            return self.statements(test.outcome)
        return [self.STATEMENT(f"{self.local('joined')} |= {self.bits(test.outcome)};")]

    def aborts(self, refusal: Refusal) -> bool:
        """The user's macro is followed by `abort` too, unless the spec says `noreturn`."""
        is_unsure = refusal.style == "macro" and not self.signature.error.noreturn
        return refusal.style == "abort" or is_unsure

    @property
    def has_sure_result(self) -> bool:
        """Whether it has a result for some input in every build."""
        return not isinstance(self.body, Switch) or self.body.has_sure_result
