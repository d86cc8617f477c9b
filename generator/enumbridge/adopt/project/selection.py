"""Which declarations and tables a run is asked to take, and which have their marks already."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from enumbridge.adopt.patterns.sites import Left
from enumbridge.adopt.project.survey import Survey
from enumbridge.adopt.spec.in_memory import SpecFile
from enumbridge.diagnostics import EnumbridgeError, failure
from enumbridge.model.mappings import EnumMapping
from enumbridge.output.marks import WORDS
from enumbridge.output.regions import KeptFile
from enumbridge.source.declarations import Declaration
from enumbridge.source.files import Span
from enumbridge.source.tables.model import Table

_MOST_LINES_SHOWN = 12


class Selection:
    def __init__(self, spec: SpecFile, survey: Survey) -> None:
        self.survey = survey
        self.regions: dict[str, dict[str, range]] = {}
        """The lines of each region, including its marks, keyed by file and then by name."""
        self._by_line: set[tuple[str, Span]] = set()
        self._enums: dict[tuple[str, str], str] = {}
        mappings = spec.model.mappings.values()
        self._drop_ins = {one.region for mapping in mappings for one in mapping.signatures.values()}
        for place in spec.model.places:
            mapping = spec.model.mappings.get(place.owner)
            owner = mapping.source.full_name if isinstance(mapping, EnumMapping) else place.owner
            self._enums[os.path.abspath(spec.path.parent / place.file), place.region] = owner

    def regions_of(self, file: str) -> dict[str, range]:
        if file not in self.regions:
            self.regions[file] = _regions_in(file, self.survey.source(file).data)
        return self.regions[file]

    def region_at(self, file: str, span: Span) -> str:
        """The name of a region that shares a line with the span, or ""."""
        found = self.regions_of(file).items()
        return next(
            (n for n, at in found if at.start <= span.last_line and span.line < at.stop), ""
        )

    def unknown_regions(self) -> Iterator[Left]:
        """Reports the marks that this spec does not know, such as another spec's."""
        for file in filter(self.survey.is_whole, self.survey.marked):
            for name, lines in self.regions_of(file).items():
                if (os.path.abspath(file), name) not in self._enums and name not in self._drop_ins:
                    yield Left(file, lines.start, f"the marks of `{name}` are not this spec's")

    def enum_of(self, declaration: Declaration) -> str:
        """The spec's enum that is kept in this declaration, or ""."""
        file = declaration.file
        if file not in self.survey.marked:
            return ""
        region = self.region_at(file, members_of(declaration))
        return self._enums.get((os.path.abspath(file), region), "")

    def choose(self, declarations: Sequence[Declaration], tables: Sequence[Table]) -> None:
        """Finds what each `FILE:LINE` names."""
        spans: dict[str, list[list[Span]]] = defaultdict(list)
        for one in (one for one in declarations if one.file in self.survey.lines):
            spans[one.file].append([members_of(one), one.span])
        for table in (table for table in tables if table.file in self.survey.lines):
            spans[table.file].append([table.span, *([table.holder.span] if table.holder else [])])
        for file, lines in self.survey.lines.items():
            for line in lines:
                holding = [
                    (rank, span.end - span.start, own[0])
                    for own in spans[file]
                    for rank, span in enumerate(own)
                    if span.line <= line <= span.last_line
                ]
                if holding:
                    self._by_line.add((file, min(holding)[2]))
                elif file in self.survey.open:
                    starts = sorted({own[0].line for own in spans[file]})[:_MOST_LINES_SHOWN]
                    hint = (
                        f"some begin on the lines {', '.join(map(str, starts))}" if starts else ""
                    )
                    raise failure("no enum or table was found here", hint, file=file, line=line)

    def is_named(self, one: Declaration | Table) -> bool:
        """Whether a `FILE:LINE` names it. It is then taken even if its names have no meanings."""
        return (one.file, one.span if isinstance(one, Table) else members_of(one)) in self._by_line

    def is_wanted(self, one: Declaration | Table) -> bool:
        if one.file not in self.survey.open or (
            one.file in self.survey.lines and not self.is_named(one)
        ):
            return False
        span = one.span if isinstance(one, Table) else members_of(one)
        return one.file not in self.survey.marked or not self.region_at(one.file, span)


def members_of(declaration: Declaration) -> Span:
    first, last = declaration.members[0].span, declaration.members[-1].span
    return Span(first.start, last.end, first.line, last.last_line)


def _regions_in(file: str, data: bytes) -> dict[str, range]:
    try:
        spans = KeptFile(Path(file), data).spans if WORDS.search(data) else {}
    except EnumbridgeError:
        # The trial meets the same fault, and gives it as the reason.
        return {}
    return {name: range(span.begin + 1, span.end + 2) for name, span in spans.items()}
