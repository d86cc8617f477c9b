"""Which column of a table is its key, and which gives the members of another enum."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from enumbridge.adopt.patterns.spelling import MOST
from enumbridge.adopt.tables.ends import End, Ends, fitted
from enumbridge.adopt.tables.foreign import ForeignEnum, ForeignEnums
from enumbridge.adopt.tables.shapes import Shape
from enumbridge.adopt.tables.sides import Side, side_of
from enumbridge.meanings.lexicon import Lexicon
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.model import Table


class EnumColumn(NamedTuple):
    at: int
    side: Side
    enum: End | ForeignEnum


class Reading(NamedTuple):
    table: Table
    source: SourceFile
    shape: Shape
    key: EnumColumn
    target: EnumColumn | None
    is_turned: bool = False
    """True if the table is read backwards: the code's results serve as the mapping's keys."""


class Reader:
    def __init__(self, ends: Ends, foreign: ForeignEnums) -> None:
        self.ends = ends
        self.foreign = foreign
        self._lexicons: dict[str, Lexicon] = {}

    def read(self, table: Table, source: SourceFile, shape: Shape) -> Reading | None:
        """None for a table that has nothing to do with a known enum or with meanings."""
        first = shape.alike[0]
        key_side = side_of(table, source, first, first.key, shape.keys)
        holes = {
            at: side_of(table, source, first, at, [row.words[at].text for row in shape.alike])
            for at in (shape.holes if shape.is_regular else ())
        }
        key: End | ForeignEnum | None = (
            self.ends.named_by(key_side) if key_side.kind == "name" else None
        )
        target = self._named_target(holes, key, key_side)
        # `FLOAT = 1` declares its key, and names no member of another enum.
        are_constants = table.shape == "assignments" and not key_side.scope
        beside = target.enum if target and isinstance(target.enum, End) else None
        if key_side.kind == "quoted":
            key = self.ends.quoted_by(key_side, beside, target.enum.domain if target else "")
        elif key_side.kind == "number":
            key = _by_value(key_side, target, shape) if target else None
        elif key is None and not are_constants and not self._has_host_types(key_side):
            key = self.foreign.enum_of(key_side)
        if key is None and target and len(target.side.texts) >= MOST * len(shape.alike):
            return Reading(table, source, _turned(shape, target.at), target, None, True)
        if key is None and key_side.kind != "number" and not are_constants:
            key = self.foreign.enum_of(key_side)
        if key is None:
            return None
        for at, side in holes.items():
            if target is None and side.kind == "quoted":
                end = self.ends.quoted_by(side, key if isinstance(key, End) else None, key.domain)
                target = EnumColumn(at, side, end) if end else None
        return Reading(table, source, shape, EnumColumn(first.key, key_side, key), target)

    def _named_target(
        self, holes: Mapping[int, Side], key: End | ForeignEnum | None, key_side: Side
    ) -> EnumColumn | None:
        names = {at: side for at, side in holes.items() if side.kind == "name"}
        for at, side in list(names.items()):
            besides = key.enum if isinstance(key, End) and side.scope != key_side.scope else None
            end = self.ends.named_by(side, besides)
            if end and any(end.enum in forms.enum.held for forms in self.ends.composites):
                # It is only one field of the result, as `kDLFloat` is.
                del names[at]
                continue
            # `Run<f32>` names a type of the language, even if the enum has `F32`.
            if end and (side.scope or not end.spelling.form or not self._has_host_types(side)):
                return EnumColumn(at, side, end)
        for at, side in names.items():
            reading = (
                None if side.is_called or self._has_host_types(side) else self.foreign.reading(side)
            )
            if (
                reading
                and (side.scope or reading[0].prefix)
                and (enum := self.foreign.enum_of(side))
            ):
                return EnumColumn(at, side, enum)
        return None

    def _has_host_types(self, side: Side) -> bool:
        language = side.source.language
        if language not in self._lexicons:
            self._lexicons[language] = Lexicon(language, self.foreign.catalog.vocabulary)
        hosts = sum(text in self._lexicons[language].host for text in side.texts)
        return side.scope in ((), ("std",)) and 2 * hosts >= len(side.texts)


def _by_value(side: Side, target: EnumColumn, shape: Shape) -> End | None:
    """Reads numeric keys as the values of the result's enum, if most rows give the member that has
    their number."""
    if not isinstance(target.enum, End) or target.enum.enum.kind != "int":
        return None
    end, results = fitted(target.enum.forms, side, ["value"]), target.enum.members
    if end is None or end.spelling.prefix:
        return None
    pairs = ((row.words[row.key].text, row.words[target.at].text) for row in shape.alike)
    same = sum(end.members.get(key) is results.get(result) for key, result in pairs)
    return end if same >= MOST * len(shape.alike) else None


def _turned(shape: Shape, at: int) -> Shape:
    """Makes the column `at` the key. `4 => Kind::A` is then kept as a look-up from `A` to 4."""
    rows = [row._replace(key=at) for row in shape.alike]
    holes = sorted({shape.alike[0].key, *shape.holes} - {at})
    return Shape(rows, rows, holes, [row.words[at].text for row in rows], shape.separator)
