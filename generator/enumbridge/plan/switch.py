"""A mapping between enums as ordered cases."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from typing import NamedTuple

from enumbridge.model.enums import Condition, Member
from enumbridge.model.mappings import Arm, Column, EnumMapping
from enumbridge.model.outputs import Output
from enumbridge.plan.conditions import When, availability, live_arms
from enumbridge.plan.ends import Ends
from enumbridge.plan.profiles import PROFILES
from enumbridge.plan.refusals import Refusal, Refuser
from enumbridge.plan.values import Named, Part, Struct, Value, stands_for

_LEADS = {"lossy": "Not exact", "fallback": "Fallback", "refused": "Refused"}


class Case(NamedTuple):
    labels: tuple[Value, ...]
    """Members that have the same outcome for the same reason share a case. A default has no
    labels."""
    outcome: Value | Refusal | Switch
    note: str = ""
    """A comment for the line above."""
    when: When = ()
    """Cases with one label never hold in the same build, so their order does not matter."""
    is_else: bool = False
    """`when` is just the opposite of the previous case's."""
    has_else: bool = False
    """The next case has `is_else`."""

    @property
    def inner(self) -> Switch | None:
        """The switch on a composite's next field, if that is the outcome."""
        return self.outcome if isinstance(self.outcome, Switch) else None

    @property
    def refuses(self) -> bool:
        return isinstance(self.outcome, Refusal)

    @property
    def remark(self) -> str:
        return remark_on(self.labels, self.outcome)


class Branch(NamedTuple):
    """The cases of one label, for a language that tests their conditions while it runs.

    A `switch` takes each label once, so they become `if` statements under that label.
    """

    labels: tuple[Value, ...]
    cases: list[Case]

    def needs_test(self, case: Case) -> bool:
        """An `else` needs none, since the case before it has returned."""
        return bool(case.when) and (case is self.cases[0] or not case.is_else)

    @property
    def is_open(self) -> bool:
        """On some platform no case holds, and the default applies."""
        return self.needs_test(self.cases[-1])

    @property
    def is_one_statement(self) -> bool:
        return not (self.cases[0].when or self.cases[0].inner)


class Switch(NamedTuple):
    cases: tuple[Case, ...]
    default: Case | None
    """For every other input. None where the type holds no other."""
    is_exhaustive: bool = False
    """The default must stand after the switch, not in it, so that a compiler sees a new member."""
    default_may_be_dead: bool = False
    """In some build, or with some version of upstream, no input reaches it."""
    field: Part | None = None
    """In a nested switch, the name and type of the composite's field that is tested."""

    @property
    def is_guard(self) -> bool:
        """Whether it has just one label, so that it reads better as `if (value.lanes != 1) return
        ...;` than as a switch."""
        return bool(self.field) and len(self.cases) == 1 and not self.cases[0].when

    @property
    def branches(self) -> list[Branch]:
        groups = groupby(self.cases, lambda case: case.labels)
        return [Branch(labels, list(cases)) for labels, cases in groups]

    @property
    def has_sure_result(self) -> bool:
        """Whether some input gets a result in every build."""
        cases = (case for case in (*self.cases, self.default) if case and not case.when)
        return any(
            one.has_sure_result if isinstance(one, Switch) else not isinstance(one, Refusal)
            for one in (case.outcome for case in cases)
        )

    def conditions(self) -> Iterator[Condition]:
        for case in self.cases:
            yield from case.when
            yield from case.inner.conditions() if case.inner else ()

    def leaves(self) -> Iterator[Case]:
        """The cases and defaults that end in a value or a refusal."""
        for case in (*self.cases, *filter(None, [self.default])):
            yield from case.inner.leaves() if case.inner else (case,)


def remark_on(labels: Iterable[Value], outcome: object) -> str:
    """Names the members that an arm writes as bare numbers, such as "F16, F32 to FLOAT"."""
    given = ", ".join(filter(None, map(stands_for, labels)))
    return " to ".join(dict.fromkeys(filter(None, (given, stands_for(outcome)))))


def note_of(arm: Arm, column: Column) -> str:
    """The comment for an arm, such as "Not exact: <reason>". Without a reason, a refusal gets none,
    and nor does a value that the user wrote."""
    reason = " ".join(arm.reason.split())
    if arm.repacked and arm.kind == "exact":
        return f"Repacked: {arm.repacked}. {reason}".strip()
    if reason:
        return f"{_LEADS[arm.kind]}: {reason}" if arm.kind in _LEADS else reason
    is_derived = column.kind in ("member", "size", "text") and not column.name
    return f"{_LEADS[arm.kind]}." if is_derived and arm.kind in ("lossy", "fallback") else ""


class _Entry(NamedTuple):
    member: Member
    arm: Arm
    case: Case


class SwitchPlanner:
    def __init__(self, mapping: EnumMapping, ends: Ends, output: Output) -> None:
        self.mapping = mapping
        self.ends = ends
        self.output = output
        self.signature = mapping.signatures[output.name]
        self.refuser = Refuser(mapping, output)
        self.entries = [
            _Entry(member, arm, self.case(arm, member)._replace(when=when))
            for member, arm, when in live_arms(mapping, output)
        ]

    def case(self, arm: Arm, member: Member | None) -> Case:
        labels = (self.ends.given(member),) if member else ()
        note = note_of(arm, self.mapping.gives[0])
        if arm.result is None:
            refusal = self.refuser.of(member, arm.reason)
            is_in_message = refusal.message and "{reason}" in self.signature.error.message
            return Case(labels, refusal, "" if is_in_message else note)
        return Case(labels, self.ends.result(arm), note)

    @property
    def unknown(self) -> Case | None:
        """A non-member takes `unknown`, else `otherwise`, else it is refused."""
        is_closed = PROFILES[self.output.language].closed_enums and not self.signature.open_input
        return None if is_closed else self.case(self.mapping.unknown, None)

    def flat(self) -> Switch:
        default, entries = self.unknown, self.entries
        is_exhaustive = self.signature.exhaustive and self.ends.takes.kind in ("mirror", "native")
        is_exhaustive &= self.mapping.source.kind != "composite" or self.ends.takes.kind == "mirror"
        if default is None and not is_exhaustive:
            default = self._shared_by_the_rest()
        kept = entries
        if default and not is_exhaustive:
            kept = [entry for entry in entries if not _reads_as(entry.case, default)]
        cases = self._grouped(kept)
        if default and is_exhaustive and (counters := self._counters()):
            cases.append(default._replace(labels=counters))
        is_sure = sum(not e.case.when for e in entries) > sum(not e.case.when for e in kept)
        may_be_dead = bool(default) and not is_sure and self.ends.takes.kind in ("mirror", "native")
        return Switch(_with_else(cases), default, is_exhaustive, may_be_dead)

    def nested(self) -> Switch:
        """A switch on a composite's first field, whose cases switch on the next, and so on."""
        unknown = self.mapping.unknown
        names_member = "{name}" in self.signature.error.message or not (
            self.output.is_drop_in or self.refuser.looks_up_names or self._has_own_message
        )
        entries = [
            entry
            for entry in self.entries
            if not self.mapping.is_rest(entry.arm)
            or (names_member and not _reads_as(entry.case, self.case(unknown, None)))
        ]
        return self._level(entries, list(range(len(self.mapping.source.fields))), {})

    @property
    def _has_own_message(self) -> bool:
        return bool(self.signature.error.message or self.signature.error.field_messages)

    def _level(self, entries: list[_Entry], left: list[int], known: Mapping[str, int]) -> Switch:
        # A field that is the same for all comes first, so that it is tested once.
        place = next((i for i in left if len({_number(e, i) for e in entries}) == 1), left[0])
        field, rest = self.mapping.source.fields[place], [i for i in left if i != place]
        groups: dict[int, list[_Entry]] = {}
        for entry in entries:
            groups.setdefault(_number(entry, place), []).append(entry)
        cases = []
        for number, group in groups.items():
            label = _part(group[0].case.labels[0], place).value
            # Upstream's name for the field's value may be missing from some builds.
            when = availability(label.member, self.output) if isinstance(label, Named) else ()
            if when is None:
                continue
            if rest:
                inner = self._level(group, rest, {**known, field.name: number})
                cases.append(Case((label,), inner, when=when))
            else:
                cases += [
                    entry.case._replace(
                        labels=(label,), when=(*dict.fromkeys(entry.case.when + when),)
                    )
                    for entry in group
                ]
        unknown = self.mapping.unknown
        default = self.case(unknown, None)
        if unknown.result is None:
            default = default._replace(
                outcome=self.refuser.at_field(field.name, known, unknown.reason)
            )
        # Every level has the same note, so only the outermost shows it.
        default = default._replace(note="" if known else default.note)
        part = _part(self.ends.given(self.mapping.source.members[0]), place)
        return Switch(_with_else(cases), default, field=part)

    def _shared_by_the_rest(self) -> Case | None:
        """The case that can serve as the default of a Rust `match`: the one that all the members
        under `otherwise` share, if they do."""
        rest = [entry.case for entry in self.entries if self.mapping.is_rest(entry.arm)]
        if len(rest) < 2 or not all(_reads_as(case, rest[0]) for case in rest):
            return None
        return rest[0]._replace(labels=(), when=())

    def _grouped(self, entries: list[_Entry]) -> list[Case]:
        """Each exact arm keeps its own line. Members that are refused alike, or have one fallback,
        share a case at the end."""
        is_predicate = self.mapping.gives[0].kind == "predicate" and not self.mapping.gives_rows
        own: list[Case] = []
        shared: dict[tuple[str, Refusal | str], Case] = {}
        labels: dict[tuple[str, Refusal | str], list[Value]] = {}
        for _, arm, case in entries:
            if case.when or not (is_predicate or arm.kind in ("fallback", "refused")):
                # Neighbours with one inexact result for one reason give that reason once.
                is_plain = arm.kind == "lossy" and arm.reason and not case.when
                if is_plain and own and not own[-1].when and _reads_as(case, own[-1]):
                    case = case._replace(labels=own.pop().labels + case.labels)
                own.append(case)
                continue
            key = case.note, case.outcome if isinstance(case.outcome, Refusal) else str(arm.result)
            shared.setdefault(key, case)
            labels.setdefault(key, []).extend(case.labels)
        return own + [case._replace(labels=tuple(labels[key])) for key, case in shared.items()]

    def _counters(self) -> tuple[Value, ...]:
        """Upstream's counters, such as `TYPE_COUNT`. They are no members, but an exhaustive switch
        must name them."""
        key, is_native = self.output.native_key, self.ends.takes.kind == "native"
        counters = self.mapping.source.counters if is_native else ()
        return tuple(self.ends.given(counter) for counter in counters if key in counter.symbols)


def _reads_as(case: Case, other: Case) -> bool:
    return case.note == other.note and case.outcome == other.outcome


def _number(entry: _Entry, place: int) -> int:
    assert isinstance(entry.member.value, tuple)
    return entry.member.value[place]


def _part(label: Value, place: int) -> Part:
    assert isinstance(label, Struct)
    return label.parts[place]


def _with_else(cases: list[Case]) -> tuple[Case, ...]:
    """Marks each two neighbours that can be written as `#if` and `#else`."""
    marked = list(cases)
    for place, (above, below) in enumerate(pairwise(cases)):
        is_opposite = len(below.when) == 1 and above.when == (below.when[0].opposite,)
        if is_opposite and not marked[place].is_else:
            marked[place] = above._replace(has_else=True)
            marked[place + 1] = below._replace(is_else=True)
    return tuple(marked)
