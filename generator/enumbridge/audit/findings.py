"""What an audit reports."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.audit.tables import Table, Term

Severity = Literal["error", "warning"]

KINDS = {
    "WRONG_ARM": "In a table of like for like, a result means something other than its key.",
    "WRONG_SIZE": "A type is given a size that it does not have.",
    "WRONG_VALUE": "A copy of a known enum gives a member a number that no known version has.",
    "ROUND_TRIP": "Two tables are each other's inverse but for one member.",
    "SILENT_DEFAULT": "The default arm gives a real type.",
}


class Finding(NamedTuple):
    file: str
    line: int
    column: int
    width: int
    kind: str
    severity: Severity
    message: str
    hint: str = ""

    @staticmethod
    def at(
        table: Table, term: Term, kind: str, severity: Severity, message: str, hint: str = ""
    ) -> Finding:
        place = table.file, term.line, term.column, len(term.text)
        return Finding(*place, kind, severity, message, hint)


class Unread(NamedTuple):
    """A file, or a part of one, in which a fault could have been missed."""

    file: str
    reason: str
    line: int = 0


class Audit(NamedTuple):
    files: int
    tables: int
    """Those that were judged."""
    findings: list[Finding]
    unread: list[Unread]
    silenced: int
