"""One audit as text, JSON, GitHub's workflow commands or SARIF."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from enumbridge import __version__
from enumbridge.audit.findings import KINDS, Audit, Finding, Place
from enumbridge.diagnostics import Diagnostic, Location, Source, counted, printable
from enumbridge.output.annotations import Annotation, workflow_commands
from enumbridge.source.files import Unread, read_source
from enumbridge.source.git import git

_FORMAT = 1
_MODE_OF_A_SUBMODULE = b"160000"


def _summary(audit: Audit) -> str:
    errors = sum(finding.severity == "error" for finding in audit.findings)
    counts = [counted(errors, "error"), counted(len(audit.findings) - errors, "warning")]
    counts += [f"{audit.silenced:,} silenced"] if audit.silenced else []
    text = f"Checked {counted(audit.tables, 'table')} in {counted(audit.files, 'file')}: "
    text += ", ".join(counts) + "."
    if audit.unread:
        text += f" {counted(len(audit.unread), 'file')} could not be read in full."
    return text


def _level(finding: Finding) -> Literal["error", "warning"]:
    return "error" if finding.severity == "error" else "warning"


def _not_read(unread: Unread) -> str:
    return f"not read: {unread.reason}"


def _text(audit: Audit) -> Iterator[str]:
    for unread in audit.unread:
        place = f"{unread.file}:{unread.line}" if unread.line else unread.file
        yield printable(f"{place}: note: {_not_read(unread)}")
    # Errors come last, where a terminal leaves them in view.
    ordered = sorted(audit.findings, key=lambda finding: finding.severity == "error")
    for file, findings in groupby(ordered, lambda finding: finding.place.file):
        source = Source(file)
        source.lines = read_source(file).code.decode().split("\n")
        for finding in findings:
            location = Location(source, *finding.place[1:])
            message = f"{finding.message} [{finding.kind}]"
            shown = str(Diagnostic(location, message, finding.hint, _level(finding)))
            yield from (line.rstrip() for line in shown.split("\n"))
    yield _summary(audit)


def _json_of(finding: Finding) -> dict[str, object]:
    return {
        "kind": finding.kind,
        "severity": finding.severity,
        "rule": finding.rule,
        "file": finding.place.file,
        "line": finding.place.line,
        "column": finding.place.column,
        "message": finding.message,
        "hint": finding.hint,
    }


def _json(audit: Audit) -> Iterator[str]:
    document = {
        "format": _FORMAT,
        "tables": audit.tables,
        "findings": list(map(_json_of, audit.findings)),
        "files": audit.files,
        "silenced": audit.silenced,
        "unread": [unread._asdict() for unread in audit.unread],
    }
    yield json.dumps(document, indent=2)


def _sentences(finding: Finding) -> str:
    return f"{finding.message}. {finding.hint[0].upper()}{finding.hint[1:]}."


@cache
def _from_repository_top(file: str) -> str:
    """A file's path as GitHub expects it: from the top of the repository or, for a file in a
    submodule, from the top of the parent repository."""
    path = Path(os.path.abspath(file))
    tops = [folder for folder in path.parents if (folder / ".git").exists()]
    while len(tops) > 1 and _is_submodule(tops[0], tops[1]):
        tops.pop(0)
    return (path.relative_to(tops[0]) if tops else Path(file)).as_posix()


@cache
def _is_submodule(folder: Path, parent: Path) -> bool:
    listing = git(
        str(parent), "ls-files", "--stage", "--", f":(literal){folder.relative_to(parent)}"
    )
    return (listing or b"").startswith(_MODE_OF_A_SUBMODULE)


def _github(audit: Audit) -> Iterator[str]:
    annotations = [
        Annotation(
            _level(f),
            f.kind,
            _sentences(f),
            _from_repository_top(f.place.file),
            f.place.line,
        )
        for f in audit.findings
    ]
    annotations += [
        Annotation("notice", "enumbridge", _not_read(u), _from_repository_top(u.file), u.line or 1)
        for u in audit.unread
    ]
    yield from workflow_commands(annotations, "Run `enumbridge audit` to see them.")
    yield _summary(audit)


def _sarif_place(place: Place) -> list[dict[str, object]]:
    path = Path(_from_repository_top(place.file))
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.line,
        "endColumn": place.column + place.width,
    }
    return [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}]


def _sarif_rule(kind: str) -> dict[str, object]:
    """GitHub requires all three texts."""
    summary, remedy = KINDS[kind]
    silencing = f"If it is meant, put `enumbridge: ignore[{kind}]` in a comment on its line."
    return {
        "id": kind,
        "shortDescription": {"text": summary},
        "fullDescription": {"text": f"{summary} {remedy}"},
        "help": {"text": f"{remedy} {silencing}"},
    }


def _fingerprints(findings: Sequence[Finding]) -> Iterator[str]:
    """A hash for each finding, by which GitHub recognises it after its lines have moved."""
    seen: Counter[tuple[str, str]] = Counter()
    for finding in findings:
        digest = sha256(f"{finding.kind} {finding.message}".encode()).hexdigest()[:16]
        seen[finding.place.file, digest] += 1
        yield f"{digest}:{seen[finding.place.file, digest]}"


def _sarif(audit: Audit) -> Iterator[str]:
    rules = list(map(_sarif_rule, KINDS))
    results = [
        {
            "ruleId": finding.kind,
            "ruleIndex": list(KINDS).index(finding.kind),
            "level": finding.severity,
            "message": {"text": _sentences(finding)},
            "locations": _sarif_place(finding.place),
            "partialFingerprints": {"primaryLocationLineHash": fingerprint},
        }
        for finding, fingerprint in zip(audit.findings, _fingerprints(audit.findings), strict=True)
    ]
    notes = [
        {
            "level": "note",
            "message": {"text": _not_read(unread)},
            "locations": _sarif_place(Place(unread.file, unread.line or 1)),
        }
        for unread in audit.unread
    ]
    run = {
        "tool": {"driver": {"name": "enumbridge", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notes}],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    yield json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


FORMATS: dict[str, Callable[[Audit], Iterator[str]]] = {
    "text": _text,
    "json": _json,
    "github": _github,
    "sarif": _sarif,
}
