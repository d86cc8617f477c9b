"""A named mapping as the report prints it."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.review.arm_rows import Row, mapping_rows, types_of


class ArmView(NamedTuple):
    row: Row
    is_first: bool
    """An input with build conditions has several rows. Links lead to the first."""

    @property
    def needs_review(self) -> bool:
        is_repacked = self.row.repacked and self.row.kind != "refused"
        return is_repacked or self.row.kind in ("lossy", "fallback")


class MappingView(NamedTuple):
    name: str
    source: str
    target: str
    sort: str
    """What sort of mapping it is, in words. Empty for a conversion from one enum to another."""
    pair: tuple[str, ...]
    doc: str
    arms: list[ArmView]


def mapping_view(mapping: EnumMapping | RecordMapping) -> MappingView:
    rows = mapping_rows(mapping)
    first = {row.subject: row for row in reversed(rows)}
    arms = [ArmView(row, first[row.subject] is row) for row in rows]
    target = mapping.target_name
    if isinstance(mapping, EnumMapping) and mapping.gives_rows:
        target = f"({', '.join(column.name for column in mapping.gives)})"
    return MappingView(
        mapping.name,
        mapping.source_name,
        target,
        _sort(mapping),
        pair_of(mapping),
        mapping.doc,
        arms,
    )


def pair_of(mapping: EnumMapping | RecordMapping) -> tuple[str, ...]:
    """The names of the two types that a mapping converts between. If its result is not one enum or
    record, there is only the source's name."""
    gives_rows = isinstance(mapping, EnumMapping) and mapping.gives_rows
    return types_of(mapping)[: 1 if gives_rows else 2]


def _sort(mapping: EnumMapping | RecordMapping) -> str:
    if isinstance(mapping, RecordMapping):
        return "records"
    column = mapping.gives[0]
    if mapping.gives_rows or column.kind in ("value", "symbol"):
        return "look-up"
    if column.kind == "member":
        return "text" if mapping.source_form or column.form else ""
    return column.kind
