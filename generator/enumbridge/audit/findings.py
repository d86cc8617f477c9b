"""What an audit reports."""

from __future__ import annotations

from typing import Literal, NamedTuple

from enumbridge.audit.tables import Term
from enumbridge.source.files import Unread

Verdict = Literal["error", "warning", "fine"]
"""An error is sure, and a warning is worth a look. What is fine is not reported."""


class Kind(NamedTuple):
    summary: str
    remedy: str


KINDS = {
    "WRONG_ARM": Kind(
        "In a table of like for like, a result means something other than its key.",
        "Give the member of the same meaning, or refuse the key.",
    ),
    "WRONG_SIZE": Kind("A type is given a size that it does not have.", "Correct the size."),
    "WRONG_VALUE": Kind(
        "A copy of a known enum gives a member a number that no known version has.",
        "Take the number from the original.",
    ),
    "COPY_DIFFERS": Kind(
        "Two copies of one enum agree on most numbers and differ on one.",
        "Give the member the same number in both.",
    ),
    "MISSING_ARM": Kind(
        "A table lacks a member, and has nearly all others of its enum or of a table beside it.",
        "Add the arm, or refuse the member by name.",
    ),
    "MISSING_MEMBER": Kind("A copy of an enum lacks a member of the original.", "Add the member."),
    "ROUND_TRIP": Kind(
        "Two tables are each other's inverse but for one member.", "Make the two agree."
    ),
    "SILENT_DEFAULT": Kind("The default arm gives a real type.", "Make the default refuse."),
}


class Place(NamedTuple):
    file: str
    line: int
    column: int = 1
    width: int = 1

    @staticmethod
    def of(file: str, term: Term) -> Place:
        return Place(file, term.line, term.column, len(term.text.partition("\n")[0]))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Finding(NamedTuple):
    place: Place
    kind: str
    severity: Verdict
    rule: str
    message: str
    hint: str
    about: tuple[str, ...] = ()
    """The members that it lacks, if that is the fault."""
    cause: str = ""
    """With `--base`, the file whose enum gained the missing members."""


class Audit(NamedTuple):
    files: int
    tables: int
    """How many tables and copies of enums were judged."""
    findings: list[Finding]
    unread: list[Unread]
    silenced: int
