"""The places where rows are kept, as the report prints them."""

from __future__ import annotations

from typing import NamedTuple

from enumbridge.model import Model
from enumbridge.model.rows import Place
from enumbridge.review.arm_rows import types_of
from enumbridge.review.kept_rows import kept_rows, lacking


class PlaceView(NamedTuple):
    place: Place
    owner_anchor: str
    about: list[str]
    """The enums and members by which a search finds it."""
    row_count: int
    """How many members have a row."""
    lacking: dict[tuple[str, str], list[str]]
    word: str
    """`new` or `changed` since the base, or empty."""


def place_views(model: Model, base: Model | None) -> list[PlaceView]:
    olds = {(old.file, old.region): old for old in (base or model).places}
    views = []
    for place in model.places:
        rows, mapping = kept_rows(place, model), model.mappings.get(place.owner)
        keys, *results = types_of(mapping) if mapping else (place.owner,)
        old = olds.get((place.file, place.region))
        word = "" if old else "new"
        if base and old and _content(old, base) != _content(place, model):
            word = "changed"
        views.append(
            PlaceView(
                place,
                f"{'mapping' if mapping else 'enum'}-{place.owner}",
                [*(f"{keys}.{name}" for name in rows), *results],
                sum(row.state == "row" for row in rows.values()),
                lacking(rows),
                word,
            )
        )
    return views


def _content(place: Place, model: Model) -> object:
    rows = [row.text for row in kept_rows(place, model).values() if row.state == "row"]
    return place.patterns, place.by_name, rows
