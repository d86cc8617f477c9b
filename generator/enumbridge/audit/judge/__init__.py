"""Works out what each table is for from most of its rows, and reports the rows that disagree."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from enumbridge.audit.findings import Finding
from enumbridge.audit.judge.arms import silent_defaults, wrong_arms
from enumbridge.audit.judge.columns import amount_columns, meaning_columns, numbered_columns
from enumbridge.audit.judge.habits import Habits
from enumbridge.audit.judge.likeness import MeaningColumn
from enumbridge.audit.judge.members import KnownTypes
from enumbridge.audit.judge.round_trips import round_trips
from enumbridge.audit.judge.sizes import SizeColumn
from enumbridge.audit.judge.strays import stray_arms
from enumbridge.audit.judge.values import Originals
from enumbridge.audit.judge.widths import WidthColumn
from enumbridge.audit.tables import Table
from enumbridge.meanings.vocabulary import Vocabulary


class Judgement(NamedTuple):
    judged: int
    findings: list[Finding]


def judge(tables: Sequence[Table], vocabulary: Vocabulary) -> Judgement:
    """The tables of one file must follow one another."""
    known, originals = KnownTypes(tables, vocabulary), Originals(vocabulary)
    columns = [_like_for_like(table, known) for table in tables]
    habits = Habits(columns)
    judged, findings = 0, []
    for _, of_one_file in groupby(zip(tables, columns, strict=True), lambda pair: pair[0].file):
        together, its_columns = zip(*of_one_file, strict=True)
        verdicts = [
            _findings(table, its, habits, originals)
            for table, its in zip(together, its_columns, strict=True)
        ]
        found = [finding for verdict in verdicts for finding in verdict or ()]
        # A wrong arm also breaks the round trip, from either end, and is reported once.
        faulty = {finding.line for finding in found if finding.kind != "SILENT_DEFAULT"}
        sound = [t for t in together if not any(_spans(t, line) for line in faulty)]
        checked = {id(t) for t, v in zip(together, verdicts, strict=True) if v is not None}
        for table, broken in round_trips(sound):
            checked.add(id(table))
            found += broken
        judged += len(checked)
        findings += found
    # Labels that share an arm share its finding, and an error comes before a warning.
    once = {(f.file, f.line, f.column, f.kind): f for f in sorted(findings, reverse=True)}
    return Judgement(judged, sorted(once.values()))


def _spans(table: Table, line: int) -> bool:
    return table.rows[0].first_line <= line <= table.rows[-1].last_line


def _like_for_like(table: Table, known: KnownTypes) -> list[MeaningColumn]:
    columns = (MeaningColumn(table, arms, known) for arms in meaning_columns(table))
    return [column for column in columns if column.is_like_for_like]


def _findings(
    table: Table, columns: Sequence[MeaningColumn], habits: Habits, originals: Originals
) -> list[Finding] | None:
    """None for a table whose purpose is not one that can be checked."""
    verdicts: list[Iterable[Finding]] = [
        chain(wrong_arms(column, habits), stray_arms(column), silent_defaults(column))
        for column in columns
    ]
    for arms in amount_columns(table):
        sizes = SizeColumn(table, arms)
        if sizes.is_of_sizes:
            verdicts.append(sizes.findings())
        elif copy := originals.copied_by(table, arms):
            verdicts.append(originals.findings(table, copy))
    for arms in numbered_columns(table):
        if copy := originals.copied_by(table, arms):
            verdicts.append(originals.findings(table, copy))
        elif (widths := WidthColumn(table, arms)).is_of_widths:
            verdicts.append(widths.findings())
    return [finding for verdict in verdicts for finding in verdict] if verdicts else None
