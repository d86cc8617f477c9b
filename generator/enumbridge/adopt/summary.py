"""What a run of `adopt` tells its user."""

from __future__ import annotations

import io
import json
import os
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import diff_bytes, unified_diff
from pathlib import Path

from enumbridge.adopt.adopting import Adopted, Adoption
from enumbridge.diagnostics import counted, listed, printable
from enumbridge.model import Model
from enumbridge.model.enums import UNDEFINED
from enumbridge.output.files import FileChange
from enumbridge.rows.tables import Table, Wanted, table_of

_FORMAT = 1
_MOST_NAMES = 5
_MOST_PLACES = 40
_NEARLY_ALL = 0.75


def as_json(adoption: Adoption) -> str:
    adopted = [
        {"kind": one.kind, "name": one.place.owner, "file": Path(one.file).as_posix()}
        | {"line": one.line, "last_line": one.last_line, "rows": one.rows}
        for one in adoption.adopted
    ]
    left = [one._replace(file=Path(one.file).as_posix())._asdict() for one in adoption.left]
    return json.dumps({"format": _FORMAT, "adopted": adopted, "left": left}, indent=2)


def as_text(adoption: Adoption, spec_argument: str, *, is_written: bool) -> Iterator[str]:
    """`spec_argument` is what other commands need to find the spec."""
    marked = [one for one in adoption.adopted if one.site]
    by_hand = [one for one in adoption.adopted if not one.site]
    lags = ((one, _lacking(one, adoption.model)) for one in marked)
    sections = {
        "Left as they are:": [
            f"{one.file}{f':{one.line}' if one.line else ''}: {one.reason}" for one in adoption.left
        ],
        "Adopted:": _taken(marked, adoption.model),
        "Rows that were added by hand, and are now in the spec:": [
            f"{_at(one)}: `{one.member}` of {one.place.owner}" for one in by_hand
        ],
        "These lag. To complete one, delete the members from its `without`:": [
            f"{_at(one)}: lacks {listed(names, _MOST_NAMES)}" for one, names in lags if names
        ],
    }
    for heading, lines in sections.items():
        if lines:
            yield from (heading, *(f"  {printable(line)}" for line in lines), "")
    if not adoption.adopted:
        yield "Nothing new to adopt." if adoption.model.places else "Found nothing to adopt."
        return
    enums = sum(one.kind == "enum" for one in marked)
    found = f"{counted(enums, 'declaration')} and {counted(len(marked) - enums, 'table')}"
    files, spec = counted(len({one.file for one in marked}), "file"), adoption.spec.path
    if not is_written:
        yield f"Nothing was written. Without --dry-run, {found} get marks, and {spec} changes."
        return
    yield f"Marked {found} in {files}, and wrote {spec}." if marked else f"Wrote {spec}."
    argument = f" {shlex.quote(spec_argument)}" if spec_argument else ""
    if doubts := sum("not exact" in one.message for one in adoption.model.warnings):
        yield f"`enumbridge check{argument}` names {counted(doubts, 'inexact arm')} with no reason."
    if outputs := [one.output.name for one in adoption.libraries.rendered]:
        yield f"The outputs {listed(outputs)} have gained the new enums."
    if adoption.libraries.stale:
        yield f"Next: `enumbridge generate{argument}` updates {listed(adoption.libraries.stale)}."
    elif by_hand:
        yield f"Next: `enumbridge generate{argument}` brings the new rows to the other places."
    else:
        yield f"Next: add a member to {spec}, and run `enumbridge generate{argument}`."


def _taken(marked: Sequence[Adopted], model: Model) -> list[str]:
    """One line for each place or, if there are many, one for each enum with its count of places."""
    if len(marked) <= _MOST_PLACES:
        return [f"{_at(one)}: {one.place.owner}, {counted(one.rows, 'row')}" for one in marked]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for one in marked:
        noun = "declaration" if one.kind == "enum" else "table"
        counts[table_of(one.place, model).enum.full_name][noun] += 1
    return [
        f"{name}: {', '.join(counted(count, noun) for noun, count in sorted(own.items()))}"
        for name, own in sorted(counts.items())
    ]


def _at(one: Adopted) -> str:
    return f"{one.file}:{one.line}"


def _lacking(one: Adopted, model: Model) -> list[str]:
    """The members under a place's `without` that `generate` could add. A table that lacks many is
    taken to be partial on purpose, and gives none."""
    place = one.place
    if not place.without or not one.site:
        return []
    table = table_of(place._replace(without=frozenset(), by_name=True), model)
    code = one.site.source.text(one.site.span.start, one.site.span.end)
    lacking = [
        wanted.member.name
        for wanted in table.wanted
        if wanted.state == "row" and wanted.member.name in place.without
        if wanted.member.meaning != UNDEFINED and not _is_in(code, wanted, table)
    ]
    is_nearly_whole = one.rows >= _NEARLY_ALL * (one.rows + len(lacking))
    return lacking if one.kind == "enum" or is_nearly_whole else []


def _is_in(code: str, wanted: Wanted, table: Table) -> bool:
    """Whether the code names the member, which may then have a hand-written arm there."""
    own = (texts for name, texts in wanted.spellings.items() if table.forms[name].column is None)
    names = (text for texts in own for text in texts if not text.isdigit())
    return any(re.search(rf"(?<![A-Z]){re.escape(name)}(?![a-z0-9A-Z])", code) for name in names)


def as_patch(changes: list[FileChange]) -> bytes:
    """The changes as a patch that `git apply` takes."""
    patch = []
    for change in changes:
        name = os.fsencode(change.path.as_posix())
        before = b"/dev/null" if change.old is None else b"a/" + name
        old, new = (io.BytesIO(text or b"").readlines() for text in (change.old, change.new))
        for line in diff_bytes(unified_diff, old, new, before, b"b/" + name):
            patch.append(
                line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n"
            )
    return b"".join(patch)
