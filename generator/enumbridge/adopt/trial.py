"""Tries a draft in memory with the real loader and the real rows, and drops whatever fails."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from enumbridge.adopt.marked_rows import RowNotTakenError, rows_in
from enumbridge.adopt.patterns.sites import Left, Site, with_marks
from enumbridge.adopt.patterns.spelling import FEWEST_ROWS
from enumbridge.adopt.spec.amending import entry_at
from enumbridge.adopt.spec.entries import Draft
from enumbridge.adopt.spec.in_memory import SpecFile
from enumbridge.adopt.spec.layout import Layout, Written
from enumbridge.diagnostics import EnumbridgeError
from enumbridge.model import Model
from enumbridge.model.enums import Enum
from enumbridge.model.rows import Place
from enumbridge.output.regions import KeptFile
from enumbridge.output.rewrites import kept_rows
from enumbridge.rows.tables import table_of

# A site that is still losing rows after this many rounds is given up.
_MOST_ROUNDS = 6
_UNSTEADY = "its rows cannot be kept as they stand"


class Passed(NamedTuple):
    spec: SpecFile
    places: dict[Site, Place]
    files: dict[str, bytes]
    """The contents of the user's files, with the new marks."""


class Trial:
    def __init__(
        self, draft: Draft, spec: SpecFile, regions: Mapping[str, Collection[str]]
    ) -> None:
        self.draft = draft
        self.spec = spec
        self.regions = regions
        self.left: list[Left] = []
        self._at_first: dict[Site, int] = {}
        self._with_further_rows: set[Site] = set()

    def enums(self) -> Model:
        """The spec with each of the draft's enums that can be loaded."""
        while True:
            if spec := self._loaded(self._layout(every_enum=True)):
                return spec.model

    def passed(self) -> Passed:
        """Tries the draft and drops what fails, until a round finds nothing wrong."""
        self._at_first = {site: len(site.kept) for site in self.draft.sites}
        rounds, took_further_rows = 0, False
        while True:
            layout = self._layout()
            if not (spec := self._loaded(layout)):
                continue
            rounds += 1
            named = {(place.file, place.region): place for place in spec.model.places}
            places = {site: named[layout.file_of(site), site.region] for site in self.draft.sites}
            files, troubles = self._marked_files()
            for site, place in places.items():
                file = files.get(site.source.path)
                if file and (trouble := self._try(site, file, place, spec.model)) is not None:
                    troubles[site] = trouble or ("" if rounds < _MOST_ROUNDS else _UNSTEADY)
            self._drop({site: reason for site, reason in troubles.items() if reason})
            if troubles:
                continue
            if took_further_rows or not self._take_further_rows(places, files, spec.model):
                return Passed(spec, places, {path: file.content for path, file in files.items()})
            took_further_rows = True

    def _take_further_rows(
        self, places: Mapping[Site, Place], files: Mapping[str, KeptFile], model: Model
    ) -> bool:
        """Adds the rows that `generate` can read but the draft left out, and says if there were
        any.

        Otherwise a second run of `adopt` would take them, and it must change nothing.
        """
        has_gained = False
        for table in (one for one in self.draft.tables if one.site in self._with_further_rows):
            for row in rows_in(files[table.table.file], places[table.site], model):
                if row.is_new and (name := row.seen.member):
                    with suppress(RowNotTakenError):
                        cells = {} if row.seen.verdict == "right" else row.cells(model)
                        table.take(name, cells, row.comment)
                        has_gained = True
        return has_gained

    def _marked_files(self) -> tuple[dict[str, KeptFile], dict[Site, str]]:
        """The files with their new marks, and the reason for each site that cannot get any."""
        by_file: dict[str, list[Site]] = defaultdict(list)
        for site in self.draft.sites:
            by_file[site.source.path].append(site)
        files: dict[str, KeptFile] = {}
        troubles: dict[Site, str] = {}
        for path, sites in by_file.items():
            try:
                files[path] = KeptFile(Path(path), with_marks(sites[0].source, sites))
            except EnumbridgeError as error:
                troubles |= dict.fromkeys(sites, error.diagnostics[0].message)
        return files, troubles

    def _layout(self, *, every_enum: bool = False) -> Layout:
        spec = self.spec
        return Layout(self.draft, spec.model, spec.path.parent, self.regions, every_enum=every_enum)

    def _try(self, site: Site, file: KeptFile, place: Place, model: Model) -> str | None:
        """Runs the code of `generate` on one site.

        Returns None if it would change nothing, "" if the site has given up some rows and must be
        tried again, or else the reason to drop the site.
        """
        if site.region not in file.spans:
            return "no mark can stand around it"
        try:
            table = table_of(place, model)
            kept = kept_rows(file, table)
        except EnumbridgeError as error:
            return error.diagnostics[0].message
        if any(row.verdict == "the user's" for row in kept.seen):
            self._with_further_rows.add(site)
        right = {row.member for row in kept.seen if row.verdict == "right"}
        doubted = {fault.name for fault in kept.faults}
        doubted |= {row.member or "" for row in kept.seen if row.verdict in ("wrong", "surplus")}
        members = site.kept & right - doubted
        if members == site.kept and not (kept.faults or kept.edits or table.undecided):
            return None
        if stranger := next((row for row in kept.seen if row.member is None), None):
            line = site.lines.start + stranger.line
            name = table.enum.full_name
            return f"line {line} has the form of its rows, but is for no member of `{name}`"
        if len(members) < max(min(FEWEST_ROWS, self._at_first[site]), self._at_first[site] / 2):
            return f"too few of its rows fit one pattern, such as `{site.patterns[0]}`"
        if members == site.kept:
            return kept.faults[0].message if kept.faults else _UNSTEADY
        site.kept = members
        return ""

    def _loaded(self, layout: Layout) -> SpecFile | None:
        """Loads the spec with the draft added. On errors, it drops the entries at fault and returns
        None, so that the caller tries again."""
        if not layout.changes:
            return self.spec
        text = self.spec.text_with(layout.changes)
        try:
            return SpecFile.of(self.spec.path, text)
        except EnumbridgeError as error:
            written = {(one.section, one.name): one for one in layout.written}
            errors = [one for one in error.diagnostics if one.severity == "error"]
            own = [one for one in errors if one.location.source.name == str(self.spec.path)]
            blamed = entry_at(text, [one.location.line for one in own])
            found = [
                (written.get(key[:2]), key[2], one) for key, one in zip(blamed, own, strict=True)
            ]
            if not any(entry for entry, _, _ in found):
                raise
        for entry, from_the_end, diagnostic in found:
            reason = f"a spec cannot say it: {diagnostic.message}"
            if entry and from_the_end and from_the_end <= len(entry.sites):
                self._drop({entry.sites[-from_the_end]: reason})
            elif entry:
                self._drop_entry(entry, reason)
        return None

    def _drop_entry(self, entry: Written, reason: str) -> None:
        self._drop(dict.fromkeys(entry.sites, reason))
        for enum in [one for one in self.draft.enums if one.name == entry.name and one.is_new]:
            self.draft.enums.remove(enum)
            self.draft.broken[enum.name] = reason
            users = (t for t in self.draft.tables if enum.name in _names_of((t.source, t.target)))
            self._drop({table.site: reason for table in users})

    def _drop(self, reasons: Mapping[Site, str]) -> None:
        standing = set(self.draft.sites)
        self.left += (site.left(reason) for site, reason in reasons.items() if site in standing)
        self.draft.drop(set(reasons))


def _names_of(enums: Iterable[Enum | None]) -> set[str]:
    return {enum.full_name for enum in enums if enum}
