"""Picks the findings that are new since a commit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from enumbridge.audit.base.commits import Base
from enumbridge.audit.base.gains import forgotten_places, gains_since
from enumbridge.audit.findings import Finding
from enumbridge.audit.scanning import Scanned, Scanner, judge_all


def changed_since(
    base: Base, scanned: Sequence[Scanned], findings: Sequence[Finding], scanner: Scanner
) -> list[Finding]:
    if not base.changed:
        return []
    unchanged = [one for one in scanned if one.file not in base.changed]
    before = sorted((*unchanged, *map(scanner.scan, base.before)), key=lambda one: one.file)
    old = [one for one in judge_all(before, scanner.vocabulary).findings if one.severity != "fine"]
    forgotten = forgotten_places(gains_since(base, scanner), scanned, scanner)
    return sorted(
        (
            *(one.finding for one in forgotten),
            *(new for new in _new(findings, old) if not any(one.covers(new) for one in forgotten)),
        )
    )


def _new(findings: Sequence[Finding], old: Sequence[Finding]) -> list[Finding]:
    """The findings that match no old one, whatever their lines.

    They are matched within each file first, and then across files, since code may have moved.
    """
    left, gone = list(findings), list(old)
    for where in (lambda one: one.place.file, lambda one: ""):
        left, gone = _unmatched(left, gone, where), _unmatched(gone, left, where)
    return left


def _unmatched(
    findings: Sequence[Finding], others: Sequence[Finding], where: Callable[[Finding], str]
) -> list[Finding]:
    spare = Counter((where(other), claim) for other in others for claim in _claims(other))
    unmatched = []
    for finding in findings:
        claims = [(where(finding), claim) for claim in _claims(finding)]
        if any(spare[claim] <= 0 for claim in claims):
            unmatched.append(finding)
        spare.subtract(claims)
    return unmatched


def _claims(finding: Finding) -> Iterator[tuple[str, str]]:
    """What a finding is compared by. Each missing member counts separately, so that a table that
    lacked two members and gains one has no new finding."""
    return ((finding.kind, claim) for claim in finding.about or (finding.message,))
