"""The new text of one region, and what of its old text would be lost.

Generated code replaces a region whole. Rows are edited within the text that is there.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from enumbridge.diagnostics import Diagnostic, EnumbridgeError, counted
from enumbridge.output.files import Region, Rows
from enumbridge.output.fingerprints import (
    comment_fingerprint,
    comments_lost,
    fingerprint,
    has_the_comments,
    has_the_same_code,
    is_lost,
)
from enumbridge.output.regions import KeptFile
from enumbridge.tokens import Syntax

if TYPE_CHECKING:
    from enumbridge.rows.keeping import Edit, Kept
    from enumbridge.rows.tables import Table

_SHOWN_LINES = 40


class Rewrite(NamedTuple):
    text: str
    fingerprints: frozenset[str]
    """The fingerprints of the new text, to record in the manifest."""
    losses: Sequence[Diagnostic] = ()
    """An error for each piece of the user's work that would be lost. `--force` overrides them."""
    edits: Sequence[tuple[int, str]] = ()
    """For each row or comment that changes: its line from 0 within the region, and the edit."""
    warnings: Sequence[Diagnostic] = ()


def rewritten(file: KeptFile, region: Region | Rows, known: frozenset[str]) -> Rewrite:
    """The region's new text. `known` holds the fingerprints of what enumbridge wrote there before,
    or saw to be right."""
    if isinstance(region, Rows):
        return _with_rows_kept(file, region, known)
    syntax = file.spans[region.name].syntax
    text = file.laid_out(region)
    old, new = _with_lf(file.text_of(region.name)), _with_lf(text)
    fingerprints = frozenset([fingerprint(new, syntax), comment_fingerprint(new, syntax)])
    if old == new:
        return Rewrite(file.text_of(region.name), fingerprints)
    # The user's layout may stay if the code is the same. With `format: true`, though, the layout
    # must be the formatter's.
    is_right = not region.is_indented and has_the_same_code(old, new, syntax)
    if is_right and has_the_comments(old, new, syntax, known):
        return Rewrite(file.text_of(region.name), fingerprints | {fingerprint(old, syntax)})
    if not is_lost(old, new, syntax, known):
        return Rewrite(text, fingerprints, (), _dropped_comments(old, new, syntax, known))
    message = f"the region `{region.name}` holds code that enumbridge is not known to have written"
    hint = "move your code outside the marks or into the spec, or replace it with `--force`"
    return Rewrite(text, fingerprints, [_loss(file, region.name, message, hint, new)])


def emptied(file: KeptFile, name: str, known: frozenset[str]) -> Rewrite:
    """Empties a generated region that the spec no longer has. The marks are the user's, and
    stay."""
    edits = [(-1, f"emptied the region `{name}`, which the spec no longer has")]
    old, syntax = _with_lf(file.text_of(name)), file.spans[name].syntax
    if not is_lost(old, "", syntax, known):
        return Rewrite("", frozenset(), (), edits + _dropped_comments(old, "", syntax, known))
    message = f"the spec no longer has the region `{name}`, and its code was edited by hand"
    hint = "to keep the code, delete its two marks; `--force` deletes the code"
    return Rewrite("", frozenset(), [_loss(file, name, message, hint, "")], edits)


def kept_rows(file: KeptFile, table: Table, known: Collection[str] = ()) -> Kept:
    """Works out the corrected rows of the table's region, which the file must have."""
    from enumbridge.rows.keeping import keep

    name = table.place.region
    layout = file.indentation(name), file.line_end(name)
    return keep(table, file.text_of(name), file.spans[name].syntax, known, *layout)


def _with_rows_kept(file: KeptFile, rows: Rows, known: frozenset[str]) -> Rewrite:
    kept = kept_rows(file, rows.table, known)
    first = file.spans[rows.name].begin + 1
    if kept.faults:
        raise EnumbridgeError(
            Diagnostic(file.location(first + fault.line), fault.message, fault.hint)
            for fault in kept.faults
        )
    losses = [_lost_row(file, first, edit) for edit in kept.edits if not edit.is_allowed]
    edits = sorted((edit.line, _described(edit)) for edit in kept.edits)
    warnings = [_undecided_row(file, name, first + line) for name, line in kept.undecided]
    return Rewrite(kept.text, kept.fingerprints, losses, edits, warnings)


def _undecided_row(file: KeptFile, name: str, line: int) -> Diagnostic:
    message = f"the row of `{name}` stays as it is, because the spec does not say what it gives"
    hint = "delete it if it names a member that you have removed"
    return Diagnostic(file.location(line), message, hint, "warning")


def _dropped_comments(
    old: str, new: str, syntax: Syntax, known: frozenset[str]
) -> list[tuple[int, str]]:
    """A line to print for each comment that is removed and may be the user's. Losing a comment does
    not stop a run, but it should not go unnoticed."""
    if comment_fingerprint(old, syntax) in known:
        return []
    return [
        (old.count("\n", 0, token.start), f"removed the comment `{' '.join(token.text.split())}`")
        for token in comments_lost(old, new, syntax)
    ]


def _lost_row(file: KeptFile, first_line: int, edit: Edit) -> Diagnostic:
    message = f"the row of `{edit.name}` would be {edit.action}, "
    message += "and is not known to have agreed with the spec"
    versions = (f"in the file:   {edit.old}", f"from the spec: {edit.new or '(no row)'}")
    hint = "; ".join(filter(None, (edit.hint, "`--force` follows the spec")))
    return Diagnostic(file.location(first_line + edit.line), message, hint, details=versions)


def _described(edit: Edit) -> str:
    if edit.action == "replaced":
        return f"replaced `{edit.old}` with `{edit.new}`"
    return f"{edit.action} `{edit.new or edit.old}`"


def _loss(file: KeptFile, name: str, message: str, hint: str, new: str) -> Diagnostic:
    begin = file.spans[name].begin
    versions = tuple(_both_versions(_with_lf(file.text_of(name)), new, begin + 2))
    return Diagnostic(file.location(begin), message, hint, details=versions)


def _both_versions(old: str, new: str, first_line: int) -> Iterator[str]:
    """Lists the lines that only one side has. It is no true diff, which could take quadratic
    time."""
    old_lines, new_lines = (
        text.encode(errors="replace").decode().split("\n") for text in (old, new)
    )
    sides = (("in the file", old_lines, new_lines), ("from the spec", new_lines, old_lines))
    for title, lines, others in sides:
        shared = {"".join(line.split()) for line in (*others, "")}
        numbered = [pair for pair in enumerate(lines, first_line) if pair[1].strip()]
        shown = [pair for pair in numbered if "".join(pair[1].split()) not in shared]
        if lines is old_lines and not shown:
            shown = numbered
        yield f"{title}:" if shown else f"{title}: nothing else"
        yield from (f"{number:5} | {line}" for number, line in shown[:_SHOWN_LINES])
        if len(shown) > _SHOWN_LINES:
            yield f"and {counted(len(shown) - _SHOWN_LINES, 'more line')}"


def _with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
