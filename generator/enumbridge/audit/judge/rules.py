"""Named rules. Something that looks wrong is put to them in order, and the first that applies
decides."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from enumbridge.audit.findings import Finding, Place, Verdict

_Suspect = TypeVar("_Suspect")
_Test = Callable[[_Suspect], bool]


class Rule(NamedTuple):
    name: str
    kind: str
    verdict: Verdict
    reason: str
    """One sentence with no capital or full stop, since it is printed as a hint."""

    def finding(self, place: Place, message: str, hint: str = "") -> Finding:
        return Finding(place, self.kind, self.verdict, self.name, message, hint or self.reason)


class Rules(Generic[_Suspect]):
    def __init__(self, kind: str) -> None:
        self._kind = kind
        self.tests: dict[Rule, _Test[_Suspect]] = {}

    def add(
        self, verdict: Verdict, reason: str, kind: str = ""
    ) -> Callable[[_Test[_Suspect]], _Test[_Suspect]]:
        """A decorator that adds a function as the next rule. The function's name is the rule's."""

        def add_test(test: _Test[_Suspect]) -> _Test[_Suspect]:
            name = test.__name__.replace("_", "-")
            self.tests[Rule(name, kind or self._kind, verdict, reason)] = test
            return test

        return add_test

    def decide(self, suspect: _Suspect) -> Rule | None:
        return next((rule for rule, applies in self.tests.items() if applies(suspect)), None)
