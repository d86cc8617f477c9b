"""A row as a run of words, and the pattern that it gives when some of them are placeholders."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from enumbridge.rows.numbers import number_at
from enumbridge.tokens import BRACKETS, Syntax, comparable, tokenise

Kind = Literal["name", "quoted", "number", "sign"]

_COMMENT_SIGNS = re.compile(r"(?m)^\s*(?://+|#+|/\*+|\*(?!/))|\*/\s*$")
_CLOSERS = frozenset(BRACKETS.values())
_BEFORE_A_SIGNED_NUMBER = frozenset(("return", "case", *"=>:,([{"))


class Word(NamedTuple):
    kind: Kind
    text: str
    """A quoted text is without its quotes, and a number is in decimal."""
    written: str
    gap: str = ""
    """The white space before it: none, a space or a line feed."""


def syntax_of(language: str) -> Syntax:
    return Syntax("#" if language == "python" else "//")


def words_of(text: str, language: str) -> list[Word]:
    words: list[Word] = []
    end = 0
    for token in tokenise(text, syntax_of(language)):
        if token.kind == "comment":
            continue
        between, end = text[end : token.start], token.end
        gap = "\n" if "\n" in between else " " if between else ""
        word = Word("sign", token.text, token.text, gap)
        if token.kind == "quoted" and re.fullmatch(r'"[^"\\]*"', plain := comparable(token)):
            word = word._replace(kind="quoted", text=plain[1:-1])
        elif token.kind == "word" and not token.text[0].isdigit():
            word = word._replace(kind="name")
        elif token.kind == "word" and (number := number_at([token.text, "", "", ""], 0)):
            word = word._replace(kind="number", text=number[0])
            if _ends_with_a_minus_sign(words):
                word = Word("number", f"-{word.text}", f"-{word.written}", words.pop().gap)
        words.append(word)
    return words


def _ends_with_a_minus_sign(words: Sequence[Word]) -> bool:
    last = [word.written for word in words[-2:]]
    return last[-1:] == ["-"] and (len(last) == 1 or last[0] in _BEFORE_A_SIGNED_NUMBER)


def on_one_line(words: Sequence[Word]) -> str:
    text = ""
    for word in words:
        hugs = word.gap == "\n" and (text.endswith(("(", "[")) or word.written in (")", "]", "."))
        text += f" {word.written}" if text and word.gap and not hugs else word.written
    return text


def pattern_of(words: Sequence[Word], placeholders: Mapping[int, str]) -> str:
    """Writes a row as a pattern. `placeholders` has the replacements by the word's index. A quoted
    word keeps its quotes around its replacement."""
    filled = []
    for index, word in enumerate(words):
        written = placeholders.get(index, word.written.replace("$", "$$"))
        if index in placeholders and word.kind == "quoted":
            written = word.written[0] + written + word.written[-1]
        filled.append(word._replace(written=written))
    return on_one_line(filled)


def is_balanced(words: Sequence[Word]) -> bool:
    depth = 0
    for word in words:
        depth += (word.written in BRACKETS) - (word.written in _CLOSERS)
        if depth < 0:
            return False
    return depth == 0


def scope_before(words: Sequence[Word], index: int) -> tuple[str, ...]:
    """`("ns", "Kind")` for the `A` of `ns::Kind::A` or `ns.Kind.A`."""
    before = "".join(f"{word.gap and ' '}{word.written}" for word in words[:index])
    path = re.search(r"(?:\w+(?:::|\.))*$", before)
    return tuple(re.findall(r"\w+", path[0])) if path else ()


def reason_in(comment: str) -> str:
    reason = " ".join(_COMMENT_SIGNS.sub("", comment).split())
    return "" if re.fullmatch(r"(?i)falls?[ -]?thr\w+\W*", reason) else reason


def number_in(text: str) -> int | float:
    return int(text) if text.lstrip("-").isdigit() else float(text)
