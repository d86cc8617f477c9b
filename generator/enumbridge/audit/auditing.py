"""Runs an audit: reads the files, judges their tables, and picks the findings to report."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from enumbridge.audit.findings import Audit, Finding
from enumbridge.audit.scanning import Scanned, Scanner, judge_all
from enumbridge.meanings.vocabulary import Vocabulary
from enumbridge.source.files import Unread, source_files
from enumbridge.source.grammars import language_of
from enumbridge.source.workers import on_every_core


class Request(NamedTuple):
    paths: Sequence[str]
    excluded: Sequence[str] = ()
    base: str = ""
    """A commit. Only what has changed since then is reported."""
    reads_all: bool = False
    """If true, every file that git tracks is read, but only `paths` are reported on."""


def audit(
    request: Request,
    vocabulary: Vocabulary,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Audit:
    """`progress` is told how many files are done, and how many there are."""
    found = list(source_files(request.paths, request.excluded))
    asked = {file for file in found if isinstance(file, str)}
    unread = [file for file in found if isinstance(file, Unread)]
    files, read_paths = sorted(asked), request.paths
    if request.reads_all:
        if not asked:
            return Audit(0, 0, [], [], 0)
        unread = [one for one in unread if language_of(one.file)]
        files, read_paths = _with_tracked_files(asked, request.excluded), [os.curdir]
    scanner = Scanner(vocabulary, read_paths)
    base = None
    if request.base:
        from enumbridge.audit.base.commits import Base

        base = Base(request.base, read_paths, files)
    scanned = []
    for done, one in enumerate(on_every_core(scanner, files), 1):
        scanned.append(one)
        progress(done, len(files))
    judged, findings = judge_all(scanned, vocabulary)
    findings = [finding for finding in findings if finding.severity != "fine"]
    unread += [one.unread for one in scanned if one.unread and one.file in asked]
    if base:
        from enumbridge.audit.base.changes import changed_since

        findings = changed_since(base, scanned, findings, scanner)
        unread = [one for one in unread if one.file in base.changed]
    findings = [one for one in findings if not asked.isdisjoint((one.place.file, one.cause))]
    kept = _not_silenced(findings, scanned)
    return Audit(len(files), judged, kept, sorted(unread), len(findings) - len(kept))


def _with_tracked_files(asked: set[str], excluded: Sequence[str]) -> list[str]:
    """Adds all tracked files, since a table's enum may be declared in a file that was not named."""
    known = set(map(os.path.abspath, asked))
    tracked = source_files([os.curdir], excluded, only_tracked=True)
    others = (f for f in tracked if isinstance(f, str) and os.path.abspath(f) not in known)
    return sorted((*asked, *others))


def _not_silenced(findings: Sequence[Finding], scanned: Sequence[Scanned]) -> list[Finding]:
    silencers = {(one.file, line): kinds for one in scanned for line, kinds in one.silencers}
    return [
        finding
        for finding in findings
        if (kinds := silencers.get(finding.place[:2])) is None
        or (kinds and finding.kind not in kinds.upper())
    ]
