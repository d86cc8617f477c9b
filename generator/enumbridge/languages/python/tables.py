"""The cases of a switch as a dict, or for a predicate as a set."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.languages.python.layout import bracketed, prefixed
from enumbridge.languages.python.literals import comment, literal, string
from enumbridge.languages.python.spelling import Spelling
from enumbridge.model.enums import Enum
from enumbridge.plan.functions import Function
from enumbridge.plan.refusals import Refusal
from enumbridge.plan.switch import Case, Switch
from enumbridge.plan.values import TRUTH, Plain, Struct, Symbol, Type, Value, member_of, stands_for

_COMMENT_WIDTH = 78


class Entry(NamedTuple):
    key: str
    value: str
    comment: list[str]
    remark: str
    condition: str


class Table:
    """A library's tables hold generated members, so that loading them imports no upstream."""

    def __init__(self, function: Function, switch: Switch, takes: str, spell: Spelling) -> None:
        self.function = function
        self.spell = spell
        self.name = spell.names.tables[function.mapping.name]
        gives, is_constant = function.gives, function.signature.constant
        self.holds_members = not spell.names.is_drop_in and not is_constant
        self.gives_members = self.holds_members and isinstance(gives.declared, Enum)
        self.finish = ""
        """What is written after `table[key]` to make the result, such as `.to_native()`."""
        if self.gives_members:
            self.finish = {"mirror": "", "native": ".to_native()"}.get(gives.kind, ".value")
        elif not is_constant and any(map(self._must_wait, function.outcomes())):
            self.finish = "()"
        outcomes = [case.outcome for case in switch.leaves()]
        self.is_set = (
            switch.default is not None
            and switch.default.outcome == Plain(TRUTH, False)
            and all(isinstance(outcome, Plain) for outcome in outcomes)
            and not any(case.when for case in switch.cases)
        )
        self.comment = comment(function.mapping.doc, _COMMENT_WIDTH) if is_constant else []
        self._fill(switch, takes)

    def holds(self, case: Case) -> bool:
        """Whether the case is a row of the table, and not a test after it."""
        outcome = case.outcome
        if not isinstance(outcome, Refusal):
            return True
        is_late = any(map(self._optional_module, case.labels))
        return outcome.style == "optional" and not self.finish and not is_late

    def test(self, key: str, labels: tuple[Value, ...]) -> str:
        """Whether `key` is one of the labels of a refusal that the table does not hold."""
        if module := self._optional_module(labels[0]):
            # Whoever holds such a value has imported the module.
            value = self.spell.called(labels[0].type.enum, literal(member_of(labels[0]).value))
            return f"{string(module)} in {self.spell.need('sys')}.modules and {key} == {value}"
        keys = [self.key(label) for label in labels]
        if len(keys) == 1:
            return f"{key} == {keys[0]}"
        return prefixed(f"{key} in ", bracketed("(", keys, ")"))

    def _optional_module(self, label: Value) -> str:
        """The optional module that adds this label to upstream, if there is one. Refusing the label
        must not import it. A region does without this, since it cannot import `sys` to see what is
        loaded."""
        host = self.spell.added_by(label)
        is_file = not self.holds_members and not self.function.signature.region
        return host.needs if host and is_file else ""

    def key(self, label: Value) -> str:
        spell = self.spell
        if self.holds_members and isinstance(label.type.declared, Enum):
            return spell.member_for(label)
        # A struct cannot be a key, so its fields stand for it.
        is_struct = isinstance(label, Struct)
        return spell.value(label._replace(type=self.key_type) if is_struct else label)

    @property
    def key_type(self) -> Type:
        takes = self.function.takes
        return takes._replace(kind="fields") if takes.has_fields else takes

    def stored(self, outcome: Value | Refusal | Switch) -> str:
        if isinstance(outcome, Refusal | Switch):
            return "None"
        if self.gives_members:
            return self.spell.member_for(outcome)
        return prefixed("lambda: " if self.finish == "()" else "", self.spell.value(outcome))

    def _fill(self, switch: Switch, takes: str) -> None:
        spell, function = self.spell, self.function
        cases = [case for case in switch.cases if self.holds(case)]
        if self.is_set:
            cases = [case for case in cases if case.outcome == Plain(TRUTH, True)]
        self.entries = [
            Entry(
                self.key(label),
                "" if self.is_set else self.stored(case.outcome),
                comment(case.note, _COMMENT_WIDTH) if label is case.labels[0] else [],
                "" if self.holds_members else remark(label, case.outcome),
                spell.condition(case.when),
            )
            for case in cases
            for label in case.labels
        ]
        key = takes if self.key_type == function.takes else spell.type(self.key_type)
        key = "object" if self.holds_members else key
        gives = Type("mirror", function.gives.declared) if self.gives_members else function.gives
        value = spell.type(gives) + (" | None" if any(case.refuses for case in cases) else "")
        value = f"{spell.need('Callable')}[[], {value}]" if self.finish == "()" else value
        self.type = f"set[{key}]" if self.is_set else f"dict[{key}, {value}]"

    def _must_wait(self, outcome: Value | Refusal) -> bool:
        """Whether the table must hold a `lambda` that makes this result on each call: it needs a
        late import, or a caller could change it."""
        if isinstance(outcome, Refusal):
            return False
        if is_mutable(outcome.type, self.spell):
            return True
        parts = [part.value for part in outcome.parts] if isinstance(outcome, Struct) else []
        is_users = isinstance(outcome, Symbol) or bool(parts and outcome.type.name)
        is_foreign = is_users or outcome.type.kind == "native"
        return (self.holds_members and is_foreign) or any(map(self._must_wait, parts))


def with_optional_members_apart(switch: Switch, spell: Spelling) -> Switch:
    """A refused member that an optional module adds gets a case of its own, or only a note where
    the default does the same. In a table, it would make the file need that module."""
    cases, default = [], switch.default
    for case in switch.cases:
        rest = tuple(label for label in case.labels if not (case.refuses and spell.added_by(label)))
        if rest:
            cases.append(case._replace(labels=rest))
        for label in filter(spell.added_by, case.labels if case.refuses else ()):
            if not default or default.outcome != case.outcome:
                cases.append(case._replace(labels=(label,)))
            elif case.note:
                note = f"{default.note} `{member_of(label).name}`: {case.note}"
                default = default._replace(note=note.strip())
    return switch._replace(cases=tuple(cases), default=default)


def is_mutable(type: Type, spell: Spelling) -> bool:
    return type.kind == "native" and spell.native_of(type.declared).style == "struct"


def remark(*values: object) -> str:
    """A comment that names the members for which bare numbers stand."""
    names = list(filter(None, map(stands_for, values)))
    return f"  # {' to '.join(names)}" if names else ""
