"""Which members the type of a table's results has, going by the catalog and all that was read."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from enumbridge.audit.tables import Table, Term
from enumbridge.meanings.vocabulary import Concept, Vocabulary, segments


class Members(NamedTuple):
    names: dict[Concept, str]
    is_complete: bool


class Use(NamedTuple):
    table: Table
    term: Term


class KnownTypes:
    def __init__(self, tables: Iterable[Table], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._declared: dict[str, list[Table]] = defaultdict(list)
        self._used: dict[tuple[str, str, str], dict[Concept, Use]] = defaultdict(dict)
        for table in tables:
            if table.is_enum:
                self._declared[table.name].append(table)
                self._declared[table.file].append(table)
                if prefix := table.rows[len(table.rows) // 2].keys[0].sense.prefix:
                    self._declared[prefix].append(table)
            elif _is_list_of_constants(table):
                self._declared[table.name].append(table)
            for term in table.terms():
                if term.form == "name" and len(term.sense.concepts) == 1:
                    (concept,) = term.sense.concepts
                    # Keep the shortest text, which is the plain name: `sbyte`, and not
                    # `sbyte.MinValue`.
                    used = self._used[_family(table, term)]
                    if concept not in used or len(term.text) < len(used[concept].term.text):
                        used[concept] = Use(table, term)

    def use_of(self, table: Table, terms: Sequence[Term], concept: Concept) -> Use | None:
        """A place that shows that the enum of these terms has a member with this meaning."""
        if declared := self.declaration(table, terms):
            keys = (key for row in declared.rows for key in row.keys)
            return next((Use(declared, k) for k in keys if concept in k.sense.concepts), None)
        family = Counter(_family(table, term) for term in terms).most_common(1)[0][0]
        return self._used.get(family, {}).get(concept)

    def members(self, table: Table, terms: Sequence[Term]) -> Members:
        """The known members of the enum that these terms belong to."""
        if declared := self.declaration(table, terms):
            keys = (key for row in declared.rows for key in row.keys)
            listed = {concept: key.text for key in keys for concept in key.sense.concepts}
            return Members(listed, is_complete=True)
        names: dict[Concept, str] = {}
        # With a width beside it, DLPack's `kDLFloat` means an element type. Its enum of codes is of
        # another domain, and does not say which element types exist.
        domains = {concept.domain for concept in terms[0].sense.concepts}
        owners = frozenset.intersection(*(term.sense.enums for term in terms))
        if owners := frozenset(o for o in owners if self.vocabulary.enums[o].domain in domains):
            members = self.vocabulary.members_of(self.vocabulary.enums[min(owners)])
            names = {concept: member.name for concept, member in members.items()}
        used: dict[Concept, str] = {}
        for family in dict.fromkeys(_family(table, term) for term in terms):
            used |= {c: use.term.text for c, use in self._used.get(family, {}).items()}
        return Members(names | used, bool(owners))

    def mentioned(self, comment: str) -> set[Concept]:
        words = re.findall(r"\w+", comment)
        return {concept for word in words for concept in self.vocabulary.sense(word).concepts}

    def declaration(self, table: Table, terms: Sequence[Term]) -> Table | None:
        """An enum that has all of these names; the nearest to the table, if there are several."""
        sense = terms[0].sense
        scope = segments(sense.qualifier)[-1]
        if scope in ("", "Self"):
            scope = sense.prefix if len(sense.prefix) > 1 else table.file
        names = {segments(term.text)[-1] for term in terms}
        fitting = [
            declared
            for declared in self._declared.get(scope, ())
            if declared.language == table.language
            and names <= {key.text for row in declared.rows for key in row.keys}
        ]
        return max(fitting, key=lambda one: _shared(one.file, table.file), default=None)


def _is_list_of_constants(table: Table) -> bool:
    """A class or an object of named constants is how some languages write an enum."""
    keys = (key for row in table.rows for key in row.keys)
    is_bare = all(key.form == "name" and not key.sense.qualifier for key in keys)
    return table.shape == "entries" and bool(table.name) and is_bare


def _family(table: Table, term: Term) -> tuple[str, str, str]:
    """A key that the members of one enum share. A name with no scope and no real prefix, or one
    after `Self`, is grouped only with those of its own file."""
    qualifier, prefix = term.sense.family
    is_local = qualifier in ("", "Self") and len(prefix) < 2 and not term.sense.is_host
    return table.file if is_local else table.language, qualifier, prefix


def _shared(one: str, other: str) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))
