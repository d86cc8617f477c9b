"""From paths to findings."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from enumbridge.audit.files import source_files
from enumbridge.audit.findings import Audit, Unread
from enumbridge.audit.judge import judge
from enumbridge.audit.readers import BY_SUFFIX
from enumbridge.audit.scanning import scan
from enumbridge.audit.tables import Table
from enumbridge.meanings.vocabulary import Vocabulary


def audit(
    paths: Sequence[str],
    excluded: Sequence[str],
    vocabulary: Vocabulary,
    progress: Callable[[int, int], None],
) -> Audit:
    """`progress` is told how many files are done, and how many there are."""
    found = list(source_files(paths, excluded, BY_SUFFIX))
    files = sorted(file for file in found if isinstance(file, str))
    unread = [file for file in found if isinstance(file, Unread)]
    tables: list[Table] = []
    silencers = {}
    for done, scanned in enumerate(scan(files, vocabulary), 1):
        tables += scanned.tables
        unread += [scanned.unread] if scanned.unread else []
        silencers.update({(scanned.file, line): kinds for line, kinds in scanned.silencers})
        progress(done, len(files))
    judged, findings = judge(tables, vocabulary)
    kept = [
        finding
        for finding in findings
        if (kinds := silencers.get((finding.file, finding.line))) is None
        or (kinds and finding.kind not in kinds.upper())
    ]
    return Audit(len(files), judged, kept, sorted(unread), len(findings) - len(kept))
