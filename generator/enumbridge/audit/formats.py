"""One audit as text, JSON, GitHub's workflow commands or SARIF."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from enumbridge import __version__
from enumbridge.audit.findings import KINDS, Audit, Finding, Unread
from enumbridge.diagnostics import Diagnostic, Location, Source, counted, printable
from enumbridge.output.annotations import Annotation, workflow_commands

_FORMAT = 1


def _summary(audit: Audit) -> str:
    errors = sum(finding.severity == "error" for finding in audit.findings)
    counts = [counted(errors, "error"), counted(len(audit.findings) - errors, "warning")]
    counts += [f"{audit.silenced:,} silenced"] if audit.silenced else []
    text = f"Checked {counted(audit.tables, 'table')} in {counted(audit.files, 'file')}: "
    text += ", ".join(counts) + "."
    if audit.unread:
        text += f" {counted(len(audit.unread), 'file')} could not be read in full."
    return text


def _not_read(unread: Unread) -> str:
    return f"not read: {unread.reason}"


def _text(audit: Audit) -> Iterator[str]:
    for unread in audit.unread:
        place = f"{unread.file}:{unread.line}" if unread.line else unread.file
        yield printable(f"{place}: note: {_not_read(unread)}")
    # Errors come last, where a terminal leaves them in view.
    ordered = sorted(audit.findings, key=lambda finding: finding.severity == "error")
    for file, findings in groupby(ordered, lambda finding: finding.file):
        source = Source(file)
        # Only a line feed ends a line for the parser.
        source.lines = Path(file).read_bytes().decode("utf-8-sig", "replace").split("\n")
        for finding in findings:
            location = Location(source, finding.line, finding.column, finding.width)
            message = f"{finding.message} [{finding.kind}]"
            shown = str(Diagnostic(location, message, finding.hint, finding.severity))
            yield from (line.rstrip() for line in shown.split("\n"))
    yield _summary(audit)


def _json(audit: Audit) -> Iterator[str]:
    keys = ("kind", "severity", "file", "line", "column", "message", "hint")
    document = {
        "format": _FORMAT,
        "tables": audit.tables,
        "findings": [{key: getattr(found, key) for key in keys} for found in audit.findings],
        "files": audit.files,
        "silenced": audit.silenced,
        "unread": [unread._asdict() for unread in audit.unread],
    }
    yield json.dumps(document, indent=2)


def _sentences(finding: Finding) -> str:
    return f"{finding.message}. {finding.hint[0].upper()}{finding.hint[1:]}."


def _from_repository_top(file: str) -> str:
    """GitHub finds a file from there."""
    path = Path(os.path.abspath(file))
    top = next((folder for folder in path.parents if (folder / ".git").exists()), None)
    return (path.relative_to(top) if top else Path(file)).as_posix()


def _github(audit: Audit) -> Iterator[str]:
    annotations = [
        Annotation(f.severity, f.kind, _sentences(f), _from_repository_top(f.file), f.line)
        for f in audit.findings
    ]
    annotations += [
        Annotation("notice", "enumbridge", _not_read(u), _from_repository_top(u.file), u.line or 1)
        for u in audit.unread
    ]
    yield from workflow_commands(annotations, "Run `enumbridge audit` to see them.")
    yield _summary(audit)


def _sarif_place(file: str, region: dict[str, int]) -> list[dict[str, object]]:
    path = Path(_from_repository_top(file))
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    return [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}]


def _sarif(audit: Audit) -> Iterator[str]:
    rules = [{"id": kind, "shortDescription": {"text": text}} for kind, text in KINDS.items()]
    results = [
        {
            "ruleId": finding.kind,
            "ruleIndex": list(KINDS).index(finding.kind),
            "level": finding.severity,
            "message": {"text": _sentences(finding)},
            "locations": _sarif_place(
                finding.file, {"startLine": finding.line, "startColumn": finding.column}
            ),
        }
        for finding in audit.findings
    ]
    notes = [
        {
            "level": "note",
            "message": {"text": _not_read(unread)},
            "locations": _sarif_place(unread.file, {"startLine": unread.line or 1}),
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
