"""Puts every table and every copy of an enum to the rules."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from enumbridge.audit.findings import Finding
from enumbridge.audit.judge.arms import silent_defaults, wrong_arms
from enumbridge.audit.judge.columns import amount_columns, meaning_columns, numbered_columns
from enumbridge.audit.judge.copies import pairs_among
from enumbridge.audit.judge.copy_rules import copy_findings
from enumbridge.audit.judge.gap_rules import missing_arms
from enumbridge.audit.judge.gaps import lookup_of, sides_of
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.members import KnownTypes
from enumbridge.audit.judge.misspellings import misspelt_texts
from enumbridge.audit.judge.round_trips import round_trips
from enumbridge.audit.judge.size_columns import SizeColumn
from enumbridge.audit.judge.sizes import wrong_sizes
from enumbridge.audit.judge.strays import stray_arms
from enumbridge.audit.judge.twins import misnamed_rows, twin_arms
from enumbridge.audit.judge.values import Originals
from enumbridge.audit.listings import Listing, catalog_listings, table_listing
from enumbridge.audit.tables import Table
from enumbridge.meanings.vocabulary import Vocabulary

_WRONG = ("WRONG_ARM", "WRONG_SIZE", "WRONG_VALUE")
_WORST_LAST = ("fine", "warning", "error")


class Judgement(NamedTuple):
    judged: int
    findings: list[Finding]
    """Includes the findings that a rule judged to be fine."""


def judge(tables: Sequence[Table], enums: Sequence[Listing], vocabulary: Vocabulary) -> Judgement:
    """The tables of one file must follow one another."""
    known, originals = KnownTypes(tables, vocabulary), Originals(vocabulary)
    judged: set[tuple[str, int]] = set()
    findings: list[Finding] = []
    for file, of_file in groupby(tables, lambda table: table.file):
        together = list(of_file)
        found: list[Finding] = []
        for table in together:
            if (own := _findings(table, known, originals)) is not None:
                judged.add((file, table.rows[0].first_line))
                found += own
            found += (*misspelt_texts(table, vocabulary), *misnamed_rows(table))
        # A wrong arm also breaks the round trip, and is reported once.
        faulty = sorted(f.place.line for f in found if f.kind in _WRONG and f.severity != "fine")
        sound = [table for table in together if not _spans_any(table, faulty)]
        for table, own in round_trips(sound):
            judged.add((file, table.rows[0].first_line))
            found += own
        beside = sides_of(together)
        for lookup in filter(None, (lookup_of(table, known) for table in together)):
            found += missing_arms(lookup, beside)
        findings += found
    listings = [*enums, *filter(None, map(table_listing, tables)), *catalog_listings(vocabulary)]
    for pairs in pairs_among(listings):
        judged.add((pairs[0].copy.file, pairs[0].copy.entries[0].place.line))
        findings += copy_findings(pairs)
    return Judgement(len(judged), _once_each(findings))


def _once_each(findings: Iterable[Finding]) -> list[Finding]:
    """Drops duplicates. Labels that share an arm give one finding, and a number that is a
    COPY_DIFFERS error is not also reported as WRONG_VALUE."""
    ordered = sorted(findings, key=lambda found: _WORST_LAST.index(found.severity))
    once = {
        (f.place[:3], f.kind, f.rule if f.severity == "fine" else ""): f for f in ordered
    }.values()
    differing = {f.place[:2] for f in once if f.kind == "COPY_DIFFERS" and f.severity == "error"}
    return sorted(f for f in once if f.kind != "WRONG_VALUE" or f.place[:2] not in differing)


def _spans_any(table: Table, lines: Sequence[int]) -> bool:
    """Whether any of `lines`, which must be sorted, is within the table's rows."""
    first, last = table.rows[0].first_line, table.rows[-1].last_line
    return bisect_left(lines, first) < bisect_right(lines, last)


def _findings(table: Table, known: KnownTypes, originals: Originals) -> list[Finding] | None:
    """The findings in one table, or None if it is of no kind that can be checked."""
    every = (MeaningColumn(table, arms, known) for arms in meaning_columns(table))
    columns = [column for column in every if column.is_like_for_like]
    verdicts: list[Iterable[Finding]] = [
        chain(
            wrong_arms(column),
            stray_arms(column),
            twin_arms(column),
            silent_defaults(column),
        )
        for column in columns
    ]
    for arms in amount_columns(table):
        sizes = SizeColumn(table, arms)
        if sizes.is_of_sizes:
            verdicts.append(wrong_sizes(sizes))
        elif copy := originals.copied_by(table, arms):
            verdicts.append(originals.findings(table, copy))
    for arms in numbered_columns(table):
        if copy := originals.copied_by(table, arms):
            verdicts.append(originals.findings(table, copy))
    return [finding for verdict in verdicts for finding in verdict] if verdicts else None
