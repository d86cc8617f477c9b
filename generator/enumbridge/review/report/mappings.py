"""A named mapping as the report prints it."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.model.mappings import EnumMapping, RecordMapping
from enumbridge.review.arm_rows import Row, mapping_rows


class ArmView(NamedTuple):
    row: Row
    is_first: bool
    """An input with build conditions has several rows. Links lead to the first."""

    @property
    def needs_review(self) -> bool:
        return self.row.kind in ("lossy", "fallback") or self.row.repacked


class MappingView(NamedTuple):
    name: str
    source: str
    target: str
    doc: str
    arms: list[ArmView]


def mapping_view(mapping: EnumMapping | RecordMapping) -> MappingView:
    rows = mapping_rows(mapping)
    first = {row.subject: row for row in reversed(rows)}
    arms = [ArmView(row, first[row.subject] is row) for row in rows]
    return MappingView(
        mapping.name, mapping.source.full_name, mapping.target_name, mapping.doc, arms
    )
