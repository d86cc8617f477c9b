"""Reports WRONG_ARM for a misspelt type among the names of types, such as "unit8"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from enumbridge.audit.findings import Finding, Place
from enumbridge.audit.judge.rules import Rule
from enumbridge.audit.tables import Table, Term
from enumbridge.meanings.vocabulary import DTYPE, Vocabulary

MISSPELT = Rule("misspelt", "WRONG_ARM", "warning", "the texts beside it are names of types")
_FEWEST_TYPES = 4


def misspelt_texts(table: Table, vocabulary: Vocabulary) -> Iterator[Finding]:
    for terms in (table.keys, [row.value for row in table.rows if row.value]):
        texts = [term for term in terms if term.form == "text"]
        if sum(bool(text.sense.concepts) for text in texts) >= _FEWEST_TYPES:
            yield from _misspelt(table, texts, vocabulary)


def _misspelt(table: Table, texts: Sequence[Term], vocabulary: Vocabulary) -> Iterator[Finding]:
    written = {concept for text in texts for concept in text.sense.concepts}
    for text in texts:
        if text.sense.concepts or not text.states_width:
            continue
        types = (vocabulary.concepts.get((DTYPE, name)) for name in _mended(text.bare_name))
        if meant := next((type for type in types if type and type not in written), None):
            message = f"`{text.text}` names no type, but is nearly {meant.name}"
            yield MISSPELT.finding(Place.of(table.file, text), message)


def _mended(name: str) -> list[str]:
    """The spellings that a typo may have come from: with two neighbouring letters swapped, or with
    a doubled letter made single."""
    pairs = [at for at in range(len(name) - 1) if name[at : at + 2].isalpha()]
    swapped = [name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in pairs]
    return swapped + [name[:at] + name[at + 1 :] for at in pairs if name[at] == name[at + 1]]
