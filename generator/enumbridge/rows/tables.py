"""What the spec wants at one place: for each member, whether it has a row and what that says."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from string import Template
from typing import Literal, NamedTuple

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, did_you_mean, listed
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member
from enumbridge.model.mappings import Arm, Cell, Column, EnumMapping
from enumbridge.model.rows import Place
from enumbridge.rows.forms import Form, enum_forms, mapping_forms


class RowTemplate(Template):
    braceidpattern = r"[_a-z][_a-z0-9]*(?:\.[_a-z0-9]+)*"


class Wanted(NamedTuple):
    """What the spec wants for one member at one place."""

    member: Member
    state: Literal["row", "no row", "left out", "undecided"]
    """With `no row`, the user's default handles the member. With `left out`, any row that it has is
    the user's. With `undecided`, the spec does not yet say what its row should hold."""
    spellings: Mapping[str, tuple[str, ...]]
    """The accepted texts of each placeholder. One that the member cannot fill is missing."""
    note: str = ""
    """The comment above a new row."""
    is_conditional: bool = False
    """The member has an arm with `when`, so the user must put its rows under an `#if`."""


class Table(NamedTuple):
    place: Place
    enum: Enum
    """The enum whose members have the rows. For a mapping, that is its source."""
    mapping: EnumMapping | None
    forms: Mapping[str, Form]
    """The placeholders that the patterns use, by name."""
    wanted: Sequence[Wanted]
    """One for each member, in the order in which new rows are placed."""
    is_counted: bool
    """Some pattern has no `$value`, so its rows have the previous row's value plus one, as in C."""

    @property
    def undecided(self) -> list[Diagnostic]:
        return [self._decision(one) for one in self.wanted if one.state == "undecided"]

    @property
    def counts(self) -> set[str]:
        """The counters that come after all members, and so change when a member is added."""
        if self.mapping or not _is_numbered(self.enum, self.place):
            return set()
        highest = max((member.bits for member in self.enum.members), default=0)
        return {one.name for one in self.enum.counters if one.bits > highest}

    def _decision(self, one: Wanted) -> Diagnostic:
        name, mapping = one.member.name, self.mapping
        hint = f"{self.how_to_leave_out(name)} in this entry of `rows`"
        if mapping and name in mapping.undecided:
            is_own = any(is_listed_in_values(column, mapping) for column in mapping.gives)
            line = f"`{name}: ...`" if is_own else f"`{name}: {{to: ..., because: ...}}`"
            hint = f"add {line} under `{'values' if is_own else 'except'}`, or {hint}"
            cause = f"`{mapping.name}` has no arm for `{name}`"
        else:
            lacking = (f"${{{form}}}" for form in self.forms if form not in one.spellings)
            cause = f"`{name}` has no {listed(lacking)}"
        message = f"{cause}, so `{self.place.file}` gets no row for it"
        return Diagnostic(self.place.location, message, hint, "warning")

    def how_to_leave_out(self, name: str) -> str:
        """The change to the spec that makes a member's row the user's, for a hint."""
        if self.place.only is None:
            return f"add `without: [{name}]`"
        return f"take `{name}` out of `only`"


def is_listed_in_values(column: Column, mapping: EnumMapping) -> bool:
    """Whether no meaning can give this column, as with numbers or an enum of another domain."""
    is_foreign = isinstance(column.type, Enum) and column.type.domain != mapping.source.domain
    return is_foreign or column.kind in ("value", "symbol")


def table_of(place: Place, model: Model) -> Table:
    forms, mapping = checked_forms(place, model), model.mappings.get(place.owner)
    if isinstance(mapping, EnumMapping):
        wanted = list(_of_mapping(place, mapping, forms))
        return Table(place, mapping.source, mapping, forms, wanted, False)
    enum = model.enums[place.owner]
    wanted = [_wanted(place, one, forms, "row", note=one.doc) for one in enum.named]
    wanted += [_wanted(place, counter, forms, "left out") for counter in enum.counters]
    is_numbered = _is_numbered(enum, place)
    if is_numbered:
        wanted.sort(key=lambda one: one.member.bits)
    is_counted = is_numbered and not all(has_value(one, forms) for one in place.patterns)
    return Table(place, enum, None, forms, wanted, is_counted)


def checked_forms(place: Place, model: Model) -> dict[str, Form]:
    """The placeholders that the place uses. Raises EnumbridgeError for a bad pattern, or if the
    patterns cannot give the members their values."""
    mapping = model.mappings.get(place.owner)
    if isinstance(mapping, EnumMapping):
        return _used_forms(place, mapping_forms(mapping, model))
    enum = model.enums[place.owner]
    forms = _used_forms(place, enum_forms(enum, model))
    if _is_numbered(enum, place) and not any(has_value(one, forms) for one in place.patterns):
        _check_countable(enum, place)
    return forms


def has_value(pattern: str, forms: Mapping[str, Form]) -> bool:
    return any(forms[name].is_value for name in _placeholders(pattern))


def _is_numbered(enum: Enum, place: Place) -> bool:
    return enum.has_numbers and not place.by_name


def bad_place(place: Place, message: str, hint: str = "") -> EnumbridgeError:
    return EnumbridgeError([Diagnostic(place.location, message, hint)])


def _placeholders(pattern: str) -> list[str]:
    names = (found["named"] or found["braced"] for found in RowTemplate.pattern.finditer(pattern))
    return [name for name in names if name]


def _used_forms(place: Place, forms: Mapping[str, Form]) -> dict[str, Form]:
    used: dict[str, Form] = {}
    with_result = set()
    for pattern in place.patterns:
        if any(found["invalid"] is not None for found in RowTemplate.pattern.finditer(pattern)):
            raise bad_place(
                place, "a `$` in this pattern starts no placeholder", "write it as `$$`"
            )
        names = _placeholders(pattern)
        for name in names:
            if name not in forms:
                raise bad_place(place, f"there is no placeholder `{name}`", _hint(name, forms))
            used[name] = forms[name]
        if not any(forms[name].column is None for name in names):
            key = "$from" if "from" in forms else "$name"
            raise bad_place(place, "this pattern does not name its member", f"put `{key}` in it")
        with_result.add(any(forms[name].column is not None for name in names))
    if len(with_result) > 1:
        raise bad_place(place, "some of these patterns have `$to`, and some do not")
    return used


def _hint(name: str, forms: Mapping[str, Form]) -> str:
    for root in sorted({form.partition(".")[0] for form in forms}):
        if name.startswith(f"{root}_"):
            return f"to go on with the word, write `${{{root}}}{name.removeprefix(root)}`"
    return did_you_mean(name, forms) or f"the placeholders are {listed(sorted(forms), 40)}"


def _of_mapping(place: Place, mapping: EnumMapping, forms: Mapping[str, Form]) -> Iterator[Wanted]:
    arms: dict[str, list[Arm]] = {}
    for arm in mapping.arms:
        if arm.source:
            arms.setdefault(arm.source.name, []).append(arm)
    has_result = any(form.column is not None for form in forms.values())
    for member in mapping.source.members:
        own = arms[member.name]
        # A pattern without `$to` only lists members. For a predicate such as `is_float`, it lists
        # those for which the result is true.
        written = [a for a in own if a.kind in ("exact", "lossy") and (has_result or _is_listed(a))]
        state: Literal["row", "no row", "undecided"] = "row" if written else "no row"
        if member.name in mapping.undecided and not written:
            state = "undecided"
        results = [mapping.cells(arm) for arm in reversed(own) if arm.result is not None]
        is_inexact = own[-1].kind == "lossy" and own[-1].reason
        note = f"Not exact: {own[-1].reason}" if is_inexact else ""
        wanted = _wanted(place, member, forms, state, results, note)
        yield wanted._replace(is_conditional=any(arm.when for arm in own))
    for member in (*mapping.source.presets, *mapping.source.counters):
        yield _wanted(place, member, forms, "left out")


def _is_listed(arm: Arm) -> bool:
    return arm.result is not False


def _wanted(
    place: Place,
    member: Member,
    forms: Mapping[str, Form],
    state: Literal["row", "no row", "left out", "undecided"],
    results: Sequence[tuple[Cell, ...]] = (),
    note: str = "",
) -> Wanted:
    spellings = {}
    for name, form in forms.items():
        if form.column is None:
            spelled = form.spell(member)
        else:
            spelled = sum((form.spell(result[form.column]) for result in results), ())
        if spelled:
            spellings[name] = spelled
    if not place.includes(member.name):
        state = "left out"
    elif state == "row" and len(spellings) < len(forms):
        can_fill = any(spellings.keys() >= set(_placeholders(one)) for one in place.patterns)
        state = "row" if can_fill else "undecided"
    return Wanted(member, state, spellings, note)


def _check_countable(enum: Enum, place: Place) -> None:
    values = {member.bits for member in enum.named + enum.counters}
    for member in enum.named:
        value = member.bits
        if place.includes(member.name) and value != 0 and (value < 0 or value - 1 not in values):
            message = "rows without `$value` count up from 0, so they cannot give "
            hint = "add a pattern with `$value` or, if the numbers do not matter, `by_name: true`"
            raise bad_place(place, f"{message}`{member.name}` the value {value}", hint)
