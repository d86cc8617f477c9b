"""The project's own enums: which are taken, under what name, and where their rows are."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from enumbridge.adopt.enums import declarations
from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.enums.copies import Declared, Family, families_of
from enumbridge.adopt.enums.members import (
    Names,
    domain_of,
    entry_of,
    is_declared_by,
    join,
    names_in,
)
from enumbridge.adopt.patterns.sites import Left, Site
from enumbridge.adopt.patterns.spelling import Forms, Spelling
from enumbridge.adopt.project.selection import Selection
from enumbridge.adopt.spec.entries import Draft, EnumEntry
from enumbridge.adopt.spec.names import Taken, enum_wishes
from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.naming import folded
from enumbridge.source.declarations import Declaration
from enumbridge.source.natives import UnreadableError
from enumbridge.source.tables.model import Table


class Families:
    def __init__(
        self, every: Sequence[Declaration], spec: Model, selection: Selection, catalog: Catalog
    ) -> None:
        self.spec = spec
        self.selection = selection
        self.catalog = catalog
        self.left: list[Left] = []
        self.declared: dict[str, list[Declared]] = {}
        """The declarations of each enum, keyed by its name in the spec."""
        self.spellings: dict[Declared, Spelling] = {}
        self._names: dict[Declared, Names] = {}
        self._named: set[Family] = set()
        known: dict[str, Family] = {}
        free = []
        for one in map(Declared, every):
            if not (name := selection.enum_of(one.declaration)):
                free.append(one)
            elif known.setdefault(name, Family(one, known_as=name)).original is not one:
                known[name].copies.append(one)
        self._all = families_of(free, known.values())
        self._with_meanings = {f for f in self._all if domain_of(f.original, catalog)}
        self._taken = {
            f for f in self._all if f.known_as or self._is_copied(f)
        } | self._with_meanings

    def _is_copied(self, family: Family) -> bool:
        """Whether another language has a hand-written copy. A generated one cannot lag."""
        by_tools = self.selection.survey.made_by_tools
        copies = (one for one in family.copies if one.declaration.file not in by_tools)
        return any(one.language != family.original.language for one in copies)

    @property
    def plain_symbols(self) -> list[list[str]]:
        """The symbols of each chosen declaration that has no meanings. The search by meaning misses
        its tables, so they are searched for by these symbols."""
        plain = self._taken - self._with_meanings
        return [one.symbols for family in plain for one in family.all]

    def take_named(self, words: Collection[str]) -> None:
        """Also takes the enums that a `FILE:LINE` names, or whose members a table so named uses.

        `words` has the words of those tables.
        """
        for family in self._all:
            for one in family.all:
                is_used = sum(symbol in words for symbol in one.symbols) > 2
                if is_used or self.selection.is_named(one.declaration):
                    self._taken.add(family)
                    self._named.add(family)

    def add_to(self, draft: Draft, taken: Taken) -> None:
        families = [family for family in self._all if family in self._taken]
        known = {family.known_as for family in families}
        namesakes: dict[str, list[Enum]] = defaultdict(list)
        for name, enum in self.spec.enums.items():
            if not enum.location.source.in_catalog and name not in known:
                namesakes[folded(enum.name)].append(enum)
        wishes = enum_wishes([family.namesake for family in families], self.spec.name)
        for family, own in zip(families, wishes, strict=True):
            others = [] if family.known_as else namesakes[folded(own[0].partition(".")[2])]
            if same := next((one for one in others if is_declared_by(one, family.original)), None):
                family.known_as = same.full_name
                others.remove(same)
            draft.enums += self._entries(family, own, taken)

    def _entries(self, family: Family, wishes: Sequence[str], taken: Taken) -> Iterator[EnumEntry]:
        """The spec's enums for a family. That is usually one, but a copy that contradicts its
        original becomes an enum of its own if its names have meanings."""
        original = family.original
        try:
            entry = self._entry(family, wishes, taken)
        except UnreadableError as error:
            self._leave(family.all, str(error))
            return
        joined = Family(original)
        for copy in family.copies:
            try:
                if not self.selection.enum_of(copy.declaration):
                    self._names[copy] = join(entry, copy, original, self.catalog)
                joined.copies.append(copy)
            except UnreadableError as error:
                if not domain_of(copy, self.catalog):
                    self._leave([copy], str(error))
                    continue
                [own] = enum_wishes([Family(copy).namesake], self.spec.name, are_namesakes=True)
                yield from self._entries(Family(copy), own, taken)
        if known := self.spec.enums.get(family.known_as):
            self._names |= {one: names_in(one, known) for one in joined.all}
        if known or "domain" in entry.keys or family in self._named or self._is_copied(joined):
            self.declared[entry.name] = joined.all
            yield entry

    def _entry(self, family: Family, wishes: Sequence[str], taken: Taken) -> EnumEntry:
        if family.known_as:
            return EnumEntry.of_known(self.spec.enums[family.known_as])
        name = taken.first_free(wishes)
        entry, self._names[family.original] = entry_of(name, family, self.catalog)
        return entry

    def _leave(self, declared: Sequence[Declared], reason: str) -> None:
        wanted = (one.declaration for one in declared if self.selection.is_wanted(one.declaration))
        self.left += (Left(one.file, one.span.line, reason) for one in wanted)

    def _look_beyond_the_marks(self, one: Declared, enum: Enum) -> None:
        file = one.declaration.file
        if not (self.selection.enum_of(one.declaration) and self.selection.survey.is_whole(file)):
            return
        named = {member.value for member in (*enum.members, *enum.presets, *enum.counters)}
        for member in one.declaration.members:
            is_new = member.name in one.symbols and member.name not in self._names[one]
            if (
                is_new
                and member.value not in named
                and not self.selection.region_at(file, member.span)
            ):
                reason = f"`{member.name}` is outside the marks; move it between them"
                self.left.append(Left(file, member.span.line, reason))

    def _keep_ends(self, one: Declared, site: Site, forms: Forms) -> None:
        for end in declarations.stated_ends(one.declaration, forms, self._names[one]):
            if not declarations.take_count(site, one.declaration, end, forms, self.spellings[one]):
                reason = f"`{end.name}` marks the end of its enum; update it for each new member"
                self.left.append(Left(one.declaration.file, end.span.line, reason))

    def add_sites(self, draft: Draft, model: Model) -> list[Table]:
        """Adds each declaration as a site. Those that fit no pattern are returned as tables."""
        tables = []
        for name, reason in draft.broken.items():
            self._leave(self.declared.pop(name, ()), reason)
        for entry in draft.enums:
            forms = Forms(model.enums[entry.name], model)
            entry.order = [member.name for member in (*forms.enum.members, *forms.enum.presets)]
            for one in self.declared[entry.name]:
                names = self._names[one].items()
                symbols = [(s, forms.enum.by_name[n]) for s, n in names if n in forms.enum.by_name]
                self.spellings[one] = forms.commonest(symbols, forms.of_names)[0]
                self._look_beyond_the_marks(one, forms.enum)
                if not self.selection.is_wanted(one.declaration):
                    continue
                source = self.selection.survey.source(one.declaration.file)
                if one.declaration.gap:
                    self._leave([one], f"it may have more members: {one.declaration.gap}")
                elif site := declarations.site_of(one.declaration, source, forms, self._names[one]):
                    entry.sites.append(site)
                    self._keep_ends(one, site, forms)
                else:
                    tables.append(declarations.as_table(one.declaration, source))
        return tables
