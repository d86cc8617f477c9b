"""Scores `audit` on real repositories, against the model-labelled verdicts in `audit/`.

FOLDER holds checkouts named OWNER+NAME@COMMIT. A fix needs two: @COMMIT^ and @COMMIT.
Those that it lacks are named, and left out of the score.
"""

from __future__ import annotations

import argparse
import csv
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from enumbridge.audit.findings import Finding
from enumbridge.audit.judge.rulebook import ORDERED, SINGLE
from enumbridge.audit.scanning import Scanned, Scanner, judge_all
from enumbridge.loading import load_catalog
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.source.files import source_files
from enumbridge.source.workers import on_every_core

DATA = Path(__file__).resolve().parent / "audit"
SETS = ("tuning", "first-new", "second-new", "fixes")
_AROUND = 3  # lines beside its rows, by which a table may be named
VOCABULARY = Vocabulary(load_catalog())


class Checkout(NamedTuple):
    repository: str
    scanned: list[Scanned]
    tables: int
    decided: list[Finding]
    """With those that a rule found to be fine."""

    @property
    def findings(self) -> list[Finding]:
        return [found for found in self.decided if found.severity != "fine"]


def rows_of(name: str) -> list[dict[str, str]]:
    with open(DATA / name, encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, delimiter="\t"))


def audited(folder: Path, repository: str, commit: str) -> Checkout | None:
    checkout = folder / f"{repository.replace('/', '+')}@{commit}"
    if not checkout.is_dir():
        print(f"not there: {checkout.name}")
        return None
    os.chdir(checkout)
    files = sorted(file for file in source_files([os.curdir]) if isinstance(file, str))
    scanned = list(on_every_core(Scanner(VOCABULARY, [os.curdir]), files))
    return Checkout(repository, scanned, *judge_all(scanned, VOCABULARY))


def score_verdicts(name: str, checkouts: Sequence[Checkout]) -> None:
    verdicts = {
        (row["repository"], row["file"], int(row["line"]), row["kind"]): row["verdict"]
        for row in rows_of("verdicts.tsv")
    }
    groups: dict[str, Counter[str]] = {g: Counter() for g in ("errors", "MISSING_", "warnings")}
    for checkout in checkouts:
        for found in checkout.findings:
            place = checkout.repository, Path(found.place.file).as_posix(), found.place.line
            verdict = verdicts.get((*place, found.kind), "not labelled")
            groups["errors" if found.severity == "error" else "warnings"][verdict] += 1
            groups["MISSING_"][verdict] += found.kind.startswith("MISSING_")
    print(f"{name}: {len(checkouts)} repositories, {sum(c.tables for c in checkouts):,} tables")
    for group, counts in groups.items():
        shares = ", ".join(f"{count} {verdict}" for verdict, count in (+counts).most_common())
        print(f"  {group}: {counts.total()} ({shares})")


def score_fixes(folder: Path) -> Iterator[Checkout]:
    """A fix counts if its table has a finding before it, and that is gone after it."""
    fixes = rows_of("fixes.tsv")
    caught = tried = 0
    for fix in fixes:
        if not (before := audited(folder, fix["repository"], f"{fix['fix']}^")):
            continue
        yield before
        tried += 1
        found = [one for one in before.findings if _is_about(one, fix, before)]
        after = audited(folder, fix["repository"], fix["fix"]) if found else None
        if after:
            left = [one for one in after.findings if one.place.file == found[0].place.file]
            is_gone = not any(_is_the_same(old, new) for old in found for new in left)
            caught += is_gone
            outcome = "gone" if is_gone else "still there"
            print(f"  {fix['repository']} {fix['fix']}: {found[0].rule}, {outcome}")
    print(f"fixes: {caught} of {tried} are flagged before the fix, and not after it")


def _is_about(found: Finding, fix: dict[str, str], checkout: Checkout) -> bool:
    """A wrong arm must be on the very line, and a missing one in the table that has that line."""
    line = int(fix["line"])
    if Path(found.place.file) != Path(fix["file"]) or not found.about:
        return (Path(found.place.file), found.place.line) == (Path(fix["file"]), line)
    tables = (t for one in checkout.scanned if one.file == found.place.file for t in one.tables)
    spans = (range(t.rows[0].first_line - _AROUND, t.rows[-1].last_line + _AROUND) for t in tables)
    return any(line in span and found.place.line in span for span in spans)


def _is_the_same(old: Finding, new: Finding) -> bool:
    """A table that still lacks anything keeps its finding."""
    is_same_table = old.message.split()[0] == new.message.split()[0]
    if old.about:
        return old.kind == new.kind and is_same_table
    return (old.rule, old.message) == (new.rule, new.message)


def score_rules(checkouts: Sequence[Checkout]) -> None:
    """How many findings would be others without each rule. One with none should be deleted."""
    for rule in SINGLE:
        print(f"{sum(f.rule == rule.name for c in checkouts for f in c.findings):5} {rule.name}")
    for rules in ORDERED:
        every = rules.tests
        for rule in every:
            rules.tests = {other: test for other, test in every.items() if other != rule}
            using = (c for c in checkouts if any(found.rule == rule.name for found in c.decided))
            changed = sum(
                len(_outcomes(c.decided) ^ _outcomes(judge_all(c.scanned, VOCABULARY).findings))
                for c in using
            )
            print(f"{changed:5} {rule.name}", flush=True)
        rules.tests = every


def _outcomes(findings: Sequence[Finding]) -> set[object]:
    return {(f.place, f.kind, f.severity, f.about) for f in findings if f.severity != "fine"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", action="append", choices=SETS)
    parser.add_argument("--rules", action="store_true", help="also try leaving out each rule")
    args = parser.parse_args()
    folder = args.folder.resolve()
    every: list[Checkout] = []
    for name in args.only or SETS:
        if name == "fixes":
            every += score_fixes(folder)
            continue
        rows = (row for row in rows_of("repositories.tsv") if row["set"] == name)
        checkouts = [c for row in rows if (c := audited(folder, row["repository"], row["commit"]))]
        score_verdicts(name, checkouts)
        every += checkouts
    if args.rules:
        score_rules(every)


if __name__ == "__main__":
    main()
