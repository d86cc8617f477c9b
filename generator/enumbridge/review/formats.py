"""One list of changes as text, Markdown, JSON or GitHub's workflow commands."""

from __future__ import annotations

import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from enumbridge.diagnostics import NOWHERE, EnumbridgeError, Location, counted
from enumbridge.output.annotations import Annotation, Level, workflow_commands
from enumbridge.review.changes import SEVERITIES, TITLES, Change
from enumbridge.review.phrases import code, visible
from enumbridge.review.terminal import Style

_FORMAT = 1
_inline = json.JSONEncoder(ensure_ascii=False).encode
_EFFECTS_SHOWN = 8
# GitHub takes 65,536 characters in a comment. A text never has fewer bytes than characters, so
# counting bytes is safe.
_MARKDOWN_BYTES = 65_000
_LEVELS: dict[str, Level] = {"breaking": "error", "review": "warning", "safe": "notice"}
# These are about rows that are not written, which nothing else in a pull request shows.
_NEVER_FOLDED = ("ROW_LEFT_OUT", "ROW_UNDECIDED")
_OTHER_ANSWERS = ("CONVERSION_CHANGED", "MEMBER_VALUE_CHANGED", "MEMBER_SIZE_CHANGED")


class Diff(NamedTuple):
    changes: Sequence[Change]
    notes: Sequence[str] = ()
    spec: Location = NOWHERE
    """The location to annotate for a change whose own is outside the repository, as in the
    catalog."""
    unfolded: bool = False


def summary(changes: Sequence[Change]) -> str:
    if not changes:
        return "No changes in behaviour"
    return f"{counted(len(changes), 'change')}: {tally(changes)}"


def place(change: Change) -> str:
    return change.location.file_and_line + (" (old)" if change.in_old else "")


def tally(changes: Sequence[Change]) -> str:
    counts = Counter(change.severity for change in changes)
    titles = {**TITLES, "review": "to review"}
    return ", ".join(f"{counts[name]} {titles[name]}" for name in SEVERITIES if counts[name])


def _folded(change: Change, diff: Diff) -> tuple[Sequence[Change], Sequence[Change]]:
    """The effects to show, and the rest. A line that says "1 more" would save nothing."""
    if diff.unfolded or len(change.effects) <= _EFFECTS_SHOWN + 1:
        return change.effects, ()
    # Show one effect of each kind in turn, so that forty refusals cannot hide one wrong answer.
    # Effects that are milder than the change get a turn a quarter as often.
    seen: Counter[str] = Counter()
    turns = []
    for effect in change.effects:
        turns.append(seen[effect.kind] * (1 if effect.severity == change.severity else 4))
        seen[effect.kind] += 1
    order = sorted(range(len(turns)), key=turns.__getitem__)
    chosen = set(order[:_EFFECTS_SHOWN])
    chosen |= {n for n, effect in enumerate(change.effects) if effect.kind in _NEVER_FOLDED}
    shown, rest = sorted(chosen), [n for n in order if n not in chosen]
    return [change.effects[n] for n in shown], [change.effects[n] for n in rest]


def _text(diff: Diff) -> Iterator[str]:
    style = Style.of_stdout()
    for change in diff.changes:
        yield f"{style(TITLES[change.severity], change.severity)}: {style(change.message, 'bold')}"
        yield style(f"  at {visible(place(change))} [{change.kind}]", "dim")
        shown, rest = _folded(change, diff)
        for effect in shown:
            yield f"    {style(f'{effect.severity:8}', effect.severity)} {effect.message}"
        if rest:
            yield style(f"    and {len(rest)} more ({tally(rest)}); --all lists them", "dim")
        yield ""
    yield from (f"note: {note}" for note in diff.notes)
    yield summary(diff.changes)


def _markdown(diff: Diff) -> Iterator[str]:
    head = [f"### enumbridge: {summary(diff.changes)}", ""]
    for note in diff.notes:
        head += [f"> {note}", ""]
    # Headlines come first. Lists of effects get what room is left.
    room = _MARKDOWN_BYTES - _bytes(head)
    entries: list[tuple[Change, list[str]]] = []
    for change in diff.changes:
        lines = [f"- **{TITLES[change.severity]}**: {change.message} ({code(place(change))})"]
        if change.effects:
            lines.append(f"  - {counted(len(change.effects), 'effect')} ({tally(change.effects)})")
        if _bytes(lines) > room:
            break
        room -= _bytes(lines)
        entries.append((change, lines))
    yield from head
    waiting = sum(1 for change, _ in entries if change.effects)
    for change, lines in entries:
        if change.effects:
            room += _bytes(lines[1:])
            share = max(room // waiting, min(room, 2000))
            lines[1:] = _markdown_effects(change, diff, share) or lines[1:]
            room, waiting = room - _bytes(lines[1:]), waiting - 1
        yield from lines
    if left_out := diff.changes[len(entries) :]:
        yield f"\n{len(left_out)} more ({tally(left_out)}) do not fit; run `enumbridge diff`."


def _markdown_effects(change: Change, diff: Diff, room: int) -> list[str]:
    """The lines that list a change's effects, or none if there is no room for even one."""
    room -= 250  # for the lines around the list
    lines: list[str] = []
    for effect in change.effects:
        line = f"  - {TITLES[effect.severity]}: {effect.message}"
        room -= _bytes([line])
        if room < 0:
            break
        lines.append(line)
    if not lines:
        return []
    if rest := change.effects[len(lines) :]:
        lines.append(f"  - and {len(rest)} more ({tally(rest)})")
    if not _folded(change, diff)[1]:
        return lines
    title = f"{counted(len(change.effects), 'effect')}: {tally(change.effects)}"
    return [f"  <details><summary>{title}</summary>", "", *lines, "", "  </details>"]


def _bytes(lines: Sequence[str]) -> int:
    return sum(len(line.encode()) + 1 for line in lines)


def _json(diff: Diff) -> Iterator[str]:
    """One change or effect a line, so that a long list is never held as one text."""
    counts = Counter(change.severity for change in diff.changes)
    summed = {name: counts[name] for name in SEVERITIES}
    head = _inline({"format": _FORMAT, "summary": summed, "notes": diff.notes})
    yield f'{head.removesuffix("}")}, "changes": ['
    for number, change in enumerate(diff.changes, 1):
        yield f'  {_inline(_plain(change)).removesuffix("}")}, "effects": ['
        if change.effects:
            yield ",\n".join(f"    {_inline(_plain(effect))}" for effect in change.effects)
        yield "  ]}," if number < len(diff.changes) else "  ]}"
    yield "]}"


def _plain(change: Change) -> dict[str, object]:
    return {
        "kind": change.kind,
        "severity": change.severity,
        "subject": change.subject,
        "message": change.message,
        "file": change.location.source.name,
        "line": change.location.line,
        "side": "old" if change.in_old else "new",
    }


def _github(diff: Diff) -> Iterator[str]:
    root = _annotation_root(diff.spec)
    # A note says how far the comparison can be trusted, so safe changes must not crowd it out.
    annotations = [Annotation("notice", "enumbridge", note) for note in diff.notes]
    annotations += [
        _annotation(change, diff, root) for change in sorted(diff.changes, key=_harm, reverse=True)
    ]
    yield from workflow_commands(annotations, "The job summary or `enumbridge diff` lists them.")
    yield summary(diff.changes)


def _harm(change: Change) -> tuple[bool, int]:
    """Orders changes of one severity. A wrong answer comes first, because no compiler reports it,
    and then the change with the most effects."""
    alike = [each for each in (change, *change.effects) if each.severity == change.severity]
    return any(each.kind in _OTHER_ANSWERS for each in alike), len(alike)


def _annotation(change: Change, diff: Diff, root: Path) -> Annotation:
    shown, rest = _folded(change, diff)
    lines = [change.message, *(f"- {effect.message}" for effect in shown)]
    if rest:
        lines.append(f"- and {len(rest)} more ({tally(rest)})")
    location = change.location
    if change.in_old or location.source.in_catalog:
        location = diff.spec
        lines.append(f"At {visible(place(change))}")
    return Annotation(
        _LEVELS[change.severity],
        f"{TITLES[change.severity]} ({change.kind})",
        "\n".join(lines),
        Path(os.path.relpath(os.path.realpath(location.source.name), root)).as_posix(),
        location.line,
    )


def _annotation_root(spec: Location) -> Path:
    """GitHub finds an annotation's file from the top of the repository."""
    from enumbridge.review.git_files import repository_root

    try:
        return repository_root(Path(spec.source.name).parent)
    except (OSError, EnumbridgeError):
        return Path.cwd()


def not_compared(format_name: str, error: EnumbridgeError) -> str:
    """The message to print in place of the changes when the old side is invalid."""
    first = next(found for found in error.diagnostics if found.severity == "error")
    cause = code(f"{first.location}: {first.message}")
    text = f"Could not compare, because the old spec is invalid: {cause}"
    return {
        "text": f"warning: {text}",
        "markdown": f"### enumbridge: no comparison\n\n> {text}",
        "json": json.dumps({"format": _FORMAT, "notes": [text]}, indent=2, ensure_ascii=False),
        "github": str(Annotation("warning", "enumbridge", text)),
    }[format_name]


FORMATS: dict[str, Callable[[Diff], Iterator[str]]] = {
    "text": _text,
    "markdown": _markdown,
    "json": _json,
    "github": _github,
}
