"""Whether a table that was not adopted is worth a line under what was left."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from enumbridge.adopt.patterns.spelling import FEWEST_ROWS
from enumbridge.adopt.tables.shapes import Shape
from enumbridge.meanings.vocabulary import Concept, Vocabulary
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.model import Arm, Table

_LONGEST_ARM = 200
_WORD = re.compile(r"\w{3,}")


def is_worth_listing(
    table: Table,
    source: SourceFile,
    shape: Shape | None,
    vocabulary: Vocabulary,
    symbols: Sequence[Collection[str]],
) -> bool:
    """True if half of its arms name meanings, or if its keys name members of an adopted enum.
    `symbols` has those of each enum that has no meanings."""
    # Any run of statements reads as assignments, and any run of calls as entries.
    if table.shape == "assignments" or (table.shape == "entries" and shape is None):
        return False
    keys = {word for arm in table.arms for key in arm.keys for word in _WORD.findall(key.text)}
    if any(len(keys.intersection(own)) >= FEWEST_ROWS for own in symbols):
        return True
    named = [found for arm in table.arms if (found := _meanings_in(arm, source, vocabulary))]
    return len(set(named)) >= FEWEST_ROWS and len(named) >= len(table.arms) / 2


def _meanings_in(arm: Arm, source: SourceFile, vocabulary: Vocabulary) -> frozenset[Concept]:
    """A word such as `int` is in all code, and so counts only at the end of a key, as in
    `Kind.IntType`."""
    text = source.text(arm.span.start, arm.span.end)[:_LONGEST_ARM]
    sure = (s for s in map(vocabulary.sense, _WORD.findall(text)) if not (s.is_host or s.is_vague))
    words = [word for key in arm.keys for word in _WORD.findall(key.text)[-1:]]
    senses = (*sure, *map(vocabulary.mention, words))
    return frozenset(concept for sense in senses for concept in sense.concepts)
