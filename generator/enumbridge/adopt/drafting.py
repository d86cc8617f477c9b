"""Drafts spec entries for the declarations and tables that have no marks yet, and tries them."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from enumbridge.adopt.enums.catalog import Catalog
from enumbridge.adopt.enums.families import Families
from enumbridge.adopt.patterns.sites import Left, Site, unmarkable
from enumbridge.adopt.patterns.spelling import Forms
from enumbridge.adopt.project.selection import Selection, members_of
from enumbridge.adopt.project.survey import Survey
from enumbridge.adopt.spec.entries import Draft
from enumbridge.adopt.spec.in_memory import SpecFile
from enumbridge.adopt.spec.names import Taken
from enumbridge.adopt.tables.ends import End, Ends, fitted
from enumbridge.adopt.tables.foreign import ForeignEnums
from enumbridge.adopt.tables.leftovers import is_worth_listing
from enumbridge.adopt.tables.readings import EnumColumn, Reader, Reading
from enumbridge.adopt.tables.results import NoPatternError, table_entry
from enumbridge.adopt.tables.shapes import shape_of
from enumbridge.adopt.trial import Passed, Trial
from enumbridge.model import Model
from enumbridge.source.declarations import Declaration
from enumbridge.source.files import Span
from enumbridge.source.tables.model import Table

_NO_ENUM = "its keys are not the members of an enum that has meanings or a copy"


def drafted(
    spec: SpecFile, survey: Survey, declarations: Sequence[Declaration], catalog: Catalog
) -> tuple[Passed, list[Left]]:
    selection, draft = Selection(spec, survey), Draft()
    families = Families(declarations, spec.model, selection, catalog)
    symbols = families.plain_symbols
    tables = survey.tables(symbols)
    tables = _outside(declarations, tables)
    selection.choose(declarations, tables)
    tables = list(filter(selection.is_wanted, tables))
    named = (survey.source(t.file).text(*t.span[:2]) for t in tables if selection.is_named(t))
    families.take_named({word for text in named for word in re.findall(r"\w+", text)})

    taken = Taken(spec.model.enums)
    families.add_to(draft, taken)
    trial = Trial(draft, spec, selection.regions)
    model = trial.enums()
    as_tables = families.add_sites(draft, model)

    foreign = ForeignEnums(catalog, spec.model.name)
    reader = Reader(Ends(model, catalog.model, families.declared, families.spellings), foreign)
    readings, left = [], []
    for table in (*as_tables, *tables):
        source = survey.source(table.file)
        shape = shape_of(table, source)
        if reading := shape and reader.read(table, source, shape):
            readings.append(reading)
        elif (
            selection.is_named(table)
            or table in as_tables
            or is_worth_listing(table, source, shape, catalog.vocabulary, symbols)
        ):
            reason = _NO_ENUM if shape else "too few of its keys are alike"
            left.append(Left(table.file, table.span.line, reason))
    draft.enums += foreign.entries(spec.model, taken)
    left += _add_tables(draft, readings, trial.enums(), reader.ends)
    left += _drop_unmarkable(draft, selection)
    passed = trial.passed()
    return passed, [*selection.unknown_regions(), *families.left, *left, *trial.left]


def _outside(declarations: Sequence[Declaration], tables: Sequence[Table]) -> list[Table]:
    """Drops the tables within enums, since `A = 1, B = 2` also reads as a table."""
    spans: dict[str, list[Span]] = defaultdict(list)
    for declaration in declarations:
        spans[declaration.file].append(members_of(declaration))
    return [
        table
        for table in tables
        if not any(s.start < table.span.end and table.span.start < s.end for s in spans[table.file])
    ]


def _add_tables(
    draft: Draft, readings: Sequence[Reading], model: Model, ends: Ends
) -> Iterator[Left]:
    foreign = {
        one.name: Forms(model.enums[one.name], model) for one in draft.enums if one.is_foreign
    }

    def end_of(column: EnumColumn) -> End:
        if isinstance(column.enum, End):
            return column.enum
        name = column.enum.name
        if name in draft.broken:
            raise NoPatternError(draft.broken[name])
        if end := fitted(foreign.get(name) or Forms(model.enums[name], model), column.side, [""]):
            return end
        raise NoPatternError("a spec cannot tell its names apart")

    for reading in readings:
        try:
            target = end_of(reading.target) if reading.target else None
            draft.tables.append(table_entry(reading, end_of(reading.key), target, ends.composites))
        except NoPatternError as error:
            yield Left(reading.table.file, reading.table.span.line, str(error))


def _drop_unmarkable(draft: Draft, selection: Selection) -> list[Left]:
    """Drops the sites that cannot have marks, and returns why.

    Regions cannot share a line, so of two that would, the one with more rows stays.
    """
    by_file: dict[str, list[Site]] = defaultdict(list)
    for site in draft.sites:
        by_file[site.source.path].append(site)
    reasons: dict[Site, str] = {}
    for file, sites in by_file.items():
        if not json.detect_encoding(sites[0].source.data).startswith("utf-8"):
            reasons |= dict.fromkeys(sites, "the file is saved as UTF-16 or UTF-32, not UTF-8")
            continue
        reasons |= dict.fromkeys(unmarkable(sites[0].source, sites), "a comment cannot stand there")
        holders = {
            line: lines.start for lines in selection.regions_of(file).values() for line in lines
        }
        for site in sorted(sites, key=lambda site: (-len(site.kept), len(site.lines))):
            if other := next((holders[line] for line in site.lines if line in holders), 0):
                reasons[site] = f"it shares lines with the rows that begin on line {other}"
            elif site not in reasons:
                holders |= dict.fromkeys(site.lines, site.span.line)
    draft.drop(set(reasons))
    return [site.left(reason) for site, reason in reasons.items()]
