"""The findings that a change brought."""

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
    """Lines do not count. A finding that has left one file may have moved to another."""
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
    """A table that lacks two members, and gains one of them, has no new fault."""
    return ((finding.kind, claim) for claim in finding.about or (finding.message,))
