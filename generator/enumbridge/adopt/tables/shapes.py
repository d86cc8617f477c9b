"""What the arms of a table share, and the words in which they differ."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from enumbridge.adopt.patterns.spelling import FEWEST_ROWS, MOST
from enumbridge.adopt.patterns.words import Word, is_balanced, on_one_line, words_of
from enumbridge.naming import folded
from enumbridge.source.files import SourceFile
from enumbridge.source.tables.model import Arm, Table

_LONGEST_ARM = 400  # in bytes, without its keys
_LONGEST_KEY = 24  # in words
_LONGEST_EXPRESSION = 48
_LONGEST_FRAME = 16  # in words
_CHAIN = re.compile(r"\s*(?:else\s+if|elif)\b")
_ATTRIBUTES = re.compile(r"\A(?:\s*#\[.*\])+\s*")
_COMMA = re.compile(rb"\s*,")
_REFUSAL = re.compile(
    r"throw|raise|panic|bail|unreachable|unimplemented|todo|abort|fatal|assert|error|exception"
    r"|^(?:err|none|nil|null|nullptr|nullopt)$",
    re.IGNORECASE,
)


class Row(NamedTuple):
    """An arm with one of its keys."""

    words: tuple[Word, ...]
    key: int
    """The index of the word that tells the keys apart."""
    comment: str = ""

    @property
    def skeleton(self) -> tuple[object, ...]:
        return self.key, *(word.text if word.kind == "sign" else word.kind for word in self.words)


class Shape(NamedTuple):
    """A table's rows, compared word by word."""

    rows: Sequence[Row]
    """The rows that give a result and whose keys are written alike."""
    alike: Sequence[Row]
    """The largest group of `rows` that differ only in single words."""
    holes: Sequence[int]
    """The indexes of the words that differ, apart from the key."""
    keys: Sequence[str]
    """The keys of `rows`, and those of the arms that refuse."""
    separator: str

    @property
    def is_regular(self) -> bool:
        return bool(self.holes) and len(self.alike) >= max(FEWEST_ROWS, 0.6 * len(self.rows))


class Expressions(NamedTuple):
    """Rows that differ in one expression of any length."""

    words: tuple[Word, ...]
    """The words of one row, with a single word in place of the expression."""
    hole: int
    texts: Sequence[tuple[Row, str]]


def shape_of(table: Table, source: SourceFile) -> Shape | None:
    """None if too few of its keys are written alike."""
    arms = [arm for arm in table.arms if arm.keys and not arm.guard and not arm.is_default]
    labels = list(_labels(arms, source))
    frames = Counter(frame for _, key, _, _ in labels for frame in _frames(key))
    varied = Counter(frame for frame, _ in frames)
    if not varied or varied.most_common(1)[0][1] < FEWEST_ROWS:
        return None
    frame = varied.most_common(1)[0][0]
    every = [
        Row((*head, *key, *tail), len(head) + len(frame[0]), arm.comment)
        for head, key, tail, arm in labels
        if any(own == frame for own, _ in _frames(key))
    ]
    rows = _without_refusals(every)
    skeleton = Counter(row.skeleton for row in rows).most_common(1)[0][0]
    alike = _with_one_scope([row for row in rows if row.skeleton == skeleton])
    columns = enumerate(zip(*(row.words for row in alike), strict=True))
    holes = [at for at, words in columns if len({word.text for word in words}) > 1]
    has_comma = any(
        source.code[arm.span.end - 1] == ord(",") or _COMMA.match(source.code, arm.span.end)
        for arm in arms[:-1] or arms
    )
    keys = list(dict.fromkeys(row.words[row.key].text for row in every))
    holes = [hole for hole in holes if hole != alike[0].key]
    return Shape(rows, alike, holes, keys, "," if has_comma else "")


def _labels(
    arms: Sequence[Arm], source: SourceFile
) -> Iterator[tuple[list[Word], list[Word], list[Word], Arm]]:
    """For each key: the words before its arm's keys, its own, those after them, and the arm."""
    # In `"I8" | "i8" => I8` the second key is only another spelling, and so part of the pattern.
    respelled = sum(len(a.keys) == 2 and len({folded(k.text) for k in a.keys}) == 1 for a in arms)
    for arm in arms:
        keys = arm.keys[:1] if respelled >= MOST * len(arms) else arm.keys
        start, end = keys[0].span.start, keys[-1].span.end
        before = _ATTRIBUTES.sub("", source.text(arm.span.start, start))
        # A row of `.value("A", A).value("B", B)` starts with its dot.
        before = (
            f".{before}" if source.code[arm.span.start - 1 : arm.span.start] == b"." else before
        )
        # Every arm of a chain matches a pattern that starts with `if`.
        head = words_of(
            _CHAIN.sub("if", before, 1) if _CHAIN.match(before) else before, source.language
        )
        tail = words_of(source.text(end, min(arm.span.end, end + _LONGEST_ARM)), source.language)
        if tail and tail[-1].written == ",":
            tail.pop()
        tail = _without_block(tail)
        for key in keys:
            text = f" {key.text}" if before[-1:].isspace() else key.text
            yield head, words_of(text, source.language)[:_LONGEST_KEY], tail, arm


def _without_block(tail: list[Word]) -> list[Word]:
    """Removes the braces that rustfmt puts around the result of a long arm."""
    written = [word.written for word in tail]
    is_block = written[:3] == ["=", ">", "{"] and written[-1] == "}" and len(tail) > 4
    if is_block and tail[3].gap == "\n" and ";" not in written and is_balanced(tail[3:-1]):
        return [*tail[:2], *tail[3:-1]]
    return tail


def _frames(key: Sequence[Word]) -> Iterator[tuple[tuple[tuple[str, ...], ...], str]]:
    """Yields each word of a key with the words around it. The word whose surroundings most keys
    share is the member's name, as `A` is in `Kind::A`."""
    texts = tuple(word.text for word in key)
    for index, word in enumerate(key):
        if word.kind != "sign":
            yield (texts[:index], (word.kind,), texts[index + 1 :]), word.text


def _without_refusals(rows: Sequence[Row]) -> list[Row]:
    """Drops the rows that throw or return an error. A word that most rows have is no sign of that,
    as with the `nil` in Go's `return X, nil`."""

    def suspects(row: Row) -> set[str]:
        pairs = zip(row.words[row.key :], row.words[row.key + 1 :], strict=False)
        return {
            word.text
            for before, word in pairs
            if word.kind == "name" and _REFUSAL.search(word.text)
            if word.gap or before.written not in (".", ":")
        }

    found = list(map(suspects, rows))
    uses = Counter(word for words in found for word in words)
    usual = {word for word, count in uses.items() if count >= MOST * len(rows)}
    return [row for row, words in zip(rows, found, strict=True) if words <= usual] or list(rows)


def _with_one_scope(rows: list[Row]) -> list[Row]:
    """Leaves out a row that has `Other::A` where most have `Kind::`."""
    words = rows[0].words
    for at in range(len(words) - 1):
        if "".join(word.written for word in words[at + 1 : at + 3]).startswith(("::", ".")):
            text, count = Counter(row.words[at].text for row in rows).most_common(1)[0]
            if count >= MOST * len(rows):
                rows = [row for row in rows if row.words[at].text == text]
    return rows


def expressions_of(rows: Sequence[Row]) -> Expressions | None:
    """Finds the words that most rows have before and after one expression, such as `return` and
    `;`. Returns None if too few rows fit."""
    key = Counter(row.key for row in rows).most_common(1)[0][0]
    rows = [row for row in rows if row.key == key]
    tails = [[word.text for word in row.words[key + 1 :]] for row in rows]
    start, end = _usual_start(tails), _usual_start([tail[::-1] for tail in tails])
    best: tuple[list[Row], int, int] = ([], 0, 0)
    for before in range(len(start), 0, -1):
        for after in range(len(end), -1, -1):
            fitting = [
                row
                for row, tail in zip(rows, tails, strict=True)
                if tail[:before] == start[:before] and tail[::-1][:after] == end[:after]
                if _is_expression(row.words[key + 1 + before : len(row.words) - after])
                if row.words[key + before].kind == "sign" or row.words[key + 1 + before].gap
            ]
            best = (fitting, before, after) if len(fitting) > len(best[0]) else best
    fitting, before, after = best
    if len(fitting) < max(FEWEST_ROWS, MOST * len(rows)):
        return None
    hole, words = key + 1 + before, fitting[0].words
    texts = [(row, on_one_line(row.words[hole : len(row.words) - after])) for row in fitting]
    stand_in = words[hole]._replace(kind="name")
    return Expressions((*words[:hole], stand_in, *words[len(words) - after :]), hole, texts)


def _usual_start(runs: Sequence[Sequence[str]]) -> list[str]:
    start: list[str] = []
    left = list(runs)
    while len(start) < _LONGEST_FRAME:
        at = len(start)
        usual = Counter(run[at] for run in left if len(run) > at).most_common(1)
        if not usual or usual[0][1] <= len(runs) / 2:
            break
        start.append(usual[0][0])
        left = [run for run in left if run[at : at + 1] == start[at:]]
    return start


def is_short_result(text: str) -> bool:
    """Whether an arm's expression is a value to keep in a spec, and does not refuse."""
    words = words_of(text, "")
    return _is_expression(words) and not any(_REFUSAL.search(word.text) for word in words)


def _is_expression(words: Sequence[Word]) -> bool:
    written = [word.written for word in words]
    if not words or not is_balanced(words) or len(on_one_line(words)) > _LONGEST_EXPRESSION:
        return False
    starts_well = words[0].kind != "sign" or written[0] in "([{&*-.!@"
    is_code = written[0] in ("return", "break", "if", "match", "switch") or ";" in written
    commas = (at for at, text in enumerate(written) if text == ",")
    is_code |= any(is_balanced(words[:at]) and "<" not in written[:at] for at in commas)
    is_code |= "=" in written or written.count("<") != written.count(">")
    return (starts_well or written[0][-1] in "\"'" or written[0][0].isdigit()) and not is_code
