"""Enums of other projects that the catalog lacks, declared from the members that tables name."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.enums.definitions import draft_enum
from enumbridge.adopt.patterns.spelling import Spelling, frames_of
from enumbridge.adopt.spec.entries import EnumEntry
from enumbridge.adopt.spec.names import Taken, as_name, folders_of
from enumbridge.adopt.tables.sides import Side
from enumbridge.model import Model
from enumbridge.model.enums import UNDEFINED, Enum, Native
from enumbridge.naming import camel, folded, snake, words
from enumbridge.source.natives import Definition, Opaque

_MEMBER_NAME = re.compile(r"_*[A-Za-z0-9][A-Za-z0-9_. -]*")


@dataclass(eq=False)
class ForeignEnum:
    """Another project's enum, put together from the names that the tables use."""

    wanted_name: str
    domain: str
    file: str
    """The file of the first table that uses it."""
    members: dict[str, str] = field(default_factory=dict)
    """The names, keyed by their form without case or underscores."""
    name: str = ""


class ForeignEnums:
    def __init__(self, catalog: Catalog, project: str) -> None:
        self.catalog = catalog
        self.project = project
        self._every: list[ForeignEnum] = []
        self._by_member: dict[tuple[object, str], ForeignEnum] = {}

    def reading(self, side: Side) -> tuple[Spelling, str] | None:
        """The prefix and suffix that leave the most names with a meaning, and their domain."""
        best, most = None, 0
        for frame in [] if side.is_field else frames_of(side.texts):
            names = _cores(frame, side)
            is_valid = all(map(_MEMBER_NAME.fullmatch, names))
            if not is_valid or len(set(map(folded, names))) < len(names):
                continue
            hint = "_".join((*side.scope[-1:], frame.prefix))
            if domain := self.catalog.sure_domain(hint, names):
                meanings = (self.catalog.meanings.possible(name, domain) for name in names)
                known = sum(bool(one - {None, UNDEFINED}) for one in meanings)
                # Shorter prefixes come first, so on a tie the longer one wins.
                if known >= max(most, 0.6 * len(names)):
                    best, most = (frame, domain), known
        return best

    def enum_of(self, side: Side) -> ForeignEnum | None:
        """Adds a column's names to the enum that they seem to come from, or to a new one.

        Returns None unless the names have meanings.
        """
        if not (reading := self.reading(side)):
            return None
        frame, domain = reading
        names = _cores(frame, side)
        origin = side.kind, side.scope, frame, domain
        # Columns with the same scope or prefix are of one enum. Without either, they must share
        # most of their names.
        is_told = bool(side.scope or len(frame.prefix) > 1)
        marks = [""] if is_told else names
        votes = Counter(self._by_member.get((origin, mark)) for mark in marks)
        foreign = votes.most_common(1)[0][0]
        if foreign is None or any(
            foreign.members.get(folded(name), name) != name for name in names
        ):
            foreign = ForeignEnum(self._name_for(side, frame, domain), domain, side.source.path)
            self._every.append(foreign)
        foreign.members |= {folded(name): name for name in names}
        self._by_member |= {(origin, mark): foreign for mark in marks}
        return foreign

    def _name_for(self, side: Side, frame: Spelling, domain: str) -> str:
        scope = [part for part in side.scope if part not in ("crate", "super", "self")]
        prefix = [word for word in words(frame.prefix) if word != "k"]
        has_type = bool(scope) and not scope[-1].islower()
        typed = [
            name
            for name in side.types
            if not name.islower() and name not in ("Self", "Result", "Option", "None")
        ]
        name = (
            scope.pop()
            if has_type
            else typed[-1]
            if typed and side.kind == "name"
            else camel(domain)
        )
        name += "Name" if side.kind == "quoted" else ""
        runtime = scope[0] if scope else prefix[0] if prefix and not has_type else self.project
        return f"{as_name(snake(runtime))}.{as_name(name)}"

    def entries(self, spec: Model, taken: Taken) -> Iterator[EnumEntry]:
        """Drafts the enums, but reuses one from an earlier run if it has all the members."""
        in_catalog = set(map(str.lower, self.catalog.model.enums))
        known: dict[str, list[Enum]] = defaultdict(list)
        for enum in spec.enums.values():
            if not enum.location.source.in_catalog:
                known[re.sub(r"_\d+$", "", enum.name)].append(enum)
        for foreign in self._every:
            names = list(foreign.members.values())
            runtime, _, name = foreign.wanted_name.partition(".")
            runtimes = [f"{runtime}_seen" if foreign.wanted_name.lower() in in_catalog else runtime]
            runtimes += folders_of(foreign.file) if runtime == self.project else []
            earlier = (one for one in known[name] if one.runtime in runtimes)
            if own := next((one for one in earlier if one.by_name.keys() >= set(names)), None):
                foreign.name = own.full_name
                continue
            foreign.name = taken.first_free([f"{runtime}.{name}" for runtime in runtimes])
            # With the style `union`, no common prefix is taken off the names.
            definition = Definition(Native("", "union"), "", {name: Opaque(name) for name in names})
            draft = draft_enum("", "cpp", definition, self.catalog, foreign.domain)
            entry = draft.as_entry(foreign.name)
            entry.is_foreign = True
            yield entry


def _cores(frame: Spelling, side: Side) -> list[str]:
    return [core for text in side.texts if (core := frame.core(text))]
