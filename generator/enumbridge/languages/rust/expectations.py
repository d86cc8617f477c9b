"""Views of the generated tests of enums and pairs: literal raw values, kept once for each enum."""

from __future__ import annotations

from itertools import combinations
from typing import NamedTuple

from enumbridge.languages.rust import text
from enumbridge.languages.rust.enums import field_name
from enumbridge.languages.rust.names import Scope, aliases, variant
from enumbridge.model import Model
from enumbridge.model.enums import Enum, Member, Value
from enumbridge.model.outputs import Output
from enumbridge.naming import distinct, snake
from enumbridge.plan.cases.non_members import non_members


class Row(NamedTuple):
    member: str
    raw: str
    meaning: str
    is_target: str
    size: str
    spellings: str


class Table(NamedTuple):
    type: str
    raw_type: str
    full_name: str
    rows: list[Row]
    refused: list[str]
    excludes: list[tuple[str, str]]
    is_flags: bool
    empty_text: str
    has_sizes: bool


class Test(NamedTuple):
    name: str
    lines: list[str]
    """Statements."""


class TestsView(NamedTuple):
    root: str
    is_inline: bool
    tables: list[Table]
    has_flags: bool
    has_members: bool
    short: list[tuple[str, str]]
    """Tests of one line: a name and a call."""
    long: list[Test]


def literal(enum: Enum, value: Value, struct: str) -> str:
    if not isinstance(value, tuple):
        return text.raw_value(enum, value)
    parts = (f"{field_name(f.name)}: {part}" for f, part in zip(enum.fields, value, strict=True))
    return f"{struct} {{ {', '.join(parts)} }}"


def tests_view(model: Model, output: Output) -> TestsView:
    is_inline = output.layout == "module"
    # The test harness's own types have capitals.
    root = "super::" if is_inline else f"{'::' * model.name[0].isupper()}{model.name}::"
    scope = Scope(root)
    short = [(f"enum_{snake(name)}", _call("check", e, scope)) for name, e in model.enums.items()]
    for domain in model.domains.values():
        for one, other in combinations(domain.enums, 2):
            name = f"pair_{snake(one.full_name)}_and_{snake(other.full_name)}"
            short.append((name, _call("check_pair", one, scope, other)))
    long = [test for enum in model.enums.values() if (test := _extras(enum, scope)).lines]
    if model.mappings or model.records or output.bind or output.host_types:
        from enumbridge.languages.rust.feature_expectations import feature_tests

        long += feature_tests(model, output, scope)
    names = distinct([name for name, _ in short + long])
    kinds = {enum.kind for enum in model.enums.values()}
    return TestsView(
        root=root,
        is_inline=is_inline,
        tables=[_table(enum, model, scope) for enum in model.enums.values()],
        has_flags="flags" in kinds,
        has_members=bool(kinds - {"flags"}),
        short=[(name, call) for name, (_, call) in zip(names, short, strict=False)],
        long=[Test(name, t.lines) for name, t in zip(names[len(short) :], long, strict=True)],
    )


def _call(function: str, enum: Enum, scope: Scope, other: Enum | None = None) -> str:
    types = ", ".join(scope.type_of(one) for one in (enum, other) if one)
    return f"{function}{'_flags' * (enum.kind == 'flags')}::<{types}>()"


def _table(enum: Enum, model: Model, scope: Scope) -> Table:
    empty = next((preset.label for preset in enum.presets if not preset.value), "")
    return Table(
        type=scope.type_of(enum),
        raw_type=scope.raw_type(enum),
        full_name=enum.full_name,
        rows=[_row(enum, member) for member in enum.members],
        refused=[literal(enum, value, "Raw") for value in non_members(enum)],
        excludes=[(hex(first.bits), hex(second.bits)) for first, second in enum.excludes],
        is_flags=enum.kind == "flags",
        empty_text=text.string(empty),
        has_sizes=model.domains[enum.domain].has_sizes and enum.kind != "flags",
    )


def _row(enum: Enum, member: Member) -> Row:
    is_target = bool(member.meaning and member.preferred)
    return Row(
        variant(member),
        literal(enum, member.value, "Raw"),
        text.string(member.meaning or ""),
        available(member) if is_target else "false",
        f"({member.size.bits}, {member.size.block})" if member.size else "NO_SIZE",
        ", ".join(map(text.string, member.spellings)),
    )


def available(member: Member) -> str:
    return f"cfg!({text.predicate(member.when)})" if member.when else "true"


def _extras(enum: Enum, scope: Scope) -> Test:
    """What only some enums have: aliases, presets, string forms and conditions."""
    name = scope.type_of(enum)
    is_flags = enum.kind == "flags"
    has_conditions = any(member.when for member in enum.members)
    lines = []
    for member in enum.members + enum.presets:
        path = f"{name}::{variant(member)}"
        lines += [f"same({name}::{alias}, {path});" for alias in aliases(member)]
        if member in enum.presets:
            lines.append(f"same({path}.value(), {member.bits:#x});")
            lines += [
                f"same({text.string(s)}.parse().ok(), Some({path}));" for s in member.spellings
            ]
        elif has_conditions:
            lines.append(f"same({path}.is_available(), {available(member)});")
        for form in enum.string_forms:
            written = text.string(member.strings[form])
            lines.append(f"same({name}::parse_{snake(form)}({written}).ok(), Some({path}));")
            if member not in enum.presets:
                printed = f"Some({written})" if is_flags else written
                lines.append(f"same({path}.as_{snake(form)}_str(), {printed});")
    return Test(f"extras_{snake(enum.full_name)}", lines)
