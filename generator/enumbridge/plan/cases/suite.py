"""The tests of one output. Every language prints the same ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from enumbridge.model.enums import Enum
from enumbridge.model.mappings import EnumMapping
from enumbridge.naming import distinct, snake
from enumbridge.plan.cases.enums import binding_tables, enum_tables, host_tables
from enumbridge.plan.cases.mappings import mapping_table
from enumbridge.plan.cases.records import record_mapping_table, record_tables
from enumbridge.plan.cases.vectors import Pairs, Spoke, Table, Test
from enumbridge.plan.conditions import availability
from enumbridge.plan.outline import Plan
from enumbridge.plan.values import Named, Type, raw_value, type_of


class Suite(NamedTuple):
    tests: list[Test]
    pairs: list[Pairs]


def suite_of(plan: Plan) -> Suite:
    found = [(name, [t for t in tables if t.vectors]) for name, tables in _subjects(plan)]
    found = [(name, tables) for name, tables in found if tables]
    identifiers = distinct(snake(name) for name, _ in found)
    tests = [
        Test(name, own, tables) for (name, tables), own in zip(found, identifiers, strict=True)
    ]
    pairs = [Pairs(d.name, {enum: _spokes(enum, plan) for enum in d.enums}) for d in plan.domains]
    return Suite(tests, pairs)


def _subjects(plan: Plan) -> Iterator[tuple[str, Iterable[Table]]]:
    for enum in plan.enums if "enums" in plan.parts else ():
        yield f"enum.{enum.full_name}", enum_tables(enum, plan)
    for declared in plan.natives:
        if isinstance(declared, Enum):
            yield f"binding.{declared.full_name}", binding_tables(declared, plan)
    for table in plan.host_tables:
        yield f"host_types.{table.trait.enum.full_name}", host_tables(table, plan)
    for record in plan.records if "records" in plan.parts else ():
        yield f"record.{record.full_name}", record_tables(record, plan)
    for name, function in plan.functions.items():
        table_of = (
            mapping_table if isinstance(function.mapping, EnumMapping) else record_mapping_table
        )
        yield f"mapping.{name}", [table_of(function, plan)]


def _spokes(enum: Enum, plan: Plan) -> list[Spoke]:
    return [
        Spoke(
            Named(Type("mirror", enum), member),
            raw_value(type_of(enum, "raw"), member.value, plan.output),
            member.meaning or "",
            availability(member, plan.output) if member.meaning and member.preferred else None,
        )
        for member in enum.members
    ]
